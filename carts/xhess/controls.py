"""What the mouse, the keys and the pad ask for at the board."""

from enum import Enum, auto

from vbios import Button, System

from .hand import Hand
from .view.layout import layout_of


class Order(Enum):
    PIECE = auto()
    GROUP = auto()
    BUY = auto()
    CANCEL = auto()


_BUTTONS = {
    Button.A: Order.PIECE,
    Button.X: Order.GROUP,
    Button.Y: Order.BUY,
    Button.B: Order.CANCEL,
}
_KEYS = {"return": Order.GROUP, "kpenter": Order.GROUP, "escape": Order.CANCEL}


def steer(system: System, hand: Hand) -> Order | None:
    """Moves the cursor, and returns what the player wants done there."""
    return _by_mouse(system, hand) or _by_keys_and_pad(system, hand)


def _by_mouse(system: System, hand: Hand) -> Order | None:
    mouse = system.mouse
    clicked = mouse.pressed("left")
    if mouse.pressed("right"):
        return Order.CANCEL
    if not (mouse.moved or clicked):
        return None
    layout = layout_of(system.display)
    square = layout.square_at(mouse.x, mouse.y)
    if square is None:
        return None
    hand.cursor, hand.on_centre = square, layout.area_centre_at(mouse.x, mouse.y) is not None
    if not clicked:
        return None
    return Order.GROUP if hand.on_centre else Order.PIECE


def _by_keys_and_pad(system: System, hand: Hand) -> Order | None:
    pad, keyboard = system.pads[0], system.keyboard
    if keyboard.held("ctrl") or keyboard.held("alt"):
        return None
    left, right, up, down = (
        pad.pressed(button, repeat=True)
        for button in (Button.LEFT, Button.RIGHT, Button.UP, Button.DOWN)
    )
    if left or right or up or down:
        hand.step(right - left, down - up)
    asked = [order for button, order in _BUTTONS.items() if pad.pressed(button)]
    asked += [order for key, order in _KEYS.items() if keyboard.pressed(key)]
    return asked[0] if asked else None
