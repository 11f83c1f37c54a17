"""Runs consoles with no window: as fast as they go, unless a cable leads outside."""

from collections.abc import Sequence
from itertools import count

from ..runtime.program import TICK_RATE
from .pacing import Pacer
from .seat import Seat


def run_headless(seats: Sequence[Seat]) -> None:
    """Draws once a simulated second and at the end, so that a broken `draw` does not pass."""
    outside = any(seat.core.line and seat.core.line.cable.outside for seat in seats)
    pacer, due = Pacer(), 0
    for tick in count():
        last = all(seat.over for seat in seats)
        while outside and not due:
            due = pacer.next_frame(TICK_RATE)
        due -= 1
        for seat in seats:
            if last or tick % TICK_RATE == 0:
                seat.paint()
            seat.tick()
        if last or any(seat.crashed for seat in seats):
            return
