"""What a knight comes upon: pickups, gates, signs, shrines, spikes and new regions."""

from . import growth
from .combat import set_fate, strike
from .geometry import STEPS, TILE, UNIT, centre, tile_at
from .minds import sees
from .stage import Stage
from .terrain import GATES, KEY_NAMES, SHRINE, SPIKES, SPIKES_RISE, spike_clock
from .waking import MIGHT_A_DANGER
from .world import GONE, MONSTERS, NOBODY, Guy, Knight, Loot

SPIKE_DAMAGE = 7
SIGN_TICKS = 5 * 60
"""A sign with several texts shows each for this long."""
_GRASP = 11 * UNIT
_DISTURBS_PRAYER = 11 * TILE
_SETTLES = 20
"""A dropped thing is seen for this many ticks before it can be taken."""


def look_around(stage: Stage, body: Guy, knight: Knight) -> None:
    world, land, tile = stage.world, stage.land, tile_at(body.x, body.y)
    near = [each for each in world.loot if max(abs(each.x - body.x), abs(each.y - body.y)) < _GRASP]
    for loot in near:
        if loot.sealed:
            knight.tell("A spell seals this key while its keeper lives.", 60)
        elif loot.age >= _SETTLES:
            _take(stage, body, knight, loot)
    if (region := land.region_number(tile)) != knight.region:
        renamed = (
            knight.region == NOBODY
            or land.regions[knight.region].title != land.regions[region].title
        )
        knight.region, knight.region_age = region, 0 if renamed else knight.region_age
    underfoot = land.terrain(tile)
    knight.praying = underfoot == SHRINE and _pray(stage, body, knight, tile)
    if underfoot == SPIKES and spike_clock(tile, world.tick) >= SPIKES_RISE:
        damage = SPIKE_DAMAGE * (100 + MIGHT_A_DANGER * land.regions[region].danger) // 100
        strike(stage, body, MONSTERS, body.x, body.y, damage, "magic")
    step_x, step_y = STEPS[body.facing]
    ahead = tile_at(body.x + step_x * 3 // 4, body.y + step_y * 3 // 4)
    if ahead in land.signs:
        texts = land.signs[ahead].split("\n")
        knight.tell(texts[world.tick // SIGN_TICKS % len(texts)], 45)
    elif land.terrain(ahead) in GATES:
        _try_gate(stage, knight, ahead)


def _take(stage: Stage, body: Guy, knight: Knight, loot: Loot) -> None:
    world, pickup = stage.world, stage.cast.pickups[loot.kind]
    amount = pickup.amount
    world.loot = [each for each in world.loot if each is not loot]
    if loot.spawn != NOBODY:
        set_fate(stage, loot.spawn, GONE)
    match pickup.effect:
        case "life":
            body.life = min(body.life + body.max_life * amount // 100, body.max_life)
        case "magic":
            most = growth.max_magic(knight)
            knight.magic = min(knight.magic + most * amount // 100, most)
        case "skill":
            knight.gems += 1
            growth.earn(stage, body.side, growth.skill_needed(knight) * amount // 100)
        case "heart":
            for each in world.bodies:
                each.max_life += amount
                each.life = each.max_life if each.life else 0
        case "key":
            world.keys |= 1 << amount - 1
        case "spell":
            world.spells |= 1 << amount - 1
            knight.spell = amount - 1
    treasure = pickup.effect in ("heart", "key", "spell")
    if treasure:
        stage.announce(pickup.title)
    stage.spark("treasure" if treasure else "pickup", loot.x, loot.y, about=loot.kind)


def _pray(stage: Stage, body: Guy, knight: Knight, tile: int) -> bool:
    """A shrine heals on arrival, but is no place to hold a fight from. False if it refuses."""
    if knight.praying:
        return True
    if knight.shrine == tile and any(
        foe.alert and stage.breed(foe).speed and sees(stage, body, foe, _DISTURBS_PRAYER)
        for foe in stage.foes(body.side)
    ):
        knight.tell("The shrine is silent while a foe is near.", 45)
        return False
    knight.shrine, knight.magic, body.life = tile, growth.max_magic(knight), body.max_life
    knight.tell("The shrine restores you. Should you fall, you will wake here.")
    stage.spark("shrine", *centre(tile))
    return True


def _try_gate(stage: Stage, knight: Knight, tile: int) -> None:
    world, gate = stage.world, GATES.index(stage.land.terrain(tile))
    if world.opened >> gate & 1:
        return
    if world.keys >> gate & 1:
        world.opened |= 1 << gate
        stage.announce(f"The {KEY_NAMES[gate]} gate swings open.")
        stage.spark("gate", *centre(tile))
        return
    notice = f"Locked. This gate takes the {KEY_NAMES[gate]} key."
    if knight.notice != notice or not knight.notice_ticks:
        stage.spark("locked", *centre(tile))
    knight.tell(notice, 60)
