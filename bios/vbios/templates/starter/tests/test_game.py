"""Run these with `pytest`. A Console needs no window."""

from pathlib import Path

from vconsole import Button, Console
from vconsole.testing import fuzz

CART = Path(__file__).parent.parent


def test_the_hero_jumps_and_comes_down_again() -> None:
    console = Console(CART, machine="st")
    console.run(ticks=30)
    ground = console.cart.round.y
    console.press(Button.A)
    console.run(ticks=8)
    assert console.cart.round.y < ground
    console.run(ticks=60)
    assert console.cart.round.y == ground


def test_no_input_breaks_the_game() -> None:
    fuzz(CART, trials=20)
