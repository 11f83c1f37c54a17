"""Tables that light and shade the ground, cloud shadows, and a dungeon's darkness."""

from functools import cache

import numpy as np

from vbios import Surface

from .. import ramps
from ..ramps import BAYER
from . import catalogue as at
from .canvas import BORDER, MapGrids, tile


def _ground(by: int) -> bytes:
    def tinted(ink: int) -> int:
        ramp, shade = divmod(ink, 16)
        if ramp < ramps.GRASS or ramp == ramps.LAVA:
            return ink
        if ramp != ramps.WATER:
            return ramps.ink(ramp, min(shade + by, max(shade, 12 + by)))
        if shade in ramps.CYCLED:
            return ink
        return ramps.ink(ramp, min(shade + int(by / 2), ramps.CYCLED[0] - 1))

    return bytes(map(tinted, range(256)))


def _only(table: bytes, *chosen: int) -> bytes:
    return bytes(table[ink] if ink // 16 in chosen else ink for ink in range(256))


DIM, DIMMER, BRIGHT, BRIGHTER = _ground(-1), _ground(-2), _ground(1), _ground(3)
GLOOM = _ground(-6)
CLOUD = _only(DIM, ramps.GRASS, ramps.LEAF, ramps.EARTH)
EMBERS = bytes(
    ramps.ink(ramps.LAVA, min(ink % 16 // 2, 5)) if ink // 16 in (ramps.STONE, ramps.SLATE) else ink
    for ink in range(256)
)
UNGILDED = bytes(
    ramps.ink(ramps.EARTH, ink % 16 + 4) if ink // 16 == ramps.GOLD else ink for ink in range(256)
)
"""Keeps golden scenery from outshining the characters in four colours."""
FIRELIGHT = bytes(
    ramps.ink(ramps.EARTH, ink % 16) if ink // 16 in (ramps.STONE, ramps.SLATE) else BRIGHT[ink]
    for ink in range(256)
)


_DUSKS = 8


def draw_lighting(surface: Surface, grids: MapGrids, tick: int, left: int, top: int) -> None:
    column, row = left // 16 + BORDER, top // 16 + BORDER
    in_view = np.s_[row : row + 14, column : column + 16]
    if grids.styles[in_view].min() < at.DUNGEON:
        _draw_clouds(surface, tick, left, top)
    # Darkness closes in by steps, as more of the middle of the view is dungeon.
    dusk = grids.styles[in_view][2:10, 4:12].tobytes().count(at.DUNGEON) * _DUSKS // 64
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
