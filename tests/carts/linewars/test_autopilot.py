"""Skill must pay: the scripted players should finish in the right order."""

from tests.carts.linewars.pilots import Sloppy, idle, play
from vcarts.linewars.autopilot import pilot


def test_an_idle_player_dies_early():
    flight = play(idle, seed=0, seconds=120)
    assert not flight.ship.alive
    assert flight.world.wave <= 3


def test_a_sloppy_player_sees_several_waves():
    flight = play(Sloppy(), seed=0, seconds=100)
    assert flight.ship.alive
    assert flight.world.wave >= 4


def test_the_autopilot_goes_far_but_is_overwhelmed():
    flight = play(pilot, seed=0, seconds=400)
    assert not flight.ship.alive
    assert flight.world.wave >= 8
