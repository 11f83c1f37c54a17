"""The figure of the board's marble and wood, in steps along their ramps of inks."""

from functools import cache
from random import Random

import numpy as np

from .gems import Field

SLAB = 128
"""The pixels each way."""
_PLACES = np.arange(SLAB, dtype=np.float32)


@cache
def marble() -> Field:
    swirl = 2.2 * _noise(6, 6) + 0.9 * _noise(14, 14) + 0.4 * _noise(36, 36)
    veins = np.exp(-5 * abs(np.sin((_PLACES + _PLACES[:, None]) / 17 + swirl)))
    return np.asarray(13.6 + 1.6 * _noise(12, 11) - 3.6 * veins)


@cache
def wood() -> Field:
    rings = np.sin(_PLACES[:, None] / 1.3 + 5 * _noise(4, 8))
    return np.asarray(11.6 + 1.5 * rings + 1.7 * _noise(7, 90) + _noise(4, 5))


def scatter(columns: int, rows: int) -> Field:
    """Numbers from 0 to 1, the same at every run. Importing numpy.random would slow the start."""
    words = np.frombuffer(Random(columns * SLAB + rows).randbytes(2 * columns * rows), "<u2")
    return np.asarray(words.reshape(rows, columns) / 65536, np.float32)


def _noise(across: int, down: int) -> Field:
    """Smooth hills from -1 to 1, so many each way."""
    return _blend(_blend(2 * scatter(across, down) - 1).T).T


def _blend(rows: Field) -> Field:
    """Eases from each row to the next, to make SLAB of them."""
    places = _PLACES * ((len(rows) - 1) / SLAB)
    before, share = places.astype(np.intp), (places % 1)[:, None]
    low, high = rows[before], rows[before + 1]
    return np.asarray(low + (high - low) * (share * share * (3 - 2 * share)))
