"""Projectiles, which end at a wall or the map's edge, and the knights' spells."""

from collections.abc import Callable

from .cast import Spell
from .combat import Force, fall, strike
from .context import Context
from .geometry import STEPS, TILE, UNIT, facing_of, scaled, tile_at
from .growth import spell_power
from .terrain import WALL
from .world import MONSTERS, Actor, Knight, Shot

MAX_SHOTS = 120
_RADIUS = 3 * UNIT
_NEAR = 3 * TILE
_HOMES_FOR = 90


def fire(ctx: Context, actor: Actor, kind: str, dx: int, dy: int, damage: int) -> None:
    if len(ctx.world.shots) < MAX_SHOTS:
        velocity = scaled(dx, dy if dx or dy else 1, ctx.cast.shots[kind].speed)
        ctx.world.shots.append(Shot(kind, actor.x, actor.y, *velocity, actor.side, damage))


def move_shots(ctx: Context) -> None:
    world = ctx.world
    if not world.shots:
        return
    foes = {side: ctx.foes(side) for side in {shot.side for shot in world.shots}}
    # A champion's death, in the middle of this, takes the monsters' shots out of the list.
    spent = {id(shot) for shot in list(world.shots) if not _advance(ctx, shot, foes[shot.side])}
    world.shots = [shot for shot in world.shots if id(shot) not in spent]


def _advance(ctx: Context, shot: Shot, foes: list[Actor]) -> bool:
    """False once the shot is spent."""
    kind, flags = ctx.cast.shots[shot.kind], ctx.ground.flags
    shot.age += 1
    if kind.homing and foes and shot.age < _HOMES_FOR and shot.age % 4 == 0:
        prey = min(foes, key=lambda foe: ctx.gap(shot.x, shot.y, foe))
        pull_x, pull_y = scaled(prey.x - shot.x, prey.y - shot.y, kind.speed)
        shot.dx, shot.dy = scaled(4 * shot.dx + pull_x, 4 * shot.dy + pull_y, kind.speed)
    x, y = shot.x + shot.dx, shot.y + shot.dy
    between_corners = flags[tile_at(x, shot.y)] & flags[tile_at(shot.x, y)]
    if (flags[tile_at(x, y)] | between_corners) & WALL or shot.age > kind.lasts:
        _burst(ctx, shot, None)
        return False
    shot.x, shot.y = x, y
    for foe in foes:
        near = abs(foe.x - x) < _NEAR and abs(foe.y - y) < _NEAR
        if near and foe.life and ctx.gap(x, y, foe) <= _RADIUS:
            return _meet(ctx, shot, foe)
    return True


def _meet(ctx: Context, shot: Shot, foe: Actor) -> bool:
    behind = foe.x - 4 * shot.dx, foe.y - 4 * shot.dy
    force: Force = "blow" if shot.side == MONSTERS or ctx.knight(foe) else "magic"
    outcome = strike(ctx, foe, shot.side, *behind, shot.damage, force)
    if outcome == "parried":
        shot.dx, shot.dy, shot.side, shot.age = -shot.dx, -shot.dy, foe.side, 0
        shot.damage *= 2
    if outcome in ("parried", "missed"):
        return True
    _burst(ctx, shot, foe)
    return False


def _burst(ctx: Context, shot: Shot, struck: Actor | None) -> None:
    blast = ctx.cast.shots[shot.kind].blast
    ctx.event("blast" if blast else "fizzle", shot.x, shot.y, blast, shot.kind)
    for foe in ctx.within(shot.side, shot.x, shot.y, blast * UNIT) if blast else ():
        if foe is not struck:
            strike(ctx, foe, shot.side, shot.x, shot.y, shot.damage // 2, "magic")


FROZEN_TICKS = 200
ALLY_TICKS = 40 * 60
LEAPS = 4
_AIMING_RANGE = 120 * UNIT


def _shoot(ctx: Context, body: Actor, knight: Knight, spell: Spell) -> None:
    """Eight directions are too few to aim with, so the shot finds a foe that is roughly ahead."""
    ahead = [
        foe
        for foe in ctx.within(body.side, body.x, body.y, _AIMING_RANGE)
        if facing_of(foe.x - body.x, foe.y - body.y) == body.facing and ctx.breed(foe).speed
    ]
    prey = min(ahead, key=lambda foe: ctx.gap(body.x, body.y, foe), default=None)
    dx, dy = (prey.x - body.x, prey.y - body.y) if prey else STEPS[body.facing]
    fire(ctx, body, spell.makes, dx, dy, spell_power(knight, ctx.cast.shots[spell.makes].damage))
    ctx.event("shoot", body.x, body.y, about=spell.makes)


def _mend(ctx: Context, body: Actor, knight: Knight, spell: Spell) -> None:
    for friend in ctx.heroes:
        friendly = friend.side == body.side or not ctx.world.feud
        if friend.life and friendly and ctx.gap(body.x, body.y, friend) <= spell.range * UNIT:
            healed = min(spell_power(knight, spell.power), friend.max_life - friend.life)
            friend.life += healed
            ctx.event("mend", friend.x, friend.y, healed)


def _frost(ctx: Context, body: Actor, knight: Knight, spell: Spell) -> None:
    ctx.event("frost", body.x, body.y, spell.range)
    for foe in ctx.within(body.side, body.x, body.y, spell.range * UNIT):
        damage = spell_power(knight, spell.power)
        outcome = strike(ctx, foe, body.side, body.x, body.y, damage, "magic")
        if outcome == "hurt" and foe.life:
            hardy = ctx.breed(foe).champion or ctx.knight(foe)
            foe.frozen = FROZEN_TICKS // 4 if hardy else FROZEN_TICKS
            if foe.act == "guard":
                foe.begin("stand")


def _lightning(ctx: Context, body: Actor, knight: Knight, spell: Spell) -> None:
    source, struck = body, set()
    for _ in range(LEAPS):
        near = ctx.within(body.side, source.x, source.y, spell.range * UNIT)
        gaps = {ctx.gap(source.x, source.y, foe): foe for foe in near if foe.id not in struck}
        if not gaps:
            break
        foe = gaps[min(gaps)]
        bolt = ctx.event("lightning", source.x, source.y)
        bolt.to_x, bolt.to_y = foe.x, foe.y
        strike(ctx, foe, body.side, source.x, source.y, spell_power(knight, spell.power), "magic")
        struck.add(foe.id)
        source = foe
    if not struck:
        bolt, (dx, dy) = ctx.event("lightning", body.x, body.y), STEPS[body.facing]
        bolt.to_x, bolt.to_y = body.x + 2 * dx, body.y + 2 * dy


def _summon(ctx: Context, body: Actor, knight: Knight, spell: Spell) -> None:
    for former in ctx.heroes:
        if former.master == body.id and former.life:
            fall(ctx, former)
    if ally := ctx.add_near(spell.makes, body, max(spell_power(knight, spell.power), 1), body.id):
        ally.lasts = ALLY_TICKS
        ctx.event("summon", ally.x, ally.y, about=ally.kind)


EFFECTS: dict[str, Callable[[Context, Actor, Knight, Spell], None]] = {
    "shoot": _shoot,
    "mend": _mend,
    "frost": _frost,
    "lightning": _lightning,
    "summon": _summon,
}
