"""Builds walls: a top with lit edges, and a face wherever there is no wall to the south."""

import numpy as np

from ... import ramps
from ...rules import terrain
from ..inks import DARK
from . import catalogue as at
from .plot import (
    MARGIN,
    SIDE,
    SPAN,
    Plot,
    Standing,
    blocks,
    cut_out,
    grown,
    moved,
    prop,
    sheet,
    shrunk,
)
from .survey import Grid, Survey, luck
from .tints import BRIGHTER, DIMMER, GLOOM

_LIP = 16 - at.WALL_HEIGHT
_LOW_ROWS = (np.arange(SPAN) % 16 >= _LIP)[:, None]
_OUTLINE = ramps.ink(ramps.STONE, 1)


def wall_shadow(plot: Plot) -> Grid:
    solid = blocks(plot.letters == ord(terrain.STONE))
    shadow: Grid = moved(solid, 5, 3) | moved(solid, 2, 1) | moved(solid, 5, 0)
    return shadow


def build_walls(plot: Plot) -> list[Standing]:
    """Returns the copings, which stand in front of whoever is just north of a wall."""
    if not (cells := plot.letters == ord(terrain.STONE)).any():
        return []
    solid, fronts = blocks(cells), cells & ~moved(cells, 0, -1)
    face = blocks(fronts) & _LOW_ROWS
    whole = solid | moved(solid, 0, -at.WALL_RISE)
    top = whole & ~face
    styles = blocks(plot.styles)
    styles = np.where(solid, styles, moved(styles, 0, -at.WALL_RISE))
    for style in set(plot.styles[cells].tobytes()):
        plot.fill(top & (styles == style), sheet(at.WALL_TOP + style))
        plot.fill(face & (styles == style), sheet(at.WALL_FACE + style))
    core = shrunk(shrunk(top, 4), 4) & (styles >= at.DUNGEON)
    plot.tint(core, GLOOM)
    plot.tint(shrunk(core, 2), DARK)
    plot.tint(grown(core) & ~core, BRIGHTER)
    inner = shrunk(whole)
    plot.tint(top & ~(moved(inner, 1, 0) & moved(inner, 0, 1) & moved(top, 0, -1)), BRIGHTER)
    plot.tint(whole & ~moved(inner, -1, 0), DIMMER)
    plot.fill(whole & ~inner | face & grown(top) & ~moved(top, 0, 1), _OUTLINE)
    for column, row in plot.tiles(fronts & (plot.columns % 4 == 0), reach=0):
        chance, style = luck(column, row, 4), plot.survey.style(column, row)
        if chance % 3 == 0 or style == at.KEEP:
            prop(at.HANGING + 2 * style + (chance >> 4) % 2).draw(
                plot.surface, 16 * column, 16 * row
            )
    coping = (plot.pixels * (whole & ~(solid & moved(solid, 0, _LIP))))[
        MARGIN - at.WALL_RISE :, MARGIN:-MARGIN
    ]
    x, y = 16 * plot.column, 16 * plot.row
    return [
        piece
        for down in range(0, SIDE, 16)
        for piece in cut_out(
            coping[down : down + at.WALL_RISE + _LIP], x, y + down - at.WALL_RISE, y + down
        )
    ]


def has_torch(survey: Survey, column: int, row: int) -> bool:
    return (
        column % 4 == 2
        and survey.style(column, row) >= at.DUNGEON
        and (column % 8 == 2 or luck(column, row, 5) % 2 == 0)
        and survey.letter(column, row + 1) in terrain.FLOORS
    )
