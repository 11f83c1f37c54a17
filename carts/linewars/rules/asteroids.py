"""Asteroids: a field that follows the battle, and rocks that break in two."""

from .bodies import Body, Ship
from .space import METRE, Vector, add, along, distance, resized, scatter, times
from .species import RADIUS, Kind
from .world import World

HULL = {Kind.BOULDER: 30, Kind.ROCK: 20, Kind.PEBBLE: 10}
FRAGMENT = {Kind.BOULDER: Kind.ROCK, Kind.ROCK: Kind.PEBBLE}
FIELD_SIZE = 3
FIELD_RADIUS = 2400 * METRE
ARRIVAL_RANGE = 1650 * METRE
ARRIVAL_SPREAD = 650 * METRE
DRIFT_SPEED = 20
SPLIT_SPEED = 35


def tend_field(world: World) -> None:
    """Forgets asteroids left far behind, and brings in new ones ahead."""
    world.asteroids = [
        asteroid
        for asteroid in world.asteroids
        if any(distance(asteroid.position, ship.position) < FIELD_RADIUS for ship in world.ships)
    ]
    if len(world.asteroids) < FIELD_SIZE:
        _bring_boulder(world, world.random.choice(world.ships))


def add_asteroid(world: World, kind: Kind, position: Vector, velocity: Vector) -> Body:
    asteroid = Body(
        id=world.new_id(), kind=kind, position=position, velocity=velocity, energy=HULL[kind]
    )
    asteroid.remember_pose()
    world.asteroids.append(asteroid)
    return asteroid


def split(world: World, body: Body) -> None:
    if fragment := FRAGMENT.get(body.kind):
        kick = scatter(world.random, SPLIT_SPEED)
        for push in (kick, times(kick, -1)):
            position = add(body.position, resized(push, RADIUS[fragment]))
            add_asteroid(world, fragment, position, add(body.velocity, push))


def _bring_boulder(world: World, ship: Ship) -> None:
    ahead = along(ship.position, ship.axes[2], ARRIVAL_RANGE)
    position = add(ahead, scatter(world.random, ARRIVAL_SPREAD))
    add_asteroid(world, Kind.BOULDER, position, scatter(world.random, DRIFT_SPEED))
