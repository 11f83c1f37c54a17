"""What a cart's `update` can reach."""

from typing import TYPE_CHECKING

from vconsole.hardware.input.devices import Keyboard, Mouse
from vconsole.hardware.input.keys import Button
from vconsole.hardware.machine import Machine

from ..link.port import Link
from ..sound import Sound
from ..state import Random
from ..storage.saves import Saves
from ..storage.scores import Scores
from ..storage.settings import Settings
from ..storage.texts import Texts
from .pad import Pad
from .screen import Display

if TYPE_CHECKING:
    from ..kernel.kernel import Kernel


class System:
    def __init__(self, kernel: "Kernel") -> None:
        self._kernel = kernel

    @property
    def pads(self) -> tuple[Pad, Pad]:
        return self._kernel.state.pads

    @property
    def keyboard(self) -> Keyboard:
        return Keyboard() if self._kernel.shared else self._kernel.inputs.state.keyboard

    @property
    def mouse(self) -> Mouse:
        return Mouse() if self._kernel.shared else self._kernel.inputs.state.mouse

    @property
    def confirmed(self) -> bool:
        """Whether the player said yes in this tick: by A, Start or the left mouse button."""
        return self._pressed(Button.A | Button.START) or self.mouse.pressed("left")

    @property
    def cancelled(self) -> bool:
        """The same for no: B, Escape or the right mouse button."""
        by_key = self._pressed(Button.B) or self.keyboard.pressed("escape")
        return by_key or self.mouse.pressed("right")

    @property
    def touched(self) -> bool:
        """Either of those, any other button, or typing: what ends an attract mode."""
        other = self._pressed(~Button(0)) or bool(self.keyboard._text)
        return other or self.confirmed or self.cancelled

    @property
    def random(self) -> Random:
        return self._kernel.state.random

    @property
    def ticks(self) -> int:
        """How many updates came before this one. There are 60 a second on every machine."""
        return self._kernel.state.ticks

    @property
    def settings(self) -> Settings:
        return self._kernel.settings

    @property
    def saves(self) -> Saves:
        return self._kernel.saves

    @property
    def texts(self) -> Texts:
        return self._kernel.texts

    @property
    def scores(self) -> Scores:
        return self._kernel.scores

    @property
    def sound(self) -> Sound:
        return self._kernel.sound

    @property
    def link(self) -> Link:
        return self._kernel.link

    @property
    def player(self) -> int:
        """For `on_autoplay`: which player this console is. `draw` has `screen.player`."""
        if self._kernel.shared:
            raise RuntimeError(
                "in link play both consoles run the same update, which cannot know whose it is"
            )
        return self._kernel.player

    @property
    def display(self) -> Display:
        """It changes with the machine, so only Local fields should depend on it."""
        return self._kernel.presenter.screen.display

    @property
    def machine(self) -> Machine:
        """The hardware itself. A world that depends on it is not the same on every machine."""
        return self._kernel.machine

    def quit(self) -> None:
        """Ends the cart after this tick."""
        self._kernel.state.finished = True

    def _pressed(self, buttons: Button) -> bool:
        """On pad 0, or in automatic link play on either."""
        return any(pad.pressed(buttons) for pad in self.pads[: 1 + self._kernel.shared])
