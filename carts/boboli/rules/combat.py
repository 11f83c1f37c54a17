"""Blows, shields, wounds and deaths."""

from typing import Literal

from . import growth
from .geometry import UNIT, is_ahead
from .motion import shove
from .stage import Stage
from .terrain import WALK
from .world import ARMOR, GONE, MONSTERS, NOBODY, STRENGTH, Guy, Loot, SparkKind

Force = Literal["blow", "crush", "magic"]
"""A shield stops a blow, halves a crush, and does nothing against magic."""
Outcome = Literal["hurt", "blocked", "parried", "missed"]

PARRY_TICKS = 9
DYING_TICKS = 48
MERCY_TICKS = 36
SKILL_A_KNIGHTS_LEVEL = 15
_STAGGERS_BELOW = 5
"""Anything of this weight or more shrugs off a blow."""


def swing(stage: Stage, guy: Guy, reach: int, damage: int, force: Force = "blow") -> bool:
    """Strikes every foe in reach: ahead, or with a crush all around. True if there was one."""
    struck = [
        foe
        for foe in stage.within(guy.side, guy.x, guy.y, reach)
        if force == "crush"
        or is_ahead(guy.facing, foe.x - guy.x, foe.y - guy.y)
        or stage.gap(guy.x, guy.y, foe) <= 0
    ]
    for foe in struck:
        outcome = strike(stage, foe, guy.side, guy.x, guy.y, damage, force)
        if outcome == "parried":
            guy.begin("hurt", span=50)
        if outcome in ("parried", "blocked"):
            shove(guy, guy.x - foe.x, guy.y - foe.y, 60 // stage.breed(guy).weight)
        if outcome == "hurt" and (knight := stage.knight(guy)):
            knight.practice[STRENGTH] += 3
    return bool(struck)


def strike(stage: Stage, guy: Guy, side: int, x: int, y: int, damage: int, force: Force) -> Outcome:
    """Harm that comes to `guy` from a place, on behalf of a side."""
    knight, breed = stage.knight(guy), stage.breed(guy)
    if not guy.life or (knight and guy.flash):
        return "missed"
    guy.alert = True
    if is_warded(stage, guy):
        stage.spark("ward", guy.x, guy.y, about=guy.kind)
        return "blocked"
    if knight:
        knight.practice[ARMOR] += 8
    if guy.act == "guard" and force != "magic" and is_ahead(guy.facing, x - guy.x, y - guy.y):
        if force == "blow":
            parried = knight is not None and guy.timer < PARRY_TICKS
            stage.spark("parry" if parried else "block", guy.x, guy.y, about=guy.kind)
            shove(guy, guy.x - x, guy.y - y, 40 // breed.weight)
            return "parried" if parried else "blocked"
        damage //= 2
    if breed.speed:
        shove(guy, guy.x - x, guy.y - y, (180 if force == "crush" else 110) // breed.weight)
    _wound(stage, guy, side, growth.after_armor(knight, damage) if knight else damage)
    return "hurt"


def is_warded(stage: Stage, guy: Guy) -> bool:
    minions = (other for other in stage.world.guys if other.master == guy.id and other.life)
    return stage.breed(guy).warded and any(minions)


def _wound(stage: Stage, guy: Guy, side: int, damage: int) -> None:
    knight, breed = stage.knight(guy), stage.breed(guy)
    later = stage.cast.forms[guy.kind][guy.phase + 1 :]
    # No blow, however great, skips a phase.
    least = max(guy.max_life * later[0].below // 100, 1) if later and not knight else 0
    guy.life = max(guy.life - damage, min(least, guy.life))
    guy.flash = MERCY_TICKS if knight else 6
    if breed.speed:
        stage.spark("ouch" if knight else "hit", guy.x, guy.y, damage, guy.kind)
    if not guy.life:
        _slay(stage, guy, side)
    elif knight:
        guy.begin("hurt", span=10)
        knight.reading = False
    elif breed.weight < _STAGGERS_BELOW and not _is_committed(guy):
        guy.begin("hurt", span=12)


def _is_committed(guy: Guy) -> bool:
    """The second half of a wind-up cannot be interrupted, so swinging blindly is not safe."""
    return guy.act in ("attack", "cast") and guy.blow <= 2 * guy.timer < 2 * guy.blow


def _slay(stage: Stage, guy: Guy, side: int) -> None:
    world, breed, knight = stage.world, stage.breed(guy), stage.knight(guy)
    fall(stage, guy)
    if side != MONSTERS:
        skill = SKILL_A_KNIGHTS_LEVEL * knight.level if knight else breed.skill * guy.might // 100
        skill *= guy.master == NOBODY  # or a summoner could be farmed for ever
        world.knights[side].kills += bool(breed.speed)
        for each in range(len(world.knights)):
            if each == side or not world.feud:
                growth.earn(stage, each, skill if each == side or breed.champion else skill // 2)
    if knight:
        knight.deaths += 1
        knight.reading = False
    elif guy.side == MONSTERS:
        _leave_remains(stage, guy)


def fall(stage: Stage, guy: Guy) -> None:
    guy.life = guy.frozen = 0
    guy.begin("die", span=DYING_TICKS)
    kind: SparkKind = "slain" if stage.breed(guy).speed else "shatter"
    stage.spark("fallen" if stage.knight(guy) else kind, guy.x, guy.y, about=guy.kind)


def _leave_remains(stage: Stage, guy: Guy) -> None:
    world, breed = stage.world, stage.breed(guy)
    if guy.spawn != NOBODY:
        set_fate(stage, guy.spawn, GONE)
    for _ in range(2 if breed.splits else 0):
        stage.conjure(breed.splits, guy, guy.might, guy.master)
    for kind, chance in breed.drops.items():
        if stage.random.randrange(100) < chance and (
            place := stage.free_place(guy.x, guy.y, 8 * UNIT, WALK)
        ):
            world.loot.append(Loot(kind, *place))
    if breed.champion:
        for minion in world.guys:
            if minion.master == guy.id and minion.life:
                fall(stage, minion)
        world.shots = [shot for shot in world.shots if shot.side != MONSTERS]
        stage.announce(f"{breed.title} is no more!")
        stage.spark("triumph", guy.x, guy.y, about=guy.kind)
    if breed.final and not world.won_at and not _has_a_twin(stage, guy):
        world.won_at = world.tick


def _has_a_twin(stage: Stage, fallen: Guy) -> bool:
    """Whether the map placed this one, and another of its kind who still lives."""
    spawns = zip(stage.land.spawns, stage.world.fates, strict=True)
    left = (spawn.kind for spawn, fate in spawns if fate != GONE)
    return fallen.spawn != NOBODY and fallen.kind in left


def set_fate(stage: Stage, spawn: int, fate: int) -> None:
    fates = stage.world.fates
    stage.world.fates = fates[:spawn] + bytes([fate]) + fates[spawn + 1 :]
