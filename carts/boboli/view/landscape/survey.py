"""What the painter needs to know of a map: the floor under each thing, styles and cottages."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...rules import terrain
from ...rules.land import Land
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


class Survey:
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
def survey_of(land: Land) -> Survey:
    return Survey(land)


def among(grid: Grid, letters: bytes) -> Grid:
    table = np.zeros(256, bool)
    table[list(letters)] = True
    return table.take(grid)


def luck(column: Any, row: Any, salt: int = 0) -> Any:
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
