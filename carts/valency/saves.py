"""The player's best score for each level, all in one save, and the ten best of all."""

from functools import partial

from vbios import Record, System

from .assets.levels import LEVELS, PARS
from .rules.game import Game, Mode, valency_iq
from .rules.par import Medal, medal_for

_SAVE = "levelscores"


class Best(Record, frozen=True):
    score: int
    mode: Mode
    practice: bool
    """Played with a hint, a rewind or a restore."""

    @property
    def rank(self) -> tuple[bool, int]:
        return self.practice, self.score


class Records(Record):
    """They differ from player to player, so the cart keeps them in a Local field."""

    bests: dict[int, Best] = {}
    iq: int | None = None
    latest: Best | None = None
    """The level just solved."""
    improved: bool = False
    beaten: bool = False
    """Whether it beat an earlier fair score."""

    def load(self, system: System) -> None:
        self.bests = system.saves.load(_SAVE, dict[int, Best]) or {}
        self.iq = valency_iq(self.fair_scores())

    def fair_scores(self) -> list[int]:
        return [best.score for best in self.bests.values() if not best.practice]

    def medal(self, number: int) -> Medal:
        best = self.bests.get(number)
        return medal_for(best.score, PARS[number]) if best and not best.practice else Medal.NONE

    def next_unsolved(self, first: int) -> int:
        """From `first` on, and round again from 0."""
        numbers = [n % len(LEVELS) for n in range(first, first + len(LEVELS))]
        return next((n for n in numbers if n not in self.bests), numbers[0])

    def enter(self, system: System, game: Game, number: int, name: str, hinted: bool) -> None:
        before = self.bests.get(number)
        self.latest = new = Best(game.score(), game.mode, hinted or system.scores.practice)
        watched = system.settings["autoplay"] == "on"
        self.improved = not watched and (before is None or new.rank < before.rank)
        self.beaten = self.improved and before is not None and not before.practice
        if not hinted:
            system.scores.submit(new.score, name, f"#{number}", lowest=True)
        if self.improved:
            system.saves.update(_SAVE, dict[int, Best], partial(_with_best, number, new))
            self.load(system)

    def erase(self, system: System) -> None:
        system.saves.delete(_SAVE)
        system.scores.erase()
        system.scores.set_progress("")
        self.load(system)


def _with_best(level: int, new: Best, bests: dict[int, Best] | None) -> dict[int, Best]:
    old = (bests or {}).get(level, new)
    return {**(bests or {}), level: min(old, new, key=lambda best: best.rank)}
