"""Draws the explored part of the map, with its marks and names."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vbios import Screen, Surface

from ..assets import CAST
from ..assets.formats import Pixels
from ..rules import read_map, terrain
from ..rules.geometry import TILE
from ..rules.terrain import Land
from ..rules.world import GONE, SEEN_TILES, World
from . import catalogue as at
from . import palette, widgets
from .banks import bank
from .catalogue import Box
from .ramps import BLACK, BLUE, GOLD, GREY, RED, SKIN, SLIME, WHITE, WOOD, ink
from .widgets import Look, look_of

AREA = Box(8, 8, 224, 184)
PAPER = ink(SKIN, 14)
_LARGEST = 6
_GRID = 64


class Hatching(NamedTuple):
    tiles: str
    pattern: str
    """Four rows of four."""
    rich: tuple[int, int]
    """The inks of the ground and of the pattern, which also edges it."""
    flat: tuple[int, int]
    plain: tuple[int, int]


def _both(ramp: int, ground: int, pattern: int) -> tuple[tuple[int, int], tuple[int, int]]:
    return ((ink(ramp, ground), ink(ramp, pattern)),) * 2


_BLANK = ".... .... .... ...."
_SOLID = terrain.STONE + terrain.PILLAR + terrain.BOULDER + terrain.BRAZIER
_ROADS = terrain.PATH + terrain.BRIDGE
_HATCHINGS = (
    Hatching("", _BLANK, (0, 0), (0, 0), (0, 0)),
    Hatching("", _BLANK, (PAPER, PAPER), (WHITE, WHITE), (WHITE, WHITE)),
    Hatching(_ROADS, _BLANK, (ink(WOOD, 13),) * 2, (ink(GOLD, 12),) * 2, (ink(GREY, 5),) * 2),
    Hatching(terrain.TREE, ".#.. ###. ...# #.##", *_both(SLIME, 8, 4), (ink(SLIME, 5), BLACK)),
    Hatching(terrain.WATER, "##.. ..#. .... ....", *_both(BLUE, 12, 9), (ink(BLUE, 8), BLACK)),
    Hatching(terrain.LAVA, "#... .#.. ..#. ...#", *_both(RED, 11, 7), (ink(RED, 8), BLACK)),
    Hatching(terrain.HOUSE, "#### .... #### ....", *_both(RED, 8, 4), (ink(RED, 8), BLACK)),
    Hatching(_SOLID, "#### #.## #### ###.", *_both(GREY, 7, 4), (BLACK, BLACK)),
)
_UNSEEN, _OPEN = range(2)


class MapImage(NamedTuple):
    pixels: Pixels
    """The size of `AREA`, and clear where nothing has been seen."""
    known: NDArray[np.bool_]
    """For each tile."""
    scale: float
    left: float
    top: float

    def place(self, column: float, row: float) -> tuple[int, int]:
        """On the screen."""
        x, y = self.left + column * self.scale, self.top + row * self.scale
        return AREA.x + int(x), AREA.y + int(y)


@lru_cache(maxsize=2)
def map_image(land: Land, seen: bytes, look: Look) -> MapImage:
    squares = np.frombuffer(seen, np.uint8).reshape(_GRID, _GRID) > 0
    known = squares.repeat(SEEN_TILES, 0).repeat(SEEN_TILES, 1)[: land.height, : land.width]
    rows, columns = (np.flatnonzero(known.any(axis)).tolist() or [0] for axis in (1, 0))
    wide, tall = columns[-1] + 1 - columns[0], rows[-1] + 1 - rows[0]
    scale = min((AREA.w - 4) / wide, (AREA.h - 4) / tall, _LARGEST)
    scale = int(scale) if scale >= 3 else scale
    left = (AREA.w - wide * scale) // 2 - columns[0] * scale
    top = (AREA.h - tall * scale) // 2 - rows[0] * scale
    sorts = np.pad(_sorts(land) * known, 1)
    down = ((np.arange(AREA.h) - top) / scale + 1).clip(0, land.height + 1).astype(int)
    across = ((np.arange(AREA.w) - left) / scale + 1).clip(0, land.width + 1).astype(int)
    return MapImage(_inked(sorts[down][:, across], look), known, scale, left, top)


@lru_cache(maxsize=1)
def _sorts(land: Land) -> Pixels:
    sort_of = np.full(256, _OPEN, np.uint8)
    for sort, hatching in enumerate(_HATCHINGS):
        sort_of[list(hatching.tiles.encode())] = sort
    letters = np.frombuffer("".join(land.rows).encode(), np.uint8)
    return sort_of[letters].reshape(land.height, land.width)


def _inked(sorts: Pixels, look: Look) -> Pixels:
    inks = np.array([getattr(each, look.name.lower()) for each in _HATCHINGS], np.uint8)
    patterns = np.array([list(each.pattern.replace(" ", "")) for each in _HATCHINGS]) == "#"
    y, x = np.arange(AREA.h, dtype=np.uint8)[:, None] % 4, np.arange(AREA.w, dtype=np.uint8) % 4
    beside = [np.roll(sorts, step, axis) for step in (-1, 1) for axis in (0, 1)]
    hatched = patterns.take(16 * sorts + 4 * y + x)
    marked = hatched | (sorts != beside[0]) | (sorts != beside[1])
    pixels: Pixels = inks.take(2 * sorts + marked)
    frontier = (sorts == _UNSEEN) & np.any(beside, axis=0) & ((x + y) & 2 == 0)
    pixels[frontier] = ink(WOOD, 6) if look is Look.RICH else BLACK
    return pixels


Mark = tuple[int, int, int, int]

_NUDGES = sorted(
    ((x, y) for x in range(-24, 25, 6) for y in range(-21, 22, 3)),
    key=lambda nudge: nudge[0] ** 2 + nudge[1] ** 2,
)
_NAMED_FROM = 24
"""A region is named once this many of its tiles have been seen, or all of them."""


def draw_map(screen: Screen, world: World, player: int) -> None:
    land, look = read_map(world.map_text, CAST), look_of(screen)
    seen = _storey(world.seen, world.actors[player].y // TILE // SEEN_TILES)
    view = map_image(land, seen, look)
    places = [view.place(body.x / TILE, body.y / TILE) for body in world.bodies]
    still = tuple(place for place, each in zip(places, world.knights, strict=True) if each.reading)
    marks = _marks(land, world.spawn_states, world.opened)
    screen.blit(_sheet(land, seen, marks, still, look), 0, 0)
    for side in sorted(range(len(places)), key=player.__eq__):
        if _clashes(Box(*places[side], 1, 1), [AREA], 0):
            knight_mark(screen, *places[side], side, side == player)


def _storey(seen: bytes, row: int) -> bytes:
    """The unbroken run of seen rows around one, so that a far cellar does not shrink the map."""
    used = bytes(any(seen[start : start + _GRID]) for start in range(0, len(seen), _GRID)) + b"\0"
    first, end = _GRID * (used.rfind(0, 0, row) + 1), _GRID * used.find(0, row + 1)
    return (bytes(first) + seen[first:end]).ljust(len(seen), b"\0")


def knight_mark(surface: Surface, x: int, y: int, side: int, own: bool) -> None:
    """The player's is round and the other's square, since a mono screen has no blue or red."""
    if own:
        surface.fill_circle(x, y, 8, BLACK)
        surface.circle(x, y, 7, ink(palette.KNIGHT_RAMPS[side], 12))
        surface.circle(x, y, 6, ink(palette.KNIGHT_RAMPS[side], 9))
    else:
        surface.fill_rect(x - 7, y - 7, 15, 15, BLACK)
        surface.rect(x - 6, y - 6, 13, 13, ink(palette.KNIGHT_RAMPS[side], 12))
    bank("panel")[at.HELM].draw(surface, x, y, palette.KNIGHTS[side])


@lru_cache(maxsize=2)
def _marks(land: Land, spawn_states: bytes, opened: int) -> tuple[Mark, ...]:
    """Spawn states change at the other knight's every fight, but these seldom do."""
    return tuple(landmarks(land, spawn_states, opened))


@lru_cache(maxsize=2)
def _sheet(
    land: Land,
    seen: bytes,
    marks: tuple[Mark, ...],
    readers: tuple[tuple[int, int], ...],
    look: Look,
) -> Surface:
    view, sheet = map_image(land, seen, look), Surface(at.PANEL_LEFT, at.HEIGHT)
    bank("panel")[at.PARCHMENT].draw(sheet, 0, 0, None if look is Look.RICH else palette.BLEACHED)
    sheet.blit(Surface.from_array(view.pixels), AREA.x, AREA.y)
    taken: list[Box] = []
    for entry, ramp, column, row in marks:
        x, y = view.place(column + 0.5, row + 0.5)
        box = Box(x - 4, y - 4, 9, 9)
        if not view.known[row, column] or (entry == at.GATE and _clashes(box, taken[-1:], 0)):
            continue
        if entry == at.KEY:  # its keeper stands beside it
            box = _room(box, taken, 0) or box
        if look is not Look.RICH:
            sheet.fill_circle(box.x + 4, box.y + 4, 5, BLACK)
        tint = None if look is Look.PLAIN else palette.dyed(GOLD, ramp)
        bank("panel")[entry].draw(sheet, box.x + 4, box.y + 4, tint)
        if entry in (at.KEY, at.GATE):  # numbered, for those who cannot tell the tints apart
            sheet.fill_rect(box.x + 7, box.y + 4, widgets.FONT.width + 1, 7, BLACK)
            sheet.text(str(at.KEY_RAMPS.index(ramp) + 1), box.x + 8, box.y + 5, WHITE, widgets.FONT)
        taken.append(box)
    taken += [Box(x - 8, y - 8, 17, 17) for x, y in readers]
    for lines, box in labels(land, view, taken):
        for row, line in enumerate(lines):
            width = widgets.FONT.width * len(line) + 1
            left, top = box.x + (box.w - width) // 2, box.y + 7 * row
            sheet.fill_rect(left, top, width, 7, PAPER if look is Look.RICH else WHITE)
            sheet.text(line, left + 1, top + 1, BLACK, widgets.FONT)
    return sheet


def landmarks(land: Land, spawn_states: bytes, opened: int) -> Iterator[Mark]:
    """(mark, ramp, column, row) for shrines, shut gates, living champions and untaken keys."""
    fixed = [(terrain.SHRINE, at.SHRINE, GOLD)] + [
        (letter, at.GATE, at.KEY_RAMPS[gate])
        for gate, letter in enumerate(terrain.GATES)
        if not opened >> gate & 1
    ]
    for letter, entry, ramp in fixed:
        for row, line in enumerate(land.rows):
            if letter in line:
                yield from ((entry, ramp, x, row) for x, each in enumerate(line) if each == letter)
    left = [spawn for spawn, state in zip(land.spawns, spawn_states, strict=True) if state != GONE]
    for kind, tile in left:
        if kind in CAST.forms and CAST.forms[kind][0].champion:
            yield at.SKULL, GOLD, tile % 256, tile // 256
    for kind, tile in left:
        if (pickup := CAST.pickups.get(kind)) and pickup.effect == "key":
            yield at.KEY, at.KEY_RAMPS[pickup.amount - 1], tile % 256, tile // 256


def labels(land: Land, view: MapImage, marks: list[Box]) -> list[tuple[list[str], Box]]:
    """The regions' names, largest first, each near its middle and clear of all else."""
    titles = list(dict.fromkeys(region.title for region in land.regions))
    owner = np.zeros(view.known.shape, np.int16)
    for _, column, row, width, height, _, title in land.regions[1:]:
        owner[row : row + height, column : column + width] = titles.index(title)
    whole = np.bincount(owner.ravel(), minlength=len(titles))
    rows, columns = np.nonzero(view.known)
    seen, x_sums, y_sums = (
        np.bincount(owner[rows, columns], weights, len(titles)) for weights in (None, columns, rows)
    )
    placed: list[tuple[list[str], Box]] = []
    taken = list(marks)
    for number in np.argsort(-seen, kind="stable"):
        if (count := seen[number]) and count >= min(_NAMED_FROM, whole[number]):
            x, y = view.place(x_sums[number] / count + 0.5, y_sums[number] / count + 0.5)
            title = titles[number].removeprefix("The ")
            lines = widgets.wrap(title, min(max([10, *map(len, title.split())]), 30))
            w, h = widgets.FONT.width * max(map(len, lines)) + 2, 7 * len(lines) + 1
            box = _room(Box(x - w // 2, y - h // 2, w, h), taken, 2)
            if box and _clashes(_middle(box), _extents(land, view, titles[number]), 0):
                placed.append((lines, box))
                taken.append(box)
    return placed


def _middle(box: Box) -> Box:
    return Box(box.x + box.w // 2, box.y + box.h // 2, 1, 1)


def _extents(land: Land, view: MapImage, title: str) -> list[Box]:
    return [
        Box(*view.place(column, row), int(width * view.scale), int(height * view.scale))
        for _, column, row, width, height, _, name in land.regions
        if name == title
    ]


def _room(wanted: Box, taken: list[Box], gap: int) -> Box | None:
    """The nearest clear place."""
    x, y, w, h = wanted
    for dx, dy in _NUDGES:
        left = min(max(x + dx, AREA.x), AREA.x + AREA.w - w)
        top = min(max(y + dy, AREA.y), AREA.y + AREA.h - h)
        if not _clashes(box := Box(left, top, w, h), taken, gap):
            return box
    return None


def _clashes(box: Box, others: list[Box], gap: int) -> bool:
    x, y, w, h = box
    return any(
        x - gap < left + wide and left < x + w + gap and y - gap < top + tall and top < y + h + gap
        for left, top, wide, tall in others
    )
