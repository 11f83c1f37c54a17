"""A square of land while it is being painted."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from vbios import Surface

from ..banks import Picture, bank
from . import catalogue as at
from .survey import BORDER, Grid, Survey

Standing = tuple[int, Picture, int, int, bytes | None]
"""The ground's y to sort by, a picture, its place, and a table for its inks."""

TILES = 8
SIDE = 16 * TILES
MARGIN = 16
"""Pixels painted all round and then thrown away, so that neighbouring squares agree."""
SPAN = SIDE + 2 * MARGIN
_REACH = 3
"""How many tiles beyond the square have a say in it."""
_CELLS = TILES + 2 * _REACH
_OWN = slice(_REACH - 1, 1 - _REACH)


class Plot:
    """Its grids have a cell for each tile in reach, and its masks one for each pixel."""

    def __init__(self, survey: Survey, across: int, down: int, stark: bool) -> None:
        self.survey, self.stark = survey, stark
        self.column, self.row = across * TILES, down * TILES
        left, top = self.column + BORDER - _REACH, self.row + BORDER - _REACH
        window = np.s_[top : top + _CELLS, left : left + _CELLS]
        self.letters, self.floors = survey.letters[window], survey.floors[window]
        self.styles = survey.styles[window]
        self.rows, self.columns = np.ogrid[top : top + _CELLS, left : left + _CELLS]
        self.surface, self._stencil = self.layer(), Surface(SPAN, SPAN)
        self.pixels = self.surface.pixels

    def layer(self) -> Surface:
        """A clear surface over the plot, drawn on in map pixels."""
        surface = Surface(SPAN, SPAN)
        surface.camera(16 * self.column - MARGIN, 16 * self.row - MARGIN)
        return surface

    def tiles(self, wanted: Grid, reach: int = 1) -> Iterator[tuple[int, int]]:
        """The column and row of each wanted cell within `reach` of the square, in reading order."""
        near = slice(_REACH - reach, _REACH + TILES + reach)
        for down, across in np.argwhere(wanted[near, near]).tolist():
            yield self.column - reach + across, self.row - reach + down

    def fill(self, mask: Grid, inks: Grid | int) -> None:
        np.copyto(self.pixels, inks, where=mask)

    def tint(self, mask: Grid, table: bytes) -> None:
        self._stencil.pixels[:] = mask.view(np.uint8)
        self.surface.shade(self._stencil, 16 * self.column - MARGIN, 16 * self.row - MARGIN, table)


def blocks(grid: Grid) -> Grid:
    """A grid as square tiles of pixels."""
    return grid[_OWN, _OWN].repeat(16, 0).repeat(16, 1)


def blurred(grid: Grid, spread: int = 6) -> Grid:
    """A grid as a smooth field of pixels, which is 0.5 on a straight edge between 0 and 1."""
    weights = _weights(spread)
    field: Grid = weights @ grid.astype(np.float32) @ weights.T
    return field


@cache
def _weights(spread: int) -> Grid:
    """In 256ths, so that every sum is exact and all processors draw the same shores."""
    gaps = np.arange(SPAN)[:, None] + 0.5 - 16 * (np.arange(_CELLS + 1) - _OWN.start)
    past = np.clip(gaps / (4.6 * spread) + 0.5, 0, 1)
    past = np.round(256 * past * past * (3 - 2 * past)) / 256
    weights: Grid = (past[:, :-1] - past[:, 1:]).astype(np.float32)
    return weights


def moved(mask: Grid, dx: int, dy: int) -> Grid:
    """What wraps round lands in the margin."""
    flat, by = mask.ravel(), -(dy * mask.shape[1] + dx)
    return np.concatenate((flat[by:], flat[:by])).reshape(mask.shape)


def grown(mask: Grid, by: int = 1) -> Grid:
    wide = mask | moved(mask, by, 0) | moved(mask, -by, 0)
    tall: Grid = wide | moved(wide, 0, by) | moved(wide, 0, -by)
    return tall


def shrunk(mask: Grid, by: int = 1) -> Grid:
    return ~grown(~mask, by)


def cut_out(pixels: Grid, x: int, y: int, depth: int) -> list[Standing]:
    """The smallest picture that holds these pixels, if any of them show."""
    rows = pixels.max(axis=1).nonzero()[0]
    if not len(rows):
        return []
    columns = pixels.max(axis=0).nonzero()[0]
    top, left = int(rows[0]), int(columns[0])
    sprite = Surface.from_array(pixels[top : rows[-1] + 1, left : columns[-1] + 1])
    return [(depth, Picture(sprite, 0, 0), x + left, y + top, None)]


def tile(number: int) -> Picture:
    return bank("tiles")[number]


def prop(number: int) -> Picture:
    return bank("props")[number]


@cache
def sheet(number: int) -> Grid:
    """A sheet repeated over a plot."""
    places, pixels = np.arange(SPAN) - MARGIN, tile(number).sprite.pixels
    return pixels.take(places, 0, mode="wrap").take(places, 1, mode="wrap")


@cache
def noise(number: int) -> Grid:
    """A sheet of noise, from -0.5 to 0.5."""
    return (sheet(number).astype(np.float32) - 128) / 256


@cache
def ragged(wobble: float, grain: float) -> Grid:
    """Noise to roughen the edge of a field."""
    return wobble * noise(at.WOBBLE) + grain * noise(at.GRAIN)
