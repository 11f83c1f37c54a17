"""The computer player. It holds the same buttons as a person, and uses integers only."""

from math import isqrt

from vbios import Button

from .rules import STICK_LIMIT, Body, Ship, World
from .rules.bodies import CRUISE_SPEED, MAX_SPEED
from .rules.flight import CLIMB, DIVE, FASTER, LASER, MISSILE, SLOWER, TICK_RATE, Flight
from .rules.geometry import (
    DEGREE,
    METRE,
    ONE,
    SECOND,
    add,
    clamp,
    distance,
    resized,
    subtract,
    times,
    to_local,
)
from .rules.ship import MISSILE_DAMAGE, first_in_sights, shootable
from .ui.duel import NO_INPUT_TICKS, Duel, Stage

LEAD_TIME = 200
FULL_LOCK_ANGLE = 14 * DEGREE
BANKING_ANGLE = 12 * DEGREE  # nearer than this to the sights, a bank is quicker than a roll
STICK_SLACK = 3
CHASE_RANGE = 750 * METRE
SPEED_SLACK = 10
WORTH_A_MISSILE = MISSILE_DAMAGE // 2
PASS_TIME, EXTEND_TIME, EXTEND_RANGE = 12 * SECOND, 4 * SECOND, 900 * METRE
READING_TICKS = 3 * TICK_RATE


def duellist(duel: Duel) -> Button:
    """Fights, takes every rematch, and goes back to the menu to call again after a failure."""
    press = Button.A if duel.stage_ticks % 2 else Button(0)
    if duel.stage is Stage.FAILED and duel.stage_ticks > READING_TICKS:
        return press
    if duel.stage is not Stage.FIGHTING or duel.match is None:
        return Button(0)
    if duel.match.decided:
        return press if duel.decided_ticks > NO_INPUT_TICKS + TICK_RATE else Button(0)
    return pilot(duel.match.flight)


def pilot(flight: Flight) -> Button:
    if flight.phase >= flight.frame_rate:  # no step has come since it last looked
        return Button(flight.stick.held)
    world, ship = flight.world, flight.ship
    target = _choose_target(world, ship)
    if target is None:
        return Button(0)
    extending = isinstance(target, Ship) and _should_extend(world, ship, target)
    roll, dive = (0, 0) if extending else _wanted_stick(ship, target)
    buttons = _towards(flight.stick.roll, roll, STICK_SLACK, Button.LEFT, Button.RIGHT)
    buttons |= _towards(flight.stick.dive, dive, STICK_SLACK, CLIMB, DIVE)
    chasing = ship.target == target.id and distance(ship.position, target.position) > CHASE_RANGE
    speed = MAX_SPEED if chasing or extending else CRUISE_SPEED
    buttons |= _towards(ship.speed, speed, SPEED_SLACK, SLOWER, FASTER)
    if first_in_sights(ship, [target, *shootable(world, ship)]):
        buttons |= LASER
    if _should_launch(world, ship) and not flight.stick.held & MISSILE:
        buttons |= MISSILE
    return buttons


def _choose_target(world: World, ship: Ship) -> Body | None:
    def effort(body: Body) -> int:
        offset = subtract(body.position, ship.position)
        ahead = to_local(ship.axes, resized(offset))[2]
        return (distance(body.position, ship.position) + CHASE_RANGE) * (2 * ONE - ahead)

    if opponent := world.opponent(ship):
        return opponent
    return min(world.foes(ship) or world.pods or world.asteroids, key=effort, default=None)


def _should_extend(world: World, ship: Ship, opponent: Ship) -> bool:
    """Two equal ships can circle each other for ever, so now and then it runs out for a pass."""
    near = distance(ship.position, opponent.position) < EXTEND_RANGE
    return near and world.time % PASS_TIME >= PASS_TIME - EXTEND_TIME and not ship.locked


def _wanted_stick(ship: Ship, target: Body) -> tuple[int, int]:
    mark = add(target.position, times(subtract(target.velocity, ship.velocity), LEAD_TIME))
    x, y, z = to_local(ship.axes, resized(subtract(mark, ship.position)))
    if z < 0:
        y = ONE if y >= 0 else -ONE
    if isqrt(x * x + y * y) > BANKING_ANGLE and -y > abs(x):
        x = -x  # rolling the other way brings a low target under the nose
    roll, dive = (
        clamp(angle * STICK_LIMIT // FULL_LOCK_ANGLE, -STICK_LIMIT, STICK_LIMIT)
        for angle in (x, -y)
    )
    return roll, dive


def _towards(value: int, wanted: int, slack: int, less: Button, more: Button) -> Button:
    if abs(wanted - value) <= slack:
        return Button(0)
    return more if wanted > value else less


def _should_launch(world: World, ship: Ship) -> bool:
    target = world.find(ship.target) if ship.locked and ship.missiles else None
    if target is None or target.energy < WORTH_A_MISSILE:
        return False
    return all(missile.target != target.id for missile in world.missiles)
