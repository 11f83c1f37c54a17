"""Skill, levels, and what the four attributes do."""

from .context import Context
from .world import ARMOR, ATTRIBUTES, INTELLECT, SPEED, STRENGTH, Actor, Knight

MAX_LEVEL = 40
LIFE_PER_LEVEL = 6
_HEALING_PER_POINT, _CHARGE_PER_POINT = 2400, 200


def skill_needed(knight: Knight) -> int:
    return 20 + 10 * knight.level + 5 * knight.level**2


def max_magic(knight: Knight) -> int:
    return 15 + 3 * knight.attributes[INTELLECT]


def sword_damage(knight: Knight) -> int:
    return 3 + knight.attributes[STRENGTH]


def swing_ticks(knight: Knight) -> int:
    return max(24 - knight.attributes[SPEED] // 4, 14)


def pace(knight: Knight, base: int) -> int:
    return base + min(knight.attributes[SPEED] // 3, 12)


def spell_power(knight: Knight, base: int) -> int:
    return base * (5 + knight.attributes[INTELLECT]) // 10


def after_armor(knight: Knight, damage: int) -> int:
    return max(damage * 30 // (25 + knight.attributes[ARMOR]), 1)


def recover(knight: Knight, body: Actor) -> None:
    healing = knight.healing + knight.attributes[STRENGTH] + knight.attributes[ARMOR]
    life, knight.healing = divmod(healing, _HEALING_PER_POINT)
    charge = knight.charging + knight.attributes[INTELLECT]
    magic, knight.charging = divmod(charge, _CHARGE_PER_POINT)
    body.life = min(body.life + life, body.max_life)
    knight.magic = min(knight.magic + magic, max_magic(knight))


def earn(ctx: Context, side: int, skill: int) -> None:
    """A full meter gives a level and empties. All attributes rise, the most practised twice."""
    knight, body = ctx.world.knights[side], ctx.world.actors[side]
    knight.skill = min(knight.skill + skill, skill_needed(knight))
    if knight.skill < skill_needed(knight) or knight.level == MAX_LEVEL:
        return
    best = knight.practice.index(max(knight.practice))
    knight.attributes = [value + 1 + (at == best) for at, value in enumerate(knight.attributes)]
    knight.level, knight.skill, knight.practice = knight.level + 1, 0, [0] * len(ATTRIBUTES)
    body.max_life += LIFE_PER_LEVEL
    if body.life:
        body.life, knight.magic = body.max_life, max_magic(knight)
    knight.tell(f"Level {knight.level}! Your {ATTRIBUTES[best].title()} grows most.")
    ctx.event("level", body.x, body.y, knight.level)
