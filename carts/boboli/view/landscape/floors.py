"""Lays grass, paths, sand, paving and carpet, each with its edge."""

from functools import cache

import numpy as np

from ... import ramps
from ...rules import terrain
from . import catalogue as at
from .plot import SPAN, Plot, blocks, blurred, grown, moved, noise, ragged, sheet, shrunk
from .survey import Grid, among, luck
from .tints import BRIGHT, DIM, DIMMER

_LAYERS = terrain.PATH + terrain.SAND + terrain.PAVING + terrain.CARPET + "~&"
"""From the lowest. Each runs on under the higher ones beside it, so no grass shows between."""
_EVERYWHERE = np.ones((SPAN, SPAN), bool)
_STARK = {
    at.TURF: (ramps.ink(ramps.LEAF, 1), ramps.ink(ramps.GRASS, 15)),
    at.TRACK: (ramps.ink(ramps.EARTH, 5), ramps.ink(ramps.EARTH, 5)),
    at.FLAGSTONES: (ramps.ink(ramps.STONE, 1), ramps.ink(ramps.STONE, 9)),
    at.SAND: (ramps.ink(ramps.EARTH, 5), ramps.ink(ramps.EARTH, 15)),
}


def lay_floors(plot: Plot) -> None:
    regions = _regions(plot)
    _cover(plot, _EVERYWHERE, at.TURF, regions)
    if not plot.stark:
        patches = blurred(luck(plot.columns, plot.rows) & 1, 12) + ragged(0.35, 0.22)
        plot.tint(patches < 0.3, DIM)
        plot.tint(patches > 0.78, BRIGHT)
    for letter, first in ((terrain.PATH, at.TRACK), (terrain.SAND, at.SAND)):
        if (cells := _spread(plot, letter)).any():
            mask = blurred(cells) + ragged(0.42, 0.16) > 0.48
            _cover(plot, mask, first, regions if first == at.TRACK else [(0, _EVERYWHERE)])
            _sink(plot, mask)
    if (cells := _spread(plot, terrain.PAVING)).any():
        mask = blurred(cells, 4) + ragged(0.6, 0.1) > 0.46
        styles = blocks(plot.styles)
        _cover(plot, mask, at.FLAGSTONES, [(style, styles == style) for style, _ in regions])
        _sink(plot, mask)


def lay_carpet(plot: Plot) -> None:
    if not (cells := plot.floors == ord(terrain.CARPET)).any():
        return
    mask = blocks(cells)
    plot.tint(moved(mask, 1, 1), DIMMER)
    for inks in ((ramps.LAVA, 2), (ramps.GOLD, 10), (ramps.GOLD, 7), (ramps.LAVA, 2)):
        plot.fill(mask, ramps.ink(*inks))
        mask = shrunk(mask)
    plot.fill(mask, sheet(at.CARPET))


def _spread(plot: Plot, letter: str) -> Grid:
    own = plot.floors == ord(letter)
    higher = among(plot.floors, _LAYERS[_LAYERS.index(letter) + 1 :].encode())
    cells: Grid = own | higher & grown(own)
    return cells


def _regions(plot: Plot) -> list[tuple[int, Grid]]:
    """Each style here with its pixels. They meet in a wandering, speckled border."""
    first, *others = sorted(set(plot.styles.tobytes()))
    found: list[tuple[int, Grid]] = [(first, _EVERYWHERE)]
    for style in others:
        field = blurred(plot.styles >= style, 14) + 0.4 * noise(at.DRIFT) + ragged(0.3, 0.28)
        found.append((style, field > 0.5))
    return found


def _cover(plot: Plot, mask: Grid, first: int, regions: list[tuple[int, Grid]]) -> None:
    for style, where in regions:
        plot.fill(mask & where, _stark(first, style) if plot.stark else sheet(first + style))


def _sink(plot: Plot, mask: Grid) -> None:
    """Sets a floor a little below the grass, which shades its upper edge."""
    if plot.stark:
        plot.fill(mask & ~shrunk(mask), ramps.ink(ramps.EARTH, 12))
        return
    plot.tint(mask & ~(moved(mask, 0, 2) & moved(mask, 1, 0)), DIMMER)
    plot.tint(~mask & (moved(mask, 0, -1) | moved(mask, -1, 0)), DIMMER)
    plot.tint(~mask & moved(mask, 0, 1), BRIGHT)


@cache
def _stark(first: int, style: int) -> Grid:
    """For four colours or fewer: a dark floor that keeps only its deepest marks."""
    shades = sheet(first + style) % 16
    marks = shades <= np.median(shades) - 2
    plain, marked = _STARK[first]
    return np.where(marks, marked, plain).astype(np.uint8)
