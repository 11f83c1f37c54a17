"""Turns a sound chip's changes of level into band-limited samples."""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ...native import ffi, lib

_TAPS, _PHASES = lib.VC_STEP_TAPS, lib.VC_STEP_PHASES
_CUTOFF = 0.41  # of the sample rate, so that the filter has closed by half of it
_HIGH_PASS_HZ = 12


@cache
def _band_limited_step() -> NDArray[np.float32]:
    """For each fraction of a sample at which a step can fall, how the samples then change."""
    points = (_TAPS - 1) * _PHASES
    times = (np.arange(points) - (points - 1) / 2) / _PHASES
    step = np.cumsum(np.sinc(2 * _CUTOFF * times) * np.kaiser(points, 8.5))
    step = np.concatenate([[0], step / step[-1]])
    places = np.arange(_TAPS + 1) * _PHASES - np.arange(_PHASES + 1)[:, None]
    return np.array(np.diff(step[places.clip(0, points)]), np.float32)


def _butterworth(share: float) -> list[float]:
    warped = math.tan(math.pi * share)
    square, cross = warped**2, math.sqrt(2) * warped
    return [each / (1 + cross + square) for each in (square, 2 * square - 2, 1 - cross + square)]


class SampleBuffer:
    """Collects a chip's changes of level, and filters them into samples."""

    def __init__(self, stereo: bool, low_pass_hz: float) -> None:
        self._stereo, self._low_pass_hz = stereo, low_pass_hz
        self._filters = ffi.new("double[2][4]")
        self.struct = ffi.new("vc_output *")
        self.struct.step = ffi.from_buffer("float[]", _band_limited_step())
        self._use(np.zeros((2, 0), np.float32))

    def begin_run(self, start: float, pace: float, cycles: int) -> None:
        """Prepares for a run of `cycles` from sample `start`, at `pace` samples a cycle."""
        self._grow_to(int(start + pace * cycles))
        self.struct.start, self.struct.pace = start, pace

    def take(self, count: int, rate: int, butterworth_hz: float = 0) -> NDArray[np.float32]:
        self._grow_to(count)
        samples = np.empty((count, 2), np.float32)
        keep = math.exp(-math.tau * _HIGH_PASS_HZ / rate)
        follow = 1 - math.exp(-math.tau * self._low_pass_hz / rate)
        target = ffi.from_buffer("float[]", samples)
        for side in range(1 + self._stereo):
            changes, filters = self.struct.changes[side], self._filters[side]
            lib.vc_filter_changes(changes, count, keep, follow, filters, target + side)
            if butterworth_hz:
                weights = _butterworth(butterworth_hz / rate)
                lib.vc_filter_twice(target + side, count, weights, filters + 2)
        if not self._stereo:
            samples[:, 1] = samples[:, 0]
        tail = self._changes[:, count : count + 2 * _TAPS].copy()
        self._changes[:, : count + 2 * _TAPS] = 0
        self._changes[:, : 2 * _TAPS] = tail
        return samples

    def _grow_to(self, sample: int) -> None:
        length, needed = self._changes.shape[1], sample + 2 * _TAPS
        if needed > length:
            self._use(np.pad(self._changes, ((0, 0), (0, 2 * needed - length))))

    def _use(self, changes: NDArray[np.float32]) -> None:
        self._changes, self.struct.length = changes, changes.shape[1]
        self.struct.changes = [ffi.from_buffer("float[]", side) for side in changes]
