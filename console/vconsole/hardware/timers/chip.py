"""What the three timer chips share: counters that know the cycle of their next interrupt."""

from abc import ABC, abstractmethod
from copy import copy
from fractions import Fraction
from typing import Annotated, ClassVar, Protocol

import msgspec

from ...errors import unknown
from ..clock import Clock, cycles_at, time_of
from ..wiring import Wiring

MAX_RATE = 20_000
"""Interrupts a second. Each one is a Python call, so a faster timer would stall the console."""
_LONGEST = 65536
_NEVER = 1 << 63
_Cycles = Annotated[int, msgspec.Meta(ge=0, le=_LONGEST)]


class Counter(msgspec.Struct, omit_defaults=True):
    control: _Cycles = 0
    data: _Cycles = 0
    count: _Cycles = 0
    """What is left while the counter is not running on the clock."""
    period: _Cycles = 0
    """Cycles between interrupts, or 0 if it stops after the next."""
    due: int | None = None
    """The cycle of the next interrupt."""
    row: Annotated[int, msgspec.Meta(ge=0, le=9999)] | None = None
    """For a timer that counts rows: the one before which it interrupts, in this frame's numbers."""
    masked: _Cycles = 0
    """A bit for each register that keeps its interrupt from the cart."""
    bus: list[_Cycles] = []
    """What a PIT remembers between the bytes of a count."""


class Rows(Protocol):
    """What a timer needs of the beam."""

    @property
    def row(self) -> int: ...

    @property
    def rows_done(self) -> int: ...

    def read(self) -> tuple[int, int, float]: ...

    def plan(self) -> None: ...


class Timers(ABC):
    """A timer chip as a cart sees it. Each has `start` and `stop`, and its own registers."""

    title: ClassVar[str]
    hz: ClassVar[int]
    system: ClassVar[str]
    """The timer from which the BIOS derives ticks."""
    spare: ClassVar[tuple[str, ...]]
    """The timers that a cart may use."""

    def __init__(self, clock: Clock, counters: dict[str, Counter], beam: Rows) -> None:
        self._clock, self._counters, self._beam = clock, counters, beam

    def start(self, timer: str, rate: float) -> Fraction:
        """Interrupts as near to `rate` times a second as the dividers allow; returns that rate."""
        if not self._slowest() <= rate <= MAX_RATE:
            raise ValueError(
                f"the {self.title} interrupts {self._slowest():.1f} to {MAX_RATE} times a second, "
                f"not {rate}"
            )
        self.stop(timer)
        self._counter(timer).masked = 0
        self._program(timer, max(self.hz / rate, self.hz // MAX_RATE + 1))
        return Fraction(self.hz, self.period(timer))

    def period(self, timer: str) -> int:
        """Cycles between a timer's interrupts, or 0 if it does not repeat."""
        counter = self._counter(timer)
        return 0 if counter.due is None or counter.masked else counter.period

    @abstractmethod
    def stop(self, timer: str) -> None: ...

    @abstractmethod
    def read(self, timer: str) -> int:
        """The counter's present value."""

    @abstractmethod
    def _slowest(self) -> float: ...

    @abstractmethod
    def _program(self, timer: str, cycles: float) -> None: ...

    def _counter(self, timer: str) -> Counter:
        if timer not in self._counters:
            raise unknown(f"{self.title} timer", timer, sorted(self._counters))
        return self._counters[timer]

    def _cycle(self) -> int:
        return cycles_at(self._clock.now, self.hz)


class TimerChip:
    """The side of a timer chip that the console drives: time passing, saving and loading."""

    REGISTERS: ClassVar[type[Timers]]

    def __init__(self, clock: Clock, beam: Rows) -> None:
        kind = self.REGISTERS
        self._clock, self._hz = clock, kind.hz
        self.counters = {name: Counter() for name in (kind.system, *kind.spare)}
        self.registers = kind(clock, self.counters, beam)

    def save(self) -> dict[str, Counter]:
        return {name: copy(counter) for name, counter in self.counters.items()}

    def load(self, counters: dict[str, Counter]) -> None:
        """Raises ValueError if this chip could not have been in that state."""
        for name, counter in counters.items():
            self.registers.period(name)  # refuses an unknown timer
            ahead = 0 if counter.due is None else counter.due - cycles_at(self._clock.now, self._hz)
            if not (0 <= ahead <= _LONGEST and self.is_possible(counter)):
                raise ValueError(f"timer {name} is in an impossible state")
            within_rate(counter.period or _LONGEST, self._hz)
            self.counters[name] = copy(counter)

    def wire(self, wiring: Wiring) -> None:
        raise NotImplementedError

    def is_possible(self, counter: Counter) -> bool:
        return True

    def next(self) -> tuple[int, str]:
        """The time of the next interrupt, and its timer."""
        first, timer = None, ""
        for name, counter in self.counters.items():
            if counter.due is not None and (first is None or counter.due < first):
                first, timer = counter.due, name
        return _NEVER if first is None else time_of(first, self._hz), timer

    def advance(self, limit: int) -> str:
        """Moves the clock to the next interrupt and names its timer, if it comes before `limit`."""
        time, timer = self.next()
        if time >= limit:
            return ""
        self._clock.now = time
        self.expire(timer)
        return timer

    def expire(self, timer: str) -> None:
        counter = self.counters[timer]
        assert counter.due is not None
        counter.due = counter.due + counter.period if counter.period else None


def within_rate(period: int, hz: int) -> int:
    if period * MAX_RATE < hz:
        raise ValueError(
            f"a period of {period} cycles is over the limit of {MAX_RATE} interrupts a second"
        )
    return period


def checked(value: int, bits: int, register: str) -> int:
    if not isinstance(value, int) or not 0 <= value < 1 << bits:
        raise ValueError(f"{register} takes 0 to {(1 << bits) - 1}, not {value!r}")
    return value
