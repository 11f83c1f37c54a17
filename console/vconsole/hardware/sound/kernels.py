"""The Python face of the kernels that turn the sound chips' registers into samples."""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ...native import ffi, lib

_TAPS, _PHASES = lib.VC_STEP_TAPS, lib.VC_STEP_PHASES
_CUTOFF = 0.41  # of the sample rate, so that the filter has closed by half of it
_HIGH_PASS_HZ = 12
_YM_VOLUMES = ffi.new("float[32]", [0, *(0.5 * 10 ** (-1.5 * (31 - n) / 20) for n in range(1, 32))])


@cache
def _band_limited_step() -> NDArray[np.float32]:
    """For each fraction of a sample at which a step can fall, how the samples then change."""
    points = (_TAPS - 1) * _PHASES
    times = (np.arange(points) - (points - 1) / 2) / _PHASES
    step = np.cumsum(np.sinc(2 * _CUTOFF * times) * np.kaiser(points, 8.5))
    step = np.concatenate([[0], step / step[-1]])
    places = np.arange(_TAPS + 1) * _PHASES - np.arange(_PHASES + 1)[:, None]
    return np.array(np.diff(step[places.clip(0, points)]), np.float32)


class Tape:
    """Collects a chip's changes of level, and plays them back as samples."""

    def __init__(self, stereo: bool, low_pass_hz: float) -> None:
        self._stereo, self._low_pass_hz = stereo, low_pass_hz
        self._filters = ffi.new("double[2][2]")
        self._head = ffi.new("vc_tape *")
        self._head.step = ffi.from_buffer("float[]", _band_limited_step())
        self._mount(np.zeros((2, 0), np.float32))

    def cue(self, start: float, pace: float, cycles: int) -> None:
        """Prepares for a run of `cycles` from sample `start`, at `pace` samples a cycle."""
        self._reach(int(start + pace * cycles))
        self._head.start, self._head.pace = start, pace

    def take(self, count: int, rate: int) -> NDArray[np.float32]:
        self._reach(count)
        samples = np.empty((count, 2), np.float32)
        keep = math.exp(-math.tau * _HIGH_PASS_HZ / rate)
        follow = 1 - math.exp(-math.tau * self._low_pass_hz / rate)
        target = ffi.from_buffer("float[]", samples)
        for side in range(1 + self._stereo):
            changes, filters = self._head.changes[side], self._filters[side]
            lib.vc_play_back(changes, count, keep, follow, filters, target + side)
        if not self._stereo:
            samples[:, 1] = samples[:, 0]
        ringing = self._changes[:, count : count + 2 * _TAPS].copy()
        self._changes[:, : count + 2 * _TAPS] = 0
        self._changes[:, : 2 * _TAPS] = ringing
        return samples

    def _reach(self, sample: int) -> None:
        length, needed = self._changes.shape[1], sample + 2 * _TAPS
        if needed > length:
            self._mount(np.pad(self._changes, ((0, 0), (0, 2 * needed - length))))

    def _mount(self, changes: NDArray[np.float32]) -> None:
        self._changes, self._head.length = changes, changes.shape[1]
        self._head.changes = [ffi.from_buffer("float[]", side) for side in changes]


class YmOscillators:
    def __init__(self, envelope_steps: int = 0) -> None:
        self._chip = ffi.new("vc_ym2149 *", {"noise": 1})
        self.restart_envelope(envelope_steps)

    def restart_envelope(self, steps_ago: int = 0) -> None:
        self._chip.envelope_count = 0
        self._chip.envelope_step = steps_ago if steps_ago < 32 else 32 + (steps_ago - 32) % 64

    def run(self, registers: list[int], tape: Tape, cycles: int) -> None:
        all_sixteen = ffi.new("uint32_t[16]", registers)
        lib.vc_ym2149_run(self._chip, all_sixteen, _YM_VOLUMES, tape._head, cycles)


class PaulaChannel:
    def __init__(self, right: bool) -> None:
        self._channel, self._right = ffi.new("vc_paula_channel *"), right

    def restart(self, address: int, words: int) -> None:
        channel = self._channel
        channel.address, channel.bytes_left = address, 2 * (words or 65536)
        channel.wait, channel.sample, channel.volume = 0, 0, -1

    def run(self, registers: list[int], on: bool, memory: bytes, tape: Tape, cycles: int) -> None:
        all_five = ffi.new("uint32_t[5]", registers)
        lib.vc_paula_run(
            self._channel, all_five, on, self._right, memory, len(memory), tape._head, cycles
        )


class SquareWave:
    def __init__(self) -> None:
        self._beeper = ffi.new("vc_beeper *")

    def restart(self) -> None:
        self._beeper.wait = self._beeper.low = 0

    def run(self, count: int, connected: bool, tape: Tape, cycles: int) -> None:
        lib.vc_beeper_run(self._beeper, count, connected, tape._head, cycles)
