"""The DMA sound of the STE, TT and Falcon: signed 8-bit samples from RAM, mono or stereo.

Registers have their offsets from FF8900h. A new start and end wait until the present frame of
samples is over. Omitted: the interrupt at its end, the LMC1992's volume and tone, and the Falcon's
16 bits and further rates.
"""

from fractions import Fraction
from functools import partial

import numpy as np
from numpy.typing import NDArray

from ...native import ffi
from ..clock import cycles_at, time_of
from ..registers import atari
from ..wiring import Register, Wiring
from .chip import Levels, SoundChip, SoundModel
from .output import SampleBuffer

_BASE = atari.SNDCTL - 1
_CONTROL, _MODE, _START, _END, _FROM, _UNTIL = range(6)
_COUNTER = -1
_PLACES = {atari.SNDCTL - _BASE: (_CONTROL, 0), atari.SNDMODE - _BASE: (_MODE, 0)} | {
    high - _BASE + 2 * byte: (place, 16 - 8 * byte)
    for high, place in (
        (atari.SNDSTARTHI, _START),
        (atari.SNDCOUNTHI, _COUNTER),
        (atari.SNDENDHI, _END),
    )
    for byte in range(3)
}
_MASKS = (0x03, 0x83, 0x3FFFFE, 0x3FFFFE, 0x3FFFFF, 0x3FFFFE)
_PLAY, _REPEAT, _MONO = 1, 2, 0x80
_GAIN = 0.8 / 128


class SteDma(SoundChip):
    title = "DMA sound"
    _STEREO = True
    _LOW_PASS_HZ = 12_000
    stream_hz = 25_033

    def write(self, register: int, value: int) -> None:
        self.read(register)
        (place, shift), value, r = (
            _PLACES[register],
            self._checked(value, 0xFF),
            self._state.registers,
        )
        if place == _COUNTER:
            return
        self._catch_up()
        self._settle()
        playing = r[_CONTROL] & _PLAY
        r[place] = (r[place] & ~(255 << shift) | value << shift) & _MASKS[place]
        if r[_CONTROL] & _PLAY and not playing:
            r[_FROM], r[_UNTIL], self._state.began = r[_START], r[_END], self._now

    def read(self, register: int) -> int:
        if register not in _PLACES:
            raise ValueError(f"DMA sound has no register {register!r}")
        (place, shift), r = _PLACES[register], self._state.registers
        address, playing = self._reached()
        if place == _CONTROL:
            return r[_CONTROL] & _REPEAT | playing
        return (address & ~1 if place == _COUNTER else r[place]) >> shift & 255

    def wire(self, wiring: Wiring) -> None:
        for offset in _PLACES:
            wiring.bytes[_BASE + offset] = Register(
                partial(self.read, offset), partial(self.write, offset)
            )

    @property
    def _samples_hz(self) -> Fraction:
        return Fraction(self.hz, 1280 >> (self._state.registers[_MODE] & 3))

    def _addresses(self, numbers: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
        """Of each sample, and whether it is played at all."""
        r = self._state.registers
        at = r[_FROM] + numbers * (1 if r[_MODE] & _MONO else 2)
        first, length = at < r[_UNTIL], r[_END] - r[_START]
        if r[_CONTROL] & _REPEAT and length > 0:
            return np.where(first, at, r[_START] + (at - r[_UNTIL]) % length), first | True
        return np.where(first, at, r[_UNTIL]), first

    def _played(self) -> int:
        return cycles_at(self._now - self._state.began, self._samples_hz)

    def _reached(self) -> tuple[int, bool]:
        if not self._state.registers[_CONTROL] & _PLAY:
            return self._state.registers[_FROM], False
        addresses, playing = self._addresses(np.array([self._played()], np.int64))
        return int(addresses[0]), bool(playing[0])

    def _settle(self) -> None:
        r, played = self._state.registers, self._played()
        address, playing = self._reached()
        if playing and address != r[_FROM] + played * (1 if r[_MODE] & _MONO else 2):
            r[_UNTIL] = r[_END]
        r[_FROM], r[_CONTROL] = address, r[_CONTROL] & _REPEAT | playing
        self._state.began += time_of(played, self._samples_hz)

    def _levels(self, numbers: NDArray[np.int64]) -> Levels:
        memory = np.frombuffer(ffi.buffer(self._device.chip_ram), np.int8)
        addresses, playing = self._addresses(numbers)
        right = not self._state.registers[_MODE] & _MONO
        gains = np.where(playing, _GAIN, 0)
        return [gains * memory.take(addresses + side, mode="wrap") for side in (0, right)]

    def _start_oscillators(self) -> None:
        pass

    def _run_oscillators(self, output: SampleBuffer, cycles: int) -> None:
        if self._state.registers[_CONTROL] & _PLAY:
            self._play_samples(self._state.began, self._samples_hz, self._levels)
        else:
            self._hold(0)

    def _streamed(self, signal: NDArray[np.float64]) -> Levels:
        return [np.round(signal * 128).clip(-128, 127) * _GAIN] * 2


MODEL = SoundModel(SteDma, 8_010_613, _MASKS)
