"""A player's ship: steering, shield, sights, laser and missile lock."""

from collections.abc import Iterable
from math import isqrt

from .bodies import (
    FULL_HEAT,
    FULL_SHIELD,
    LOCK_TIME,
    MAX_SPEED,
    MIN_SPEED,
    NOBODY,
    RADIUS,
    Body,
    Ship,
)
from .damage import launch, strike
from .geometry import DEGREE, METRE, ONE, SECOND, clamp, dot, resized, subtract, to_local, turned
from .world import STICK_LIMIT, Controls, EventType, World

ROLL_RATE = 115 * DEGREE
DIVE_RATE = 70 * DEGREE
# Banking swings the nose as well. Otherwise a target just beside the sights would take a
# quarter roll to reach.
BANK_RATE = 28 * DEGREE
SOFT_CENTRE = 15  # the lower, the gentler a small movement of the stick
ACCELERATION = 120
RECHARGE_DELAY = 4 * SECOND
RECHARGE_PERIOD = 250  # for each point of shield


def fly(world: World, ship: Ship, controls: Controls) -> None:
    ship.roll = clamp(controls.roll, -STICK_LIMIT, STICK_LIMIT)
    ship.dive = clamp(controls.dive, -STICK_LIMIT, STICK_LIMIT)
    ship.axes = turned(
        ship.axes,
        roll=_response(ship.roll, world.per_step(ROLL_RATE)),
        climb=-_response(ship.dive, world.per_step(DIVE_RATE)),
        yaw=ship.roll * world.per_step(BANK_RATE) // STICK_LIMIT,
    )
    thrust = (controls.faster - controls.slower) * world.per_step(ACCELERATION)
    ship.speed = clamp(ship.speed + thrust, MIN_SPEED, MAX_SPEED)
    ship.velocity = resized(ship.axes[2], ship.speed)
    ship.drift(world.step_time)


def recharge(world: World, ship: Ship) -> None:
    if world.time - ship.hurt_at >= RECHARGE_DELAY:
        gain = world.time // RECHARGE_PERIOD - (world.time - world.step_time) // RECHARGE_PERIOD
        ship.energy = min(FULL_SHIELD, ship.energy + gain)


def _response(stick: int, full: int) -> int:
    return full * stick * (abs(stick) + SOFT_CENTRE) // (STICK_LIMIT * (STICK_LIMIT + SOFT_CENTRE))


LASER_RANGE = 1100 * METRE
LASER_PERIOD = 200
LASER_DAMAGE = 10
LASER_DAMAGE_TO_COBRA = 40
BEAM_SPREAD = 2 * DEGREE  # forgiveness, on top of the target's own size
SHOT_HEAT = 95
COOLING = 240
COOL_ENOUGH = 450
LOCK_RANGE = 1500 * METRE
LOCK_CONE = ONE * 94 // 100  # the cosine of 20 degrees
MISSILE_PERIOD = 700
MISSILE_DAMAGE = 100
MISSILE_DAMAGE_TO_COBRA = 220


def in_sights(ship: Ship, body: Body) -> bool:
    x, y, z = to_local(ship.axes, subtract(body.position, ship.position))
    reach = RADIUS[body.kind] + z * BEAM_SPREAD // ONE
    return 0 < z <= LASER_RANGE and isqrt(x * x + y * y) <= reach


def first_in_sights(ship: Ship, bodies: Iterable[Body]) -> Body | None:
    struck = (body for body in bodies if body.alive and in_sights(ship, body))
    return min(struck, key=lambda body: dot(body.position, ship.axes[2]), default=None)


def shootable(world: World, ship: Ship) -> list[Body]:
    """What the laser finds for itself: everything but the opponent."""
    hostile = (missile for missile in world.missiles if missile.owner != ship.id)
    return [*world.aliens, *world.asteroids, *hostile]


def opponent_in_sights(world: World, index: int) -> bool:
    """What the pilot of a ship should send as the hit bit while firing."""
    ship = world.ships[index]
    opponent = world.opponent(ship)
    if opponent is None:
        return False
    return first_in_sights(ship, [opponent, *shootable(world, ship)]) is opponent


def update_laser(world: World, ship: Ship, controls: Controls) -> None:
    ship.heat = max(0, ship.heat - world.per_step(COOLING))
    ship.overheated = ship.overheated and ship.heat > COOL_ENOUGH
    if ship.overheated or world.time < ship.laser_ready or not (controls.laser or controls.hit):
        return
    # Carrying the remainder keeps the rate of fire the same at every frame rate.
    ship.laser_ready = max(ship.laser_ready, world.time - world.step_time + 1) + LASER_PERIOD
    ship.heat = min(FULL_HEAT, ship.heat + SHOT_HEAT)
    ship.tally.shots += 1
    world.report(EventType.LASER, ship, ship.id)
    if ship.heat == FULL_HEAT:
        ship.overheated = True
        world.report(EventType.OVERHEAT, ship, ship.id)
    victim = world.opponent(ship) if controls.hit else None
    if struck := victim or first_in_sights(ship, shootable(world, ship)):
        ship.tally.hits += 1
        damage = LASER_DAMAGE_TO_COBRA if victim else LASER_DAMAGE
        strike(world, struck, damage, ship.position, ship.id)


def track(world: World, ship: Ship) -> None:
    """Holds the target while it stays in the cone; otherwise takes the most central foe."""
    centrality = {}
    for foe in world.foes(ship):
        offset = subtract(foe.position, ship.position)
        cosine = dot(resized(offset), ship.axes[2]) // ONE
        if cosine >= LOCK_CONE and dot(offset, offset) <= LOCK_RANGE**2:
            centrality[foe.id] = cosine
    if ship.target not in centrality:
        ship.target = max(centrality, key=centrality.__getitem__, default=NOBODY)
        ship.tracked = 0
    elif not ship.locked:
        ship.tracked = min(LOCK_TIME, ship.tracked + world.step_time)
        if ship.tracked == LOCK_TIME:
            world.report(EventType.LOCK, world.find(ship.target), ship.id)


def update_launcher(world: World, ship: Ship, controls: Controls) -> None:
    if not controls.missile or world.time < ship.missile_ready:
        return
    target = world.find(ship.target)
    if target is None or not ship.locked or not ship.missiles:
        world.report(EventType.NO_LOCK, ship, ship.id)
        return
    ship.missiles -= 1
    ship.missile_ready = world.time + MISSILE_PERIOD
    damage = MISSILE_DAMAGE_TO_COBRA if isinstance(target, Ship) else MISSILE_DAMAGE
    launch(world, ship, target, damage)
