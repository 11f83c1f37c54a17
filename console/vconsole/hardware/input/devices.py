"""The keyboard and the mouse: their stored state, and the read-only views that a cart gets."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, get_args

import msgspec

from ...errors import unknown
from .events import MouseButton, Small
from .keys import MODIFIERS, is_hot, keys_named

_REPEAT_DELAY, _REPEAT_INTERVAL = 20, 4
_BUTTONS: tuple[str, ...] = get_args(MouseButton)
_Extent = Annotated[int, msgspec.Meta(ge=1, le=1 << 16)]


def repeats(age: int) -> bool:
    """Whether something held for `age` ticks counts as pressed again."""
    return age >= _REPEAT_DELAY and (age - _REPEAT_DELAY) % _REPEAT_INTERVAL == 0


POINTER_TICKS = 180
"""A mouse that has been still this long stops hiding the picture."""


class SwitchState(msgspec.Struct):
    """Keys or mouse buttons, by name."""

    down: dict[str, Small] = msgspec.field(default_factory=dict, name="_ages")
    """For each one held, the ticks since it went down."""
    released: list[str] = msgspec.field(default_factory=list, name="_released")

    def begin_tick(self) -> None:
        for name in self.down:
            self.down[name] += 1
        self.released.clear()

    def changed(self, name: str) -> bool:
        return self.down.get(name) == 0 or name in self.released

    def set(self, name: str, down: bool) -> None:
        if down:
            self.down.setdefault(name, 0)
        elif self.down.pop(name, None) is not None:
            self.released.append(name)


class KeyboardState(SwitchState, dict=True):
    text: str = ""
    shortcuts: list[str] = msgspec.field(default_factory=list, name="_shortcuts")

    def __post_init__(self) -> None:
        # These tell the host what the cart asks for, and are not stored.
        self.text_wanted, self.hot_key_wanted = True, ""

    def begin_tick(self) -> None:
        super().begin_tick()
        self.text, self.text_wanted = "", False
        self.shortcuts.clear()

    def add_shortcut(self, symbol: str) -> None:
        held = [name for name in MODIFIERS if self.down.keys() & keys_named(name)]
        self.shortcuts.append("+".join([*held, symbol]))


class MouseState(SwitchState):
    x: Small = 0
    y: Small = 0
    moved: bool = False
    wheel: int = 0
    size: tuple[_Extent, _Extent] = msgspec.field(default=(1, 1), name="_range")
    recent: Small = 0
    """Ticks for which the pointer still shows."""

    def begin_tick(self) -> None:
        super().begin_tick()
        self.moved, self.wheel, self.recent = False, 0, max(self.recent - 1, 0)

    def move(self, x: int, y: int) -> None:
        self.x, self.y = min(max(x, 0), self.size[0] - 1), min(max(y, 0), self.size[1] - 1)
        self.moved, self.recent = True, POINTER_TICKS

    def resize(self, width: int, height: int) -> None:
        """Keeps the pointer at the same place on the monitor. At power-on that is the centre."""
        self.x = (2 * self.x + 1) * width // (2 * self.size[0])
        self.y = (2 * self.y + 1) * height // (2 * self.size[1])
        self.size = (width, height)


class _Switches:
    __state__: SwitchState
    _named: Callable[[str], tuple[str, ...]]

    def held(self, name: str) -> bool:
        return not self.__state__.down.keys().isdisjoint(self._named(name))

    def pressed(self, name: str, *, repeat: bool = False) -> bool:
        """Whether it went down in this tick; with `repeat`, also at intervals while held."""
        down, names = self.__state__.down, self._named(name)
        ages = [down.get(each, -1) for each in names] if down else ()
        return 0 in ages or (repeat and any(map(repeats, ages)))

    def released(self, name: str) -> bool:
        return any(each in self.__state__.released for each in self._named(name))


class Keyboard(_Switches):
    """`held`, `pressed` and `released` go by position; `text` and `shortcut` by layout."""

    __state__: KeyboardState

    def __init__(self, state: KeyboardState) -> None:
        self.__state__, self._named = state, keys_named

    @property
    def text(self) -> str:
        """The printable characters typed in this tick. Reading it lets input methods work."""
        self.__state__.text_wanted = True
        return self.__state__.text

    def shortcut(self, keys: str) -> bool:
        """Whether exactly this combination, such as "ctrl+x" or "y", was pressed in this tick."""
        spelling = _spelling(keys)
        if is_hot(spelling):
            self.__state__.hot_key_wanted = spelling
        return spelling in self.__state__.shortcuts


class Mouse(_Switches):
    """Its position is in the coordinates that the cart draws in, and never outside them."""

    def __init__(self, state: MouseState) -> None:
        self.__state__, self._named = state, _button_named
        self.x, self.y, self.moved = state.x, state.y, state.moved
        self.wheel = state.wheel
        """Steps turned in this tick; positive is away from the player."""


@lru_cache(maxsize=1024)
def _spelling(shortcut: str) -> str:
    *modifiers, symbol = shortcut.lower().split("+")
    for modifier in modifiers:
        if modifier not in MODIFIERS:
            raise unknown("modifier", modifier, MODIFIERS)
    return "+".join([*(name for name in MODIFIERS if name in modifiers), keys_named(symbol)[0]])


def _button_named(name: str) -> tuple[str, ...]:
    if name not in _BUTTONS:
        raise unknown("mouse button", name, _BUTTONS)
    return (name,)
