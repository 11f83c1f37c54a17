"""Villagers and their errands, the shop's stalls, and chests."""

from .context import Context
from .gear import GEAR
from .geometry import centre
from .terrain import Site
from .world import Knight, World

HEEDS_THE_SWORD = ("villager", "errand", "stall")
"""Facing one of these, the sword button talks or buys."""
_SHOWN_TICKS = 20


def meet(ctx: Context, knight: Knight, tile: int, pressed: bool) -> None:
    """For each tick in which a knight faces a site."""
    site = ctx.land.sites[tile]
    if site.kind == "villager":
        knight.page = (knight.page + pressed) % len(site.pages)
        more = f"\n{{@A}}: more ({knight.page + 1}/{len(site.pages)})" * (len(site.pages) > 1)
        knight.tell(site.pages[knight.page] + more, _SHOWN_TICKS)
    elif site.kind == "errand":
        _errand(ctx, knight, tile, site)
    elif site.kind == "stall":
        _stall(ctx, knight, tile, site.what, pressed)
    elif site.kind == "chest" and tile not in ctx.world.done:
        _open_chest(ctx, knight, tile, site)


def progress(world: World, errand: Site) -> int:
    return min(world.tally.get(errand.what, 0), errand.needed)


def _errand(ctx: Context, knight: Knight, tile: int, site: Site) -> None:
    world, (_, plea, thanks) = ctx.world, site.pages
    if tile not in world.errands:
        world.errands.append(tile)
        ctx.event("choose", *centre(tile))
    if (got := progress(world, site)) < site.needed:
        knight.tell(f"{plea}\nErrand: {got} of {site.needed}, for {site.gold} gold", _SHOWN_TICKS)
        return
    if tile not in world.done:
        world.done.append(tile)
        world.gold += site.gold
        ctx.event("treasure", *centre(tile))
    knight.tell(f"{thanks}\nErrand done: {site.gold} gold paid", _SHOWN_TICKS)


def _stall(ctx: Context, knight: Knight, tile: int, name: str, pressed: bool) -> None:
    world, gear = ctx.world, GEAR[name]
    if pressed and name not in world.gear and 0 < gear.price <= world.gold:
        world.gold -= gear.price
        world.gear.append(name)
    if pressed and name in world.gear:
        _wear(knight, name, name not in (knight.weapon, knight.charm))
        ctx.event("treasure", *centre(tile))
    elif pressed:
        ctx.event("locked", *centre(tile))
    if name in (knight.weapon, knight.charm):
        offer = "In use. {@A}: put it back"
    elif name in world.gear:
        offer = "Yours. {@A}: use it"
    elif gear.price:
        offer = f"{gear.price} gold. You have {world.gold}."
        offer += " {@A}: buy" * (gear.price <= world.gold)
    else:
        offer = "Not for sale: it lies in a dungeon."
    sort = "weapon" if gear.weapon else "charm"
    knight.tell(f"{gear.title} ({sort})\n{gear.words}\n{offer}", _SHOWN_TICKS)


def _wear(knight: Knight, name: str, on: bool) -> None:
    if GEAR[name].weapon:
        knight.weapon = name * on
    else:
        knight.charm = name * on


def _open_chest(ctx: Context, knight: Knight, tile: int, site: Site) -> None:
    world = ctx.world
    world.done.append(tile)
    world.gold += site.gold
    world.count(site.what)
    if site.what in GEAR and site.what not in world.gear:
        world.gear.append(site.what)
        _wear(knight, site.what, True)
    knight.tell(" ".join(site.pages) + f"\n+{site.gold} gold" * bool(site.gold), 360)
    ctx.event("treasure", *centre(tile))
