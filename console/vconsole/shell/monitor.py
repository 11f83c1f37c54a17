"""What the monitor adds to a frame: the colour of its phosphor, and scanlines."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

PHOSPHORS = {"green": (0x33, 0xFF, 0x55), "amber": (0xFF, 0xB0, 0x10)}
_GAP_DARKNESS = 0.55
_SAMPLES = 16


def tinted(frame: NDArray[np.uint8], phosphor: str) -> NDArray[np.uint8]:
    """A mono frame on a green or amber tube. Any other name leaves it white."""
    return _ramp(phosphor).take(frame[..., 1], axis=0) if phosphor in PHOSPHORS else frame


@lru_cache
def _ramp(phosphor: str) -> NDArray[np.uint8]:
    return (np.arange(256)[:, None] * PHOSPHORS[phosphor] // 255).astype(np.uint8)


@lru_cache(maxsize=8)
def scanline_mask(lines: int, rows: int) -> NDArray[np.uint8]:
    """The brightness of each of `rows` window rows that show `lines` scanlines, as (rows, 1, 3)."""
    phase = (np.arange(rows * _SAMPLES) + 0.5) / _SAMPLES * lines / rows % 1
    gap = (phase > 0.6).reshape(rows, _SAMPLES).mean(axis=1)
    # With under two rows a line, the pattern would beat against the rows.
    darkness = _GAP_DARKNESS * min(max(rows / lines - 1, 0), 1)
    return np.repeat((255 * (1 - darkness * gap)).astype(np.uint8), 3).reshape(rows, 1, 3)
