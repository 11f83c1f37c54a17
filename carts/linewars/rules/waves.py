"""Which aliens come, and when."""

from .aliens import ATTACK_TIME
from .bodies import Alien, Ship
from .events import Happening
from .pods import resupply
from .space import METRE, SECOND, Vector, add, along, facing, scatter, subtract
from .species import SPECIES, Kind
from .world import World

# The first waves each bring one new foe.
OPENING = (
    (Kind.DART, Kind.DART),
    (Kind.DART, Kind.HORNET, Kind.DART, Kind.HORNET),
    (Kind.MANTA, Kind.DART, Kind.DART, Kind.MANTA, Kind.HORNET),
    (Kind.LANCER, Kind.DART, Kind.HORNET, Kind.MANTA, Kind.LANCER, Kind.DART),
    (Kind.BASTION, Kind.DART, Kind.HORNET, Kind.DART, Kind.HORNET),
)
FIGHTERS = (Kind.DART, Kind.HORNET, Kind.MANTA, Kind.HORNET, Kind.LANCER, Kind.MANTA, Kind.DART)
BASTION_EVERY = 5
MOST_AT_ONCE = 9
ARRIVAL_RANGE = 1250 * METRE
ARRIVAL_SPREAD = 380 * METRE
ARRIVAL_GAP = 600
GRACE = 1500  # before a newcomer's first shot
REST = 3 * SECOND
PATIENCE = 40 * SECOND  # the next wave does not wait for a pilot who only runs
CLEAR_BONUS = 250  # times the wave's number
CLEAR_SHIELD = 200


def roster(wave: int) -> list[Kind]:
    if wave <= len(OPENING):
        return list(OPENING[wave - 1])
    bastions = wave // BASTION_EVERY if wave % BASTION_EVERY == 0 else 0
    fighters = [FIGHTERS[(wave + place) % len(FIGHTERS)] for place in range(wave + 1 - bastions)]
    return [Kind.BASTION] * bastions + fighters


def run_waves(world: World) -> None:
    if world.time < world.arrival_at or not world.survivors():
        return
    if world.resting or world.time - world.wave_began > PATIENCE:
        _begin_wave(world)
    elif world.reserves:
        if len(world.aliens) < min(MOST_AT_ONCE, 2 + world.wave // 2):
            _bring_alien(world, world.reserves.pop(0))
    elif not world.aliens:
        _end_wave(world)


def add_alien(world: World, kind: Kind, position: Vector, prey: Ship) -> Alien:
    alien = Alien(
        id=world.new_id(),
        kind=kind,
        position=position,
        axes=facing(subtract(prey.position, position), prey.axes[1]),
        energy=SPECIES[kind].hull,
        prey=prey.id,
        rethink_at=world.time + ATTACK_TIME,
        gun_ready=world.time + GRACE,
    )
    alien.remember_pose()
    world.aliens.append(alien)
    return alien


def _begin_wave(world: World) -> None:
    world.wave += 1
    world.resting, world.wave_began = False, world.time
    world.reserves = roster(world.wave)
    world.report(Happening.WAVE_START, value=world.wave)


def _bring_alien(world: World, kind: Kind) -> None:
    ships = world.survivors()
    prey = ships[len(world.reserves) % len(ships)]
    ahead = along(prey.position, prey.axes[2], ARRIVAL_RANGE)
    alien = add_alien(world, kind, add(ahead, scatter(world.random, ARRIVAL_SPREAD)), prey)
    world.arrival_at = world.time + ARRIVAL_GAP
    world.report(Happening.ARRIVAL, alien)


def _end_wave(world: World) -> None:
    bonus = CLEAR_BONUS * world.wave
    for ship in world.survivors():
        ship.tally.score += bonus
        resupply(ship, shield=CLEAR_SHIELD, missiles=1)
    world.resting, world.arrival_at = True, world.time + REST
    world.report(Happening.WAVE_CLEAR, value=bonus)
