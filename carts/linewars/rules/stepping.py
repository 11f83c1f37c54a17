"""One step of the world, and what must be true after it."""

from collections.abc import Callable, Sequence

from .aliens import move_alien, run_waves
from .bodies import FRIENDS, FULL_HEAT, FULL_SHIELD, MAX_MISSILES, MAX_SPEED, MIN_SPEED, SPECIES
from .damage import collide, move_bolts, move_missile
from .debris import HULL, move_pod, update_asteroids
from .geometry import ONE, ORIGIN, distance
from .ship import fly, recharge, track, update_laser, update_launcher
from .world import Controls, EventType, Kills, World


def step(
    world: World, controls: Sequence[Controls], script: Callable[[World], None] = run_waves
) -> list[Kills]:
    """Advances by one frame, given one Controls a ship. Leaves its events in `world.events`."""
    # Settled first, so that two ships can kill each other and neither has an advantage.
    pairs = zip(world.ships, controls, strict=True)
    pilots = [(ship, orders) for ship, orders in pairs if ship.alive and ship.kind not in FRIENDS]
    world.events = []
    world.time += world.step_time
    for body in world.bodies():
        body.remember_pose()
    for ship, orders in pilots:
        recharge(world, ship)
        fly(world, ship, orders)
    _move_the_rest(world)
    for ship, orders in pilots:
        update_laser(world, ship, orders)
        track(world, ship)
        update_launcher(world, ship, orders)
    for ship in world.cobras():
        collide(world, ship)
    _clear_wrecks(world)
    update_asteroids(world)
    script(world)
    _clear_wrecks(world)  # a mission's upgrades can finish a foe off
    return [_kills(world, ship.id) for ship in world.ships]


def check_world(world: World) -> None:
    ids = [body.id for body in world.bodies()]
    assert len(ids) == len(set(ids)), "two bodies share an id"
    for ship in world.ships:
        assert 0 <= ship.energy <= FULL_SHIELD
        assert 0 <= ship.heat <= FULL_HEAT
        assert 0 <= ship.missiles <= MAX_MISSILES
        assert MIN_SPEED <= ship.speed <= MAX_SPEED
        assert ship.tally.hits <= ship.tally.shots
    for body in world.bodies():
        assert body.alive or body.id < len(world.ships), "a wreck was left in the world"
        assert all(abs(distance(axis, ORIGIN) - ONE) < ONE // 100 for axis in body.axes)


def _move_the_rest(world: World) -> None:
    for alien in world.aliens:
        move_alien(world, alien)
    for asteroid in world.asteroids:
        asteroid.drift(world.step_time)
    for missile in world.missiles:
        move_missile(world, missile)
    for pod in world.pods:
        move_pod(world, pod)
    move_bolts(world)


def _clear_wrecks(world: World) -> None:
    world.aliens = [body for body in world.aliens if body.alive]
    world.asteroids = [body for body in world.asteroids if body.alive]
    world.missiles = [body for body in world.missiles if body.alive]
    world.pods = [body for body in world.pods if body.alive]


def _kills(world: World, index: int) -> Kills:
    wrecks = [e.kind for e in world.events if e.what is EventType.EXPLOSION and e.ship == index]
    return Kills(
        alien=any(kind in SPECIES for kind in wrecks), asteroid=any(kind in HULL for kind in wrecks)
    )
