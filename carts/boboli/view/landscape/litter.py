"""Scatters small things over the floors, by a hash of each tile's place."""

from ...rules import terrain
from . import catalogue as at
from .plot import Plot, tile
from .survey import Survey, among, luck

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


def scatter(plot: Plot) -> None:
    survey = plot.survey
    lucky = luck(plot.columns, plot.rows, 1) % _ODDS < len(_IN_SHALLOWS)
    for column, row in plot.tiles(plot.letters == ord(terrain.FLOWERS)):
        for number, (x, y) in enumerate(_BED[: 1 if plot.stark else None]):
            chance = luck(column, row, number)
            colour = luck(column // 3, row // 2) if chance & 48 else chance >> 6
            x, y = 16 * column + x + chance % 4 - 2, 16 * row + y + (chance >> 2) % 4 - 2
            tile(at.BLOOM + colour % at.VARIANTS).draw(plot.surface, x, y)
    if plot.stark:
        return
    for column, row in plot.tiles(lucky & among(plot.letters, b".-:_~")):
        letter, style = survey.letter(column, row), survey.style(column, row)
        chance = luck(column, row, 2)
        if letter == terrain.WATER:
            shallow = style < at.DUNGEON and not _around(survey, column, row).isdisjoint(".,T")
            choices = (
                _IN_SHALLOWS if shallow else [at.LILY] * (style < at.DUNGEON and chance < 9999)
            )
        else:
            choices = _LITTER[letter][style]
        x, y = 16 * column + 6 + (chance >> 2) % 5, 16 * row + 9 + (chance >> 5) % 4
        if (pick := luck(column, row, 3) % len(_IN_SHALLOWS)) < len(choices):
            tile(choices[pick] + chance % at.VARIANTS).draw(plot.surface, x, y)
        elif (
            style == at.KEEP
            and column % 4 == row % 4 == 1
            and _around(survey, column, row) == {terrain.PAVING}
        ):
            tile(at.RUG).draw(plot.surface, 16 * column + 8, 16 * row + 8)


def _around(survey: Survey, column: int, row: int) -> set[str]:
    return {survey.letter(column + dx, row + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
