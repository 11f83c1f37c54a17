"""The Atari's YM2149: three square waves, one noise generator and one envelope.

Omitted: the two I/O ports (registers 14 and 15 only hold a value), and the way in which the ST's
three outputs load each other.
"""

from collections.abc import Collection, Iterable
from functools import cache
from operator import index
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...native import ffi, lib
from ..clock import SECOND
from ..registers import atari
from ..wiring import Register, Wiring
from .chip import Levels, SoundChip, SoundModel
from .output import SampleBuffer

TONE, NOISE, MIXER, VOLUME, ENVELOPE, SHAPE = 0, 6, 7, 8, 11, 13
"""Tone and envelope periods are a low byte and a high one; tone and volume repeat for A, B, C."""
USE_ENVELOPE = 0x10  # in a volume
_MASKS = (*(0xFF, 0x0F) * 3, 0x1F, 0xFF, *(0x1F,) * 3, 0xFF, 0xFF, 0x0F, 0xFF, 0xFF)
_VOLUMES = ffi.new("float[32]", [0, *(0.5 * 10 ** (-1.5 * (31 - n) / 20) for n in range(1, 32))])
_KINDS = {"sid": lib.VC_YM_SID, "drum": lib.VC_YM_DRUM, "buzzer": lib.VC_YM_BUZZER}


class TimerEffect(NamedTuple):
    """What an ST's timer did to a voice, too often for Python: a "sid", "drum" or "buzzer"."""

    kind: str
    voice: int
    hz: float
    value: int
    """The volume that is switched on and off, or the buzzer's shape."""
    drum: bytes


@cache
def _sample_levels(voices: int) -> NDArray[np.float64]:
    """For 256 levels, the nearest that these voices' volumes add up to, around the middle one."""
    sums = volumes = np.array([0, *[*_VOLUMES][3::2]])
    if voices > 1:
        sums = np.add.outer(volumes, volumes).ravel()
    wanted = np.linspace(0, 0.3 * min(voices, 2), 256)
    levels: NDArray[np.float64] = sums[abs(wanted[:, None] - sums).argmin(axis=1)]
    return np.asarray(levels - levels[128])


class Ym2149(SoundChip):
    title = "YM2149"
    _DIVIDER = 8
    _LOW_PASS_HZ = 12_000
    stream_hz = 12_288

    def write(self, register: int, value: int) -> None:
        register = index(register)
        self.read(register)
        value = self._checked(value, 0xFF)
        self._catch_up()
        self._state.registers[register] = value & _MASKS[register]
        if register == SHAPE:
            self._state.began = self._now
            if self._device.output:
                self._oscillators.envelope_count = self._oscillators.envelope_step = 0

    def read(self, register: int) -> int:
        if not 0 <= register < 16:
            raise ValueError(f"the YM2149's registers are 0 to 15, not {register!r}")
        return self._state.registers[register]

    def run_timers(
        self, effects: Iterable[TimerEffect], voices: Collection[int], drums_too: bool = False
    ) -> None:
        """For the BIOS: these take the place of the voices' effects. A drum plays to its end."""
        self._catch_up()
        effects = [each for each in effects if each.voice in voices]
        for each in effects:
            if each.kind == "buzzer":
                self._state.registers[SHAPE] = each.value
        if not self._device.output:
            return
        timers = self._oscillators.timers
        for number in (*voices, 3):
            timers[number].kind *= timers[number].kind == lib.VC_YM_DRUM and not drums_too
        for kind, voice, hz, value, drum in effects:
            timer = timers[3 if kind == "buzzer" else voice]
            if not (drum if kind == "drum" else not timer.kind):
                continue
            timer.kind, timer.value = _KINDS[kind], len(drum) or value
            timer.step = min(round(hz * self._DIVIDER / self.hz * 2**32), 1 << 31)
            if drum:
                self._drums[voice] = timer.drum = ffi.from_buffer("uint8_t[]", drum)
                timer.count = 0

    def _streamed(self, signal: NDArray[np.float64]) -> Levels:
        steps = (signal * 256 + 128.5).clip(0, 255).astype(np.intp)
        return [_sample_levels(self._device.stream_channels)[steps]]

    def wire(self, wiring: Wiring) -> None:
        state = self._state
        wiring.bytes[atari.GISELECT] = Register(
            lambda: self.read(state.selected & 15),
            lambda value: setattr(state, "selected", value & 15),
        )
        wiring.bytes[atari.GIWRITE] = Register(
            None, lambda value: self.write(state.selected & 15, value)
        )

    def _start_oscillators(self) -> None:
        period = (self.read(ENVELOPE) | self.read(ENVELOPE + 1) << 8) or 1
        clocks = (self._clock.now - self._state.began) * self.hz // SECOND
        steps = clocks // (self._DIVIDER * period)
        step = steps if steps < 32 else 32 + (steps - 32) % 64
        self._oscillators = ffi.new("vc_ym2149 *", {"noise": 1, "envelope_step": step})
        self._drums: dict[int, object] = {}

    def _run_oscillators(self, output: SampleBuffer, cycles: int) -> None:
        registers = ffi.new("uint32_t[16]", self._state.registers)
        lib.vc_ym2149_run(self._oscillators, registers, _VOLUMES, output.struct, cycles)


MODEL = SoundModel(Ym2149, 2_000_000, _MASKS)
