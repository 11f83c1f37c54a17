"""The computer player. It holds the same buttons as a person, and uses integers only."""

from math import isqrt

from vbios import Button

from .link.connection import Stage
from .rules import STICK_LIMIT, Body, Kind, Ship, World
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
from .rules.missions import Task
from .rules.ship import MISSILE_DAMAGE, first_in_sights, shootable
from .rules.sortie import TOP_LEVEL
from .ui.campaign import Campaign
from .ui.duel import NO_INPUT_TICKS, Duel
from .ui.pages import Page

LEAD_TIME = 200
FULL_LOCK_ANGLE = 14 * DEGREE
BANKING_ANGLE = 12 * DEGREE  # nearer than this to the sights, a bank is quicker than a roll
STICK_SLACK = 3
CHASE_RANGE = 750 * METRE
SPEED_SLACK = 10
WORTH_A_MISSILE = MISSILE_DAMAGE // 2
PASS_TIME, EXTEND_TIME, EXTEND_RANGE = 12 * SECOND, 4 * SECOND, 900 * METRE
READING_TICKS = 3 * TICK_RATE
RIVAL_BURST = (500, 1200, 3000)  # by skill, how much of every three seconds it may fire for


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


def rival(flight: Flight, skill: int) -> Button:
    """The computer's side of a duel against it."""
    buttons = pilot(flight.from_rival())
    firing = flight.world.time % RIVAL_BURST[-1] < RIVAL_BURST[skill]
    return buttons if firing else buttons & ~(LASER | MISSILE)


def campaigner(campaign: Campaign, page: Page, ticks: int) -> Button:
    """Reads each page, fits upgrades evenly, and launches. It stays on the ending."""
    if page is Page.ENDING or ticks < READING_TICKS or ticks % 10:
        return Button(0)
    levels, row = campaign.progress.levels, 0
    if page is Page.HANGAR:
        fitting = campaign.progress.spare and min(levels) < TOP_LEVEL
        row = levels.index(min(levels)) if fitting else len(levels)
    return Button.START if page is Page.DEBRIEF else choose(campaign.menu.selected, row)


def choose(selected: int, row: int) -> Button:
    return _towards(selected, row, 0, Button.UP, Button.DOWN) or Button.START


def pilot(flight: Flight) -> Button:
    if flight.phase >= flight.frame_rate:  # no step has come since it last looked
        return Button(flight.stick.held)
    world, ship = flight.world, flight.ship
    task = flight.sortie.stage.task if flight.sortie else Task.FIGHT
    if task is Task.SPEED:
        return FASTER
    target = _choose_target(world, ship, _objectives(flight))
    if target is None:
        return Button(0)
    extending = isinstance(target, Ship) and _should_extend(world, ship, target)
    roll, dive = (0, 0) if extending else _wanted_stick(ship, target)
    buttons = _towards(flight.stick.roll, roll, STICK_SLACK, Button.LEFT, Button.RIGHT)
    buttons |= _towards(flight.stick.dive, dive, STICK_SLACK, CLIMB, DIVE)
    chasing = ship.target == target.id and distance(ship.position, target.position) > CHASE_RANGE
    chasing |= (
        task in (Task.CHASE, Task.GATES) and distance(ship.position, target.position) > 500 * METRE
    )
    speed = MAX_SPEED if chasing or extending else CRUISE_SPEED
    buttons |= _towards(ship.speed, speed, SPEED_SLACK, SLOWER, FASTER)
    marks = [] if target.kind is Kind.GATE else [target]
    if first_in_sights(ship, [*marks, *shootable(world, ship)]):
        buttons |= LASER
    if _should_launch(world, ship) and not flight.stick.held & MISSILE:
        buttons |= MISSILE
    return buttons


def _objectives(flight: Flight) -> list[Body]:
    sortie = flight.sortie
    if sortie is None:
        return []
    return [sortie.scenery] if sortie.gates and sortie.scenery else [*sortie.quarry(flight.world)]


def _choose_target(world: World, ship: Ship, objectives: list[Body]) -> Body | None:
    def effort(body: Body) -> int:
        offset = subtract(body.position, ship.position)
        ahead = to_local(ship.axes, resized(offset))[2]
        return (distance(body.position, ship.position) + CHASE_RANGE) * (2 * ONE - ahead)

    if opponent := world.opponent(ship):
        return opponent
    bodies = objectives or world.foes(ship) or world.pods or world.asteroids
    return min(bodies, key=effort, default=None)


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
