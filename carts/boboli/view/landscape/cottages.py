"""Puts a thatched cottage together, to any size."""

from functools import lru_cache

import numpy as np

from vbios import Surface

from ... import ramps
from ..banks import Picture
from . import catalogue as at
from .plot import prop, shrunk, tile

_EAVES, _RISE, _HEADROOM = 3, 10, 16


@lru_cache(maxsize=64)
def cottage(columns: int, rows: int) -> Picture:
    """Anchored at the north-west corner of its tiles."""
    width, foot = 16 * columns, _HEADROOM + 16 * rows
    surface = Surface(width + 2 * _EAVES + 2, foot + 2)
    surface.camera(-_EAVES - 1, 0)
    plaster = tile(at.PLASTER).sprite
    eaves = foot - plaster.height
    for column in range(columns):
        surface.copy(plaster, 16 * column, eaves, area=(column % 2 * 16, 0, 16, plaster.height))
        part = at.DOOR if column == columns // 2 else at.WINDOW
        prop(part).draw(surface, 16 * column + 8, foot - 1)
    surface.rect(0, eaves - 1, width, plaster.height + 1, ramps.ink(ramps.EARTH, 2))
    ridge = _thatch(surface, _HEADROOM - _RISE, eaves + 2)
    if columns > 1:
        prop(at.CHIMNEY).draw(surface, width - 13, ridge + 3)
    if rows > 2:
        for x in range(24, width - 16, 32):
            prop(at.DORMER).draw(surface, x, eaves - 7)
    return Picture(surface, _EAVES + 1, _HEADROOM)


def _thatch(surface: Surface, top: int, bottom: int) -> int:
    """A hipped roof, lit from the west. Returns the row of its ridge."""
    y, x = np.mgrid[: surface.height, : surface.width]
    inset = np.minimum(x, surface.width - 1 - x)
    ridge, hip = top + (bottom - top) * 3 // 10, min(surface.width // 4, 16)
    corner = np.maximum(7 - inset, 0) ** 2
    roof = (inset > 0) & (y >= top + corner // 5) & (y < bottom - corner // 14 - (x % 5 == 0))
    slope = np.where(y < ridge, (y - top) / (ridge - top), (bottom - y) / (bottom - ridge))
    end = inset < hip * slope
    straw = tile(at.THATCH).sprite.pixels.astype(np.intp) % 16
    shades = np.where(end, straw[x % 64, y % 64], straw[(y - bottom) % 64, x % 64])
    shades += np.where(end, np.where(x == inset, 1, -4), np.where(y < ridge, -3, -1))
    binding = ~end & (abs(y - ridge) < 3)
    shades = np.where(binding, 13 - 5 * ((x + abs(y - ridge)) % 4 == 0), shades)
    shades -= 3 * (~end & (y == ridge + 3)) + 3 * (y > bottom - 4)
    shades = np.where(shrunk(roof), shades.clip(3, 15), 2)
    surface.pixels[roof] = 16 * ramps.EARTH + shades[roof]
    return ridge
