"""The professor's face, which says at a glance how the last shot went."""

from enum import Enum, auto
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from vbios import Surface

from . import inks
from .shading import InkMap, disc, lit, outlined

_TUFTS = ((0.7, 0.02, 0.2), (0.74, -0.26, 0.23), (0.6, -0.54, 0.24), (0.34, -0.74, 0.21))
"""Balls of hair on each side: across, down and radius, on a picture that runs from -1 to 1."""
_HAIR = inks.STEEL[9:]
_EYES_ACROSS, _EYES_DOWN = 0.27, -0.08


class Mood(Enum):
    CALM = auto()
    BLINKING = auto()
    PLEASED = auto()
    CROSS = auto()
    SHOCKED = auto()


# The height of the brows, and how steeply they rise outwards.
_BROWS = {Mood.CROSS: (-0.33, 0.6), Mood.SHOCKED: (-0.47, -0.4), Mood.PLEASED: (-0.44, -0.15)}


def _lump(
    dots: InkMap, across: float, down: float, wide: float, high: float, shades: range
) -> None:
    x, y = disc(dots.shape[1], dots.shape[0])
    shape = lit((x - across) / wide, (y - down) / high, shades)
    np.copyto(dots, shape, where=shape > 0)


@lru_cache(maxsize=8)
def _head(width: int, height: int) -> InkMap:
    """What no mood changes."""
    dots = np.zeros((height, width), np.uint8)
    _lump(dots, 0, 1.08, 0.85, 0.36, _HAIR)  # the white coat
    for across, down, radius in _TUFTS:
        _lump(dots, -across, down, radius, radius, _HAIR)
        _lump(dots, across, down, radius, radius, _HAIR)
    _lump(dots, 0, 0.03, 0.66, 0.78, inks.SKIN)
    x, y = disc(width, height)
    dots[(np.abs(y - 0.89) < 0.03 + 0.3 * np.abs(x)) & (np.abs(x) < 0.28)] = inks.RED  # the tie
    return dots


@lru_cache(maxsize=32)
def face(mood: Mood, width: int, height: int) -> Surface:
    x, y = disc(width - 2, height - 2)
    dots, side, pixel = _head(width - 2, height - 2).copy(), np.abs(x), 2 / height

    def oval(across: float, down: float, wide: float, high: float) -> NDArray[np.bool_]:
        """It is mirrored to the other side of the face."""
        inside: NDArray[np.bool_] = np.hypot((side - across) / wide, (y - down) / high) <= 1
        return inside

    rim = max(0.045, pixel)
    dots[oval(_EYES_ACROSS, _EYES_DOWN, 0.2 + rim, 0.19 + rim)] = inks.BLACK
    dots[oval(_EYES_ACROSS, _EYES_DOWN, 0.2, 0.19)] = inks.WHITE
    if mood is Mood.BLINKING:
        dots[oval(_EYES_ACROSS, _EYES_DOWN, 0.2, pixel * 0.8)] = inks.BLACK
    else:
        pupil = 0.06 if mood is Mood.SHOCKED else 0.09
        for eye in (-_EYES_ACROSS, _EYES_ACROSS):  # he watches the board, to his right
            dots[np.hypot(x - eye + 0.05, y - _EYES_DOWN) < pupil] = inks.BLACK
    level, slope = _BROWS.get(mood, (-0.42, 0))
    brow = np.abs(y - level + slope * (side - _EYES_ACROSS)) < 0.05
    dots[brow & (np.abs(side - _EYES_ACROSS) < 0.19)] = inks.BLACK

    if mood is Mood.PLEASED:
        grin = oval(0, 0.38, 0.34, 0.28) & (y > 0.38)
        dots[grin] = inks.BLACK
        dots[grin & (y < 0.48) & (side < 0.26)] = inks.WHITE
    elif mood is Mood.SHOCKED:
        dots[oval(0, 0.53, 0.15, 0.16)] = inks.BLACK
    else:
        bend, level = (1.8, 0.45) if mood is Mood.CROSS else (-1.1, 0.54)
        dots[(np.abs(y - level - bend * x**2) < 0.8 * rim) & (side < 0.27)] = inks.BLACK
    _lump(dots, 0, 0.2, 0.14, 0.14, inks.PAINTS["O"].shades[8:])
    return outlined(dots)
