"""A finished square of land: its ground, its rows of tall things, and whatever in it moves."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from vbios import Surface

from ...rules import terrain
from ..banks import Picture
from ..inks import DARK
from . import catalogue as at
from .cottages import cottage
from .floors import lay_carpet, lay_floors
from .litter import scatter
from .plot import MARGIN, SIDE, TILES, Plot, prop
from .survey import Grid, Survey, among, luck
from .walls import build_walls, has_torch, wall_shadow
from .waters import lay_bridges, pour

Standing = tuple[int, Picture, int, int, bytes | None]
"""The ground's y to sort by, a picture, its place, and a table for its inks."""

FOOT = 12
"""Where a prop stands in its tile."""
TALLEST = 32
"""How far above its tile anything reaches."""
_PROPS = {
    terrain.TREE: (at.TREE, 14, 7),
    terrain.BOULDER: (at.BOULDER, 9, 4),
    terrain.PILLAR: (at.PILLAR, 10, 4),
    terrain.BRAZIER: (at.BRAZIER, 5, 2),
    terrain.SIGN: (at.SIGN, 6, 2),
}
"""The first picture of each, and the radii of its shadow."""
_MOVING = terrain.SPIKES + terrain.SHRINE + terrain.BRAZIER + terrain.GATES + terrain.STONE


class Fixture(NamedTuple):
    """Something that is drawn afresh in each frame. A wall stands for the torch on it."""

    letter: str
    column: int
    row: int
    across: bool


class Square(NamedTuple):
    ground: Surface
    rows: list[Standing]
    fixtures: list[Fixture]


@lru_cache(maxsize=96)
def square(survey: Survey, across: int, down: int, stark: bool) -> Square:
    plot = Plot(survey, across, down, stark)
    for paint in (lay_floors, pour, lay_carpet, lay_bridges, scatter):
        paint(plot)
    shadows = plot.layer()
    strips: dict[int, Surface] = defaultdict(lambda: Surface(SIDE, TALLEST + 18))
    _raise_props(plot, shadows, strips)
    plot.tint((shadows.pixels > 0) | wall_shadow(plot), DARK)
    coping = build_walls(plot)
    ground = Surface.from_array(plot.pixels[MARGIN:-MARGIN, MARGIN:-MARGIN])
    rows = [
        _standing(strip.pixels, 16 * plot.column, 16 * row - TALLEST, 16 * row + FOOT - 2)
        for row, strip in strips.items()
    ]
    return Square(ground, [row for row in rows if row] + _copings(plot, coping), _fixtures(plot))


def _raise_props(plot: Plot, shadows: Surface, strips: dict[int, Surface]) -> None:
    """All the props of a row of tiles share one picture, so thick woods cost a blit a row."""
    survey = plot.survey
    for column, row in plot.tiles(among(plot.letters, "".join([*_PROPS, terrain.HOUSE]).encode())):
        letter, x, y = survey.letter(column, row), 16 * column, 16 * row
        strip = strips[row] if 0 <= row - plot.row < TILES else None
        if strip:
            strip.camera(16 * plot.column, y - TALLEST)
            strip.clip()
        if letter == terrain.HOUSE:
            shadows.fill_rect(x + 2, y, 20, 20, 1)
            if strip:
                _slice_cottage(strip, survey, column, row, x - 16 * plot.column)
            continue
        picture, x, y = _placed(survey, letter, column, row)
        _, wide, deep = _PROPS[letter]
        shadows.fill_ellipse(x + wide // 3, y + 1, wide, deep, 1)
        if strip:
            picture.draw(strip, x, y)


def _placed(survey: Survey, letter: str, column: int, row: int) -> tuple[Picture, int, int]:
    number, x, y = _PROPS[letter][0], 16 * column + 8, 16 * row + FOOT
    chance, style = luck(column, row, 6), survey.style(column, row)
    if letter == terrain.TREE:
        # Its kind comes from a tile nearby, so that woods mingle where regions meet.
        nearby = survey.style(column + (chance >> 8) % 3 - 1, row + (chance >> 11) % 3 - 1)
        style = nearby if max(style, nearby) < at.DUNGEON else style
        x, y = x + (chance >> 2) % 3 - 2 + row % 2 * 2, y + (chance >> 5) % 3 - 1
        if survey.letter(column - 1, row) == survey.letter(column + 1, row) == letter:
            x += 3 if row % 2 else -3
    if number < at.FLAME:
        number += at.VARIANTS * style + chance % at.VARIANTS
    return prop(number), x, y


def _slice_cottage(strip: Surface, survey: Survey, column: int, row: int, x: int) -> None:
    home = survey.cottages[column, row]
    top = 0 if row == home.row else TALLEST
    strip.clip(x - 4, top, 24, TALLEST + 16 - top)
    cottage(home.width, home.height).draw(strip, 16 * home.column, 16 * home.row)


def _copings(plot: Plot, coping: Grid | None) -> list[Standing]:
    if coping is None:
        return []
    found = []
    for y in range(0, SIDE, 16):
        pixels = coping[MARGIN + y - at.WALL_RISE : MARGIN + y, MARGIN:-MARGIN]
        depth = 16 * plot.row + y
        found.append(_standing(pixels, 16 * plot.column, depth - at.WALL_RISE, depth))
    return [each for each in found if each]


def _standing(pixels: Grid, x: int, y: int, depth: int) -> Standing | None:
    rows, columns = np.flatnonzero(pixels.any(axis=1)), np.flatnonzero(pixels.any(axis=0))
    if not len(rows):
        return None
    top, left = int(rows[0]), int(columns[0])
    sprite = Surface.from_array(pixels[top : rows[-1] + 1, left : columns[-1] + 1])
    return depth, Picture(sprite, 0, 0), x + left, y + top, None


def _fixtures(plot: Plot) -> list[Fixture]:
    survey, found = plot.survey, []
    for column, row in plot.tiles(among(plot.letters, _MOVING.encode())):
        if not (0 <= column - plot.column < TILES and 0 <= row - plot.row < TILES):
            continue
        letter = survey.letter(column, row)
        if letter != terrain.STONE or has_torch(survey, column, row):
            across = letter in terrain.GATES and survey.runs_across(column, row, "#TOI*H~&")
            found.append(Fixture(letter, column, row, across))
    return found
