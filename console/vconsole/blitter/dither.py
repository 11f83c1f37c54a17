"""Ordered dither over any drawing: what was there is put back wherever the pattern says so."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])


@contextmanager
def dithering(pixels: NDArray[np.uint8], share: float) -> Iterator[None]:
    before = pixels.copy()
    try:
        yield
    finally:
        sixteenths = round(16 * min(share, 1)) if share > 0 else 0
        before ^= pixels
        before &= _untouched(*pixels.shape, sixteenths)
        pixels ^= before


@lru_cache(maxsize=17)
def _untouched(height: int, width: int, sixteenths: int) -> NDArray[np.uint8]:
    pattern = np.where(sixteenths <= BAYER, 0xFF, 0).astype(np.uint8)
    return np.tile(pattern, (height // 4 + 1, width // 4 + 1))[:height, :width].copy()
