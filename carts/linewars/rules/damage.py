"""Hits, collisions and deaths, and the missiles and bolts that cause them."""

from .bodies import FIXED, NOBODY, POINTS, RADIUS, SPECIES, Alien, Body, Kind, Missile, Ship
from .debris import maybe_drop_pod, resupply, split
from .geometry import (
    DEGREE,
    METRE,
    SECOND,
    Vector,
    add,
    along,
    closest_approach,
    resized,
    steered,
    subtract,
    times,
)
from .world import EventType, World

CHAIN_TIME = 5 * SECOND
MAX_CHAIN = 4
KILL_SHIELD = 10  # shield for a kill, times the chain: attack is the best defence
RAM_DAMAGE_TAKEN = 80
RAM_DAMAGE_DEALT = 60


def strike(world: World, body: Body, damage: int, source: Vector, by: int = NOBODY) -> None:
    """Damages any body. `by` is the ship that earns the points."""
    if not body.alive:
        return
    body.energy = max(0, body.energy - damage)
    world.report(EventType.HIT, body, by, damage)
    if isinstance(body, Ship):
        body.hurt_at = world.time
        world.report(EventType.HURT, body, body.id, damage).position = source
    elif isinstance(body, Alien) and body.attacking and SPECIES[body.kind].weaves:
        body.rethink_at = world.time
    if body.alive:
        return
    points = 0 if by == NOBODY else _award(world, world.ships[by], body)
    world.report(EventType.EXPLOSION, body, by, points)
    split(world, body)
    maybe_drop_pod(world, body)


def collide(world: World, ship: Ship) -> None:
    for body in (*world.foes(ship), *world.asteroids):
        # Hulls are slimmer than the spheres around them, and a near miss should be a miss.
        reach = (RADIUS[ship.kind] + RADIUS[body.kind]) * 2 // 3
        if ship.alive and body.alive and ship.passed_within(body, reach):
            dealt = RAM_DAMAGE_TAKEN if isinstance(body, Ship) else RAM_DAMAGE_DEALT
            strike(world, ship, RAM_DAMAGE_TAKEN, body.position)
            strike(world, body, dealt, ship.position, ship.id)
            if body.alive and body.kind in FIXED:
                _bounce(ship, body, 2 * reach)
            elif body.alive:
                _bounce(body, ship, 2 * reach)


def _bounce(body: Body, ship: Body, clearance: int) -> None:
    """Throws a survivor clear, so that one collision is not counted again at every step."""
    aside = add(resized(subtract(body.last_position, ship.last_position)), ship.axes[1])
    body.position = add(ship.position, resized(aside, clearance))
    body.remember_pose()


def _award(world: World, ship: Ship, victim: Body) -> int:
    tally, points = ship.tally, POINTS[victim.kind]
    if isinstance(victim, Alien):
        tally.aliens += 1
        tally.chain = min(MAX_CHAIN, tally.chain + 1) if world.time < tally.chain_ends else 1
        tally.chain_ends = world.time + CHAIN_TIME
        points *= tally.chain
        if ship.alive:
            resupply(ship, shield=KILL_SHIELD * tally.chain)
    elif victim.kind not in (Kind.COBRA, Kind.MISSILE):
        tally.asteroids += 1
    tally.score += points
    return points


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
    world.report(EventType.LAUNCH, missile, owner)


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
    world.report(EventType.EXPLOSION, missile)
