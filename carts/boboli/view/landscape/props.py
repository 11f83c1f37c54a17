"""Trees, boulders, pillars, signs and cottages, with their shadows."""

from vbios import Surface

from ...rules import terrain
from ..banks import Picture
from . import catalogue as at
from .cottages import cottage
from .plot import SIDE, TILES, Plot, Standing, cut_out, prop
from .survey import Survey, among, luck
from .tints import UNGILDED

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


def raise_props(plot: Plot, shadows: Surface) -> list[Standing]:
    """All the props of a row of tiles share one picture, so thick woods cost a blit a row."""
    survey, left = plot.survey, 16 * plot.column
    rows: dict[int, list[int]] = {}
    for column, row in plot.tiles(among(plot.letters, _TALL)):
        rows.setdefault(row, []).append(column)
    strip, standing = Surface(SIDE, TALLEST + 20), []
    for row, columns in rows.items():
        strip.clear()
        strip.camera(left, 16 * row - TALLEST)
        # Every other one goes behind, or a hedge of crowns would overlap like roof tiles.
        for column in sorted(columns, key=lambda column: (column + row) % 2):
            letter = survey.letter(column, row)
            if letter == terrain.HOUSE:
                shadows.fill_rect(16 * column + 2, 16 * row, 20, 20, 1)
                _slice_cottage(strip, survey, column, row, 16 * column - left)
                continue
            picture, x, y = _placed(survey, letter, column, row)
            _, wide, deep = _PROPS[letter]
            shadows.fill_ellipse(x + wide // 3, y, wide, deep, 1)
            picture.draw(strip, x, y, UNGILDED if plot.stark else None)
        if 0 <= row - plot.row < TILES:
            standing += cut_out(strip.pixels, left, 16 * row - TALLEST, 16 * row + FOOT - 2)
    return standing


def _placed(survey: Survey, letter: str, column: int, row: int) -> tuple[Picture, int, int]:
    number, x, y = _PROPS[letter][0], 16 * column + 8, 16 * row + FOOT
    chance, style = luck(column, row, 6), survey.style(column, row)
    if letter == terrain.TREE:
        # Its kind comes from a tile nearby, so that woods mingle where regions meet.
        nearby = survey.style(column + (chance >> 8) % 3 - 1, row + (chance >> 11) % 3 - 1)
        style = nearby if max(style, nearby) < at.DUNGEON else style
        x += (chance >> 2) % 5 - 2
        y += (chance >> 5) % 3 - 2 + 3 * ((column + row) % 2)
    if number < at.FLAME:
        number += at.VARIANTS * style + chance % at.VARIANTS
    return prop(number), x, y


def _slice_cottage(strip: Surface, survey: Survey, column: int, row: int, x: int) -> None:
    home = survey.cottages[column, row]
    top = 0 if row == home.row else TALLEST
    strip.clip(x - 4, top, 24, TALLEST + 16 - top)
    cottage(home.width, home.height).draw(strip, 16 * home.column, 16 * home.row)
    strip.clip()
