"""A map as arrays, and the canvas on which one square of it is painted."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vbios import Surface

from ...rules import terrain
from ...rules.terrain import Land
from ..banks import Picture, Standing, bank
from . import catalogue as at
from .catalogue import DUNGEON

Grid = NDArray[Any]

_LOOK = 8
BORDER = 12 + _LOOK
"""The grids go on for this many tiles past each edge of the map."""
_GROUNDS = (terrain.FLOORS + terrain.WATER + terrain.LAVA).encode()
_LASTING = _GROUNDS + (terrain.STONE + terrain.TREE + terrain.BRIDGE).encode()
_WIDEST_COTTAGE, _DEEPEST_COTTAGE = 8, 5


class Cottage(NamedTuple):
    column: int
    row: int
    width: int
    height: int


class MapGrids:
    """The grids hold the map's letters as bytes."""

    def __init__(self, land: Land) -> None:
        self.land = land
        letters = np.frombuffer("".join(land.rows).encode(), np.uint8).reshape(land.height, -1)
        styles = np.full_like(letters, terrain.STYLES.index(land.regions[0].style))
        for style, column, row, width, height, _, _ in land.regions[1:]:
            styles[row : row + height, column : column + width] = terrain.STYLES.index(style)
        self.styles = np.pad(styles, BORDER, "edge")
        self.floors = np.pad(_floors(letters, styles), BORDER, "edge")
        self.letters = np.pad(letters, BORDER, "edge")
        self.letters = np.where(among(self.letters, _LASTING), self.letters, self.floors)
        self.letters[BORDER:-BORDER, BORDER:-BORDER] = letters
        self.cottages = _cottages(letters == ord(terrain.HOUSE))

    def letter(self, column: int, row: int) -> str:
        return chr(self.letters.item(row + BORDER, column + BORDER))

    def floor(self, column: int, row: int) -> str:
        return chr(self.floors.item(row + BORDER, column + BORDER))

    def style(self, column: int, row: int) -> int:
        return int(self.styles.item(row + BORDER, column + BORDER))

    def runs_across(self, column: int, row: int, ends: str) -> bool:
        """Whether a bridge or a gate lies east to west, going by the `ends` that it meets."""
        kind = self.letter(column, row)

        def fit(dx: int, dy: int) -> tuple[int, int]:
            met = length = 0
            for way in (-1, 1):
                for step in range(way, way * (_LOOK + 1), way):
                    found = self.letter(column + dx * step, row + dy * step)
                    if found != kind:
                        break
                    length += 1
                met += found in ends or found == kind
            return met, length

        return fit(1, 0) >= fit(0, 1)


@lru_cache(maxsize=4)
def grids_of(land: Land) -> MapGrids:
    return MapGrids(land)


def among(grid: Grid, letters: bytes) -> Grid:
    table = np.zeros(256, bool)
    table[list(letters)] = True
    return table.take(grid)


def tile_hash(column: Any, row: Any, salt: int = 0) -> Any:
    """16 bits that depend on the place alone, for whole numbers or arrays of them."""
    mixed = (column * 0x9E3779 + row * 0x85EBCB + salt * 0x27D4EB + 0x165667) & 0xFFFFFFF
    mixed = ((mixed ^ mixed >> 13) * 0x2C1B3C6D) & 0xFFFFFFFF
    return ((mixed ^ mixed >> 15) * 0x297A2D39) >> 16 & 0xFFFF


def _floors(letters: Grid, styles: Grid) -> Grid:
    """Under anything that is not itself a ground goes the commonest ground around it."""
    built = (styles >= DUNGEON) & (letters != ord(terrain.TREE))
    bridge = letters == ord(terrain.BRIDGE)
    floats = bridge | among(letters, (terrain.BOULDER + terrain.PILLAR + terrain.STONE).encode())
    floors = np.where(built, ord(terrain.PAVING), ord(terrain.GRASS)).astype(np.uint8)
    floors[bridge] = ord(terrain.WATER)
    best = np.zeros_like(letters)
    for ground in _GROUNDS:
        wet = terrain.FLAGS[chr(ground)] == terrain.WET
        votes = _votes(letters == ground) * (floats if wet else ~bridge)
        floors[votes > best] = ground
        best = np.maximum(best, votes)
    lava = _votes(_votes(letters == ord(terrain.LAVA)) > 0) > 0
    floors[bridge & lava & (best == 0)] = ord(terrain.LAVA)
    return np.where(among(letters, _GROUNDS), letters, floors)


def _votes(found: Grid) -> Grid:
    """Two from each side, and one from each corner."""
    padded = np.pad(found, 1).astype(np.uint8)
    rows = padded[:-2] + 2 * padded[1:-1] + padded[2:]
    votes: Grid = rows[:, :-2] + 2 * rows[:, 1:-1] + rows[:, 2:]
    return votes


def _cottages(free: Grid) -> dict[tuple[int, int], Cottage]:
    """For each tile of house, its cottage. Odd shapes and great blocks become several."""
    found = {}
    for row, column in np.argwhere(free).tolist():
        if not free[row, column]:
            continue
        width = _share(free[row, column:], _WIDEST_COTTAGE)
        height = _share(free[row:, column : column + width].min(axis=1), _DEEPEST_COTTAGE)
        free[row : row + height, column : column + width] = False
        for down, across in np.ndindex(height, width):
            found[column + across, row + down] = Cottage(column, row, width, height)
    return found


def _share(line: Grid, most: int) -> int:
    """An even part of the run that begins a line."""
    run = int(np.append(line, False).argmin())
    return run // -(-run // most)


TILES = 8
SIDE = 16 * TILES
MARGIN = 16
"""Pixels painted all round and then thrown away, so that neighbouring squares agree."""
SPAN = SIDE + 2 * MARGIN
_REACH = 3
"""How many tiles beyond the square affect it."""
_CELLS = TILES + 2 * _REACH
_OWN = slice(_REACH - 1, 1 - _REACH)


class Canvas:
    """Its grids have a cell for each tile in reach, and its masks one for each pixel."""

    def __init__(self, grids: MapGrids, across: int, down: int, sparse: bool) -> None:
        self.grids, self.sparse = grids, sparse
        self.column, self.row = across * TILES, down * TILES
        left, top = self.column + BORDER - _REACH, self.row + BORDER - _REACH
        window = np.s_[top : top + _CELLS, left : left + _CELLS]
        self.letters, self.floors = grids.letters[window], grids.floors[window]
        self.styles = grids.styles[window]
        steps = np.arange(_CELLS, dtype=np.int64)  # a browser's 32 bits would not do for tile_hash
        self.rows, self.columns = top + steps[:, None], left + steps[None, :]
        self.surface, self._stencil = self.layer(), Surface(SPAN, SPAN)
        self.pixels = self.surface.pixels

    def layer(self) -> Surface:
        """A clear surface over the canvas, drawn on in map pixels."""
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
    """A sheet repeated over a canvas."""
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
