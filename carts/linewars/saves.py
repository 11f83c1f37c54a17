"""The high-score table. It comes from saves, so keep it in a Local field."""

from vbios import Record, Score, System, field

from .rules.flight import Flight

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
