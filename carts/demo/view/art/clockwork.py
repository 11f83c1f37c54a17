"""Gears and beads in one bit a pixel, to be cut into characters, and the words that beads spell."""

from functools import cache
from math import pi

import numpy as np

from vbios import FONT_8X8, Surface

from ..layouts import Pixels
from .painting import guns, shade

COLUMNS, ROWS = 16, 7
"""Characters in the tile of gears."""
POSES = 32
COLOURS = guns("003 116 229 25B 29C 6DD  FFB FE5 FB2 F82 F55 E3A")
"""Six for the gears and six for the beads."""
_MESSAGE = "TEXT MODE! NOT ONE PIXEL!"


@cache
def gears(pose: int, height: int) -> Pixels:
    """A seamless tile: a wheel in the middle meshes with those on the corners."""
    tile = np.zeros((ROWS * height, 8 * COLUMNS), np.uint8)
    for way, radius, angle, face in _wheels(height):
        turn = angle + way * pose / POSES * pi / 3
        rim = 0.345 + (0.05 * way * np.sin(12 * turn)).clip(-0.032, 0.032)
        holes = ((radius - 0.19) / 0.064) ** 2 + (1 + np.cos(6 * turn)) * 1.1 < 1
        tile |= face * ((radius < rim) & ~holes)
    return tile


@cache
def _wheels(height: int) -> list[tuple[int, Pixels, Pixels, Pixels]]:
    """What does not turn: the direction, polar coordinates, and the light on the metal."""
    y, x = np.meshgrid(*(np.arange(n) / n for n in (ROWS * height, 8 * COLUMNS)), indexing="ij")
    wheels = []
    for shift, way in ((0.0, 1), (0.5, -1)):
        place = ((x + shift) % 1 - 0.5 + 1j * ((y + shift) % 1 - 0.5)).astype(np.complex64)
        radius, angle = abs(place), np.angle(place)
        sheen = np.where((radius > 0.285) | (radius < 0.09), 1, 0.62 + 0.3 * np.sin(2 * angle))
        metal = (radius > 0.035) & (abs(radius - 0.285) > 0.006)
        wheels.append((way, radius, angle, shade(sheen * metal, (0, 1), 1)))
    return wheels


@cache
def bead(height: int) -> Pixels:
    """Two characters wide."""
    y, x = np.meshgrid(np.linspace(-1, 1, height), np.linspace(-1, 1, 16), indexing="ij")
    body = abs(x) ** 3 + abs(y) ** 3 < 0.99
    return np.asarray(shade(1.6 - 0.7 * (x + y), (0, 1), 1) * body, np.uint8)


@cache
def message() -> Pixels:
    """8 rows, and two columns for each bead."""
    words = Surface(8 * len(_MESSAGE) + 24, 8)
    words.text(_MESSAGE, 0, 0, 1, FONT_8X8)
    return words.pixels.repeat(2, axis=1)
