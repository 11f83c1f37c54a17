"""Paints trees, boulders, pillars, signs, cottages and walls, with their shadows."""

from functools import lru_cache

import numpy as np

from vbios import Surface

from ...rules import terrain
from .. import ramps
from ..banks import Picture, Standing
from ..palette import DARK
from . import catalogue as at
from .canvas import (
    MARGIN,
    SIDE,
    SPAN,
    TILES,
    Canvas,
    Grid,
    MapGrids,
    among,
    blocks,
    cut_out,
    grown,
    moved,
    prop,
    sheet,
    shrunk,
    tile,
    tile_hash,
)
from .lighting import BRIGHTER, DIMMER, GLOOM, UNGILDED

FOOT = 12
"""Where a prop stands in its tile."""
TALLEST = 32
"""How far above its tile anything reaches."""
_PROPS = {
    terrain.TREE: (at.TREE, 14, 8),
    terrain.BOULDER: (at.BOULDER, 9, 4),
    terrain.PILLAR: (at.PILLAR, 10, 4),
    terrain.BRAZIER: (at.BRAZIER, 5, 2),
    terrain.SIGN: (at.SIGN, 6, 2),
}
"""The first picture of each, and the radii of its shadow."""
_TALL = "".join([*_PROPS, terrain.HOUSE]).encode()


def draw_props(canvas: Canvas, shadows: Surface) -> list[Standing]:
    """All the props of a row of tiles share one picture, so thick woods cost a blit a row."""
    grids, left = canvas.grids, 16 * canvas.column
    rows: dict[int, list[int]] = {}
    for column, row in canvas.tiles(among(canvas.letters, _TALL)):
        rows.setdefault(row, []).append(column)
    strip, standing = Surface(SIDE, TALLEST + 20), []
    for row, columns in rows.items():
        strip.clear()
        strip.camera(left, 16 * row - TALLEST)
        # Every other one goes behind, or a hedge of crowns would overlap like roof tiles.
        for column in sorted(columns, key=lambda column: (column + row) % 2):
            letter = grids.letter(column, row)
            if letter == terrain.HOUSE:
                shadows.fill_rect(16 * column + 2, 16 * row, 20, 20, 1)
                _slice_cottage(strip, grids, column, row, 16 * column - left)
                continue
            picture, x, y = _placed(grids, letter, column, row)
            _, wide, deep = _PROPS[letter]
            shadows.fill_ellipse(x + wide // 3, y, wide, deep, 1)
            picture.draw(strip, x, y, UNGILDED if canvas.sparse else None)
        if 0 <= row - canvas.row < TILES:
            standing += cut_out(strip.pixels, left, 16 * row - TALLEST, 16 * row + FOOT - 2)
    return standing


def _placed(grids: MapGrids, letter: str, column: int, row: int) -> tuple[Picture, int, int]:
    number, x, y = _PROPS[letter][0], 16 * column + 8, 16 * row + FOOT
    chance, style = tile_hash(column, row, 6), grids.style(column, row)
    if letter == terrain.TREE:
        # Its kind comes from a tile nearby, so that woods mingle where regions meet.
        nearby = grids.style(column + (chance >> 8) % 3 - 1, row + (chance >> 11) % 3 - 1)
        style = nearby if max(style, nearby) < at.DUNGEON else style
        x += (chance >> 2) % 5 - 2
        y += (chance >> 5) % 3 - 2 + 3 * ((column + row) % 2)
    if number < at.FLAME:
        number += at.VARIANTS * style + chance % at.VARIANTS
    return prop(number), x, y


def _slice_cottage(strip: Surface, grids: MapGrids, column: int, row: int, x: int) -> None:
    home = grids.cottages[column, row]
    top = 0 if row == home.row else TALLEST
    strip.clip(x - 4, top, 24, TALLEST + 16 - top)
    cottage(home.width, home.height).draw(strip, 16 * home.column, 16 * home.row)
    strip.clip()


_EAVES, _RISE, _HEADROOM = 3, 10, 16


@lru_cache(maxsize=64)
def cottage(columns: int, rows: int) -> Picture:
    """Anchored at the north-west corner of its tiles."""
    width, foot = 16 * columns, _HEADROOM + 16 * rows
    surface = Surface(width + 2 * _EAVES + 2, foot + 2)
    surface.camera(-_EAVES - 1, 0)
    plaster = tile(at.PLASTER).sprite
    eaves = foot - plaster.height
    for column in range(columns):
        surface.copy(plaster, 16 * column, eaves, area=(column % 2 * 16, 0, 16, plaster.height))
        part = at.DOOR if column == columns // 2 else at.WINDOW
        prop(part).draw(surface, 16 * column + 8, foot - 1)
    surface.rect(0, eaves - 1, width, plaster.height + 1, ramps.ink(ramps.EARTH, 2))
    ridge = _thatch(surface, _HEADROOM - _RISE, eaves + 2)
    if columns > 1:
        prop(at.CHIMNEY).draw(surface, width - 13, ridge + 3)
    if rows > 2:
        for x in range(24, width - 16, 32):
            prop(at.DORMER).draw(surface, x, eaves - 7)
    return Picture(surface, _EAVES + 1, _HEADROOM)


def _thatch(surface: Surface, top: int, bottom: int) -> int:
    """A hipped roof, lit from the west. Returns the row of its ridge."""
    y, x = np.mgrid[: surface.height, : surface.width]
    inset = np.minimum(x, surface.width - 1 - x)
    ridge, hip = top + (bottom - top) * 3 // 10, min(surface.width // 4, 16)
    corner = np.maximum(7 - inset, 0) ** 2
    roof = (inset > 0) & (y >= top + corner // 5) & (y < bottom - corner // 14 - (x % 5 == 0))
    slope = np.where(y < ridge, (y - top) / (ridge - top), (bottom - y) / (bottom - ridge))
    end = inset < hip * slope
    straw = tile(at.THATCH).sprite.pixels.astype(np.intp) % 16
    shades = np.where(end, straw[x % 64, y % 64], straw[(y - bottom) % 64, x % 64])
    shades += np.where(end, np.where(x == inset, 1, -4), np.where(y < ridge, -3, -1))
    binding = ~end & (abs(y - ridge) < 3)
    shades = np.where(binding, 13 - 5 * ((x + abs(y - ridge)) % 4 == 0), shades)
    shades -= 3 * (~end & (y == ridge + 3)) + 3 * (y > bottom - 4)
    shades = np.where(shrunk(roof), shades.clip(3, 15), 2)
    surface.pixels[roof] = 16 * ramps.EARTH + shades[roof]
    return ridge


_LIP = 16 - at.WALL_HEIGHT
_LOW_ROWS = (np.arange(SPAN) % 16 >= _LIP)[:, None]
_OUTLINE = ramps.ink(ramps.STONE, 1)


def wall_shadow(canvas: Canvas) -> Grid:
    solid = blocks(canvas.letters == ord(terrain.STONE))
    shadow: Grid = moved(solid, 5, 3) | moved(solid, 2, 1) | moved(solid, 5, 0)
    return shadow


def draw_walls(canvas: Canvas) -> list[Standing]:
    """Returns the copings, which stand in front of whoever is just north of a wall."""
    if not (cells := canvas.letters == ord(terrain.STONE)).any():
        return []
    solid, fronts = blocks(cells), cells & ~moved(cells, 0, -1)
    face = blocks(fronts) & _LOW_ROWS
    whole = solid | moved(solid, 0, -at.WALL_RISE)
    top = whole & ~face
    styles = blocks(canvas.styles)
    styles = np.where(solid, styles, moved(styles, 0, -at.WALL_RISE))
    for style in set(canvas.styles[cells].tobytes()):
        canvas.fill(top & (styles == style), sheet(at.WALL_TOP + style))
        canvas.fill(face & (styles == style), sheet(at.WALL_FACE + style))
    core = shrunk(shrunk(top, 4), 4) & (styles >= at.DUNGEON)
    canvas.tint(core, GLOOM)
    canvas.tint(shrunk(core, 2), DARK)
    canvas.tint(grown(core) & ~core, BRIGHTER)
    inner = shrunk(whole)
    canvas.tint(top & ~(moved(inner, 1, 0) & moved(inner, 0, 1) & moved(top, 0, -1)), BRIGHTER)
    canvas.tint(whole & ~moved(inner, -1, 0), DIMMER)
    canvas.fill(whole & ~inner | face & grown(top) & ~moved(top, 0, 1), _OUTLINE)
    for column, row in canvas.tiles(fronts & (canvas.columns % 4 == 0), reach=0):
        chance, style = tile_hash(column, row, 4), canvas.grids.style(column, row)
        if chance % 3 == 0 or style == at.KEEP:
            hanging = prop(at.HANGING + 2 * style + (chance >> 4) % 2)
            hanging.draw(canvas.surface, 16 * column, 16 * row)
    visible = canvas.pixels * (whole & ~(solid & moved(solid, 0, _LIP)))
    coping = visible[MARGIN - at.WALL_RISE :, MARGIN:-MARGIN]
    x, y = 16 * canvas.column, 16 * canvas.row
    return [
        piece
        for down in range(0, SIDE, 16)
        for piece in cut_out(
            coping[down : down + at.WALL_RISE + _LIP], x, y + down - at.WALL_RISE, y + down
        )
    ]


def has_torch(grids: MapGrids, column: int, row: int) -> bool:
    return (
        column % 4 == 2
        and grids.style(column, row) >= at.DUNGEON
        and (column % 8 == 2 or tile_hash(column, row, 5) % 2 == 0)
        and grids.letter(column, row + 1) in terrain.FLOORS
    )
