"""Less flashing: a part of the picture may brighten much only if it then stays bright.

WCAG 2 allows three flashes a second. A flash is a rise and fall of 0.1 in relative luminance, or
of 0.0625 in saturated red, over 2.8% of the screen. Here each cell of a grid is dimmed to little
more than its darkest of the last 0.4 s, so it can rise by that much 2.5 times a second at most.
Frames are never mixed or held back, so nothing smears and nothing is late.
"""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from ..runtime.contract.rom import Frame

_TICKS = 24
_CELLS, _SAMPLES = 12, 8
"""Along each side, of the picture and of a cell."""
_FEWEST_CELLS = 3
"""2% of the screen. Less than that is a sprite on the move."""
_FREE_LIGHT, _FREE_RED = 0.07, 0.04
_GAMMA = 2.2
_LINEAR = (np.arange(256, dtype=np.float32) / 255) ** _GAMMA
_LUMINANCE_AND_RED = np.array([(0.2126, 1), (0.7152, -1), (0.0722, -1)], np.float32)


class FlashLimiter:
    def __init__(self) -> None:
        self._light, self._red = _Ceiling(_FREE_LIGHT), _Ceiling(_FREE_RED)

    def limited(self, frame: Frame, ticks: int) -> Frame:
        """`ticks` of the wall clock have passed since the frame before."""
        levels = _levels(frame)
        gains = self._red.gains(levels[..., 1], ticks)  # first, as it can itself make a dark flash
        gains *= self._light.gains(levels[..., 0] * gains, ticks)
        if np.count_nonzero(gains < 1) < _FEWEST_CELLS:
            return frame
        height, width, _ = frame.shape
        factors = (256 * gains ** (1 / _GAMMA)).astype(np.uint16)
        factors = factors.take(np.arange(width * 3) // 3 * _CELLS // width, axis=1)
        factors = factors.take(np.arange(height) * _CELLS // height, axis=0)
        dimmed: Frame = (frame * factors.reshape(frame.shape) >> 8).astype(np.uint8)
        return dimmed


class _Ceiling:
    def __init__(self, free_rise: float) -> None:
        self._free_rise, self._now = free_rise, 0
        self._recent: deque[tuple[int, NDArray[np.float32]]] = deque()

    def gains(self, levels: NDArray[np.float32], ticks: int) -> NDArray[np.float32]:
        """What brings each cell down to a little over its lowest recent level."""
        self._now += ticks
        self._recent.append((self._now, levels))
        while len(self._recent) > 1 and self._recent[1][0] <= self._now - _TICKS:
            self._recent.popleft()
        ceiling = np.min([each for _, each in self._recent], axis=0) + self._free_rise
        gains: NDArray[np.float32] = ceiling / np.maximum(levels, ceiling)
        return gains


def _levels(frame: Frame) -> NDArray[np.float32]:
    """The mean luminance and redness of each cell."""
    count = _CELLS * _SAMPLES
    rows, columns = ((2 * np.arange(count) + 1) * side // (2 * count) for side in frame.shape[:2])
    light = _LINEAR.take(frame.take(rows, axis=0).take(columns, axis=1))
    samples = np.maximum(light.reshape(-1, 3) @ _LUMINANCE_AND_RED, 0)
    bands = samples.reshape(_CELLS, _SAMPLES, -1).mean(axis=1)
    levels: NDArray[np.float32] = bands.reshape(_CELLS, _CELLS, _SAMPLES, 2).mean(axis=2)
    return levels
