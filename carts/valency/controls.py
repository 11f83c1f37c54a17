"""Turns keys, pad and mouse into the actions of a level."""

from enum import Enum

from vbios import Button, System


class Action(Enum):
    SCROLL_LEFT = "scroll left"
    SCROLL_RIGHT = "scroll right"
    FRAME_LEFT = "frame left"
    FRAME_RIGHT = "frame right"
    ROTATE = "rotate"
    DOCK = "dock"
    HINT = "hint"
    TAKE_BACK = "take back"


Command = Action | int
"""An action, or the column to move the frame to."""


_REPEATING = (Action.SCROLL_LEFT, Action.SCROLL_RIGHT, Action.FRAME_LEFT, Action.FRAME_RIGHT)


def by_keys_and_pad(system: System) -> list[Command]:
    pad, keyboard = system.pads[0], system.keyboard
    # Shift may be released within the tick in which the arrow was pressed.
    shifted = keyboard.held("shift") or any(map(keyboard.shortcut, ("shift+left", "shift+right")))
    meanings = {
        Button.LEFT: Action.FRAME_LEFT if shifted else Action.SCROLL_LEFT,
        Button.RIGHT: Action.FRAME_RIGHT if shifted else Action.SCROLL_RIGHT,
        Button.X: Action.FRAME_LEFT,
        Button.Y: Action.FRAME_RIGHT,
        Button.DOWN: Action.ROTATE,
        Button.UP: Action.DOCK,
        # Space is the pad's A, but here it turns the board, as in the original.
        Button.A: Action.ROTATE if keyboard.held("space") else Action.DOCK,
        Button.B: Action.TAKE_BACK,
    }
    return [
        action
        for button, action in meanings.items()
        if pad.pressed(button, repeat=action in _REPEATING)
    ]


def by_mouse(system: System, target: Command | None, framed_column: int) -> list[Command]:
    """`target` is the button or column under the pointer."""
    mouse = system.mouse
    if mouse.wheel:
        return [Action.SCROLL_RIGHT if mouse.wheel > 0 else Action.SCROLL_LEFT]
    if mouse.pressed("right"):
        return [Action.ROTATE]
    if target is None or not mouse.held("left"):
        return []
    clicked = mouse.pressed("left", repeat=target in _REPEATING)
    return [Action.DOCK if target == framed_column else target] if clicked else []
