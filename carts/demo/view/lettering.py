"""The chrome logo, cut from polygons, and the large letters of the headlines."""

from functools import lru_cache

import numpy as np

from vbios import FONT_8X8, Surface

from .colours import BRIGHTEST, FIRE, ICE, ROSE
from .frame import Frame, per_mode
from .layouts import Pixels

_LOGO_HEIGHT = 88
_OUTLINE = ROSE
"""Black, but not ink 0, which a blit leaves out."""

# Corners as x,y on a grid that is 12 high. A second polygon is a hole.
_LETTERS = {
    "A": (
        "0,12 0,3 3,0 10,0 10,12 6.6,12 6.6,9 3.4,9 3.4,12",
        "3.4,6.4 3.4,4 4.6,2.8 6.6,2.8 6.6,6.4",
    ),
    "B": (
        "-2,0 8,0 10,2 10,4.6 8.6,6 10,7.4 10,10 8,12 0,12 0,2.4",
        "3.4,2.6 6.6,2.6 6.6,4.7 3.4,4.7",
        "3.4,7.3 6.6,7.3 6.6,9.4 3.4,9.4",
    ),
    "E": ("0,2 2,0 10,0 10,2.8 3.4,2.8 3.4,4.7 8,4.7 8,7.3 3.4,7.3 3.4,9.2 10,9.2 10,12 0,12",),
    "L": ("0,0 3.4,0 3.4,9.2 12,9.2 9,12 0,12",),
    "M": ("-2,0 2.6,0 5,4 7.4,0 10,0 10,12 6.9,12 6.9,5.8 5,8.8 3.1,5.8 3.1,12 0,12 0,2.4",),
    "R": (
        "0,0 8,0 10,2 10,5.4 8.2,7.2 10,9 10,12 6.6,12 6.6,10 4.6,8 3.4,8 3.4,12 0,12",
        "3.4,2.7 6.6,2.7 6.6,5.3 3.4,5.3",
    ),
    "T": ("0,0 10,0 10,2.8 6.7,2.8 6.7,12 3.3,12 3.3,2.8 0,2.8",),
}
_WORDS = (("BARE", 62, 3), ("METAL", 32, 46))
_UNIT_X, _UNIT_Y, _SLANT = 4.3, 3.0, 0.9


@per_mode
def logo(frame: Frame) -> Surface:
    """As wide as the screen."""
    mask = Surface(frame.width, round(_LOGO_HEIGHT * frame.down))
    face = np.zeros(mask.height, np.uint8)
    for word, left, top in _WORDS:
        for place, letter in enumerate(word):
            for number, corners in enumerate(_LETTERS[letter]):
                x, y = np.array([each.split(",") for each in corners.split()], float).T
                x = left + (11.4 * place + x) * _UNIT_X + (12 - y) * _SLANT
                points = np.stack([x * frame.across, (top + y * _UNIT_Y) * frame.down], axis=1)
                mask.fill_polygon(points, number == 0)
        depth = (np.arange(mask.height) / frame.down - top) / (12 * _UNIT_Y)
        # Chrome mirrors the sky above a horizon, and the desert below it.
        chrome = np.where(depth < 0.52, ICE + 18 + 86 * depth, FIRE + 10 + 98 * (depth - 0.52))
        face = np.where(depth > -0.05, chrome, face).astype(np.uint8)

    inside = mask.pixels > 0
    inks = inside * face[:, None]
    step = (round(frame.down), frame.across)
    inks[inside & ~np.roll(inside, (-step[0], -step[1]), (0, 1))] = ICE + 22
    inks[inside & ~np.roll(inside, step, (0, 1))] = ICE + BRIGHTEST
    result = Surface(mask.width, mask.height)
    for x, y in ((-1, -1), (1, -1), (-1, 1), (2, 2), (4, 3), (2, 3), (4, 1)):
        result.blit(mask, x * step[1], y * step[0], remap={1: _OUTLINE})
    for x in (2, 1) if frame.mode.shades > 4 else ():  # a coloured edge needs a colour
        result.blit(mask, (x + 1) * step[1], x * step[0], remap={1: ROSE + 34 - 6 * x})
    result.blit(Surface.from_array(inks), 0, 0)
    return result


_FACE = np.array([0, 63, 60, 57, 54, 51, 48, 45, 42, 39, 36, 33, 31, 29, 27, 25, 25, 0], np.uint8)
_OUTLINED = bytes([_OUTLINE] * 256)


@lru_cache(maxsize=64)
def headline(text: str, ramp: int = FIRE) -> Surface:
    """The system font at 16x16, rounded, shaded and outlined. Callers share the result."""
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
