"""Picking a foe, and going at it with the sword."""

from vbios import Button

from ..rules.combat import is_warded
from ..rules.geometry import TILE, UNIT, is_ahead
from ..rules.stage import Stage
from ..rules.world import MONSTERS, NOBODY, Guy
from .memory import Pilot
from .steering import STILL, WAYS, apart, bearing, walk, way_to

_SEES, _NOTICES_URNS = 13 * TILE // 2, 3 * TILE
_PATIENCE = 10 * 60
_GRUDGES = 16
_MINDS = 10
"""In a crowd it attends to the nearest few."""


def foes_in_sight(stage: Stage, body: Guy) -> list[Guy]:
    """A rival knight counts only while he attacks."""
    near = [
        foe
        for foe in stage.foes(body.side)
        if abs(foe.x - body.x) < _SEES
        and abs(foe.y - body.y) < _SEES
        and (foe.side == MONSTERS or foe.act == "attack")
    ]
    if len(near) > _MINDS:
        near = sorted(near, key=lambda foe: abs(foe.x - body.x) + abs(foe.y - body.y))[:_MINDS]
    return [foe for foe in near if stage.ground.is_clear(body.x, body.y, foe.x, foe.y)]


def attack(pilot: Pilot, stage: Stage, body: Guy, foes: list[Guy]) -> Button | None:
    """None if there is nobody that it can get at."""
    prey = _choose(pilot, stage, body, foes)
    if prey is None:
        pilot.prey = NOBODY
        return None
    if (prey.id, prey.life) != (pilot.prey, pilot.prey_life):
        pilot.prey, pilot.prey_life, pilot.chased_since = prey.id, prey.life, pilot.clock
    buttons = _engage(stage, body, prey)
    if buttons is None or pilot.clock - pilot.chased_since > _PATIENCE:
        pilot.shunned = [*pilot.shunned[-_GRUDGES:], prey.id]
    return buttons


def _choose(pilot: Pilot, stage: Stage, body: Guy, foes: list[Guy]) -> Guy | None:
    """The nearest, though it keeps after its prey out of sight, and a ward's keepers anywhere."""
    guys = stage.world.guys
    wards = {guy.id for guy in guys if guy.phase and guy.life and is_warded(stage, guy)}
    sought = [
        guy
        for guy in guys
        if guy.life
        and (guy.id == pilot.prey or guy.master in wards)
        and guy.side == MONSTERS
        and apart(body, guy) < 2 * _SEES
    ]
    distances = {}
    for foe in (*foes, *sought):
        gap = stage.gap(body.x, body.y, foe)
        shunned = foe.id in pilot.shunned and gap > stage.breed(body).reach * UNIT
        if foe.id in wards or shunned or (not stage.breed(foe).speed and gap > _NOTICES_URNS):
            continue
        gap += 2 * TILE * (not stage.breed(foe).speed) - TILE * (foe.id == pilot.prey)
        distances[gap] = foe
    return distances[min(distances)] if distances else None


def _engage(stage: Stage, body: Guy, prey: Guy) -> Button | None:
    spare = stage.breed(body).reach * UNIT - stage.gap(body.x, body.y, prey)
    if spare < 2 * UNIT or not stage.ground.is_clear(body.x, body.y, prey.x, prey.y):
        way = way_to(stage, body, prey)
        return walk(stage, body, *way) if way else None
    facing = bearing(body, prey)
    turn = WAYS[facing] if facing != body.facing or spare < 6 * UNIT else STILL
    shielded = prey.act == "guard" and is_ahead(prey.facing, body.x - prey.x, body.y - prey.y)
    return turn if shielded or prey.act == "dive" else turn | Button.A
