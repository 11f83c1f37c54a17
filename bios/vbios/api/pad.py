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
    _older: tuple[tuple[int, int], ...] = ()
    """The buttons and age of each earlier press that is still held."""

    # Operators on an IntFlag run Python code; its plain value is ten times as fast.
    def held(self, button: Button) -> bool:
        return bool(self._held & button._value_)

    def pressed(self, button: Button, *, repeat: bool = False) -> bool:
        """Whether it went down in this tick; with `repeat`, also at intervals while held."""
        again = sum(buttons for buttons, age in self._presses() if repeats(age)) if repeat else 0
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

    def _presses(self) -> tuple[tuple[int, int], ...]:
        return (*self._older, (self._newest, self._age))

    def _feed(self, held: int, each_repeats: bool = True) -> None:
        self._before, self._held = self._held, held
        fresh, kept = held & ~self._before, held & self._before
        if each_repeats and (fresh or self._older):
            older = self._presses() if fresh else self._older
            self._older = tuple((each & kept, age + 1) for each, age in older if each & kept)
        if fresh:
            self._newest, self._age = fresh, 0
        elif held:
            self._age += 1
