"""What the buttons mean: orders in play, and yes, no, up and down elsewhere."""

from collections.abc import Callable

from vbios import Button, System

from .pages import ROW_HEIGHT
from .rules import Orders

_CONFIRM = Button.A | Button.START
_MAP = Button.START | Button.SELECT

Asks = Callable[[Button], bool]


def orders(held: Asks, pressed: Asks) -> Orders:
    return Orders(
        dx=held(Button.RIGHT) - held(Button.LEFT),
        dy=held(Button.DOWN) - held(Button.UP),
        sword=held(Button.A),
        shield=held(Button.B),
        cast=pressed(Button.X),
        next_spell=pressed(Button.Y),
        map=pressed(_MAP),
    )


def orders_from(now: int, before: int) -> Orders:
    """For buttons that come from no pad."""
    return orders(lambda button: bool(now & button), lambda button: bool(now & ~before & button))


def either(system: System, button: Button, repeat: bool = False) -> bool:
    return any(pad.pressed(button, repeat=repeat) for pad in system.pads)


def steer_menu(system: System, row: int, box: tuple[int, int, int, int]) -> tuple[int, bool]:
    """The row now selected, and whether it was chosen. The BIOS's menu hears only one pad."""
    (left, top, width, height), mouse = box, system.mouse
    inside = 0 <= mouse.x - left < width and 0 <= mouse.y - top < height
    clicked = inside and mouse.pressed("left")
    if clicked or (inside and mouse.moved):
        return (mouse.y - top) // ROW_HEIGHT, clicked
    row += either(system, Button.DOWN, repeat=True) - either(system, Button.UP, repeat=True)
    return row % (height // ROW_HEIGHT), either(system, _CONFIRM)
