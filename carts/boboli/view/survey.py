"""Inks the part of the land that has been seen, as large as will fit."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..formats import Pixels
from ..ramps import BLACK, BLUE, GOLD, GREY, RED, SKIN, SLIME, WHITE, WOOD, ink
from ..rules import terrain
from ..rules.land import Land
from ..rules.world import SEEN_TILES
from .catalogue import Box
from .meters import Look

AREA = Box(8, 8, 224, 184)
PAPER = ink(SKIN, 14)
_LARGEST = 6
_GRID = 64


class Hatching(NamedTuple):
    tiles: str
    pattern: str
    """Four rows of four."""
    rich: tuple[int, int]
    """The inks of the ground and of the pattern, which also edges it."""
    flat: tuple[int, int]
    plain: tuple[int, int]


def _both(ramp: int, ground: int, pattern: int) -> tuple[tuple[int, int], tuple[int, int]]:
    return ((ink(ramp, ground), ink(ramp, pattern)),) * 2


_BLANK = ".... .... .... ...."
_SOLID = terrain.STONE + terrain.PILLAR + terrain.BOULDER + terrain.BRAZIER
_ROADS = terrain.PATH + terrain.BRIDGE
_HATCHINGS = (
    Hatching("", _BLANK, (0, 0), (0, 0), (0, 0)),
    Hatching("", _BLANK, (PAPER, PAPER), (WHITE, WHITE), (WHITE, WHITE)),
    Hatching(_ROADS, _BLANK, (ink(WOOD, 13),) * 2, (ink(GOLD, 12),) * 2, (ink(GREY, 5),) * 2),
    Hatching(terrain.TREE, ".#.. ###. ...# #.##", *_both(SLIME, 8, 4), (ink(SLIME, 5), BLACK)),
    Hatching(terrain.WATER, "##.. ..#. .... ....", *_both(BLUE, 12, 9), (ink(BLUE, 8), BLACK)),
    Hatching(terrain.LAVA, "#... .#.. ..#. ...#", *_both(RED, 11, 7), (ink(RED, 8), BLACK)),
    Hatching(terrain.HOUSE, "#### .... #### ....", *_both(RED, 8, 4), (ink(RED, 8), BLACK)),
    Hatching(_SOLID, "#### #.## #### ###.", *_both(GREY, 7, 4), (BLACK, BLACK)),
)
_UNSEEN, _OPEN = range(2)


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
def survey(land: Land, seen: bytes, look: Look) -> Survey:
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
    return Survey(_inked(sorts[down][:, across], look), known, scale, left, top)


@lru_cache(maxsize=1)
def _sorts(land: Land) -> Pixels:
    sort_of = np.full(256, _OPEN, np.uint8)
    for sort, hatching in enumerate(_HATCHINGS):
        sort_of[list(hatching.tiles.encode())] = sort
    letters = np.frombuffer("".join(land.rows).encode(), np.uint8)
    return sort_of[letters].reshape(land.height, land.width)


def _inked(sorts: Pixels, look: Look) -> Pixels:
    inks = np.array(
        [
            {Look.RICH: each.rich, Look.FLAT: each.flat, Look.PLAIN: each.plain}[look]
            for each in _HATCHINGS
        ],
        np.uint8,
    )
    patterns = np.array([list(each.pattern.replace(" ", "")) for each in _HATCHINGS]) == "#"
    y, x = np.arange(AREA.h, dtype=np.uint8)[:, None] % 4, np.arange(AREA.w, dtype=np.uint8) % 4
    beside = [np.roll(sorts, step, axis) for step in (-1, 1) for axis in (0, 1)]
    hatched = patterns.take(16 * sorts + 4 * y + x)
    marked = hatched | (sorts != beside[0]) | (sorts != beside[1])
    pixels: Pixels = inks.take(2 * sorts + marked)
    frontier = (sorts == _UNSEEN) & np.any(beside, axis=0) & ((x + y) & 2 == 0)
    pixels[frontier] = ink(WOOD, 6) if look is Look.RICH else BLACK
    return pixels
