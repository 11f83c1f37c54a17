"""Chooses a target, a defence and a spell."""

from vbios import Button

from ..rules import growth
from ..rules.cast import Spell
from ..rules.combat import is_warded
from ..rules.context import Context
from ..rules.geometry import TILE, UNIT, facing_of, is_ahead, length
from ..rules.monster_ai import SHOOTERS
from ..rules.world import MONSTERS, NOBODY, Actor, Knight, Shot
from .steering import STILL, WAYS, Pilot, apart, bearing, flee, walk, way_to

_SEES, _NOTICES_URNS = 13 * TILE // 2, 3 * TILE
_PATIENCE = 10 * 60
_MOST_IGNORED = 16
_MOST_FOES = 10
"""In a crowd it attends to the nearest few."""


def foes_in_sight(ctx: Context, body: Actor) -> list[Actor]:
    """A rival knight counts only while he attacks."""
    near = [
        foe
        for foe in ctx.foes(body.side)
        if abs(foe.x - body.x) < _SEES
        and abs(foe.y - body.y) < _SEES
        and (foe.side == MONSTERS or foe.act == "attack")
    ]
    if len(near) > _MOST_FOES:
        near = sorted(near, key=lambda foe: abs(foe.x - body.x) + abs(foe.y - body.y))[:_MOST_FOES]
    return [foe for foe in near if ctx.ground.is_clear(body.x, body.y, foe.x, foe.y)]


def attack(pilot: Pilot, ctx: Context, body: Actor, foes: list[Actor]) -> Button | None:
    """None if there is nobody that it can get at."""
    prey = _choose(pilot, ctx, body, foes)
    if prey is None:
        pilot.prey = NOBODY
        return None
    if (prey.id, prey.life) != (pilot.prey, pilot.prey_life):
        pilot.prey, pilot.prey_life, pilot.chased_since = prey.id, prey.life, pilot.clock
    buttons = _engage(ctx, body, prey)
    if buttons is None or pilot.clock - pilot.chased_since > _PATIENCE:
        pilot.ignored = [*pilot.ignored[-_MOST_IGNORED:], prey.id]
    return buttons


def _choose(pilot: Pilot, ctx: Context, body: Actor, foes: list[Actor]) -> Actor | None:
    """The nearest, though it keeps after its prey out of sight, and a ward's keepers anywhere."""
    actors = ctx.world.actors
    wards = {actor.id for actor in actors if actor.phase and actor.life and is_warded(ctx, actor)}
    sought = [
        actor
        for actor in actors
        if actor.life
        and (actor.id == pilot.prey or actor.master in wards)
        and actor.side == MONSTERS
        and apart(body, actor) < 2 * _SEES
    ]
    distances = {}
    for foe in (*foes, *sought):
        gap = ctx.gap(body.x, body.y, foe)
        ignored = foe.id in pilot.ignored and gap > ctx.breed(body).reach * UNIT
        if foe.id in wards or ignored or (not ctx.breed(foe).speed and gap > _NOTICES_URNS):
            continue
        gap += 2 * TILE * (not ctx.breed(foe).speed) - TILE * (foe.id == pilot.prey)
        distances[gap] = foe
    return distances[min(distances)] if distances else None


def _engage(ctx: Context, body: Actor, prey: Actor) -> Button | None:
    spare = ctx.breed(body).reach * UNIT - ctx.gap(body.x, body.y, prey)
    if spare < 2 * UNIT or not ctx.ground.is_clear(body.x, body.y, prey.x, prey.y):
        way = way_to(ctx, body, prey)
        return walk(ctx, body, *way) if way else None
    facing = bearing(body, prey)
    turn = WAYS[facing] if facing != body.facing or spare < 6 * UNIT else STILL
    shielded = prey.act == "guard" and is_ahead(prey.facing, body.x - prey.x, body.y - prey.y)
    return turn if shielded or prey.act == "dive" else turn | Button.A


_MARGIN = 9 * UNIT
_NEAR_MISS = 12 * UNIT
_PARRY_LEAD, _BLOCK_LEAD = 8, 16
_FLINCHES_BELOW = 5

Threat = tuple[int, int]
"""The ticks until it lands, and the facing from which it comes."""


def defend(ctx: Context, body: Actor, knight: Knight, foes: list[Actor]) -> Button | None:
    """None if there is time for a swing of the sword."""
    threats = [_shot_threat(body, shot) for shot in ctx.world.shots if shot.side != body.side]
    for foe in foes:
        breed = ctx.breed(foe)
        winding = foe.act == "attack" and foe.timer <= foe.blow and breed.mind not in SHOOTERS
        if foe.frozen or not (winding or foe.act == "dash"):
            continue
        if not breed.crushes:
            threats.append(_blow_threat(ctx, body, foe))
        elif (room := ctx.gap(foe.x, foe.y, body) - breed.reach * UNIT) < 2 * _MARGIN:
            return flee(ctx, body, foe) if room < _MARGIN else STILL
    ticks, facing = min((threat for threat in threats if threat), default=(1 << 16, 0))
    if ticks > growth.swing_ticks(knight):
        return None
    # It tries for a parry only some of the time, as a person would.
    lead = _PARRY_LEAD if ctx.world.tick // 100 % 3 == 0 else _BLOCK_LEAD
    if body.act == "guard" and (facing - body.facing) % 8 in (7, 0, 1):
        return Button.B
    if body.act == "guard" or ticks > lead:
        return STILL if facing == body.facing else WAYS[facing]
    return WAYS[facing] | Button.B


def _blow_threat(ctx: Context, body: Actor, foe: Actor) -> Threat | None:
    breed = ctx.breed(foe)
    room = ctx.gap(foe.x, foe.y, body) - breed.reach * UNIT
    ticks = max(foe.blow - foe.timer, 0)
    if breed.mind == "lunge":
        ticks += max(room, 0) * 2 // (5 * breed.speed + 1)
    elif room > _MARGIN:
        return None
    in_reach = ctx.gap(body.x, body.y, foe) < ctx.breed(body).reach * UNIT
    early = foe.act == "attack" and 2 * (foe.timer + 8) < foe.blow
    if early and in_reach and breed.weight < _FLINCHES_BELOW and body.act != "attack":
        return None
    return (ticks, bearing(body, foe)) if apart(body, foe) < 5 * TILE else None


def _shot_threat(body: Actor, shot: Shot) -> Threat | None:
    dx, dy, speed = body.x - shot.x, body.y - shot.y, length(shot.dx, shot.dy) or 1
    along, aside = (dx * shot.dx + dy * shot.dy) // speed, (dx * shot.dy - dy * shot.dx) // speed
    if along < 0 or abs(aside) > _NEAR_MISS:
        return None
    return max(along - _MARGIN, 0) // speed, facing_of(-shot.dx, -shot.dy)


_BEST_FIRST = ("mend", "summon", "frost", "lightning", "shoot")


def choose_spell(ctx: Context, body: Actor, knight: Knight, foes: list[Actor]) -> int | None:
    """The number of a spell that is known, affordable and worth casting now."""
    if not foes and body.life == body.max_life:
        return None
    spells = ctx.cast.spells
    known = [number for number in range(len(spells)) if ctx.world.spells >> number & 1]
    known.sort(key=lambda number: _BEST_FIRST.index(spells[number].effect))
    reserve = spells[known[0]].cost if spells[known[0]].effect == "mend" else 0
    open_foes = [foe for foe in foes if ctx.breed(foe).speed and not is_warded(ctx, foe)]
    for number in known:
        spell = spells[number]
        kept = {"mend": 0, "shoot": growth.max_magic(knight) // 2}.get(spell.effect, reserve)
        if knight.magic >= spell.cost + kept and _suits(ctx, body, spell, open_foes):
            return number
    return None


def _suits(ctx: Context, body: Actor, spell: Spell, foes: list[Actor]) -> bool:
    in_range = [foe for foe in foes if ctx.gap(body.x, body.y, foe) < spell.range * UNIT]
    match spell.effect:
        case "mend":
            return 3 * body.life < 2 * body.max_life
        case "summon":
            alone = not any(ally.master == body.id and ally.life for ally in ctx.heroes)
            return alone and (len(foes) > 2 or any(ctx.breed(foe).champion for foe in foes))
        case "frost":
            return sum(not foe.frozen for foe in in_range) > 2
        case "lightning":
            return sum(not foe.frozen for foe in in_range) > 1
    return any(
        bearing(body, foe) == body.facing and (foe.act == "guard" or apart(body, foe) > 3 * TILE)
        for foe in foes
    )
