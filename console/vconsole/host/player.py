"""The window's loop: sleep, take input, run the ticks that are due, show a frame."""

from collections.abc import Sequence
from contextlib import closing

from ..runtime.program import TICK_RATE
from .commands import Command
from .events import Pointer, poll
from .pacing import Pacer
from .seat import Seat
from .window import Window

_POINTER_TICKS = 3 * TICK_RATE
"""A mouse that has been still this long stops hiding the picture."""


def play(seats: Sequence[Seat]) -> None:
    """Returns when the window closes or the consoles are done."""
    with closing(Window(_title(seats))) as window:
        Player(seats, window).run()


class Player:
    def __init__(self, seats: Sequence[Seat], window: Window) -> None:
        self._seats, self._window = seats, window
        self._seat = seats[0]
        self._closed = False
        self._pointer_ticks = _POINTER_TICKS

    def run(self) -> None:
        seat, window, pacer = self._seat, self._window, Pacer()
        while not (self._closed or seat.over):
            ticks = pacer.next_frame(float(seat.shown.machine.video.mode.refresh))
            self._take_events()
            seat.advance(ticks)
            self._pointer_ticks -= ticks
            window.show_pointer(self._pointer_ticks > 0)
            window.set_title(_title(self._seats))
            if not window.minimised:
                window.show(seat.frame(pacer.subtick))

    def _take_events(self) -> None:
        for event in poll():
            if event is Command.QUIT:
                self._closed = True
            elif event is Command.FULL_SCREEN:
                self._window.toggle_full_screen()
            elif isinstance(event, Command):
                self._seat.obey(event)
            elif isinstance(event, Pointer):
                self._pointer_ticks = _POINTER_TICKS
                self._seat.point(*self._window.locate(*event))
            else:
                self._seat.feed(event)


def _title(seats: Sequence[Seat]) -> str:
    machines = " + ".join(seat.shown.machine.title for seat in seats)
    crashed = " (crashed)" if any(seat.crashed for seat in seats) else ""
    title = seats[0].core.cartridge.manifest.title
    return f"{title}{crashed} - {machines} - vconsole (F2: next machine)"
