"""Cloud shadows out of doors, and darkness round the edges of a dungeon."""

from functools import cache

import numpy as np

from vbios import Surface

from ...ramps import BAYER
from . import catalogue as at
from .plot import tile
from .survey import BORDER, Survey
from .tints import CLOUD, DIMMER

_DUSKS = 8


def draw_moods(surface: Surface, survey: Survey, tick: int, left: int, top: int) -> None:
    column, row = left // 16 + BORDER, top // 16 + BORDER
    in_view = np.s_[row : row + 14, column : column + 16]
    if survey.styles[in_view].min() < at.DUNGEON:
        _draw_clouds(surface, tick, left, top)
    # Darkness closes in by steps, as more of the middle of the view is dungeon.
    dusk = survey.styles[in_view][2:10, 4:12].tobytes().count(at.DUNGEON) * _DUSKS // 64
    for band, x, y in _beyond(dusk) if dusk else ():
        surface.shade(band, left + x, top + y, DIMMER)


def _draw_clouds(surface: Surface, tick: int, left: int, top: int) -> None:
    clouds = _clouds()
    side = clouds.width
    x, y = left - (left - tick // 6) % side, top - (top - tick // 18) % side
    for dx, dy in ((0, 0), (side, 0), (0, side), (side, side)):
        surface.shade(clouds, x + dx, y + dy, CLOUD)


@cache
def _clouds() -> Surface:
    levels = tile(at.CLOUDS).sprite.pixels.repeat(2, 0).repeat(2, 1)
    levels[::2, ::2] -= np.minimum(levels[::2, ::2], 8)
    levels[1::2, 1::2] -= np.minimum(levels[1::2, 1::2], 8)
    return Surface.from_array((levels > 150).view(np.uint8))


@cache
def _beyond(dusk: int) -> list[tuple[Surface, int, int]]:
    """The top, bottom, left and right of a mask whose middle is clear, each with its place."""
    y, x = np.ogrid[-100:100, -120:120]
    reach = x * x + y * y * 3 // 2 + np.tile(BAYER, (50, 60)) * 400
    mask = (reach > (200 - 10 * dusk) ** 2).view(np.uint8)
    bands = ((0, 0, 240, 50), (0, 150, 240, 50), (0, 50, 56, 100), (184, 50, 56, 100))
    return [(Surface.from_array(mask[y : y + h, x : x + w]), x, y) for x, y, w, h in bands]
