"""The high scores and the campaign's progress. They come from saves, so keep them Local."""

from vbios import Record, Score, System, field

from .rules.flight import Flight
from .rules.missions import MISSIONS
from .rules.sortie import TOP_LEVEL, UPGRADES

PAGE_ROWS = 10


class Standings(Record):
    table: list[Score] = []
    page: int = field(default=0, name="sheet")  # practice scores can run on to a second one
    latest: Score | None = None  # the game that ended last
    place: int | None = None  # its index in the table, if it got there

    @property
    def best(self) -> int:
        return max((score.points for score in self.table if not score.practice), default=0)

    @property
    def pages(self) -> int:
        return 1 if len(self.table) <= PAGE_ROWS else 2

    def read(self, system: System) -> None:
        self.table, self.page = system.scores.table(), 0

    def enter(self, system: System, flight: Flight) -> None:
        """Ends a game. One with no points is not worth a row."""
        points, name = flight.ship.tally.score, system.settings["codename"]
        wave = str(max(1, flight.world.wave))
        self.latest = Score(points, name, wave, system.scores.practice)
        self.place = system.scores.submit(points, name, wave) if points else None
        self.read(system)

    def turn_page(self) -> None:
        self.page = (self.page + 1) % self.pages


class Progress(Record):
    done: int = 0  # missions won, each of which is worth an upgrade
    levels: tuple[int, ...] = (0, 0, 0, 0)
    points: int = 0

    @property
    def spare(self) -> int:
        return self.done - sum(self.levels)

    @staticmethod
    def read(system: System) -> "Progress":
        saved = system.saves.load("campaign", Progress) or Progress()
        sound = len(saved.levels) == len(UPGRADES) and saved.spare >= 0
        sound &= all(0 <= level <= TOP_LEVEL for level in saved.levels)
        return saved if sound and saved.done <= len(MISSIONS) else Progress()

    def write(self, system: System) -> None:
        """An old snapshot takes no progress away, and the computer player earns none."""
        if system.settings["autoplay"] == "on":
            return
        new = Progress(self.done, self.levels, self.points)
        system.saves.update(
            "campaign", Progress, lambda old: old if old and old.done > new.done else new
        )
        system.scores.set_progress(f"{self.read(system).done} of {len(MISSIONS)} missions won")

    def refit(self, upgrade: int, step: int, wrap: bool) -> None:
        """With `wrap`, a level that cannot rise is taken out: a mouse has only the one button."""
        levels = list(self.levels)
        wanted, most = max(0, levels[upgrade] + step), min(TOP_LEVEL, levels[upgrade] + self.spare)
        levels[upgrade] = 0 if wrap and wanted > most else min(wanted, most)
        self.levels = tuple(levels)
