"""Inks the part of the land that has been seen, as large as will fit."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..formats import Pixels
from ..ramps import BLACK, BLUE, GREY, RED, SKIN, SLIME, WHITE, WOOD, ink
from ..rules import terrain
from ..rules.land import Land
from ..rules.world import SEEN_TILES
from .catalogue import Box

AREA = Box(8, 8, 224, 184)
PAPER = ink(SKIN, 14)
_LARGEST = 6
_GRID = 64


class Hatching(NamedTuple):
    tiles: str
    paper: int
    mark: int
    pattern: str
    """Four rows of four."""
    edged: bool = True


_BLANK = ".... .... .... ...."
_HATCHINGS = (
    Hatching("", 0, ink(WOOD, 9), _BLANK, False),
    Hatching(terrain.GRASS + terrain.FLOWERS, PAPER, ink(SLIME, 10), _BLANK, False),
    Hatching(terrain.PATH + terrain.BRIDGE, ink(WOOD, 13), BLACK, "#... .... ..#. ....", False),
    Hatching(terrain.TREE, ink(SLIME, 8), ink(SLIME, 4), ".#.. ###. ...# #.##"),
    Hatching(terrain.WATER, ink(BLUE, 12), ink(BLUE, 9), "##.. ..#. .... ...."),
    Hatching(terrain.LAVA, ink(RED, 11), ink(RED, 7), "#... .#.. ..#. ...#"),
    Hatching(terrain.HOUSE, ink(RED, 8), ink(RED, 4), "#### .... #### ...."),
    Hatching(
        terrain.STONE + terrain.PILLAR + terrain.BOULDER + terrain.BRAZIER,
        ink(GREY, 7),
        ink(GREY, 4),
        "#### #.## #### ###.",
    ),
)
_UNSEEN, _OPEN, _PATH = range(3)


class Survey(NamedTuple):
    pixels: Pixels
    """The size of `AREA`, and clear where nothing has been seen."""
    known: NDArray[np.bool_]
    """For each tile."""
    scale: float
    left: float
    top: float

    def place(self, column: float, row: float) -> tuple[int, int]:
        """On the screen."""
        x, y = self.left + column * self.scale, self.top + row * self.scale
        return AREA.x + int(x), AREA.y + int(y)


@lru_cache(maxsize=2)
def survey(land: Land, seen: bytes, plain: bool) -> Survey:
    squares = np.frombuffer(seen, np.uint8).reshape(_GRID, _GRID) > 0
    known = squares.repeat(SEEN_TILES, 0).repeat(SEEN_TILES, 1)[: land.height, : land.width]
    rows, columns = (np.flatnonzero(known.any(axis)).tolist() or [0] for axis in (1, 0))
    wide, tall = columns[-1] + 1 - columns[0], rows[-1] + 1 - rows[0]
    scale = min((AREA.w - 4) / wide, (AREA.h - 4) / tall, _LARGEST)
    scale = int(scale) if scale >= 3 else scale
    left = (AREA.w - wide * scale) // 2 - columns[0] * scale
    top = (AREA.h - tall * scale) // 2 - rows[0] * scale
    sorts = np.pad(_sorts(land) * known, 1)
    down = ((np.arange(AREA.h) - top) / scale + 1).clip(0, land.height + 1).astype(int)
    across = ((np.arange(AREA.w) - left) / scale + 1).clip(0, land.width + 1).astype(int)
    return Survey(_inked(sorts[down][:, across], plain), known, scale, left, top)


@lru_cache(maxsize=1)
def _sorts(land: Land) -> Pixels:
    sort_of = np.full(256, _OPEN, np.uint8)
    for sort, hatching in enumerate(_HATCHINGS):
        sort_of[list(hatching.tiles.encode())] = sort
    letters = np.frombuffer("".join(land.rows).encode(), np.uint8)
    return sort_of[letters].reshape(land.height, land.width)


def _inked(sorts: Pixels, plain: bool) -> Pixels:
    swatches = np.array([_swatch(sort, plain) for sort in range(len(_HATCHINGS))], np.uint8)
    y, x = np.ogrid[: AREA.h, : AREA.w]
    pixels: Pixels = swatches[sorts, y % 4 * 4 + x % 4]
    beside = [np.roll(sorts, step, axis) for step in (-1, 1) for axis in (0, 1)]
    edged = np.array([hatching.edged for hatching in _HATCHINGS])[sorts]
    marks = np.array([BLACK if plain else hatching.mark for hatching in _HATCHINGS], np.uint8)
    edge = edged & (sorts != beside[0]) | edged & (sorts != beside[1])
    pixels[edge] = marks[sorts[edge]]
    frontier = (sorts == _UNSEEN) & np.any(beside, axis=0) & ((x + y) % 4 < 2)
    pixels[frontier] = BLACK if plain else ink(WOOD, 6)
    return pixels


def _swatch(sort: int, plain: bool) -> list[int]:
    _, paper, mark, pattern, _ = _HATCHINGS[sort]
    if plain and sort != _UNSEEN:
        paper, mark = WHITE, BLACK
    elif sort == _PATH:
        mark = paper
    return [mark if dot == "#" else paper for dot in pattern.replace(" ", "")]
