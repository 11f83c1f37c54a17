"""Blows, shields, wounds and deaths."""

from typing import Literal

from . import growth
from .context import Context, shove
from .geometry import UNIT, is_ahead
from .terrain import WALK
from .world import ARMOR, DIFFICULTIES, GONE, MONSTERS, NOBODY, STRENGTH, Actor, EventKind, Loot

Force = Literal["blow", "crush", "magic"]
"""A shield stops a blow, halves a crush, and does nothing against magic."""
Outcome = Literal["hurt", "blocked", "parried", "missed"]

PARRY_TICKS = 9
DYING_TICKS = 48
INVULNERABLE_TICKS = 36
_SKILL_PER_LEVEL = 15
_STAGGERS_BELOW = 5
"""Anything of this weight or more is not staggered by a blow."""


def swing(ctx: Context, actor: Actor, reach: int, damage: int, force: Force = "blow") -> bool:
    """Strikes every foe in reach: ahead, or with a crush all around. True if there was one."""
    struck = [
        foe
        for foe in ctx.within(actor.side, actor.x, actor.y, reach)
        if force == "crush"
        or is_ahead(actor.facing, foe.x - actor.x, foe.y - actor.y)
        or ctx.gap(actor.x, actor.y, foe) <= 0
    ]
    for foe in struck:
        outcome = strike(ctx, foe, actor.side, actor.x, actor.y, damage, force)
        if outcome == "parried":
            actor.begin("hurt", span=50)
        if outcome in ("parried", "blocked"):
            shove(actor, actor.x - foe.x, actor.y - foe.y, 60 // ctx.breed(actor).weight)
        if outcome == "hurt" and (knight := ctx.knight(actor)):
            knight.practice[STRENGTH] += 3
    return bool(struck)


def strike(
    ctx: Context, actor: Actor, side: int, x: int, y: int, damage: int, force: Force
) -> Outcome:
    """Harm that comes to `actor` from a place, on behalf of a side."""
    knight, breed = ctx.knight(actor), ctx.breed(actor)
    if not actor.life or (knight and actor.flash):
        return "missed"
    actor.alert = True
    if is_warded(ctx, actor):
        ctx.event("ward", actor.x, actor.y, about=actor.kind)
        return "blocked"
    if knight:
        knight.practice[ARMOR] += 8
    guarding = actor.act == "guard" and is_ahead(actor.facing, x - actor.x, y - actor.y)
    if guarding and force != "magic":
        if force == "blow":
            parried = knight is not None and actor.timer < PARRY_TICKS * (
                3 if knight.charm == "mirror" else 1
            )
            ctx.event("parry" if parried else "block", actor.x, actor.y, about=actor.kind)
            shove(actor, actor.x - x, actor.y - y, 40 // breed.weight)
            return "parried" if parried else "blocked"
        damage //= 2
    if breed.speed:
        shove(actor, actor.x - x, actor.y - y, (180 if force == "crush" else 110) // breed.weight)
    if knight and side == MONSTERS:
        damage = damage * DIFFICULTIES[ctx.world.difficulty].harm // 100
    _wound(ctx, actor, side, growth.after_armor(knight, damage) if knight else damage)
    return "hurt"


def is_warded(ctx: Context, actor: Actor) -> bool:
    return ctx.breed(actor).warded and ctx.world.has_minions(actor)


def _wound(ctx: Context, actor: Actor, side: int, damage: int) -> None:
    knight, breed = ctx.knight(actor), ctx.breed(actor)
    later = ctx.cast.forms[actor.kind][actor.phase + 1 :]
    # No blow, however great, skips a phase.
    least = max(actor.max_life * later[0].below // 100, 1) if later and not knight else 0
    actor.life = max(actor.life - damage, min(least, actor.life))
    actor.flash = INVULNERABLE_TICKS if knight else 6
    if breed.speed:
        ctx.event("ouch" if knight else "hit", actor.x, actor.y, damage, actor.kind)
    if not actor.life:
        _kill(ctx, actor, side)
    elif knight:
        actor.begin("hurt", span=10)
        knight.reading = False
    elif breed.weight < _STAGGERS_BELOW and not _is_committed(actor):
        actor.begin("hurt", span=12)


def _is_committed(actor: Actor) -> bool:
    """The second half of a wind-up cannot be interrupted, so swinging blindly is not safe."""
    return actor.act in ("attack", "cast") and actor.blow <= 2 * actor.timer < 2 * actor.blow


def _kill(ctx: Context, actor: Actor, side: int) -> None:
    world, breed, knight = ctx.world, ctx.breed(actor), ctx.knight(actor)
    fall(ctx, actor)
    if side != MONSTERS:
        skill = _SKILL_PER_LEVEL * knight.level if knight else breed.skill * actor.might // 100
        skill *= actor.master == NOBODY  # or a summoner could be farmed for ever
        world.knights[side].kills += bool(breed.speed)
        for each in range(len(world.knights)):
            if each == side or not world.feud:
                growth.earn(ctx, each, skill if each == side or breed.champion else skill // 2)
    if knight:
        knight.deaths += 1
        knight.reading = False
    elif actor.side == MONSTERS:
        _after_kill(ctx, actor)


def fall(ctx: Context, actor: Actor) -> None:
    actor.life = actor.frozen = 0
    actor.begin("die", span=DYING_TICKS)
    kind: EventKind = "slain" if ctx.breed(actor).speed else "shatter"
    ctx.event("fallen" if ctx.knight(actor) else kind, actor.x, actor.y, about=actor.kind)


def _after_kill(ctx: Context, actor: Actor) -> None:
    world, breed = ctx.world, ctx.breed(actor)
    if actor.spawn != NOBODY:
        set_spawn_state(ctx, actor.spawn, GONE)
    world.count(actor.kind)
    if actor.master == NOBODY:
        world.gold += (breed.skill + 1) // 2
    for _ in range(2 if breed.splits else 0):
        ctx.add_near(breed.splits, actor, actor.might, actor.master)
    for kind, chance in breed.drops.items():
        if ctx.random.randrange(100) < chance and (
            place := ctx.free_place(actor.x, actor.y, 8 * UNIT, WALK)
        ):
            world.loot.append(Loot(kind, *place))
    if breed.champion:
        for minion in world.actors:
            if minion.master == actor.id and minion.life:
                fall(ctx, minion)
        world.shots = [shot for shot in world.shots if shot.side != MONSTERS]
        ctx.announce(f"{breed.title} is no more!")
        ctx.event("triumph", actor.x, actor.y, about=actor.kind)
    if breed.final and not world.won_at and not _has_a_twin(ctx, actor):
        world.won_at = world.tick


def _has_a_twin(ctx: Context, fallen: Actor) -> bool:
    """Whether the map placed this one, and another of its kind who still lives."""
    spawns = zip(ctx.land.spawns, ctx.world.spawn_states, strict=True)
    left = (spawn.kind for spawn, state in spawns if state != GONE)
    return fallen.spawn != NOBODY and fallen.kind in left


def set_spawn_state(ctx: Context, spawn: int, state: int) -> None:
    spawn_states = ctx.world.spawn_states
    ctx.world.spawn_states = spawn_states[:spawn] + bytes([state]) + spawn_states[spawn + 1 :]
