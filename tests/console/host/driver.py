"""Works a Shell as a player would, with no window."""

from pathlib import Path

from vbios import Button
from vconsole.hardware.input.events import KeyEvent, PadEvent
from vconsole.host.commands import Command
from vconsole.host.live_seat import Launch, LiveSeat
from vconsole.host.shell import Shell
from vconsole.host.watch_seat import WatchSeat, stand_in
from vconsole.runtime.slot import load_cart, locate


class Driver:
    def __init__(self, cart=None):
        seats = [LiveSeat(Launch(load_cart(cart), "vga", 0, {}))] if cart else []
        self.shell = Shell(seats)

    @property
    def cart(self):
        return self.shell.seat.core.program.cart

    def run(self, ticks):
        for _ in range(ticks):
            self.shell.tick()

    def tap(self, *presses):
        for press in presses:
            for down in (True, False):
                pad = isinstance(press, Button)
                self.shell.feed(PadEvent(0, press.value, down) if pad else KeyEvent(press, down))
                self.run(2)

    def open(self, entry):
        """Opens the system menu and chooses an entry, by pad."""
        from vbios.rom.menu_pages import entries

        if self.shell.menu:
            self.shell.obey(Command.MENU)
        self.shell.obey(Command.MENU)
        self.tap(*[Button.DOWN] * entries(self.shell.services).index(entry), Button.A)

    def back_to_the_game(self):
        self.tap(Button.B, Button.B)
        assert self.shell.menu is None


class Watching(Driver):
    """As under `vconsole run --watch`."""

    def __init__(self, cart, machine="vga"):
        self.seat = WatchSeat(Launch(stand_in(locate(Path(cart))), machine, 0, {}))
        self.shell = Shell([self.seat])

    @property
    def message(self):
        """The words of the crash screen, or else the notice."""
        if not self.seat.crashed:
            return self.seat.core.notices.text
        screen = self.seat.shown.program.cart
        return f"{screen.summary} in {screen.place} {screen.hint}"

    def play(self, ticks=12):
        """By default a fifth of a second, which is enough for a save to be noticed."""
        for _ in range(ticks):
            self.shell.tick()
            self.seat.frame()
