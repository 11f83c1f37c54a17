"""A pad as a cart sees it during one tick."""

from collections.abc import Callable

from vconsole.hardware.input.devices import repeats
from vconsole.hardware.input.events import FULL_TILT
from vconsole.hardware.input.keys import Button

from ..state.game import PadState


class Pad:
    """Given several buttons, as in `Button.A | Button.START`, a method asks about any of them."""

    def __init__(self, state: PadState, tilt: Callable[[], tuple[int, int]]) -> None:
        self._state, self._tilt = state, tilt

    # Operators on an IntFlag run Python code; its plain value is ten times as fast.
    def held(self, button: Button) -> bool:
        return bool(self._state.held & button._value_)

    def pressed(self, button: Button, *, repeat: bool = False) -> bool:
        """Whether it went down in this tick; with `repeat`, also at intervals while held."""
        state = self._state
        again = sum(buttons for buttons, age in state.presses() if repeats(age)) if repeat else 0
        return bool(state.held & (~state.before | again) & button._value_)

    def released(self, button: Button) -> bool:
        return bool(~self._state.held & self._state.before & button._value_)

    @property
    def dx(self) -> int:
        """-1 for left, 1 for right, or 0."""
        return self.held(Button.RIGHT) - self.held(Button.LEFT)

    @property
    def dy(self) -> int:
        """-1 for up, 1 for down, or 0."""
        return self.held(Button.DOWN) - self.held(Button.UP)

    @property
    def stick(self) -> tuple[float, float]:
        """How far an analogue stick leans, from -1 to 1. It is (0, 0) in automatic link play."""
        x, y = self._tilt()
        return x / FULL_TILT, y / FULL_TILT


class BothPads:
    def __init__(self, pads: tuple[Pad, Pad]) -> None:
        self._pads = pads

    def held(self, button: Button) -> bool:
        return any(pad.held(button) for pad in self._pads)

    def pressed(self, button: Button, *, repeat: bool = False) -> bool:
        return any(pad.pressed(button, repeat=repeat) for pad in self._pads)
