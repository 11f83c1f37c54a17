"""Virtual time.

A device counts whole cycles of its own crystal since power-on, and only converts a count to
nanoseconds to say when it is next due. Rounding therefore never accumulates.
"""

from fractions import Fraction

SECOND = 1_000_000_000


class Clock:
    """Nanoseconds since power-on. It runs on when the console changes machine."""

    def __init__(self) -> None:
        self.now = 0


def cycles_at(time: int, hz: int | Fraction) -> int:
    """How many whole cycles have passed at `time`."""
    return time * hz.numerator // (hz.denominator * SECOND)


def time_of(cycle: int, hz: int | Fraction) -> int:
    """The first nanosecond at which `cycle` has passed."""
    return -(-cycle * SECOND * hz.denominator // hz.numerator)
