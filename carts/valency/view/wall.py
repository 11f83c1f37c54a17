"""The laboratory's wall, behind every page."""

from functools import lru_cache
from math import sqrt

import numpy as np

from vbios import Display, Surface

from . import inks

_HEXAGON = 17
"""The side of the wallpaper's benzene rings, in units across."""


def wall(display: Display) -> Surface:
    """A glow from below, papered with hexagons. The caller may draw on it."""
    return Surface.from_array(_wall(display.width, display.height, display.aspect).pixels)


@lru_cache(maxsize=8)
def _wall(width: int, height: int, aspect: float) -> Surface:
    surface, steps = Surface(width, height), len(inks.DEEP) - 1
    x = 0.6 * steps * (np.linspace(-1, 1, width, dtype=np.float32) + 0.4)
    y = 0.95 * steps * (np.linspace(0, 1, height, dtype=np.float32) - 0.72)
    # In place: a fresh array of this size costs more than the arithmetic.
    glow = np.add.outer(y * y, x * x)
    np.sqrt(glow, out=glow)
    np.subtract(inks.DEEP[0] + 1.05 * steps, glow, out=glow)
    surface.pixels[:] = glow.clip(inks.DEEP[0] + 0.1 * steps, inks.DEEP[-1], out=glow)
    across = _HEXAGON * width / 320
    down = across * aspect * sqrt(3) / 2
    for column in range(-1, int(width / (1.5 * across)) + 1):
        for row in range(-1, int(height / (2 * down)) + 1):
            left, top = 1.5 * across * column, down * (2 * row + column % 2)
            surface.line(left, top, left + across, top, inks.LATTICE)
            for rise in (-down, down):
                surface.line(left + across, top, left + 1.5 * across, top + rise, inks.LATTICE)
    return surface
