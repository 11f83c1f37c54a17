"""A pad as a cart sees it during one tick."""

import msgspec

from vconsole.hardware.input.devices import repeats
from vconsole.hardware.input.keys import Button


class Pad(msgspec.Struct):
    """Given several buttons, as in `Button.A | Button.START`, a method asks about any of them."""

    _held: int = 0
    _before: int = 0
    _newest: int = 0
    _age: int = 0

    # Operators on an IntFlag run Python code; its plain value is ten times as fast.
    def held(self, button: Button) -> bool:
        return bool(self._held & button._value_)

    def pressed(self, button: Button, *, repeat: bool = False) -> bool:
        """Whether it went down in this tick; with `repeat`, also at intervals while held."""
        again = self._newest if repeat and repeats(self._age) else 0
        return bool(self._held & (~self._before | again) & button._value_)

    def released(self, button: Button) -> bool:
        return bool(~self._held & self._before & button._value_)

    @property
    def dx(self) -> int:
        """-1 for left, 1 for right, or 0."""
        return self.held(Button.RIGHT) - self.held(Button.LEFT)

    @property
    def dy(self) -> int:
        """-1 for up, 1 for down, or 0."""
        return self.held(Button.DOWN) - self.held(Button.UP)

    def _feed(self, held: int) -> None:
        self._before, self._held = self._held, held
        if fresh := held & ~self._before:
            self._newest, self._age = fresh, 0
        elif held:
            self._age += 1
