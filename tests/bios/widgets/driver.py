"""A cart that shows the widgets a test gives it, and notes what they report."""

from dataclasses import replace

from tests.support import tap
from vbios import Button, Cart, Local
from vbios.widgets import Box, Changed, Gui
from vconsole import Console


class Bench:
    """Stores changed values as a cart would. `leaks` are the pad presses left to the board."""

    def __init__(self, *widgets, machine="vga", inks=None, **gui):
        self.widgets, self.events, self.leaks = list(widgets), [], []
        bench, options = self, {"inks": inks} if inks else {}

        class Shown(Cart, canvas=None, **options):
            state: Local[Gui] = Gui(**gui)

            def update(self, system):
                for event in self.state.update(system, bench.widgets):
                    bench.events.append(event)
                    if isinstance(event, Changed):
                        bench.widgets = [_stored(each, event) for each in bench.widgets]
                if not self.state.busy:
                    pad, mouse = system.pads[0], system.mouse
                    bench.leaks += [each for each in Button if pad.pressed(each, repeat=True)]
                    bench.leaks += ["mouse"] * (mouse.pressed("left") or mouse.released("left"))
                bench.display = system.display

            def draw(self, screen):
                self.state.draw(screen, bench.widgets)
                bench.pixels = screen.pixels.copy()

        self.console = Console(Shown, machine=machine, seed=1)
        self.console.run()

    @property
    def gui(self):
        return self.console.cart.state

    def tap(self, *keys):
        """Taps keys, buttons or chords such as "ctrl+x". Returns the new events."""
        for key in keys:
            *held, last = key.split("+") if isinstance(key, str) else [key]
            for modifier in held:
                self.console.press(modifier)
            tap(self.console, last)
            for modifier in held:
                self.console.release(modifier)
        return self.settle()

    def write(self, text):
        """Types as a real keyboard does, with a key going down for each character."""
        for character in text:
            self.console.press(character)
            self.console.type(character)
            self.console.release(character)
            self.console.run(2)
        return self.settle()

    def at(self, x, y):
        return Box(x, y, 1, 1).pixels(self.display)[:2]

    def click(self, x, y):
        self.console.click(*self.at(x, y))
        return self.settle()

    def settle(self):
        self.console.run(3)
        events, self.events = self.events, []
        return events

    def inks(self):
        self.console.frame()
        return self.pixels


def _stored(widget, event):
    if hasattr(widget, "widgets"):
        return replace(widget, widgets=[_stored(each, event) for each in widget.widgets])
    mine = getattr(widget, "id", None) == event.id and not hasattr(widget, "closes")
    return replace(widget, value=event.value) if mine else widget
