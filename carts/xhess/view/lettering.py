"""The name of the game, in chiselled gold."""

from functools import lru_cache

import numpy as np

from vbios import Display, Surface

from .gems import grown, in_inks
from .inks import BLACK, GOLD, WALNUT

# Clockwise outlines, 12 units high.
_OUTLINES = {
    "X": [
        (-1, -1.5), (4, -1.5), (7, 3), (10, -1.5), (15, -1.5), (9.5, 6),
        (15, 13.5), (10, 13.5), (7, 9), (4, 13.5), (-1, 13.5), (4.5, 6),
    ],
    "H": [
        (0, 0), (3.2, 0), (3.2, 4.6), (6.8, 4.6), (6.8, 0), (10, 0),
        (10, 12), (6.8, 12), (6.8, 7.4), (3.2, 7.4), (3.2, 12), (0, 12),
    ],
    "E": [
        (0, 0), (9, 0), (8, 2.8), (3.2, 2.8), (3.2, 4.6), (7.4, 4.6),
        (6.4, 7.4), (3.2, 7.4), (3.2, 9.2), (8, 9.2), (9, 12), (0, 12),
    ],
    "S": [
        (2, 0), (9.4, 0), (8.4, 2.8), (3.2, 2.8), (3.2, 4.6), (7.4, 4.6), (9.4, 6.6), (9.4, 10),
        (7.4, 12), (0, 12), (1, 9.2), (6.2, 9.2), (6.2, 7.4), (2, 7.4), (0, 5.4), (0, 2),
    ],
}  # fmt: skip
_LEFTS = (1.5, 17.3, 28.6, 38.5, 48.8)
_WIDTH, _HEIGHT, _TOP, _BEVEL = 59.5, 16.6, 1.9, 0.62
_SHEEN = (0.98, 0.82, 0.7, 0.3, 0.55, 0.8), (0.05, 0.3, 0.5, 0.53, 0.7, 0.9)
"""A polished face's brightness, at shares of its height: it mirrors a horizon."""


@lru_cache(maxsize=16)
def name(display: Display, width: int) -> Surface:
    scale = np.array([1, display.aspect]) * width / _WIDTH
    height = round(_HEIGHT * scale[1])
    letters, face = Surface(width, height), 1
    for letter, left in zip("XHESS", _LEFTS, strict=True):
        outer = np.array(_OUTLINES[letter]) + np.array([left, _TOP])
        along = np.roll(outer, -1, axis=0) - outer
        inward = along[:, ::-1] * (-1, 1) / np.hypot(*along.T)[:, None]
        before = np.roll(inward, 1, axis=0)
        mitre = (inward + before) / (1 + (inward * before).sum(axis=1, keepdims=True))
        rim, inner = outer * scale, (outer + _BEVEL * mitre) * scale
        inks = in_inks(0.58 + 0.42 * inward @ (0.55, 0.83), GOLD, display.shades)
        for n, ink in enumerate(inks):
            letters.fill_polygon(
                [rim[n - len(rim) + 1], rim[n], inner[n], inner[n - len(rim) + 1]], ink
            )
        letters.fill_polygon(inner, face)
    sheen = np.interp(np.linspace(0, 1, height), _SHEEN[1], _SHEEN[0]).astype(np.float32)
    np.copyto(letters.pixels, in_inks(sheen, GOLD, 256)[:, None], where=letters.pixels == face)
    return _raised(letters, round(0.6 * scale[1]))


def _raised(letters: Surface, depth: int) -> Surface:
    picture = Surface(letters.width, letters.height)
    for step in range(depth, 0, -1):
        picture.blit(letters, step * 0.7, step, remap=bytes([WALNUT]) * 256)
    picture.blit(letters, 0, 0)
    solid = picture.pixels > 0
    picture.pixels[grown(solid) & ~solid] = BLACK
    return picture
