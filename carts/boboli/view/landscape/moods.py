"""Cloud shadows out of doors, and darkness round the edges of a dungeon."""

from functools import cache

import numpy as np

from vbios import Surface

from . import catalogue as at
from .plot import tile
from .survey import BORDER, Survey
from .tints import CLOUD, DIM

_DUSKS = 8
_BAYER = np.array([[0, 2], [3, 1]]) / 4


def draw_clouds(surface: Surface, tick: int, left: int, top: int) -> None:
    clouds = _clouds()
    side = clouds.width
    x, y = left - (left - tick // 6) % side, top - (top - tick // 18) % side
    for dx, dy in ((0, 0), (side, 0), (0, side), (side, side)):
        surface.shade(clouds, x + dx, y + dy, CLOUD)


def draw_darkness(surface: Surface, survey: Survey, x: int, y: int) -> None:
    """It closes in by steps, as more of the land around the view's centre is dungeon."""
    column, row = x // 16 + BORDER, y // 16 + BORDER
    around = survey.styles[row - 4 : row + 4, column - 4 : column + 4]
    dusk = around.tobytes().count(at.DUNGEON) * _DUSKS // 64
    for ring in range(2):
        if dusk > 2 * ring:
            surface.shade(_beyond(dusk - 2 * ring), x - 120, y - 100, DIM)


@cache
def _clouds() -> Surface:
    levels = tile(at.CLOUDS).sprite.pixels.repeat(2, 0).repeat(2, 1)
    levels[::2, ::2] -= np.minimum(levels[::2, ::2], 8)
    levels[1::2, 1::2] -= np.minimum(levels[1::2, 1::2], 8)
    return Surface.from_array((levels > 150).view(np.uint8))


@cache
def _beyond(dusk: int) -> Surface:
    y, x = np.ogrid[-100:100, -120:120]
    reach = x * x + y * y * 3 // 2 + np.tile(_BAYER, (100, 120)) * 3000
    return Surface.from_array((reach > (190 - 12 * dusk) ** 2).view(np.uint8))
