"""The window's loop: sleep, take input, run the ticks that are due, show a frame."""

from collections.abc import Sequence
from contextlib import closing

from ..runtime.program import TICK_RATE
from ..runtime.rom import load_rom
from .commands import Command
from .events import Pointer, poll
from .pacing import Pacer
from .routing import Router
from .seat import Seat
from .window import Window

_POINTER_TICKS = 3 * TICK_RATE
"""A mouse that has been still this long stops hiding the picture."""


def play(seats: Sequence[Seat]) -> None:
    """Returns when the window closes or the consoles are done."""
    with closing(Window(_title(seats), len(seats))) as window:
        Player(seats, window).run()


class Player:
    def __init__(self, seats: Sequence[Seat], window: Window) -> None:
        self._seats, self._window = seats, window
        self._router = Router(len(seats))
        self._closed = False
        self._pointer_ticks = _POINTER_TICKS

    def run(self) -> None:
        seats, window, pacer = self._seats, self._window, Pacer()
        while not self._done():
            ticks = pacer.next_frame(float(max(s.shown.machine.video.mode.refresh for s in seats)))
            self._take_events()
            for _ in range(ticks):
                for seat in seats:
                    seat.tick()
            self._pointer_ticks -= ticks
            window.show_pointer(self._pointer_ticks > 0)
            window.set_title(_title(seats))
            if not window.minimised:
                legends = [load_rom().legend(*legend) for legend in self._router.legends()]
                window.show([seat.frame(pacer.subtick) for seat in seats], legends)

    def _done(self) -> bool:
        one_quit = any(seat.left for seat in self._seats)
        return self._closed or one_quit or all(seat.over for seat in self._seats)

    def _take_events(self) -> None:
        for event in poll():
            focus = self._router.focus
            if event is Command.QUIT:
                self._closed = True
            elif event is Command.FULL_SCREEN:
                self._window.toggle_full_screen()
            elif isinstance(event, Command):
                self._seats[focus].obey(event)
            elif isinstance(event, Pointer):
                self._pointer_ticks = _POINTER_TICKS
                self._seats[focus].point(*self._window.locate(*event, focus))
            else:
                for seat, routed in self._router.route(event):
                    self._seats[seat].feed(routed)


def _title(seats: Sequence[Seat]) -> str:
    machines = " + ".join(seat.shown.machine.title for seat in seats)
    crashed = " (crashed)" if any(seat.crashed for seat in seats) else ""
    title = seats[0].core.cartridge.manifest.title
    return f"{title}{crashed} - {machines} - vconsole (F2: next machine)"
