"""What a cart's `update` can reach."""

from collections.abc import Callable
from dataclasses import dataclass

from vconsole.hardware.input.controller import InputController
from vconsole.hardware.input.devices import Keyboard, KeyboardState, Mouse, MouseState
from vconsole.hardware.input.keys import Button
from vconsole.hardware.machine import Machine

from ..link.port import Link
from ..sound import Sound
from ..state import Random
from ..state.game import Game
from ..storage.saves import Saves, Scores
from ..storage.settings import Settings
from ..storage.texts import Texts
from .pad import BothPads, Pad
from .screen import Display


@dataclass(eq=False, repr=False)
class System:
    """What a cart's hooks are given: input, sound, storage, the link and the machine."""

    settings: Settings
    saves: Saves
    texts: Texts
    scores: Scores
    sound: Sound
    link: Link
    _game: Game
    _inputs: InputController
    _machine: Callable[[], Machine]
    _display: Callable[[], Display]
    _today: tuple[int, int, int]
    _pad_states: object = None

    @property
    def pads(self) -> tuple[Pad, Pad]:
        if (states := self._game.state.pads) is not self._pad_states:
            self._pad_states = states
            self._pads = (
                Pad(states[0], lambda: self._tilt(0)),
                Pad(states[1], lambda: self._tilt(1)),
            )
        return self._pads

    @property
    def keyboard(self) -> Keyboard:
        return Keyboard(
            self._game.keyboards[2] if self._game.shared else self._inputs.state.keyboard
        )

    @property
    def keyboards(self) -> tuple[Keyboard, Keyboard]:
        """Each player's own, in automatic link play. Otherwise all typing is the local player's."""
        if self._game.shared:
            return Keyboard(self._game.keyboards[0]), Keyboard(self._game.keyboards[1])
        own, idle = self.keyboard, Keyboard(KeyboardState())
        return (idle, own) if self._game.state.own_pad else (own, idle)

    @property
    def mouse(self) -> Mouse:
        return Mouse(MouseState() if self._game.shared else self._inputs.state.mouse)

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
        other = self._pressed(~Button(0)) or bool(self.keyboard.__state__.text)
        return other or self.confirmed or self.cancelled

    @property
    def random(self) -> Random:
        return self._game.state.random

    @property
    def ticks(self) -> int:
        """How many updates came before this one. There are 60 a second on every machine."""
        return self._game.state.ticks

    @property
    def today(self) -> tuple[int, int, int]:
        """The year, month and day on which this run began. A replay keeps them."""
        if self._game.shared:
            raise RuntimeError("in link play the two consoles may not have the same date")
        return self._today

    @property
    def player(self) -> int:
        """For `on_autoplay`: which player this console is. `draw` has `screen.player`."""
        if self._game.shared:
            raise RuntimeError(
                "in link play both consoles run the same update, which cannot know whose it is"
            )
        return self._game.player

    @property
    def display(self) -> Display:
        """It changes with the machine, so only Local fields should depend on it."""
        return self._display()

    @property
    def machine(self) -> Machine:
        """The hardware itself. A world that depends on it is not the same on every machine."""
        return self._machine()

    def quit(self) -> None:
        """Ends the cart after this tick."""
        self._game.state.finished = True

    @property
    def __menu_pad__(self) -> Pad | BothPads:
        """Both pads. But letters feed pad 1, and a letter may be a shortcut or be typed."""
        by_letter = not self._linked and bool(self.keyboard.__state__.down)
        return self.pads[0] if by_letter or self._game.format_1_input else BothPads(self.pads)

    @property
    def _linked(self) -> bool:
        return self._game.shared or self._game.state.own_pad is not None

    def _tilt(self, pad: int) -> tuple[int, int]:
        sticks = {} if self._game.shared else self._inputs.state.sticks
        return sticks.get(0 if pad == (self._game.state.own_pad or 0) else 1, (0, 0))

    def _pressed(self, which: Button) -> bool:
        return (BothPads(self.pads) if self._linked else self.__menu_pad__).pressed(which)
