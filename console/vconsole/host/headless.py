"""Runs consoles with no window, as fast as they go."""

from collections.abc import Sequence
from itertools import count

from ..runtime.program import TICK_RATE
from .seat import Seat


def run_headless(seats: Sequence[Seat]) -> None:
    """Draws once a simulated second and at the end, so that a broken `draw` does not pass."""
    for tick in count():
        last = all(seat.over for seat in seats)
        for seat in seats:
            if last or tick % TICK_RATE == 0:
                seat.paint()
            if not last:
                seat.advance(1)
        if last or any(seat.crashed for seat in seats):
            return
