"""Turns buttons into a knight's orders."""

from collections.abc import Callable

from vbios import Button

from .rules import Orders

_MAP = Button.START | Button.SELECT

ButtonTest = Callable[[Button], bool]


def orders(held: ButtonTest, pressed: ButtonTest) -> Orders:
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
