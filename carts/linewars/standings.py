"""The high scores as the pages show them. They come from saves, so keep them in a Local field."""

from vbios import Record, Score, System

from .flight import Flight

SHEET_ROWS = 10


class Standings(Record):
    table: list[Score] = []
    sheet: int = 0  # practice scores can run on to a second one
    latest: Score | None = None  # the game that ended last
    place: int | None = None  # its index in the table, if it got there

    @property
    def best(self) -> int:
        return max((score.points for score in self.table if not score.practice), default=0)

    @property
    def sheets(self) -> int:
        return 1 if len(self.table) <= SHEET_ROWS else 2

    def read(self, system: System) -> None:
        self.table, self.sheet = system.scores.table(), 0

    def enter(self, system: System, flight: Flight) -> None:
        """Ends a game. One with no points is not worth a row."""
        points, name = flight.ship.tally.score, system.settings["codename"]
        wave = str(max(1, flight.world.wave))
        self.latest = Score(points, name, wave, system.scores.practice)
        self.place = system.scores.submit(points, name, wave) if points else None
        self.read(system)

    def turn_sheet(self) -> None:
        self.sheet = (self.sheet + 1) % self.sheets
