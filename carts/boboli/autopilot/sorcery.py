"""Which spell the moment calls for."""

from ..rules import growth
from ..rules.cast import Spell
from ..rules.combat import is_warded
from ..rules.geometry import TILE, UNIT
from ..rules.stage import Stage
from ..rules.world import Guy, Knight
from .steering import apart, bearing

_BEST_FIRST = ("mend", "summon", "frost", "lightning", "shoot")


def choose_spell(stage: Stage, body: Guy, knight: Knight, foes: list[Guy]) -> int | None:
    """The number of a spell that is known, affordable and worth casting now."""
    if not foes and body.life == body.max_life:
        return None
    spells = stage.cast.spells
    known = [number for number in range(len(spells)) if stage.world.spells >> number & 1]
    known.sort(key=lambda number: _BEST_FIRST.index(spells[number].effect))
    reserve = spells[known[0]].cost if spells[known[0]].effect == "mend" else 0
    open_foes = [foe for foe in foes if stage.breed(foe).speed and not is_warded(stage, foe)]
    for number in known:
        spell = spells[number]
        kept = {"mend": 0, "shoot": growth.max_magic(knight) // 2}.get(spell.effect, reserve)
        if knight.magic >= spell.cost + kept and _suits(stage, body, spell, open_foes):
            return number
    return None


def _suits(stage: Stage, body: Guy, spell: Spell, foes: list[Guy]) -> bool:
    in_range = [foe for foe in foes if stage.gap(body.x, body.y, foe) < spell.range * UNIT]
    match spell.effect:
        case "mend":
            return 3 * body.life < 2 * body.max_life
        case "summon":
            alone = not any(ally.master == body.id and ally.life for ally in stage.heroes)
            return alone and (len(foes) > 2 or any(stage.breed(foe).champion for foe in foes))
        case "frost":
            return sum(not foe.frozen for foe in in_range) > 2
        case "lightning":
            return sum(not foe.frozen for foe in in_range) > 1
    return any(
        bearing(body, foe) == body.facing and (foe.act == "guard" or apart(body, foe) > 3 * TILE)
        for foe in foes
    )
