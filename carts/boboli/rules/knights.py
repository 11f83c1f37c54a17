"""Updates a knight: the player's orders, and the pickups, gates and shrines that he meets."""

from typing import NamedTuple

from . import growth, puzzles, village
from .combat import set_spawn_state, strike, swing
from .context import FASTEST, Context, slide
from .gear import GEAR, SWORD
from .geometry import STEPS, TILE, UNIT, centre, facing_of, share, tile_at
from .monster_ai import sees
from .spawning import MIGHT_PER_DANGER, respawn_monsters
from .spells import EFFECTS, fire
from .terrain import GATES, KEY_NAMES, SHRINE, SPIKES, SPIKES_RISE, WALK, spike_clock
from .world import GONE, INTELLECT, MONSTERS, NOBODY, SPEED, Actor, Knight, Loot

RESPAWN_TICKS = 170
_SAFE_TICKS = 120
_SWING_BLOW = 5
_GEM_GOLD = 10


class Orders(NamedTuple):
    """One tick of a player's controls. The last three count only on the tick of the press."""

    dx: int = 0
    dy: int = 0
    sword: bool = False
    shield: bool = False
    cast: bool = False
    next_spell: bool = False
    map: bool = False


def use_map_screen(ctx: Context, body: Actor, knight: Knight, orders: Orders) -> None:
    """With the map up, Next spell turns the page, and Cast declares a feud or offers a truce."""
    if orders.map and body.life:
        knight.reading, knight.journal = not knight.reading, False
    elif knight.reading and orders.next_spell:
        knight.journal = not knight.journal
    elif knight.reading and orders.cast and len(ctx.world.knights) > 1:
        knight.hostile = not knight.hostile
        name, feud = ("Blue", "Red")[body.side], ctx.world.feud
        peace = "offers a truce." if feud else "makes peace."
        deed = "declares a feud!" if knight.hostile else peace
        ctx.announce(f"The {name} Knight {deed}")


def update_knight(ctx: Context, body: Actor, knight: Knight, orders: Orders) -> None:
    if orders.next_spell:
        _choose_next_spell(ctx, body, knight)
    orders = _visit(ctx, body, knight, orders)
    if not body.life:
        if body.timer >= RESPAWN_TICKS:
            _respawn(ctx, body, knight)
        return
    growth.recover(knight, body)
    if body.frozen:
        return
    if body.span and body.timer >= body.span:
        body.begin("stand")
    if body.act in ("stand", "walk", "guard"):
        _start(ctx, body, knight, orders)
    elif body.act == "attack" and body.timer == body.blow:
        _strike(ctx, body, knight)
    elif body.act == "cast" and body.timer == body.blow:
        _release(ctx, body, knight)
    if (orders.dx or orders.dy) and body.act != "hurt":
        _walk(ctx, body, knight, orders)


def _ahead(body: Actor) -> int:
    step_x, step_y = STEPS[body.facing]
    return tile_at(body.x + step_x * 3 // 4, body.y + step_y * 3 // 4)


def _visit(ctx: Context, body: Actor, knight: Knight, orders: Orders) -> Orders:
    """Notes his presses, meets the site before him, and returns the orders that it leaves."""
    pressed = orders.sword and not knight.sword_held
    _note_presses(body, knight, orders)
    if not body.life or not (site := ctx.land.sites.get(ahead := _ahead(body))):
        knight.page = 0
        return orders
    village.meet(ctx, knight, ahead, pressed)
    if site.kind not in village.HEEDS_THE_SWORD:
        return orders
    knight.next_swing = False
    return orders._replace(sword=False)


def _strike(ctx: Context, body: Actor, knight: Knight) -> None:
    weapon = GEAR.get(knight.weapon, SWORD)
    reach = ctx.breed(body).reach * UNIT * weapon.reach // 100
    damage = growth.sword_damage(knight) * weapon.damage // 100
    if knight.weapon == "sunblade" and body.life == body.max_life and "fireball" in ctx.cast.shots:
        fire(ctx, body, "fireball", *STEPS[body.facing], damage // 2)
    if swing(ctx, body, reach, damage, "crush" if knight.weapon == "hammer" else "blow"):
        body.life = min(body.life + (knight.charm == "fang"), body.max_life)
        knight.magic = min(knight.magic + 3 * (knight.charm == "ring"), growth.max_magic(knight))


def _note_presses(body: Actor, knight: Knight, orders: Orders) -> None:
    if orders.cast:
        knight.next_cast = knight.spell
    knight.next_swing |= orders.sword and not knight.sword_held
    knight.sword_held = orders.sword
    if not body.life:
        knight.next_cast, knight.next_swing = None, False


def _start(ctx: Context, body: Actor, knight: Knight, orders: Orders) -> None:
    moving = bool(orders.dx or orders.dy)
    if moving and body.act != "guard":
        body.facing = facing_of(orders.dx, orders.dy)
    spell, knight.next_cast = knight.next_cast, None
    if spell is not None and knight.magic < ctx.cast.spells[spell].cost:
        ctx.event("no_magic", body.x, body.y)
    elif spell is not None:
        knight.casting = spell
        body.begin("cast", 7, 18)
    elif knight.next_swing or (orders.sword and not orders.shield):
        knight.next_swing = False
        ticks = growth.swing_ticks(knight) * GEAR.get(knight.weapon, SWORD).ticks // 100
        body.begin("attack", _SWING_BLOW, ticks)
        ctx.event("swing", body.x, body.y, about=body.kind)
    elif not orders.shield:
        body.act = "walk" if moving else "stand"
    elif body.act != "guard":
        body.begin("guard")


def _release(ctx: Context, body: Actor, knight: Knight) -> None:
    spell = ctx.cast.spells[knight.spell if knight.casting is None else knight.casting]
    if knight.magic >= spell.cost:
        knight.magic -= spell.cost
        knight.practice[INTELLECT] += spell.cost
        EFFECTS[spell.effect](ctx, body, knight, spell)


def _walk(ctx: Context, body: Actor, knight: Knight, orders: Orders) -> None:
    pace = min(growth.pace(knight, ctx.breed(body).speed), FASTEST)
    pace = pace if body.act == "walk" or knight.charm == "boots" else pace // 2
    step_x, step_y = STEPS[facing_of(orders.dx, orders.dy)]
    if slide(ctx.ground, body, share(step_x, pace, 256), share(step_y, pace, 256), WALK):
        body.stride += pace
        knight.practice[SPEED] += ctx.world.tick % 30 == 0


def _choose_next_spell(ctx: Context, body: Actor, knight: Knight) -> None:
    count = len(ctx.cast.spells)
    later = ((knight.spell + step) % count for step in range(1, count + 1))
    knight.spell = next(spell for spell in later if ctx.world.spells >> spell & 1)
    ctx.event("choose", body.x, body.y)


def _respawn(ctx: Context, body: Actor, knight: Knight) -> None:
    """Death costs half the Skill meter, and the lesser monsters come back."""
    body.x, body.y = centre(knight.shrine)
    body.life, body.flash, body.push_x, body.push_y = body.max_life, _SAFE_TICKS, 0, 0
    body.begin("stand")
    knight.magic, knight.skill = growth.max_magic(knight), knight.skill // 2
    ctx.event("summon", body.x, body.y, about=body.kind)
    respawn_monsters(ctx)


SPIKE_DAMAGE = 7
SIGN_TICKS = 5 * 60
"""A sign with several texts shows each for this long."""
_PICKUP_REACH = 11 * UNIT
_SHRINE_FOE_RANGE = 11 * TILE
_PICKUP_DELAY = 20
"""A dropped thing is seen for this many ticks before it can be taken."""


def interact(ctx: Context, body: Actor, knight: Knight) -> None:
    world, land, tile = ctx.world, ctx.land, tile_at(body.x, body.y)
    near = [it for it in world.loot if max(abs(it.x - body.x), abs(it.y - body.y)) < _PICKUP_REACH]
    for loot in near:
        if loot.sealed:
            knight.tell("A spell seals this key while its keeper lives.", 60)
        elif loot.age >= _PICKUP_DELAY:
            _take(ctx, body, knight, loot)
    if (region := land.region_number(tile)) != knight.region:
        before = None if knight.region == NOBODY else land.regions[knight.region].title
        renamed = before != land.regions[region].title
        knight.region, knight.region_age = region, 0 if renamed else knight.region_age
    underfoot = land.terrain(tile)
    knight.praying = underfoot == SHRINE and _use_shrine(ctx, body, knight, tile)
    if underfoot == SPIKES and spike_clock(tile, world.tick) >= SPIKES_RISE:
        damage = SPIKE_DAMAGE * (100 + MIGHT_PER_DANGER * land.regions[region].danger) // 100
        strike(ctx, body, MONSTERS, body.x, body.y, damage, "magic")
    puzzles.tread(ctx, body, knight, tile)
    puzzles.face(ctx, body, knight, ahead := _ahead(body))
    if ahead in land.signs:
        texts = land.signs[ahead].split("\n")
        knight.tell(texts[world.tick // SIGN_TICKS % len(texts)], 45)
    elif land.terrain(ahead) in GATES:
        _try_gate(ctx, knight, ahead)


def _take(ctx: Context, body: Actor, knight: Knight, loot: Loot) -> None:
    world, pickup = ctx.world, ctx.cast.pickups[loot.kind]
    amount = pickup.amount
    world.loot = [each for each in world.loot if each is not loot]
    if loot.spawn != NOBODY:
        set_spawn_state(ctx, loot.spawn, GONE)
    match pickup.effect:
        case "life":
            body.life = min(body.life + body.max_life * amount // 100, body.max_life)
        case "magic":
            most = growth.max_magic(knight)
            knight.magic = min(knight.magic + most * amount // 100, most)
        case "skill":
            knight.gems += 1
            world.gold += _GEM_GOLD
            growth.earn(ctx, body.side, growth.skill_needed(knight) * amount // 100)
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
        ctx.announce(pickup.title)
    ctx.event("treasure" if treasure else "pickup", loot.x, loot.y, about=loot.kind)


def _use_shrine(ctx: Context, body: Actor, knight: Knight, tile: int) -> bool:
    """A shrine heals on arrival. The last one used does not while a foe is near: then False."""
    if knight.praying:
        return True
    if knight.shrine == tile and any(
        foe.alert and ctx.breed(foe).speed and sees(ctx, body, foe, _SHRINE_FOE_RANGE)
        for foe in ctx.foes(body.side)
    ):
        knight.tell("The shrine is silent while a foe is near.", 45)
        return False
    knight.shrine, knight.magic, body.life = tile, growth.max_magic(knight), body.max_life
    knight.tell("The shrine restores you. Should you fall, you will wake here.")
    ctx.event("shrine", *centre(tile))
    return True


def _try_gate(ctx: Context, knight: Knight, tile: int) -> None:
    world, gate = ctx.world, GATES.index(ctx.land.terrain(tile))
    if world.opened >> gate & 1:
        return
    if world.keys >> gate & 1:
        world.opened |= 1 << gate
        ctx.announce(f"The {KEY_NAMES[gate]} gate swings open.")
        ctx.event("gate", *centre(tile))
        return
    notice = f"Locked. This gate takes the {KEY_NAMES[gate]} key."
    if knight.notice != notice or not knight.notice_ticks:
        ctx.event("locked", *centre(tile))
    knight.tell(notice, 60)
