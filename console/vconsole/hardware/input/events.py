"""What the world outside does to the input devices. Replays store these."""

from typing import Annotated, Literal, TypeAlias

import msgspec

MouseButton: TypeAlias = Literal["left", "middle", "right"]
Buttons: TypeAlias = Annotated[int, msgspec.Meta(ge=0, lt=1 << 10)]
FULL_TILT = 32
Tilt: TypeAlias = Annotated[int, msgspec.Meta(ge=-FULL_TILT, le=FULL_TILT)]
Small: TypeAlias = Annotated[int, msgspec.Meta(ge=-(1 << 31), le=1 << 31)]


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
    buttons: Buttons
    down: bool


class StickEvent(_Event, frozen=True, tag="stick"):
    pad: Literal[0, 1]
    x: Tilt
    y: Tilt


class MoveEvent(_Event, frozen=True, tag="move"):
    x: int
    y: int


class ClickEvent(_Event, frozen=True, tag="click"):
    button: MouseButton
    down: bool


class WheelEvent(_Event, frozen=True, tag="wheel"):
    steps: Small


class RewireEvent(_Event, frozen=True, tag="rewire"):
    keys: dict[str, str]
    """The key that the player has chosen for some buttons of pad 0."""


class ReleaseAll(_Event, frozen=True, tag="release"):
    pass


Event: TypeAlias = (
    KeyEvent
    | TextEvent
    | PadEvent
    | StickEvent
    | MoveEvent
    | ClickEvent
    | WheelEvent
    | RewireEvent
    | ReleaseAll
)
