"""The palette's layout: ink `16 * ramp + shade`, from shade 0, the darkest, to 15."""

import numpy as np

GREY, RED, GOLD, SKIN, BLUE, PURPLE, SLIME, ICE, WOOD = range(9)
"""For characters, things and the panel."""

GRASS, LEAF, EARTH, STONE, SLATE, WATER, LAVA = range(9, 16)
"""For the ground alone, which modes of few colours darken so that characters stand out."""

CYCLED = range(8, 16)
"""The shades of water and lava that move by palette cycling."""

BLACK, WHITE = 1, 15

BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])
"""The order in which a 4x4 dither between two shades fills."""


def ink(ramp: int, shade: int) -> int:
    """Shades past either end stop there, and the result is never the clear ink."""
    return max(16 * ramp + min(max(shade, 0), 15), BLACK)
