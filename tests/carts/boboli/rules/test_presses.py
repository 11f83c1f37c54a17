"""A press made while the knight is busy waits until he is free."""

import pytest

from tests.carts.boboli.playground import Game, kinds

FIELD = "......... ....@.... ........."


@pytest.mark.parametrize("wait", range(1, 25))
def test_a_spell_is_cast_once_while_the_sword_is_held(wait):
    game = Game(FIELD)
    game.play(wait, sword=True)
    after = kinds(game.play(80, sword=True, cast=True))
    assert after.count("shoot") == 1
    assert "swing" in after[after.index("shoot") :]


@pytest.mark.parametrize(("press", "deed"), [("sword", "swing"), ("cast", "shoot")])
@pytest.mark.parametrize("busy", ["attack", "cast", "hurt", "frozen"])
def test_a_tap_waits(busy, press, deed):
    game = Game(FIELD)
    if busy == "frozen":
        game.body.frozen = 20
    else:
        game.body.begin(busy, span=20)
    assert kinds(game.play(**{press: True}) + game.play(90)).count(deed) == 1


def test_letting_go_of_the_sword_adds_no_swing():
    game = Game(FIELD)
    assert kinds(game.play(8, sword=True) + game.play(60)).count("swing") == 1


def test_the_shield_goes_up_while_the_sword_is_held():
    game = Game(FIELD)
    game.play(3, sword=True)
    game.play(40, sword=True, shield=True)
    assert game.body.act == "guard"


def test_choosing_the_next_spell_does_not_change_the_one_asked_for():
    game = Game(FIELD)
    game.world.spells = 31
    game.play(2, sword=True)
    game.play(cast=True)
    assert "shoot" in kinds(game.play(60, next_spell=True))
