"""Stairs, secrets and puzzles. A region's doors open for good once all its switches are on."""

from functools import lru_cache

from .context import Context
from .geometry import STEPS, TILE, UNIT, centre, length, tile_at
from .navigation import FOOT, SIDES
from .terrain import FLOORS, Land
from .world import Actor, Event, Knight, Loot, Shot, World

PUSH_TICKS, RESET_TICKS = 16, 120
_SWITCHES = ("plate", "rune", "torch", "rod")
_LIT_TICKS = {"torch": 6 * 60, "rod": 45}
"""A rod goes out too soon for a second Lightning to help."""
_ROD_RANGE = 4 * TILE + TILE // 2
_FOR_EVER = 2**31 - 1
_NEEDS = {"torch": "fireball", "crack": "fireball", "flame": "frost", "rod": "lightning"}
_HINTS = {
    "door": "Barred. Something in this room must open it.",
    "crack": "A cracked boulder. One good blast would do it.",
    "flame": "No knight could pass this fire, unless a spell chilled it.",
    "torch": "A fire bowl. A spell would light it for a while.",
    "rod": "A copper rod, longing for a thunderstorm.",
}
_STUCK = "It will not budge. Hold the shield for two seconds to put the blocks back."


def is_on(world: World, land: Land, tile: int) -> bool:
    if land.sites[tile].kind == "plate":
        return tile in world.blocks.values()
    return world.lit.get(tile, 0) > world.tick


def tread(ctx: Context, body: Actor, knight: Knight, tile: int) -> None:
    """Acts once each time that a knight steps onto a tile."""
    world, sites = ctx.world, ctx.land.sites
    before, knight.tile = knight.tile, tile
    if tile == before or not (site := sites.get(tile)):
        return
    if site.kind == "stairs" and ctx.ground.fits(*centre(site.to), ctx.breed(body).barred):
        (body.x, body.y), knight.tile = centre(site.to), site.to
        ctx.event("blink", body.x, body.y)
    elif site.kind == "passage" and tile not in world.done:
        world.done.append(tile)
        knight.tell("A secret way!")
        ctx.event("pickup", body.x, body.y, about="gem")
    elif site.kind == "rune":
        for each in (tile, *(tile + 2 * side for side in SIDES)):
            if each in sites and sites[each].kind == "rune" and not world.lit.pop(each, 0):
                world.lit[each] = _FOR_EVER
        ctx.event("choose", body.x, body.y)
        _try_doors(ctx, tile)


def face(ctx: Context, body: Actor, knight: Knight, ahead: int) -> None:
    world, site = ctx.world, ctx.land.sites.get(ahead)
    if site and site.kind == "stairs":
        knight.tell(f"Stairs to {ctx.land.region(site.to).title}.\nStep on to take them.", 30)
    elif (
        site and site.kind in _HINTS and not (ahead in world.done or is_on(world, ctx.land, ahead))
    ):
        knight.tell(_HINTS[site.kind], 30)
    leaning = body.act == "walk" and body.facing % 2 == 0 and ahead in world.blocks.values()
    knight.pushing = knight.pushing + 1 if leaning else 0
    if knight.pushing >= PUSH_TICKS:
        knight.pushing = 0
        beyond = tile_at(*map(sum, zip(centre(ahead), STEPS[body.facing], strict=True)))
        _push(ctx, knight, ahead, beyond)
    if body.act == "guard" and body.timer == RESET_TICKS:
        _reset_blocks(ctx, tile_at(body.x, body.y))


def _push(ctx: Context, knight: Knight, tile: int, to: int) -> None:
    land, blocks = ctx.land, ctx.world.blocks
    bare = land.terrain(to) in FLOORS and all(spawn.tile != to for spawn in land.spawns)
    kind = land.sites[to].kind if to in land.sites else ""
    free = kind in ("", "plate", "block") or (kind in ("flame", "crack") and to in ctx.world.done)
    inside = land.region_number(to) == land.region_number(tile) and to != land.start
    if not (bare and free and inside) or to in blocks.values():
        knight.tell(_STUCK, 90)
    elif _is_vacant(ctx.world, to):
        blocks[next(home for home, at in blocks.items() if at == tile)] = to
        ctx.survey()
        ctx.event("block", *centre(tile))
        _try_doors(ctx, to)


def _reset_blocks(ctx: Context, tile: int) -> None:
    blocks, region = ctx.world.blocks, ctx.land.region_number
    # Blocks that stop up a doorway keep him out of their room, so those beside him count too.
    rooms = {region(tile), *(region(at) for at in blocks.values() if at - tile in SIDES)}
    moved = [home for home, at in blocks.items() if at != home and region(home) in rooms]
    if not all(_is_vacant(ctx.world, home) for home in moved):
        ctx.announce("Someone stands where a block began.")
        return
    for home in moved:
        blocks[home] = home
        ctx.event("blink", *centre(home))
    ctx.survey()


def _is_vacant(world: World, tile: int) -> bool:
    x, y = centre(tile)
    things: list[Actor | Shot | Loot] = [*world.actors, *world.shots, *world.loot]
    half = TILE // 2 + FOOT
    return not any(-half <= each.x - x < half and -half <= each.y - y < half for each in things)


def feel_spells(ctx: Context) -> None:
    """Lets this tick's spells act on the sites around them."""
    for event in list(ctx.new_events):
        spell = event.about if event.kind == "blast" else event.kind
        if spell in _NEEDS.values():
            for tile, site in ctx.land.sites.items():
                if _NEEDS.get(site.kind) == spell and _reaches(ctx, event, tile):
                    _enchant(ctx, event, tile, site.kind)


def _reaches(ctx: Context, event: Event, tile: int) -> bool:
    x, y = centre(tile)
    reach = _ROD_RANGE if event.kind == "lightning" else (event.amount + 4) * UNIT
    return tile not in ctx.world.done and length(x - event.x, y - event.y) <= reach


def _enchant(ctx: Context, event: Event, tile: int, kind: str) -> None:
    if kind == "rod":
        bolt = ctx.event("lightning", event.x, event.y)
        bolt.to_x, bolt.to_y = centre(tile)
    if kind in _LIT_TICKS:
        ctx.world.lit[tile] = ctx.world.tick + _LIT_TICKS[kind]
        _try_doors(ctx, tile)
    else:
        ctx.world.done.append(tile)
        ctx.event("shatter" if kind == "crack" else "splash", *centre(tile), about="urn")


def _try_doors(ctx: Context, tile: int) -> None:
    world, land = ctx.world, ctx.land
    region = land.region_number(tile)
    if all(is_on(world, land, each) for each in _sites_in(land, region, _SWITCHES)):
        for door in _sites_in(land, region, ("door",)):
            if door not in world.done:
                world.done.append(door)
                ctx.announce("The bars sink into the floor.")
                ctx.event("gate", *centre(door))


@lru_cache(maxsize=16)
def _sites_in(land: Land, region: int, kinds: tuple[str, ...]) -> list[int]:
    found = (tile for tile, site in land.sites.items() if site.kind in kinds)
    return [tile for tile in found if land.region_number(tile) == region]
