"""What is still moving on the screen. The rules act at once; the picture catches up."""

from enum import Enum

from vbios.state import Record

from .rules import Shot

FLIGHT_TICKS = 8
RETURN_TICKS = 12
BURST_TICKS = 36
REMARK_TICKS = 150
QUARTER = 90


class Remark(Enum):
    """What the professor has to say. The first five share their values with `Outcome`."""

    DOCKED = "docked"
    SIDE_DOCKED = "side docked"
    WRONG_ATOM = "wrong atom"
    BLOCKED_COLUMN = "blocked column"
    EMPTY_COLUMN = "empty column"
    FELL_OUT = "fell out"
    TAKEN_BACK = "taken back"
    DEAD_END = "dead end"
    NONE = "none"


class Flight(Record):
    shot: Shot
    age: int = 0


class Fall(Record):
    """An atom on its way back to the window."""

    element: str
    column: int
    row: int
    age: int = 0


class Burst(Record):
    """Sparks in a cell, or a penalty that floats up from it."""

    column: int
    row: int
    penalty: int
    age: int = 0


class Show(Record):
    flights: list[Flight] = []
    falls: list[Fall] = []
    bursts: list[Burst] = []
    swing: int = 0
    """The degrees that the board has still to turn."""
    remark: Remark = Remark.NONE
    remark_age: int = 0

    def say(self, remark: Remark) -> None:
        self.remark, self.remark_age = remark, 0

    def advance(self) -> list[Shot]:
        """Moves everything on by a tick, and returns the shots that arrive."""
        moving: list[Flight | Fall | Burst] = [*self.flights, *self.falls, *self.bursts]
        for each in moving:
            each.age += 1
        arrived = [flight.shot for flight in self.flights if flight.age >= FLIGHT_TICKS]
        self.flights = [flight for flight in self.flights if flight.age < FLIGHT_TICKS]
        self.falls = [fall for fall in self.falls if fall.age < RETURN_TICKS]
        self.bursts = [burst for burst in self.bursts if burst.age < BURST_TICKS]
        self.swing = max(0, self.swing * 4 // 5 - 2)
        self.remark_age += 1
        if self.remark_age >= REMARK_TICKS:
            self.say(Remark.NONE)
        return arrived
