"""The night sky behind every page."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from vbios import Random, Surface

from .inks import CYAN, NEBULA, SILVER, STEEL, WHITE
from .pen import Scale

_STARS = 90
_STAR_INKS = (STEEL, SILVER, STEEL, CYAN, WHITE)


@cache
def sky(scale: Scale) -> Surface:
    surface = scale.blank().surface
    surface.pixels[:] = _nebula(surface.width, surface.height)
    random = Random(1993)
    for star in range(_STARS):
        ink = _STAR_INKS[star % len(_STAR_INKS)]
        surface.pixel(random.randrange(surface.width), random.randrange(surface.height), ink)
    return surface


def _nebula(width: int, height: int) -> NDArray[np.float32]:
    """A glow, and wisps that are the product of two bent waves.

    Each is written as a sum of columns times rows, which spares a sine for every pixel.
    """
    x, y, steps = np.linspace(0, 8, width), np.linspace(0, 6, height), len(NEBULA) - 1
    first, second = _wave(1.6 * np.sin(0.9 * y + 1), 1.1 * x), _wave(1.3 * y, np.sin(1.7 * x))
    terms = [(0.14 * a * c, b * d) for a, b in first for c, d in second]
    terms.append((0.62 * np.exp(-(((y - 3.6) / 2.2) ** 2)), np.exp(-(((x - 4) / 3.6) ** 2))))
    columns, rows = (np.array(side, np.float32) for side in zip(*terms, strict=True))
    inks: NDArray[np.float32] = np.einsum("ny,nx->yx", columns * steps, rows)
    inks += NEBULA[0] + 0.1 * steps
    return inks.clip(NEBULA[0], NEBULA[-1], out=inks)


def _wave(
    down: NDArray[np.float64], across: NDArray[np.float64]
) -> list[tuple[NDArray[np.float64], NDArray[np.float64]]]:
    """The two terms of sin(down + across)."""
    return [(np.sin(down), np.cos(across)), (np.cos(down), np.sin(across))]
