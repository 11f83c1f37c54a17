"""Seeing harm coming, and answering it with the shield or the feet."""

from vbios import Button

from ..rules import growth
from ..rules.geometry import TILE, UNIT, facing_of, length
from ..rules.minds import SHOOTERS
from ..rules.stage import Stage
from ..rules.world import Guy, Knight, Shot
from .steering import STILL, WAYS, apart, bearing, flee

_MARGIN = 9 * UNIT
_NEAR_MISS = 12 * UNIT
_PARRY_LEAD, _BLOCK_LEAD = 8, 16
_FLINCHES_BELOW = 5

Threat = tuple[int, int]
"""The ticks until it lands, and the facing from which it comes."""


def defend(stage: Stage, body: Guy, knight: Knight, foes: list[Guy]) -> Button | None:
    """None if there is time for a swing of the sword."""
    threats = [_shot_threat(body, shot) for shot in stage.world.shots if shot.side != body.side]
    for foe in foes:
        breed = stage.breed(foe)
        winding = foe.act == "attack" and foe.timer <= foe.blow and breed.mind not in SHOOTERS
        if foe.frozen or not (winding or foe.act == "dash"):
            continue
        if not breed.crushes:
            threats.append(_blow_threat(stage, body, foe))
        elif (room := stage.gap(foe.x, foe.y, body) - breed.reach * UNIT) < 2 * _MARGIN:
            return flee(stage, body, foe) if room < _MARGIN else STILL
    ticks, facing = min((threat for threat in threats if threat), default=(1 << 16, 0))
    if ticks > growth.swing_ticks(knight):
        return None
    # It tries for a parry only some of the time, as a person would.
    lead = _PARRY_LEAD if stage.world.tick // 100 % 3 == 0 else _BLOCK_LEAD
    if body.act == "guard" and (facing - body.facing) % 8 in (7, 0, 1):
        return Button.B
    if body.act == "guard" or ticks > lead:
        return STILL if facing == body.facing else WAYS[facing]
    return WAYS[facing] | Button.B


def _blow_threat(stage: Stage, body: Guy, foe: Guy) -> Threat | None:
    breed = stage.breed(foe)
    room = stage.gap(foe.x, foe.y, body) - breed.reach * UNIT
    ticks = max(foe.blow - foe.timer, 0)
    if breed.mind == "lunge":
        ticks += max(room, 0) * 2 // (5 * breed.speed + 1)
    elif room > _MARGIN:
        return None
    in_reach = stage.gap(body.x, body.y, foe) < stage.breed(body).reach * UNIT
    early = foe.act == "attack" and 2 * (foe.timer + 8) < foe.blow
    if early and in_reach and breed.weight < _FLINCHES_BELOW and body.act != "attack":
        return None
    return (ticks, bearing(body, foe)) if apart(body, foe) < 5 * TILE else None


def _shot_threat(body: Guy, shot: Shot) -> Threat | None:
    dx, dy, speed = body.x - shot.x, body.y - shot.y, length(shot.dx, shot.dy) or 1
    along, aside = (dx * shot.dx + dy * shot.dy) // speed, (dx * shot.dy - dy * shot.dx) // speed
    if along < 0 or abs(aside) > _NEAR_MISS:
        return None
    return max(along - _MARGIN, 0) // speed, facing_of(-shot.dx, -shot.dy)
