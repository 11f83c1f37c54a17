"""Run these with `pytest`. A Console needs no window."""

from copy import deepcopy
from pathlib import Path

from vconsole import Button, Console
from vconsole.testing import fuzz

CART = Path(__file__).parent.parent


def start() -> Console:
    console = Console(CART, machine="ecs")
    console.press(Button.START)
    console.run(ticks=5)
    return console


def jump_height(held: int) -> float:
    game = start().cart.round
    heights = []
    for tick in range(60):
        game.step(0, press=tick == 0, hold=tick < held)
        heights.append(game.hero.box.y)
    return float(heights[-1] - min(heights))


def test_a_tap_hops_and_a_held_jump_clears_three_tiles() -> None:
    assert 0 < jump_height(held=1) < 32 < 48 < jump_height(held=60)


def test_a_hero_who_dies_comes_back_at_the_checkpoint() -> None:
    console = start()
    game = console.cart.round
    lamp = game.level.objects("checkpoint")[0].box
    game.hero.box.x, game.hero.box.y = lamp.x, lamp.y
    console.run()
    game.hero.box.x, game.hero.box.y = 0, game.level.height + 1
    console.run(ticks=90)
    assert (game.deaths, game.hero.box.x) == (1, lamp.x)


def test_the_level_can_be_finished() -> None:
    """Runs to the right, and goes back to try a jump whenever that ends badly."""
    untried, seen = [(start().cart.round, False)], set()
    while untried:
        game, jump = untried.pop()
        for tick in range(12):
            events = game.step(1, press=jump and tick == 0, hold=True)
            if "win" in events:
                return
        place = (game.hero.box.x // 8, game.hero.box.y // 8, game.hero.dy)
        if not game.deaths and place not in seen:
            seen.add(place)
            if not game.hero.in_air:
                untried.append((deepcopy(game), True))
            untried.append((game, False))
    raise AssertionError(f"found no way past x = {max(seen)[0] * 8}")


def test_no_input_breaks_the_game() -> None:
    fuzz(CART, trials=2)
