"""What is kept of the lesson and of each day's puzzle."""

from vbios import Record, System

from ..rules.game import Game, Mode, Verdict

MISSED = -1


def day_number(year: int, month: int, day: int) -> int:
    """Day 1 is Monday, 1 January of the year 1. Counting from March puts leap days last."""
    year, month = divmod(12 * year + month - 3, 12)
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day - 306


class Diary(Record):
    """A copy for drawing. It depends on the saves, so it is kept in a Local field."""

    today: int = 1
    taught: bool = False
    rays: dict[int, int] = {}
    """Those used on each day that was played, or MISSED. Days go by `day_number`."""

    @property
    def streak(self) -> int:
        """Days solved in a row. Today does not break it until it is missed."""
        last = day = self.today if self.today in self.rays else self.today - 1
        while self.rays.get(day, MISSED) != MISSED:
            day -= 1
        return last - day

    def load(self, system: System, category: int) -> None:
        self.today = day_number(*system.today)
        self.taught = bool(system.saves.load("taught", bool))
        self.rays = system.saves.load(_name(category), dict[int, int]) or {}

    def erase(self, system: System, category: int) -> None:
        system.saves.delete(_name(category))
        self.load(system, category)


def keep_result(system: System, game: Game) -> None:
    """Only a day's first try counts, and giving up is a try."""
    puzzle, day = game.puzzle, game.day
    solved = puzzle.verdict is Verdict.SOLVED
    if system.settings["autoplay"] == "on":
        return
    if game.mode is Mode.LESSON and solved:
        system.saves.store("taught", True)
    elif game.mode is Mode.DAILY and puzzle.started and not system.scores.practice:
        new = {day: puzzle.rays if solved else MISSED}
        system.saves.update(_name(game.category), dict[int, int], lambda old: new | (old or {}))


def _name(category: int) -> str:
    return f"daily{category}"
