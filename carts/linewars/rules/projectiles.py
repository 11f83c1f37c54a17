"""Homing missiles and alien bolts in flight."""

from .bodies import NOBODY, Body, Missile, Ship
from .damage import strike
from .events import Happening
from .space import (
    DEGREE,
    METRE,
    SECOND,
    add,
    along,
    closest_approach,
    resized,
    steered,
    subtract,
    times,
)
from .species import RADIUS, Kind
from .world import World

# A missile aimed at a player is slow and clumsy enough to be shot down, outrun or out-turned.
SPEED_AT_ALIEN, TURN_AT_ALIEN = 430, 170 * DEGREE
SPEED_AT_PLAYER, TURN_AT_PLAYER = 225, 60 * DEGREE
MISSILE_LIFETIME = 8 * SECOND
RAIL_DROP = 22 * METRE
FUSE_RANGE = 10 * METRE
BOLT_REACH = 30 * METRE


def launch(world: World, shooter: Body, target: Body, damage: int) -> None:
    owner = shooter.id if isinstance(shooter, Ship) else NOBODY
    missile = Missile(
        id=world.new_id(),
        kind=Kind.MISSILE,
        position=along(shooter.position, shooter.axes[1], -RAIL_DROP),
        axes=shooter.axes,
        owner=owner,
        target=target.id,
        damage=damage,
        expires=world.time + MISSILE_LIFETIME,
    )
    missile.remember_pose()
    world.missiles.append(missile)
    world.report(Happening.LAUNCH, missile, owner)


def move_missile(world: World, missile: Missile) -> None:
    target = world.find(missile.target)
    if target is None or world.time >= missile.expires:
        _detonate(world, missile)
        return
    at_player = isinstance(target, Ship)
    turn = world.per_step(TURN_AT_PLAYER if at_player else TURN_AT_ALIEN)
    missile.axes = steered(missile.axes, subtract(target.position, missile.position), turn)
    missile.velocity = resized(missile.axes[2], SPEED_AT_PLAYER if at_player else SPEED_AT_ALIEN)
    missile.drift(world.step_time)
    if missile.passed_within(target, RADIUS[target.kind] + FUSE_RANGE):
        _detonate(world, missile)
        strike(world, target, missile.damage, missile.last_position, missile.owner)


def move_bolts(world: World) -> None:
    ships = world.survivors()
    for bolt in world.bolts:
        start = bolt.position
        bolt.position = add(start, times(bolt.velocity, world.step_time))
        for ship in ships:
            before, after = start[0] - ship.last_position[0], bolt.position[0] - ship.position[0]
            if min(before, after) > BOLT_REACH or max(before, after) < -BOLT_REACH:
                continue  # the usual case, settled on one axis
            path = subtract(start, ship.last_position), subtract(bolt.position, ship.position)
            if closest_approach(*path) <= BOLT_REACH:
                bolt.expires = world.time
                strike(world, ship, bolt.damage, add(start, times(bolt.velocity, -SECOND)))
                break
    world.bolts = [bolt for bolt in world.bolts if bolt.expires > world.time]


def _detonate(world: World, missile: Missile) -> None:
    missile.energy = 0
    world.report(Happening.EXPLOSION, missile)
