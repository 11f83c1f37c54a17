"""Draws villagers, stalls, chests and puzzles, and the page of errands."""

from vbios import Screen, Surface

from ..rules.gear import GEAR, SWORD
from ..rules.geometry import UNIT, centre, facing_of
from ..rules.puzzles import is_on
from ..rules.terrain import FOLK, Land, Site
from ..rules.village import progress
from ..rules.world import DIFFICULTIES, World
from .banks import Picture, Standing, bank
from .catalogue import FIRST_PIECE, FRAMES, PIECE_FRAMES, PIECES, Animation
from .ramps import GOLD, WHITE, ink
from .sprites import window
from .widgets import YELLOW, draw_frame, fitted, outlined, write

_FLAT = ("stairs", "plate", "rune")
_ERRANDS_SHOWN = 9


def draw_sites(view: Surface, world: World, land: Land, left: int, top: int) -> list[Standing]:
    """Draws what lies flat, and returns what stands."""
    across, down = window(left, top)
    standing: list[Standing] = []
    for home, site in land.sites.items():
        tile = world.blocks.get(home, home)
        if tile & 0xFF00 not in down or (tile & 0xFF) << 8 not in across:
            continue
        x, y = (each // UNIT for each in centre(tile))
        if site.figure:
            standing += _villager(world, tile, site, x, y + 3)
        elif site.kind == "passage":  # a twinkle now and then gives it away
            if (frame := (world.tick + 7 * tile) // 4 % 50) < FRAMES:
                twinkle = bank("effects")[FRAMES * Animation.TWINKLE + frame]
                standing.append((y + 48, twinkle, x, y - 4, None))
        elif site.kind in _FLAT or (site.kind == "door" and tile in world.done):
            _piece(world, land, tile, site).draw(view, x, y)
        elif site.kind not in ("crack", "flame") or tile not in world.done:
            standing.append((y + 2, _piece(world, land, tile, site), x, y + 2, None))
    return standing


def _piece(world: World, land: Land, tile: int, site: Site) -> Picture:
    name, flicker = site.kind, 1 + (world.tick // 6 + tile) % (PIECE_FRAMES - 1)
    if name == "stall":
        name, used = site.what, any(site.what in (it.weapon, it.charm) for it in world.knights)
        frame = int(used or not (GEAR[name].price or name in world.gear))
    elif name == "block":
        frame = tile in land.sites and land.sites[tile].kind == "plate"
    else:
        frame = flicker * (name == "flame" or tile in world.done or is_on(world, land, tile))
    return bank("village")[FIRST_PIECE + PIECE_FRAMES * PIECES.index(name) + frame]


def _villager(world: World, tile: int, site: Site, x: int, y: int) -> list[Standing]:
    """Turns to a knight who is near. A mark shows an errand to take (!) or to be paid for ($)."""
    offsets = ((body.x // UNIT - x, body.y // UNIT - y) for body in world.bodies)
    dx, dy = next(((dx, dy) for dx, dy in offsets if abs(dx) + abs(dy) < 56), (0, 1))
    breath = (world.tick + 11 * tile) // 28 % 2
    picture = bank("village")[16 * FOLK.index(site.figure) + 2 * facing_of(dx, dy) + breath]
    standing: list[Standing] = [(y, picture, x, y, None)]
    if site.kind == "errand" and tile not in world.done:
        mark = "!" if tile not in world.errands else "$" * (progress(world, site) == site.needed)
        label = Picture(outlined(mark, YELLOW, 2), 5, 13 + breath)
        standing.append((y + 48, label, x, y - picture.y, None))
    return standing


def draw_journal(screen: Screen, world: World, land: Land, player: int) -> None:
    knight = world.knights[player]
    draw_frame(screen, 0, 0, 240, 200)
    secrets = [tile for tile, site in land.sites.items() if site.kind in ("passage", "crack")]
    chests = [tile for tile, site in land.sites.items() if site.kind == "chest"]
    facts = (
        ("Gold", world.gold),
        ("Foes", DIFFICULTIES[world.difficulty].title),
        *(
            (label, f"{sum(tile in world.done for tile in tiles)} of {len(tiles)}")
            for label, tiles in (("Secrets", secrets), ("Chests", chests))
        ),
        ("Weapon", GEAR.get(knight.weapon, SWORD).title),
        ("Charm", GEAR[knight.charm].title if knight.charm else "none"),
    )
    for number, (label, value) in enumerate(facts):
        x, y = 10 + 108 * (number % 2), 10 + 10 * (number // 2)
        write(screen, label, x, y, YELLOW)
        write(screen, str(value), x + (48, 42)[number % 2], y, WHITE)
    screen.line(10, 42, 229, 42, ink(GOLD, 8))
    write(screen, "ERRANDS", 120, 48, YELLOW, "center")
    if not world.errands:
        write(
            screen, "None yet. Walk up to anyone\nwho is marked with a !", 120, 99, WHITE, "center"
        )
    for row, tile in enumerate(sorted(world.errands, key=world.done.__contains__)[:_ERRANDS_SHOWN]):
        site, y = land.sites[tile], 62 + 13 * row
        got = progress(world, site)
        state = f"{got}/{site.needed}" if got < site.needed else "Return"
        write(screen, fitted(site.pages[0], 30), 10, y, WHITE)
        write(screen, "Paid" if tile in world.done else state, 231, y, YELLOW, "right")
