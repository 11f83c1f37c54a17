"""The keyboard and the mouse as a cart sees them during one tick."""

from functools import lru_cache
from typing import Annotated, get_args

import msgspec

from ...errors import unknown
from .events import MouseButton, Small
from .keys import MODIFIERS, is_hot, keys_named

_REPEAT_DELAY, _REPEAT_INTERVAL = 20, 4
_Extent = Annotated[int, msgspec.Meta(ge=1, le=1 << 16)]


def repeats(age: int) -> bool:
    """Whether something held for `age` ticks counts as pressed again."""
    return age >= _REPEAT_DELAY and (age - _REPEAT_DELAY) % _REPEAT_INTERVAL == 0


class Switches(msgspec.Struct):
    """Named things that go down and up."""

    _ages: dict[str, Small] = {}
    """For each one held, the ticks since it went down."""
    _released: list[str] = []

    def held(self, name: str) -> bool:
        return any(each in self._ages for each in self._named(name))

    def pressed(self, name: str, *, repeat: bool = False) -> bool:
        """Whether it went down in this tick; with `repeat`, also at intervals while held."""
        ages = (self._ages.get(each, -1) for each in self._named(name))
        return any(age == 0 or (repeat and repeats(age)) for age in ages)

    def released(self, name: str) -> bool:
        return any(each in self._released for each in self._named(name))

    def _named(self, name: str) -> tuple[str, ...]:
        raise NotImplementedError

    def _begin_tick(self) -> None:
        for name in self._ages:
            self._ages[name] += 1
        self._released.clear()

    def _changed(self, name: str) -> bool:
        return self._ages.get(name) == 0 or name in self._released

    def _set(self, name: str, down: bool) -> None:
        if down:
            self._ages.setdefault(name, 0)
        elif self._ages.pop(name, None) is not None:
            self._released.append(name)


class Keyboard(Switches, dict=True):
    """`held`, `pressed` and `released` go by position; `text` and `shortcut` by layout."""

    _text: str = msgspec.field(default="", name="text")
    _shortcuts: list[str] = []

    def __post_init__(self) -> None:
        # These tell the host what the cart asks for, and are no part of the stored state.
        self._text_wanted = True
        self._hot_key_wanted = ""

    @property
    def text(self) -> str:
        """The printable characters typed in this tick. Reading it lets input methods work."""
        self._text_wanted = True
        return self._text

    def shortcut(self, keys: str) -> bool:
        """Whether exactly this combination, such as "ctrl+x" or "y", was struck in this tick."""
        spelling = _spelling(keys)
        if is_hot(spelling):
            self._hot_key_wanted = spelling
        return spelling in self._shortcuts

    def _named(self, name: str) -> tuple[str, ...]:
        return keys_named(name)

    def _begin_tick(self) -> None:
        super()._begin_tick()
        self._text, self._text_wanted = "", False
        self._shortcuts.clear()

    def _strike(self, symbol: str) -> None:
        self._shortcuts.append("+".join([*filter(self.held, MODIFIERS), symbol]))


@lru_cache(maxsize=1024)
def _spelling(shortcut: str) -> str:
    *modifiers, symbol = shortcut.lower().split("+")
    for modifier in modifiers:
        if modifier not in MODIFIERS:
            raise unknown("modifier", modifier, MODIFIERS)
    return "+".join([*(name for name in MODIFIERS if name in modifiers), keys_named(symbol)[0]])


class Mouse(Switches):
    """Its position is in the coordinates that the cart draws in, and never outside them."""

    x: Small = 0
    y: Small = 0
    moved: bool = False
    wheel: int = 0
    """Steps turned in this tick; positive is away from the player."""
    _range: tuple[_Extent, _Extent] = (1, 1)

    def _named(self, name: str) -> tuple[str, ...]:
        if name not in _BUTTONS:
            raise unknown("mouse button", name, _BUTTONS)
        return (name,)

    def _begin_tick(self) -> None:
        super()._begin_tick()
        self.moved, self.wheel = False, 0

    def _move(self, x: int, y: int) -> None:
        self.x, self.y = min(max(x, 0), self._range[0] - 1), min(max(y, 0), self._range[1] - 1)
        self.moved = True

    def _set_range(self, width: int, height: int) -> None:
        """Keeps the pointer at the same place on the glass. At power-on that is the centre."""
        self.x = (2 * self.x + 1) * width // (2 * self._range[0])
        self.y = (2 * self.y + 1) * height // (2 * self._range[1])
        self._range = (width, height)


_BUTTONS: tuple[str, ...] = get_args(MouseButton)
