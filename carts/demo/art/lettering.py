"""Big letters: the system font with its corners rounded, a gradient and an outline."""

from functools import lru_cache

import numpy as np

from vbios import FONT_8X8, Surface

from ..video.inks import FIRE
from ..video.layouts import Pixels
from .logo import OUTLINE

_FACE = np.array([0, 63, 60, 57, 54, 51, 48, 45, 42, 39, 36, 33, 31, 29, 27, 25, 25, 0], np.uint8)
_OUTLINED = bytes([OUTLINE] * 256)


@lru_cache(maxsize=64)
def headline(text: str, ramp: int = FIRE) -> Surface:
    """16 pixels a character and 16 high, within a border of one. Callers share it."""
    small = Surface(8 * len(text), 8)
    small.text(text, 0, 0, 1, FONT_8X8)
    face = Surface.from_array(np.pad(_doubled(small.pixels), 1) * (ramp + _FACE[:, None]))
    result = Surface(face.width, face.height)
    for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1), (1, 1)):
        result.blit(face, x, y, remap=_OUTLINED)
    result.blit(face, 0, 0)
    return result


def _doubled(pixels: Pixels) -> Pixels:
    """Twice the size, with the inner corner of every step filled in."""
    around = np.pad(pixels, 1)
    rows, columns = (around[:-2, 1:-1], around[2:, 1:-1]), (around[1:-1, :-2], around[1:-1, 2:])
    result = np.empty((2 * pixels.shape[0], 2 * pixels.shape[1]), np.uint8)
    for y in (0, 1):
        for x in (0, 1):
            step = rows[y] & columns[x] & ~rows[1 - y] & ~columns[1 - x]
            result[y::2, x::2] = pixels | step
    return result
