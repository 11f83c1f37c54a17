"""Keys, pad and mouse as orders for the bench."""

from vbios import Button, System

from .bench import Action, Order
from .rules import BOARD_SIZE
from .view.layout import layout_for

_REPEATING = (Action.SCROLL_LEFT, Action.SCROLL_RIGHT, Action.FRAME_LEFT, Action.FRAME_RIGHT)


def by_keys_and_pad(system: System) -> list[Order]:
    pad, keyboard = system.pads[0], system.keyboard
    # A quick hand lets go of Shift within the tick in which it struck the arrow.
    shifted = keyboard.held("shift") or any(map(keyboard.shortcut, ("shift+left", "shift+right")))
    meanings = {
        Button.LEFT: Action.FRAME_LEFT if shifted else Action.SCROLL_LEFT,
        Button.RIGHT: Action.FRAME_RIGHT if shifted else Action.SCROLL_RIGHT,
        Button.X: Action.FRAME_LEFT,
        Button.Y: Action.FRAME_RIGHT,
        Button.DOWN: Action.ROTATE,
        Button.UP: Action.DOCK,
        # Space is wired to the pad's A, but in this game it has always turned the board.
        Button.A: Action.ROTATE if keyboard.held("space") else Action.DOCK,
        Button.B: Action.TAKE_BACK,
    }
    return [
        action
        for button, action in meanings.items()
        if pad.pressed(button, repeat=action in _REPEATING)
    ]


def button_under_mouse(system: System) -> Action | None:
    mouse, buttons = system.mouse, layout_for(system.display).buttons
    return next((action for action, box in buttons.items() if box.contains(mouse.x, mouse.y)), None)


def by_mouse(system: System, framed_column: int) -> list[Order]:
    mouse, layout = system.mouse, layout_for(system.display)
    if mouse.wheel:
        return [Action.SCROLL_RIGHT if mouse.wheel > 0 else Action.SCROLL_LEFT]
    if mouse.pressed("right"):
        return [Action.ROTATE]
    if not mouse.held("left"):
        return []
    if action := button_under_mouse(system):
        return [action] if mouse.pressed("left", repeat=action in _REPEATING) else []
    column = (mouse.x - layout.board.x) // layout.cell[0]
    if not (mouse.pressed("left") and 0 <= column < BOARD_SIZE):
        return []
    if layout.window.contains(mouse.x, mouse.y) or layout.board.contains(mouse.x, mouse.y):
        return [Action.DOCK if column == framed_column else column]
    return []
