"""The three difficulties."""

import pytest

from tests.carts.boboli.playground import Game, make_map
from vcarts.boboli.assets import CAST
from vcarts.boboli.rules import new_world
from vconsole import Console


@pytest.mark.parametrize(("difficulty", "life", "harm"), [(0, 16, 3), (1, 22, 6), (2, 28, 9)])
def test_a_slime_lasts_and_hurts_by_the_difficulty(difficulty, life, harm):
    game = Game("@.s")
    game.world = new_world(make_map("@.s"), CAST, 1, difficulty)
    assert [actor.life for actor in game.world.actors] == [50, life]
    assert game.until("ouch").amount == harm


def test_the_title_chooses_it():
    console = Console("boboli")
    for key in ("up", "return", "down", "return"):
        console.press(key)
        console.run(2)
        console.release(key)
        console.run(2)
    assert console.cart.world.difficulty == 2
