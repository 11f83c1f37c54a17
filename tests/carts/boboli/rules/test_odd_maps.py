"""Files that give a thing twice, or far too often."""

import pytest

from tests.carts.boboli.playground import Game, make_map
from vcarts.boboli.assets import CAST
from vcarts.boboli.rules import read_cast, read_map
from vcarts.boboli.rules.combat import strike
from vcarts.boboli.rules.context import Context
from vcarts.boboli.rules.knights import SIGN_TICKS
from vcarts.boboli.rules.navigation import Walkthrough


def test_a_sign_that_is_given_twice_says_both():
    game, said = Game("... .@. .?.", "sign 1 2 One.", "sign 1 2 Two."), set()
    for _ in range(2):
        game.play(SIGN_TICKS)
        said.add(game.knight.notice)
    assert said == {"One.", "Two."}


def test_both_of_two_last_foes_must_fall():
    game, won = Game("Z...@...Z"), []
    game.play()
    for wizard in game.world.actors[1:]:
        wizard.phase = len(CAST.forms[wizard.kind]) - 1
        strike(Context(game.world, CAST, game.random), wizard, 0, 0, 0, 100_000, "magic")
        won.append(bool(game.world.won_at))
    assert won == [False, True]


def test_the_largest_map_of_gates_is_walked_through():
    land = read_map(make_map("@a" + "A" * 248 + (" " + "A" * 250) * 249), CAST)
    assert len(Walkthrough(land, CAST).on_foot.tiles) == 250 * 250


def test_a_huge_dotted_key_is_refused():
    with pytest.raises(ValueError, match="line 2 is longer than the limit of 500"):
        read_cast("format = 1\n" + "a." * 30_000 + "a = 1")
