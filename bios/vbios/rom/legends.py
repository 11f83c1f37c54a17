"""The strip under each picture of a duo."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from vconsole.blitter import Surface

from ..fonts import FONT_6X6, FONT_8X16

_WIDTH, _HEIGHT = 640, 40
_COLOURS = {
    True: np.array([(0x1F, 0x2C, 0x94), (0xFF, 0xFF, 0xFF), (0xFC, 0xE0, 0x50)], np.uint8),
    False: np.array([(0x18, 0x18, 0x20), (0xD0, 0xD0, 0xD8), (0x90, 0x90, 0x9C)], np.uint8),
}


@lru_cache(maxsize=8)
def legend(text: str, focused: bool) -> NDArray[np.uint8]:
    strip = Surface(_WIDTH, _HEIGHT)
    for row, line in enumerate(text.split("\n")):
        fits = FONT_8X16.measure(line)[0] <= _WIDTH  # a player may choose keys with long names
        font, scale = (FONT_8X16, (1, 1)) if fits else (FONT_6X6, (1, 2))
        strip.text(line, _WIDTH // 2, 3 + 18 * row, 1 + row, font, scale=scale, align="center")
    return _COLOURS[focused][strip.pixels]
