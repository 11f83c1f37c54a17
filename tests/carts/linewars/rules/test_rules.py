"""The rules with one ship."""

import ast
from pathlib import Path

import msgspec
import pytest

from vcarts.linewars import rules
from vcarts.linewars.rules import Controls, EventType, Kills, Kind, check_world, new_world, step
from vcarts.linewars.rules.aliens import add_alien, roster
from vcarts.linewars.rules.bodies import (
    FULL_SHIELD,
    MAX_SPEED,
    MIN_SPEED,
    POINTS,
    SPECIES,
    Bolt,
    Pod,
)
from vcarts.linewars.rules.damage import launch
from vcarts.linewars.rules.debris import add_asteroid
from vcarts.linewars.rules.geometry import METRE, ONE, ORIGIN, facing

NEVER = 10**9
FIRE = Controls(laser=True)


@pytest.fixture(autouse=True)
def no_stray_asteroids(monkeypatch):
    monkeypatch.setattr("vcarts.linewars.rules.debris.FIELD_SIZE", 0)


def empty_space(frame_rate=20):
    world = new_world(1, frame_rate=frame_rate)
    world.arrival_at = NEVER
    return world, world.ships[0]


def run(world, steps, controls=None):
    events = []
    for _ in range(steps):
        step(world, [controls or Controls()])
        check_world(world)
        events += world.events
    return events


def of(events, what):
    return [event for event in events if event.what is what]


def ahead(metres, aside=0):
    return aside * METRE, 0, metres * METRE


def test_dive_lowers_the_nose_and_right_roll_drops_the_right_wing():
    world, ship = empty_space()
    run(world, 5, Controls(dive=30))
    assert ship.axes[2][1] < -ONE // 5
    world, ship = empty_space()
    run(world, 5, Controls(roll=30))
    assert ship.axes[0][1] < -ONE // 5
    assert ship.axes[2][0] > 0


def test_the_throttle_stops_at_both_ends():
    world, ship = empty_space()
    run(world, 60, Controls(faster=True))
    assert ship.speed == MAX_SPEED
    run(world, 60, Controls(slower=True))
    assert ship.speed == MIN_SPEED


@pytest.mark.parametrize("frame_rate", [5, 10, 25, 30])
def test_the_frame_rate_does_not_change_the_pace(frame_rate):
    world, ship = empty_space(frame_rate)
    run(world, 2 * frame_rate, FIRE)
    assert ship.position[2] == pytest.approx(200 * METRE, rel=0.02)
    assert ship.tally.shots in (10, 11)


@pytest.mark.parametrize("heading", [(0, 1, 0), (0, -1, 0), ORIGIN])
def test_axes_are_square_even_when_looking_along_up(heading):
    world, ship = empty_space()
    ship.axes = facing(heading)
    run(world, 1)


@pytest.mark.parametrize(
    ("position", "hits"),
    [(ahead(500), 1), (ahead(500, 120), 0), (ahead(-500), 0), (ahead(1300), 0)],
)
def test_the_laser_reaches_only_what_is_in_the_sights(position, hits):
    world, ship = empty_space()
    add_alien(world, Kind.DART, position, ship)
    assert len(of(run(world, 1, FIRE), EventType.HIT)) == hits


def test_a_nearer_body_takes_the_shot():
    world, ship = empty_space()
    add_alien(world, Kind.DART, ahead(800), ship)
    add_asteroid(world, Kind.BOULDER, ahead(400), ORIGIN)
    assert [event.kind for event in of(run(world, 1, FIRE), EventType.HIT)] == [Kind.BOULDER]


def test_an_overheated_laser_is_silent_until_it_cools():
    world, ship = empty_space()
    for _ in range(200):
        if of(run(world, 1, FIRE), EventType.OVERHEAT):
            break
    assert ship.overheated
    assert not of(run(world, 30, FIRE), EventType.LASER)
    assert of(run(world, 30, FIRE), EventType.LASER)


def test_kills_set_the_e_and_a_bits():
    world, ship = empty_space()
    add_alien(world, Kind.DART, ahead(500), ship).energy = 1
    assert step(world, [FIRE]) == [Kills(alien=True)]
    assert run(world, 4) == []
    add_asteroid(world, Kind.PEBBLE, ahead(500), ORIGIN)
    assert step(world, [FIRE]) == [Kills(asteroid=True)]
    assert step(world, [FIRE]) == [Kills()]


def test_quick_kills_multiply_the_points():
    world, ship = empty_space()
    points = []
    for wait in (10, 10, 120, 0):
        add_alien(world, Kind.DART, (0, 0, ship.position[2] + 500 * METRE), ship).energy = 1
        points += [event.value for event in of(run(world, 1, FIRE), EventType.EXPLOSION)]
        run(world, wait)
    assert points == [POINTS[Kind.DART] * chain for chain in (1, 2, 3, 1)]
    assert ship.tally.score == sum(points)


@pytest.mark.parametrize(
    ("kind", "pieces"),
    [(Kind.BOULDER, [Kind.ROCK] * 2), (Kind.ROCK, [Kind.PEBBLE] * 2), (Kind.PEBBLE, [])],
)
def test_asteroids_split(kind, pieces):
    world, _ = empty_space()
    add_asteroid(world, kind, ahead(500), ORIGIN).energy = 1
    run(world, 1, FIRE)
    assert [asteroid.kind for asteroid in world.asteroids] == pieces


def test_a_missile_needs_a_lock_and_then_homes():
    world, ship = empty_space()
    alien = add_alien(world, Kind.MANTA, ahead(1200, 250), ship)
    assert of(run(world, 1, Controls(missile=True)), EventType.NO_LOCK)
    assert ship.missiles == 3
    assert of(run(world, 14), EventType.LOCK)
    run(world, 1, Controls(missile=True))
    run(world, 100)
    assert (ship.missiles, alien.alive, ship.tally.aliens) == (2, False, 1)


@pytest.mark.parametrize(
    ("controls", "shield"), [(Controls(), FULL_SHIELD - 99), (FIRE, FULL_SHIELD)]
)
def test_a_hostile_missile_can_be_shot_down(controls, shield):
    world, ship = empty_space()
    launch(world, add_alien(world, Kind.LANCER, ahead(700), ship), ship, 99)
    world.aliens.clear()
    run(world, 60, controls)
    assert ship.energy == shield


def test_a_fast_bolt_cannot_jump_the_ship_and_the_shield_recovers():
    world, ship = empty_space(frame_rate=5)
    world.bolts.append(Bolt(ahead(60), (0, 0, -520), 40, NEVER))
    run(world, 15)
    assert ship.energy == FULL_SHIELD - 40
    run(world, 60)
    assert ship.energy == FULL_SHIELD


def test_ramming_a_bastion_counts_once():
    world, ship = empty_space()
    add_alien(world, Kind.BASTION, ahead(125), ship).gun_ready = NEVER
    assert len(of(run(world, 10), EventType.HURT)) == 1


def test_a_pod_is_reeled_in():
    world, ship = empty_space()
    ship.missiles = 0
    world.pods.append(Pod(id=99, kind=Kind.MISSILE_POD, position=ahead(300, 300), expires=NEVER))
    assert of(run(world, 60), EventType.PICKUP)
    assert ship.missiles == 2


@pytest.mark.parametrize("kind", SPECIES)
def test_every_species_hurts_a_ship_that_flies_straight(kind):
    world, ship = empty_space()
    add_alien(world, kind, ahead(1200, 300), ship)
    assert of(run(world, 600), EventType.HURT)


def test_waves_come_at_once_then_rise_and_pay_a_bonus():
    world = new_world(1)
    assert [event.value for event in of(run(world, 60), EventType.WAVE_START)] == [1]
    assert len(world.aliens) == len(roster(1))
    world.aliens.clear()
    assert [event.value for event in of(run(world, 80), EventType.WAVE_START)] == [2]
    assert world.ships[0].tally.score > 0
    assert len(roster(1)) < len(roster(4)) < len(roster(12))
    flyers = {kind for kind, species in SPECIES.items() if species.speed}
    assert {kind for wave in range(1, 6) for kind in roster(wave)} == flyers


def test_a_restored_world_goes_the_same_way():
    world, controls = new_world(5), Controls(roll=9, dive=-14, laser=True)
    run(world, 200, controls)
    twin = msgspec.msgpack.decode(msgspec.msgpack.encode(world), type=rules.World)
    assert run(twin, 300, controls) == run(world, 300, controls)
    assert twin == world


@pytest.mark.parametrize(
    "path", sorted(Path(rules.__file__).parent.glob("*.py")), ids=lambda p: p.name
)
def test_the_rules_use_no_floats(path):
    for node in ast.walk(ast.parse(path.read_text())):
        assert not isinstance(node, ast.Div)
        assert not (isinstance(node, ast.Constant) and isinstance(node.value, float))
