"""What the world outside does to the input devices. Replays store these."""

from typing import Literal, TypeAlias

import msgspec

MouseButton: TypeAlias = Literal["left", "middle", "right"]


class _Event(msgspec.Struct, frozen=True, array_like=True):
    pass


class KeyEvent(_Event, frozen=True, tag="key"):
    key: str
    down: bool
    symbol: str = ""
    """What the keyboard's layout calls the key, where that differs from its position."""


class TextEvent(_Event, frozen=True, tag="text"):
    text: str


class PadEvent(_Event, frozen=True, tag="pad"):
    pad: Literal[0, 1]
    buttons: int
    down: bool


class MoveEvent(_Event, frozen=True, tag="move"):
    x: int
    y: int


class ClickEvent(_Event, frozen=True, tag="click"):
    button: MouseButton
    down: bool


class WheelEvent(_Event, frozen=True, tag="wheel"):
    steps: int


class ReleaseAll(_Event, frozen=True, tag="release"):
    pass


Event: TypeAlias = (
    KeyEvent | TextEvent | PadEvent | MoveEvent | ClickEvent | WheelEvent | ReleaseAll
)
