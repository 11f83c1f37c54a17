"""A Cobra's sights, laser and missile lock."""

from collections.abc import Iterable
from math import isqrt

from .bodies import FULL_HEAT, LOCK_TIME, NOBODY, Body, Ship
from .controls import Controls
from .damage import strike
from .events import Happening
from .projectiles import launch
from .space import DEGREE, METRE, ONE, dot, resized, subtract, to_local
from .species import RADIUS
from .world import World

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


def work_laser(world: World, ship: Ship, controls: Controls) -> None:
    ship.heat = max(0, ship.heat - world.per_step(COOLING))
    ship.overheated = ship.overheated and ship.heat > COOL_ENOUGH
    if ship.overheated or world.time < ship.laser_ready or not (controls.laser or controls.hit):
        return
    # Carrying the remainder keeps the rate of fire the same at every frame rate.
    ship.laser_ready = max(ship.laser_ready, world.time - world.step_time + 1) + LASER_PERIOD
    ship.heat = min(FULL_HEAT, ship.heat + SHOT_HEAT)
    ship.tally.shots += 1
    world.report(Happening.LASER, ship, ship.id)
    if ship.heat == FULL_HEAT:
        ship.overheated = True
        world.report(Happening.OVERHEAT, ship, ship.id)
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
            world.report(Happening.LOCK, world.find(ship.target), ship.id)


def work_launcher(world: World, ship: Ship, controls: Controls) -> None:
    if not controls.missile or world.time < ship.missile_ready:
        return
    target = world.find(ship.target)
    if target is None or not ship.locked or not ship.missiles:
        world.report(Happening.NO_LOCK, ship, ship.id)
        return
    ship.missiles -= 1
    ship.missile_ready = world.time + MISSILE_PERIOD
    damage = MISSILE_DAMAGE_TO_COBRA if isinstance(target, Ship) else MISSILE_DAMAGE
    launch(world, ship, target, damage)
