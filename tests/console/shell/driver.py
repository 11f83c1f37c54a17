"""Works a Shell as a player would, with no window."""

from pathlib import Path

from vbios import Button
from vconsole.devtools.watch import WatchRunner, placeholder
from vconsole.hardware.input.events import KeyEvent, PadEvent
from vconsole.host.desktop.host import Desktop
from vconsole.runtime.loading.loader import load_cart, locate
from vconsole.shell.host import Command
from vconsole.shell.live_runner import Launch, LiveRunner
from vconsole.shell.shell import Shell


class Driver:
    def __init__(self, cart=None, **settings):
        texts = {name: str(value) for name, value in settings.items()}
        runners = [LiveRunner(Desktop(), Launch(load_cart(cart), "vga", 0, texts))] if cart else []
        self.shell = Shell(Desktop(), runners)

    @property
    def cart(self):
        return self.shell.runner.core.program.cart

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
            self.shell.run_command(Command.MENU)
        self.shell.run_command(Command.MENU)
        self.tap(*[Button.DOWN] * entries(self.shell.services).index(entry), Button.A)

    def back_to_the_game(self):
        self.tap(Button.B, Button.B)
        assert self.shell.menu is None


class Watching(Driver):
    """As under `vconsole run --watch`."""

    def __init__(self, cart, machine="vga"):
        self.runner = WatchRunner(
            Desktop(), Launch(placeholder(locate(Path(cart))), machine, 0, {})
        )
        self.shell = Shell(Desktop(), [self.runner])

    @property
    def message(self):
        """The words of the crash screen, or else the notice."""
        if not self.runner.crashed:
            return self.runner.core.notices.text
        screen = self.runner.shown.program.cart
        return f"{screen.summary} in {screen.place} {screen.hint}"

    def play(self, ticks=12):
        """By default a fifth of a second, which is enough for a save to be noticed."""
        for _ in range(ticks):
            self.shell.tick()
            self.runner.frame()
