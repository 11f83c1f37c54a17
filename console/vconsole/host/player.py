"""Plays a console in a window."""

from collections.abc import Callable
from contextlib import closing

from ..hardware.profiles import PROFILES
from ..runtime.console import Console
from ..runtime.program import TICK_RATE
from .events import Command, Pointer, poll
from .pacing import Pacer
from .window import Window

_POINTER_TICKS = 3 * TICK_RATE
"""A mouse that has been still this long stops hiding the picture."""


def play(console: Console, warn: Callable[[str], None], ticks: int | None = None) -> None:
    """Returns when the window closes, the cart quits or it has run for `ticks`."""
    with closing(Window(_title(console))) as window:
        Player(console, window, warn).run(ticks)


class Player:
    def __init__(self, console: Console, window: Window, warn: Callable[[str], None]) -> None:
        self._console, self._window, self._warn = console, window, warn
        self._closed = False
        self._pointer_ticks = _POINTER_TICKS

    def run(self, limit: int | None) -> None:
        console, window, pacer = self._console, self._window, Pacer()
        while not (self._closed or console.finished or console.ticks == limit):
            ticks = pacer.next_frame(float(console.machine.video.mode.refresh))
            self._take_events()
            console.run(ticks if limit is None else min(ticks, limit - console.ticks))
            console._notices.report(self._warn)
            self._pointer_ticks -= ticks
            window.show_pointer(self._pointer_ticks > 0)
            window.set_title(_title(console))
            if not window.minimised:
                window.show(console._frame(pacer.subtick))

    def _take_events(self) -> None:
        for event in poll():
            if isinstance(event, Command):
                self._obey(event)
            elif isinstance(event, Pointer):
                self._pointer_ticks = _POINTER_TICKS
                self._console._point(*self._window.locate(*event))
            else:
                self._console._post(event)

    def _obey(self, command: Command) -> None:
        match command:
            case Command.QUIT:
                self._closed = True
            case Command.FULL_SCREEN:
                self._window.toggle_full_screen()
            case Command.NEXT_MACHINE | Command.PREVIOUS_MACHINE:
                names, step = list(PROFILES), 1 if command is Command.NEXT_MACHINE else -1
                place = names.index(self._console.machine.name) + step
                self._console.switch(names[place % len(names)])


def _title(console: Console) -> str:
    title = console._cartridge.manifest.title
    return f"{title} - {console.machine.title} - vconsole (F2: next machine)"
