"""Blows, collisions and deaths, and the points and wreckage that follow."""

from .asteroids import split
from .bodies import NOBODY, Alien, Body, Ship
from .events import Happening
from .pods import maybe_drop_pod, resupply
from .space import SECOND, Vector, add, resized, subtract
from .species import POINTS, RADIUS, SPECIES, Kind
from .world import World

CHAIN_TIME = 5 * SECOND
MAX_CHAIN = 4
SALVAGE = 10  # shield for a kill, times the chain: attack is the best defence
RAM_DAMAGE_TAKEN = 80
RAM_DAMAGE_DEALT = 60


def strike(world: World, body: Body, damage: int, source: Vector, by: int = NOBODY) -> None:
    """Damages any body. `by` is the ship that earns the points."""
    if not body.alive:
        return
    body.energy = max(0, body.energy - damage)
    world.report(Happening.HIT, body, by, damage)
    if isinstance(body, Ship):
        body.hurt_at = world.time
        world.report(Happening.HURT, body, body.id, damage).position = source
    elif isinstance(body, Alien) and body.attacking and SPECIES[body.kind].weaves:
        body.rethink_at = world.time
    if body.alive:
        return
    points = 0 if by == NOBODY else _award(world, world.ships[by], body)
    world.report(Happening.EXPLOSION, body, by, points)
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
            if body.alive:
                _bounce(body, ship, 2 * reach)


def _bounce(body: Body, ship: Ship, clearance: int) -> None:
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
            resupply(ship, shield=SALVAGE * tally.chain)
    elif victim.kind not in (Kind.COBRA, Kind.MISSILE):
        tally.asteroids += 1
    tally.score += points
    return points
