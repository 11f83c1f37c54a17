"""The seeded generator. Its sequence is part of the public surface: replays depend on it."""

from collections.abc import MutableSequence, Sequence
from operator import index
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from .record import Record

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Random(Record):
    """SplitMix64, with the method names of Python's `random`. `Random(seed)` starts one."""

    state: int = 0

    def bits(self) -> int:
        """The next 64 random bits."""
        self.state = value = (index(self.state) + 0x9E3779B97F4A7C15) & _MASK
        value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        value = (value ^ value >> 27) * 0x94D049BB133111EB & _MASK
        return value ^ value >> 31

    def randint(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        low, high = index(low), index(high)  # numpy's integers would overflow
        if high < low:
            raise ValueError(f"no number lies between {low} and {high}")
        return low + (self.bits() * (high - low + 1) >> 64)

    def randrange(self, start: int, stop: int | None = None) -> int:
        """A whole number from `range(start)` or `range(start, stop)`."""
        low, end = (0, start) if stop is None else (start, stop)
        return self.randint(low, index(end) - 1)

    def random(self) -> float:
        """A float from 0 up to, but not including, 1."""
        return (self.bits() >> 11) / (1 << 53)

    def uniform(self, low: float, high: float) -> float:
        low, high = (int(end) if isinstance(end, np.integer) else end for end in (low, high))
        return low + (high - low) * self.random()

    def choice(self, items: Sequence[T]) -> T:
        if not len(items):
            raise IndexError("cannot choose from an empty sequence")
        return items[self.randrange(len(items))]

    def shuffle(self, items: MutableSequence[T] | NDArray[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.randint(0, last)
            if isinstance(items, np.ndarray):  # a row is a view, which a plain swap overwrites
                items[[last, other]] = items[[other, last]]
            else:
                items[last], items[other] = items[other], items[last]
