"""Maps the keys and the pad to actions on the board."""

from collections.abc import Callable
from enum import Enum, auto

from vbios import Button, System


class Action(Enum):
    PIECE = auto()
    GROUP = auto()
    BUY = auto()
    CANCEL = auto()


_BUTTONS = {
    Button.A: Action.PIECE,
    Button.X: Action.GROUP,
    Button.Y: Action.BUY,
    Button.B: Action.CANCEL,
}
_KEYS = {"return": Action.GROUP, "kpenter": Action.GROUP, "escape": Action.CANCEL}


def read_keys_and_pad(system: System, step: Callable[[int, int], None]) -> Action | None:
    """Calls `step` with any direction pressed, and returns any action."""
    pad, keyboard = system.pads[0], system.keyboard
    if keyboard.held("ctrl") or keyboard.held("alt"):
        return None
    left, right, up, down = (
        pad.pressed(button, repeat=True)
        for button in (Button.LEFT, Button.RIGHT, Button.UP, Button.DOWN)
    )
    if left or right or up or down:
        step(right - left, down - up)
    asked = [action for button, action in _BUTTONS.items() if pad.pressed(button)]
    asked += [action for key, action in _KEYS.items() if keyboard.pressed(key)]
    return asked[0] if asked else None
