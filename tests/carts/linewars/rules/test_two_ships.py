"""The rules with two ships."""

import pytest

from vcarts.linewars.rules import Controls, EventType, Kind, new_world, opponent_in_sights, step
from vcarts.linewars.rules.bodies import FULL_SHIELD
from vcarts.linewars.rules.debris import add_asteroid
from vcarts.linewars.rules.geometry import METRE, ORIGIN

HIT = Controls(laser=True, hit=True)


def face_off(aside=0):
    world = new_world(1, players=2)
    world.arrival_at = 10**9
    world.ships[1].position = (aside * METRE, 0, 900 * METRE)
    return world


def test_the_sights_see_the_opponent_unless_aside_or_hidden():
    world = face_off()
    assert opponent_in_sights(world, 0)
    assert opponent_in_sights(world, 1)
    add_asteroid(world, Kind.BOULDER, (0, 0, 400 * METRE), ORIGIN)
    assert not opponent_in_sights(world, 0)
    assert not opponent_in_sights(face_off(aside=200), 0)
    assert not opponent_in_sights(new_world(1), 0)


@pytest.mark.parametrize("aside", [0, 700])
@pytest.mark.parametrize("hit", [False, True])
def test_the_hit_bit_alone_decides(aside, hit):
    world = face_off(aside)
    step(world, [Controls(), Controls(laser=True, hit=hit)])
    assert (world.ships[0].energy < FULL_SHIELD) == hit
    assert world.ships[1].energy == FULL_SHIELD


def test_both_can_die_in_one_step():
    world = face_off()
    for ship in world.ships:
        ship.energy = 1
    step(world, [HIT, HIT])
    assert world.survivors() == []
    assert [e.kind for e in world.events if e.what is EventType.EXPLOSION] == [Kind.COBRA] * 2


def test_a_missile_homes_on_the_opponent():
    world = face_off(aside=200)
    for count in range(80):
        step(world, [Controls(missile=count == 15), Controls()])
    assert world.ships[0].energy == FULL_SHIELD > world.ships[1].energy


def test_aliens_attack_both():
    world, hurt = new_world(2, players=2), set()
    for _ in range(600):
        step(world, [Controls(), Controls()])
        hurt |= {event.ship for event in world.events if event.what is EventType.HURT}
    assert hurt == {0, 1}


def test_each_ship_needs_its_controls():
    with pytest.raises(ValueError, match="shorter"):
        step(face_off(), [Controls()])
