"""Paints floors, water, lava, bridges and small decorations."""

from functools import cache

import numpy as np

from ...rules import terrain
from .. import ramps
from ..palette import DARK
from ..ramps import CYCLED, EARTH, LAVA, WATER, ink
from . import catalogue as at
from .canvas import (
    SPAN,
    Canvas,
    Grid,
    MapGrids,
    among,
    blocks,
    blurred,
    grown,
    moved,
    noise,
    ragged,
    sheet,
    shrunk,
    tile,
    tile_hash,
)
from .lighting import BRIGHT, DIM, DIMMER, EMBERS

_LAYERS = terrain.PATH + terrain.SAND + terrain.PAVING + terrain.CARPET + "~&"
"""From the lowest. Each runs on under the higher ones beside it, so no grass shows between."""
_EVERYWHERE = np.ones((SPAN, SPAN), bool)
_SPARSE_INKS = {
    at.TURF: (ink(ramps.LEAF, 1), ink(ramps.GRASS, 15)),
    at.TRACK: (ink(EARTH, 5), ink(EARTH, 5)),
    at.FLAGSTONES: (ink(ramps.STONE, 1), ink(ramps.STONE, 9)),
    at.SAND: (ink(EARTH, 5), ink(EARTH, 15)),
}


def draw_floors(canvas: Canvas) -> None:
    regions = _regions(canvas)
    _cover(canvas, _EVERYWHERE, at.TURF, regions)
    if not canvas.sparse:
        patches = blurred(tile_hash(canvas.columns, canvas.rows) & 1, 12) + ragged(0.35, 0.22)
        canvas.tint(patches < 0.3, DIM)
        canvas.tint(patches > 0.78, BRIGHT)
    for letter, first in ((terrain.PATH, at.TRACK), (terrain.SAND, at.SAND)):
        if (cells := _spread(canvas, letter)).any():
            mask = blurred(cells) + ragged(0.42, 0.16) > 0.48
            _cover(canvas, mask, first, regions if first == at.TRACK else [(0, _EVERYWHERE)])
            _sink(canvas, mask)
    if (cells := _spread(canvas, terrain.PAVING)).any():
        mask = blurred(cells, 4) + ragged(0.6, 0.1) > 0.46
        styles = blocks(canvas.styles)
        _cover(canvas, mask, at.FLAGSTONES, [(style, styles == style) for style, _ in regions])
        _sink(canvas, mask)


def draw_carpet(canvas: Canvas) -> None:
    if not (cells := canvas.floors == ord(terrain.CARPET)).any():
        return
    mask = blocks(cells)
    canvas.tint(moved(mask, 1, 1), DIMMER)
    for inks in ((LAVA, 2), (ramps.GOLD, 10), (ramps.GOLD, 7), (LAVA, 2)):
        canvas.fill(mask, ink(*inks))
        mask = shrunk(mask)
    canvas.fill(mask, sheet(at.CARPET))


def _spread(canvas: Canvas, letter: str) -> Grid:
    own = canvas.floors == ord(letter)
    higher = among(canvas.floors, _LAYERS[_LAYERS.index(letter) + 1 :].encode())
    cells: Grid = own | higher & grown(own)
    return cells


def _regions(canvas: Canvas) -> list[tuple[int, Grid]]:
    """Each style here with its pixels. They meet in a wandering, speckled border."""
    first, *others = sorted(set(canvas.styles.tobytes()))
    found: list[tuple[int, Grid]] = [(first, _EVERYWHERE)]
    for style in others:
        field = blurred(canvas.styles >= style, 14) + 0.4 * noise(at.DRIFT) + ragged(0.3, 0.28)
        found.append((style, field > 0.5))
    return found


def _cover(canvas: Canvas, mask: Grid, first: int, regions: list[tuple[int, Grid]]) -> None:
    for style, where in regions:
        pixels = _sparse_sheet(first, style) if canvas.sparse else sheet(first + style)
        canvas.fill(mask & where, pixels)


def _sink(canvas: Canvas, mask: Grid) -> None:
    """Sets a floor a little below the grass, which shades its upper edge."""
    if canvas.sparse:
        canvas.fill(mask & ~shrunk(mask), ink(EARTH, 12))
        return
    canvas.tint(mask & ~(moved(mask, 0, 2) & moved(mask, 1, 0)), DIMMER)
    canvas.tint(~mask & (moved(mask, 0, -1) | moved(mask, -1, 0)), DIMMER)
    canvas.tint(~mask & moved(mask, 0, 1), BRIGHT)


@cache
def _sparse_sheet(first: int, style: int) -> Grid:
    """For four colours or fewer: a dark floor that keeps only its deepest marks."""
    shades = sheet(first + style) % 16
    marks = shades <= np.median(shades) - 2
    plain, marked = _SPARSE_INKS[first]
    return np.where(marks, marked, plain).astype(np.uint8)


_LANDINGS = terrain.FLOORS + terrain.SPIKES + terrain.SHRINE + terrain.GATES
_RAILS = (
    (0, -1, at.RAIL_ACROSS, 0, 0),
    (-1, 0, at.RAIL_DOWN, 0, 0),
    (1, 0, at.RAIL_DOWN, 16, 0),
    (0, 1, at.RAIL_ACROSS, 0, 16),
)
"""The side of a tile, and the rail that guards it, with its place."""
_DEEPER = bytes(each - (each in (ink(WATER, 3), ink(WATER, 4))) for each in range(256))


def draw_liquids(canvas: Canvas) -> None:
    if (cells := canvas.floors == ord(terrain.WATER)).any():
        _water(canvas, cells)
    if (cells := canvas.floors == ord(terrain.LAVA)).any():
        _lava(canvas, cells)


def _basin(canvas: Canvas, cells: Grid) -> Grid:
    """Draws the bank that faces the viewer, and returns the surface below it."""
    paved = blurred(canvas.floors == ord(terrain.PAVING), 10) > 0.1
    natural = blurred(cells, 7) + 0.24 * noise(at.WOBBLE) > 0.47
    hollow = np.where(paved, blurred(cells, 3) > 0.5, natural)
    beach = blurred(canvas.floors == ord(terrain.SAND), 8) > 0.15
    level: Grid = hollow & (moved(hollow, 0, 4) | beach)
    bank = hollow & ~level
    canvas.tint(grown(hollow), DIMMER)
    canvas.tint(grown(grown(hollow), 2) & beach, DIMMER)
    canvas.tint(bank, DARK)
    streaks = (sheet(at.GRAIN)[:1] > 170).astype(np.uint8)
    canvas.fill(bank & ~paved & moved(hollow, 0, 1), ink(EARTH, 6) - 2 * streaks)
    canvas.fill(bank & moved(level, 0, -1), ink(EARTH, 2))
    return level


def _water(canvas: Canvas, cells: Grid) -> None:
    level = _basin(canvas, cells)
    canvas.fill(level, sheet(at.WATER))
    depth = blurred(cells, 14) + ragged(0.12, 0.05)
    canvas.tint(level & (depth > 0.9), _DEEPER)
    # Rings a pixel wide, numbered from the shore, so that cycling rolls a wave in.
    canvas.fill(level & ~shrunk(level), ink(WATER, 7))
    inner, swell = shrunk(level), (sheet(at.DRIFT) >> 5).astype(np.uint8)
    for ring in range(5):
        outer, inner = inner, shrunk(inner)
        if ring < 2:
            canvas.fill(outer & ~inner, ink(WATER, 6 - ring))
        elif ring != 3:
            waves = ink(WATER, CYCLED[0]) + (swell + 8 - ring) % 8
            canvas.fill(outer & ~inner & (sheet(at.WOBBLE) > 50 + 20 * ring), waves)


def _lava(canvas: Canvas, cells: Grid) -> None:
    if not canvas.sparse:
        canvas.tint(blurred(cells, 8) + 0.3 * noise(at.GRAIN) > 0.3, EMBERS)
    level = _basin(canvas, cells)
    canvas.fill(grown(level), ink(LAVA, 3))
    canvas.fill(level, ink(LAVA, 7))
    canvas.fill(shrunk(level), sheet(at.LAVA))


def draw_bridges(canvas: Canvas) -> None:
    if not (cells := canvas.letters == ord(terrain.BRIDGE)).any():
        return
    grids, deck = canvas.grids, blocks(cells)
    wet = blocks(canvas.floors == ord(terrain.WATER))
    canvas.tint(moved(deck, 2, 5) & wet, DARK)
    places = list(canvas.tiles(cells))
    for column, row in places:
        across = grids.runs_across(column, row, _LANDINGS)
        planks = tile(at.DECK_ACROSS if across else at.DECK_DOWN).sprite
        area = column % 4 * 16, row % 4 * 16, 16, 16
        canvas.surface.copy(planks, 16 * column, 16 * row, area=area)
    for dx, dy, rail, x, y in _RAILS:
        for column, row in places:
            if grids.letter(column + dx, row + dy) in terrain.WATER + terrain.LAVA:
                tile(rail).draw(canvas.surface, 16 * column + x, 16 * row + y)


_ODDS = 32
"""Each entry of the lists below turns up on one tile in so many."""
_ON_GRASS = (
    [at.TUFT] * 5 + [at.BLOOM, at.PEBBLE],
    [at.FERN] * 6 + [at.TOADSTOOL] * 2 + [at.LEAVES, at.PEBBLE],
    [at.TUFT] * 5 + [at.FERN, at.BLOOM],
    [at.TUFT, at.RUBBLE] * 2 + [at.LEAVES] * 4,
    [at.TOADSTOOL, at.FERN, at.BONES] * 2,
    [at.BONES, at.PEBBLE, at.CRACK],
)
_ON_PAVING = (
    [at.MOSS],
    [at.MOSS] * 4 + [at.LEAVES],
    [at.CRACK],
    [at.CRACK, at.MOSS] * 3 + [at.RUBBLE, at.TUFT, at.LEAVES],
    [at.CRACK] * 3 + [at.MOSS, at.MOSS, at.BONES, at.PEBBLE],
    [at.RUNE],
)
_LITTER = {
    terrain.GRASS: _ON_GRASS,
    terrain.PAVING: _ON_PAVING,
    terrain.PATH: ([at.PEBBLE] * 2,) * 6,
    terrain.SAND: ([at.SHELL] * 3,) * 6,
}
_IN_SHALLOWS = [at.REED] * 7 + [at.LILY] * 4
_BED = ((3, 5), (11, 7), (6, 12), (14, 14))


def scatter(canvas: Canvas) -> None:
    grids = canvas.grids
    chosen = tile_hash(canvas.columns, canvas.rows, 1) % _ODDS < len(_IN_SHALLOWS)
    for column, row in canvas.tiles(canvas.letters == ord(terrain.FLOWERS)):
        for number, (x, y) in enumerate(_BED[: 1 if canvas.sparse else None]):
            chance = tile_hash(column, row, number)
            colour = tile_hash(column // 3, row // 2) if chance & 48 else chance >> 6
            x, y = 16 * column + x + chance % 4 - 2, 16 * row + y + (chance >> 2) % 4 - 2
            tile(at.BLOOM + colour % at.VARIANTS).draw(canvas.surface, x, y)
    if canvas.sparse:
        return
    for column, row in canvas.tiles(chosen & among(canvas.letters, b".-:_~")):
        letter, style = grids.letter(column, row), grids.style(column, row)
        chance = tile_hash(column, row, 2)
        if letter == terrain.WATER:
            shallow = style < at.DUNGEON and not _around(grids, column, row).isdisjoint(".,T")
            lilies = [at.LILY] * (style < at.DUNGEON and chance < 9999)
            choices = _IN_SHALLOWS if shallow else lilies
        else:
            choices = _LITTER[letter][style]
        x, y = 16 * column + 6 + (chance >> 2) % 5, 16 * row + 9 + (chance >> 5) % 4
        if (pick := tile_hash(column, row, 3) % len(_IN_SHALLOWS)) < len(choices):
            tile(choices[pick] + chance % at.VARIANTS).draw(canvas.surface, x, y)
        elif (
            style == at.KEEP
            and column % 4 == row % 4 == 1
            and _around(grids, column, row) == {terrain.PAVING}
        ):
            tile(at.RUG).draw(canvas.surface, 16 * column + 8, 16 * row + 8)


def _around(grids: MapGrids, column: int, row: int) -> set[str]:
    return {grids.letter(column + dx, row + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
