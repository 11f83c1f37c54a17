"""Asteroids, which follow the battle and break in two, and the supply pods of wrecks."""

from .bodies import FULL_SHIELD, MAX_MISSILES, RADIUS, Body, Kind, Pod, Ship
from .geometry import (
    METRE,
    ORIGIN,
    SECOND,
    Vector,
    add,
    along,
    distance,
    resized,
    scatter,
    subtract,
    times,
)
from .world import EventType, World

HULL = {Kind.BOULDER: 30, Kind.ROCK: 20, Kind.PEBBLE: 10}
FRAGMENT = {Kind.BOULDER: Kind.ROCK, Kind.ROCK: Kind.PEBBLE}
FIELD_SIZE = 3
FIELD_RADIUS = 2400 * METRE
ARRIVAL_RANGE = 1650 * METRE
ARRIVAL_SPREAD = 650 * METRE
DRIFT_SPEED = 20
SPLIT_SPEED = 35


def update_asteroids(world: World) -> None:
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


DROP_PERCENT = {
    Kind.PEBBLE: 30,
    Kind.HORNET: 15,
    Kind.MANTA: 25,
    Kind.LANCER: 50,
    Kind.BASTION: 100,
}
POD_LIFETIME = 25 * SECOND
TRACTOR_RANGE = 600 * METRE
TRACTOR_SPEED = 260
SCOOP_RANGE = 60 * METRE
SHIELD_GAIN = 150
MISSILE_GAIN = 2


def maybe_drop_pod(world: World, wreck: Body) -> None:
    if world.random.randrange(100) < DROP_PERCENT.get(wreck.kind, 0):
        kind = world.random.choice((Kind.SHIELD_POD, Kind.SHIELD_POD, Kind.MISSILE_POD))
        expires = world.time + POD_LIFETIME
        pod = Pod(id=world.new_id(), kind=kind, position=wreck.position, expires=expires)
        pod.remember_pose()
        world.pods.append(pod)


def move_pod(world: World, pod: Pod) -> None:
    ships = world.survivors()
    if world.time >= pod.expires or not ships:
        pod.energy = 0
        return
    ship = min(ships, key=lambda ship: distance(ship.position, pod.position))
    in_beam = distance(ship.position, pod.position) < TRACTOR_RANGE
    pull = resized(subtract(ship.position, pod.position), TRACTOR_SPEED)
    pod.velocity = pull if in_beam else ORIGIN
    pod.drift(world.step_time)
    if pod.passed_within(ship, SCOOP_RANGE):
        pod.energy = 0
        if pod.kind is Kind.SHIELD_POD:
            resupply(ship, shield=SHIELD_GAIN)
        else:
            resupply(ship, missiles=MISSILE_GAIN)
        world.report(EventType.PICKUP, pod, ship.id)


def resupply(ship: Ship, shield: int = 0, missiles: int = 0) -> None:
    ship.energy = min(FULL_SHIELD, ship.energy + shield)
    ship.missiles = min(MAX_MISSILES, ship.missiles + missiles)
