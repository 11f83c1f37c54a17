"""Run these with `pytest`. A Console needs no window."""

from pathlib import Path

from vconsole import Button, Console
from vconsole.testing import fuzz

CART = Path(__file__).parent.parent

# The corners of each way, as (column, row). One that is past a door leads through it.
TO_THE_WOOD = [(6, 7), (16, 7)]
TO_THE_KEY = [(9, 9), (9, 13), (18, 13), (18, 11), (19, 11), (19, 7), (18, 7), (18, 2), (20, 2)]
TO_THE_GATE = [*reversed(TO_THE_KEY), (9, 8), (12, 8), (12, 4)]
TO_THE_BELL = [(9, 11), (15, 11), (15, 4), (4, 4), (4, 2)]


def hold(console: Console, button: Button, ticks: int = 1) -> None:
    console.press(button)
    console.run(ticks=ticks)
    console.release(button)
    console.run(ticks=1)


def towards(dx: float, dy: float) -> Button:
    if abs(dx) > abs(dy):
        return Button.RIGHT if dx > 0 else Button.LEFT
    return Button.DOWN if dy > 0 else Button.UP


def swing(console: Console, way: Button) -> None:
    hold(console, way)
    hold(console, Button.A)
    console.run(ticks=15)


def travel(console: Console, corners: list[tuple[int, int]]) -> None:
    """Walks to each in turn, across and then down, with the sword for whatever is in the way."""
    quest = console.cart.quest
    place = quest.place
    for column, row in corners:
        for _ in range(100):
            x, y = quest.hero.x, quest.hero.y
            dx, dy = int(column * 16 + 2 - x), int(row * 16 + 2 - y)
            if quest.place != place or dx == dy == 0:
                break
            way = towards(dx, 0 if dx else dy)
            foes = [(it.box.x - x, it.box.y - y) for it in quest.monsters if not it.stunned]
            if near := [foe for foe in foes if max(map(abs, foe)) < 24]:
                swing(console, towards(*near[0]))
            hold(console, way, min(abs(dx or dy), 8))
            if (quest.hero.x, quest.hero.y) == (x, y):
                swing(console, way)


def started() -> Console:
    console = Console(CART)
    hold(console, Button.START)
    return console


def test_the_gate_stays_shut_without_the_key() -> None:
    console = started()
    travel(console, TO_THE_WOOD)
    travel(console, [(12, 8), (12, 4)])
    hold(console, Button.UP, 40)
    assert (console.cart.quest.place, console.cart.quest.hero.y) == ("Wood", 4 * 16)


def test_the_quest_can_be_won() -> None:
    console = started()
    travel(console, TO_THE_WOOD)
    travel(console, [*TO_THE_KEY, *TO_THE_GATE, (12, 0)])
    travel(console, [*TO_THE_BELL, *reversed(TO_THE_BELL), (9, 16)])
    travel(console, [(12, 8), (-1, 8)])
    travel(console, [(6, 6)])
    hold(console, Button.A)
    assert console.cart.quest.won


def test_no_input_breaks_the_game() -> None:
    fuzz(CART, trials=2)
