"""What the knights' spells do."""

from collections.abc import Callable

from .cast import Spell
from .combat import fall, strike
from .geometry import STEPS, UNIT, facing_of
from .growth import spell_power
from .shots import fire
from .stage import Stage
from .world import Guy, Knight

FROZEN_TICKS = 200
ALLY_TICKS = 40 * 60
LEAPS = 4
_AIMING_RANGE = 120 * UNIT


def _shoot(stage: Stage, body: Guy, knight: Knight, spell: Spell) -> None:
    """Eight directions are too few to aim with, so the shot finds a foe that is roughly ahead."""
    ahead = [
        foe
        for foe in stage.within(body.side, body.x, body.y, _AIMING_RANGE)
        if facing_of(foe.x - body.x, foe.y - body.y) == body.facing and stage.breed(foe).speed
    ]
    prey = min(ahead, key=lambda foe: stage.gap(body.x, body.y, foe), default=None)
    dx, dy = (prey.x - body.x, prey.y - body.y) if prey else STEPS[body.facing]
    fire(
        stage, body, spell.makes, dx, dy, spell_power(knight, stage.cast.shots[spell.makes].damage)
    )
    stage.spark("shoot", body.x, body.y, about=spell.makes)


def _mend(stage: Stage, body: Guy, knight: Knight, spell: Spell) -> None:
    for friend in stage.heroes:
        friendly = friend.side == body.side or not stage.world.feud
        if friend.life and friendly and stage.gap(body.x, body.y, friend) <= spell.range * UNIT:
            healed = min(spell_power(knight, spell.power), friend.max_life - friend.life)
            friend.life += healed
            stage.spark("mend", friend.x, friend.y, healed)


def _frost(stage: Stage, body: Guy, knight: Knight, spell: Spell) -> None:
    stage.spark("frost", body.x, body.y, spell.range)
    for foe in stage.within(body.side, body.x, body.y, spell.range * UNIT):
        outcome = strike(
            stage, foe, body.side, body.x, body.y, spell_power(knight, spell.power), "magic"
        )
        if outcome == "hurt" and foe.life:
            hardy = stage.breed(foe).champion or stage.knight(foe)
            foe.frozen = FROZEN_TICKS // 4 if hardy else FROZEN_TICKS
            if foe.act == "guard":
                foe.begin("stand")


def _lightning(stage: Stage, body: Guy, knight: Knight, spell: Spell) -> None:
    source, struck = body, set()
    for _ in range(LEAPS):
        near = stage.within(body.side, source.x, source.y, spell.range * UNIT)
        gaps = {stage.gap(source.x, source.y, foe): foe for foe in near if foe.id not in struck}
        if not gaps:
            break
        foe = gaps[min(gaps)]
        bolt = stage.spark("lightning", source.x, source.y)
        bolt.to_x, bolt.to_y = foe.x, foe.y
        strike(stage, foe, body.side, source.x, source.y, spell_power(knight, spell.power), "magic")
        struck.add(foe.id)
        source = foe
    if not struck:
        bolt, (dx, dy) = stage.spark("lightning", body.x, body.y), STEPS[body.facing]
        bolt.to_x, bolt.to_y = body.x + 2 * dx, body.y + 2 * dy


def _summon(stage: Stage, body: Guy, knight: Knight, spell: Spell) -> None:
    for former in stage.heroes:
        if former.master == body.id and former.life:
            fall(stage, former)
    if ally := stage.conjure(spell.makes, body, max(spell_power(knight, spell.power), 1), body.id):
        ally.lasts = ALLY_TICKS
        stage.spark("summon", ally.x, ally.y, about=ally.kind)


EFFECTS: dict[str, Callable[[Stage, Guy, Knight, Spell], None]] = {
    "shoot": _shoot,
    "mend": _mend,
    "frost": _frost,
    "lightning": _lightning,
    "summon": _summon,
}
