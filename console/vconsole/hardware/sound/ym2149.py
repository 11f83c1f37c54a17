"""The Atari's YM2149: three square waves, one noise generator and one envelope.

Omitted: the two I/O ports (registers 14 and 15 only hold a value), the way in which the ST's
three outputs load each other, and the DMA sound of the STE, TT and Falcon.
"""

from operator import index

from ..clock import SECOND, Clock
from .chip import SoundChip
from .kernels import Tape, YmOscillators

TONE, NOISE, MIXER, VOLUME, ENVELOPE, SHAPE = 0, 6, 7, 8, 11, 13
"""Tone and envelope periods are a low byte and a high one; tone and volume repeat for A, B, C."""
USE_ENVELOPE = 0x10  # in a volume


class Ym2149(SoundChip):
    title = "YM2149"
    _MASKS = (*(0xFF, 0x0F) * 3, 0x1F, 0xFF, *(0x1F,) * 3, 0xFF, 0xFF, 0x0F, 0xFF, 0xFF)
    _DIVIDER = 8
    _LOW_PASS_HZ = 12_000

    def __init__(self, clock: Clock, hz: int = 2_000_000) -> None:
        super().__init__(clock, hz)

    def write(self, register: int, value: int) -> None:
        register = index(register)
        self.read(register)
        value = self._checked(value, 0xFF)
        self._catch_up()
        self._state.registers[register] = value & self._MASKS[register]
        if register == SHAPE:
            self._state.envelope_began = self._clock.now
            if self._tape:
                self._oscillators.restart_envelope()

    def read(self, register: int) -> int:
        if not 0 <= register < 16:
            raise ValueError(f"the YM2149's registers are 0 to 15, not {register!r}")
        return self._state.registers[register]

    def _start_oscillators(self) -> None:
        period = (self.read(ENVELOPE) | self.read(ENVELOPE + 1) << 8) or 1
        clocks = (self._clock.now - self._state.envelope_began) * self.hz // SECOND
        self._oscillators = YmOscillators(clocks // (self._DIVIDER * period))

    def _run_oscillators(self, tape: Tape, cycles: int) -> None:
        self._oscillators.run(self._state.registers, tape, cycles)
