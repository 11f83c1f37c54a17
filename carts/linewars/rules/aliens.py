"""The aliens: how they attack and break away, and the waves in which they come."""

from .bodies import RADIUS, SPECIES, Alien, Bolt, Kind, Ship, Species
from .damage import launch
from .debris import resupply
from .geometry import (
    METRE,
    ONE,
    SECOND,
    Vector,
    add,
    along,
    distance,
    dot,
    facing,
    resized,
    scatter,
    steered,
    subtract,
    times,
    turned,
)
from .world import EventType, World

ATTACK_TIME = 7 * SECOND
BREAK_TIME = (1800, 3000)
BREAK_AHEAD = 850 * METRE
BREAK_SPREAD = 420 * METRE
RETURN_RANGE = 1300 * METRE  # beyond this an alien hurries back, so that it is easy to find
HURRY_SPEED = 310
AFTERBURNER = 80  # for breaking away and for catching up
RUN_UP = 260 * METRE
AVOID_RANGE = 330 * METRE
SAFE_PASS = 110 * METRE
TAIL_GAP = 420 * METRE
WEAVE_WIDTH = ONE // 3
WEAVE_ROLL = 3 * ONE  # radians a second
GUN_RANGE = 950 * METRE
GUN_CONE = ONE * 90 // 100
BOLT_SPEED = 520
BOLT_LIFETIME = 2400
FIRST_AIM_ERROR = 64 * METRE
AIM_GAIN = 3 * METRE  # each wave
BEST_AIM_ERROR = 30 * METRE
STRAIGHT_AIM_FACTOR = 3  # how much better they aim at a ship whose stick is centred
PACE_GAIN = 3  # per cent more fire and damage each wave


def move_alien(world: World, alien: Alien) -> None:
    species, prey = SPECIES[alien.kind], world.ships[alien.prey]
    gap = distance(alien.position, prey.position)
    if species.speed:
        _steer(world, alien, species, prey, gap)
    if prey.alive and gap < GUN_RANGE and world.time >= alien.gun_ready:
        _fire(world, alien, species, prey, gap)


def _steer(world: World, alien: Alien, species: Species, prey: Ship, gap: int) -> None:
    too_close = alien.attacking and gap < species.break_off
    if too_close or world.time >= alien.rethink_at:
        has_run_up = gap > species.break_off + RUN_UP
        _choose_tactic(world, alien, prey, attack=has_run_up and not alien.attacking)
    goal = add(prey.position, alien.station)
    if alien.attacking:
        goal = _attack_point(alien, species, prey, gap)
    heading = subtract(prey.position if gap > RETURN_RANGE else goal, alien.position)
    if gap < AVOID_RANGE + RADIUS[alien.kind]:
        heading = _sidestep(alien, prey, heading)
    if species.weaves:
        alien.axes = turned(alien.axes, world.per_step(WEAVE_ROLL), 0, 0)
        heading = along(resized(heading), alien.axes[1], WEAVE_WIDTH)
    alien.axes = steered(alien.axes, heading, world.per_step(species.turn))
    speed = species.speed
    if not species.turrets and not (alien.attacking and _ahead_of(prey, alien)):
        speed = max(speed, prey.speed) + AFTERBURNER
    alien.velocity = resized(alien.axes[2], HURRY_SPEED if gap > RETURN_RANGE else speed)
    alien.drift(world.step_time)


def _choose_tactic(world: World, alien: Alien, prey: Ship, attack: bool) -> None:
    alien.attacking = attack
    if attack:
        alien.prey = world.random.choice(world.survivors() or world.ships).id
        alien.rethink_at = world.time + ATTACK_TIME
        return
    # Breaking towards the prey's front gives the player a tail to chase.
    alien.station = along(scatter(world.random, BREAK_SPREAD), prey.axes[2], BREAK_AHEAD)
    alien.rethink_at = world.time + world.random.randint(*BREAK_TIME)


def _ahead_of(prey: Ship, alien: Alien) -> bool:
    return dot(subtract(alien.position, prey.position), prey.axes[2]) > 0


def _attack_point(alien: Alien, species: Species, prey: Ship, gap: int) -> Vector:
    if species.stalks and _ahead_of(prey, alien):
        flank = along(prey.position, prey.axes[0], TAIL_GAP if alien.id % 2 else -TAIL_GAP)
        return along(flank, prey.axes[2], -TAIL_GAP)
    return add(prey.position, times(prey.velocity, gap // (2 * BOLT_SPEED)))


def _sidestep(alien: Alien, prey: Ship, heading: Vector) -> Vector:
    """Swerves off a collision course, to the side on which it would already pass."""
    offset = subtract(alien.position, prey.position)
    closing = resized(subtract(alien.velocity, prey.velocity))
    run = -dot(offset, closing) // ONE
    miss = along(offset, closing, run)
    if run < 0 or dot(miss, miss) > (SAFE_PASS + RADIUS[alien.kind]) ** 2:
        return heading
    return along(miss, alien.axes[1], METRE)


def _fire(world: World, alien: Alien, species: Species, prey: Ship, gap: int) -> None:
    bearing = resized(subtract(prey.position, alien.position))
    if not species.turrets and dot(bearing, alien.axes[2]) < GUN_CONE * ONE:
        return
    pace = 100 + PACE_GAIN * max(0, world.wave - 1)
    alien.gun_ready = world.time + species.reload * 100 // pace
    damage = species.damage * pace // 100
    if species.missiles:
        launch(world, alien, prey, damage)
        return
    # The shot leads a prey that flies straight on. Turning is what spoils it.
    mark = prey.position
    for _ in range(3):
        mark = add(prey.position, times(prey.velocity, gap // BOLT_SPEED))
        gap = distance(mark, alien.position)
    error = max(BEST_AIM_ERROR, FIRST_AIM_ERROR - AIM_GAIN * world.wave)
    if not (prey.roll or prey.dive):
        error //= STRAIGHT_AIM_FACTOR
    mark = add(mark, scatter(world.random, world.random.randint(0, 2 * error)))
    velocity = resized(subtract(mark, alien.position), BOLT_SPEED)
    world.bolts.append(Bolt(alien.position, velocity, damage, world.time + BOLT_LIFETIME))
    world.report(EventType.ALIEN_SHOT, alien)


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
FIRST_SHOT_DELAY = 1500  # before a newcomer's first shot
REST = 3 * SECOND
WAVE_TIMEOUT = 40 * SECOND  # the next wave does not wait for a pilot who only runs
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
    if world.resting or world.time - world.wave_began > WAVE_TIMEOUT:
        _begin_wave(world)
    elif world.reserves:
        if len(world.aliens) < min(MOST_AT_ONCE, 2 + world.wave // 2):
            bring_alien(world, world.reserves.pop(0))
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
        gun_ready=world.time + FIRST_SHOT_DELAY,
    )
    alien.remember_pose()
    world.aliens.append(alien)
    return alien


def _begin_wave(world: World) -> None:
    world.wave += 1
    world.resting, world.wave_began = False, world.time
    world.reserves = roster(world.wave)
    world.report(EventType.WAVE_START, value=world.wave)


def bring_alien(world: World, kind: Kind) -> None:
    ships = world.survivors()
    prey = ships[len(world.reserves) % len(ships)]
    ahead = along(prey.position, prey.axes[2], ARRIVAL_RANGE)
    alien = add_alien(world, kind, add(ahead, scatter(world.random, ARRIVAL_SPREAD)), prey)
    world.arrival_at = world.time + ARRIVAL_GAP
    world.report(EventType.ARRIVAL, alien)


def _end_wave(world: World) -> None:
    bonus = CLEAR_BONUS * world.wave
    for ship in world.survivors():
        ship.tally.score += bonus
        resupply(ship, shield=CLEAR_SHIELD, missiles=1)
    world.resting, world.arrival_at = True, world.time + REST
    world.report(EventType.WAVE_CLEAR, value=bonus)
