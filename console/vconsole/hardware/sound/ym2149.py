"""The Atari's YM2149: three square waves, one noise generator and one envelope.

Omitted: the two I/O ports (registers 14 and 15 only hold a value), the way in which the ST's
three outputs load each other, and the DMA sound of the STE, TT and Falcon.
"""

from operator import index

from ...native import ffi, lib
from ..clock import SECOND
from ..registers import atari
from ..wiring import Register, Wiring
from .chip import SoundChip, SoundModel
from .output import SampleBuffer

TONE, NOISE, MIXER, VOLUME, ENVELOPE, SHAPE = 0, 6, 7, 8, 11, 13
"""Tone and envelope periods are a low byte and a high one; tone and volume repeat for A, B, C."""
USE_ENVELOPE = 0x10  # in a volume
_MASKS = (*(0xFF, 0x0F) * 3, 0x1F, 0xFF, *(0x1F,) * 3, 0xFF, 0xFF, 0x0F, 0xFF, 0xFF)
_VOLUMES = ffi.new("float[32]", [0, *(0.5 * 10 ** (-1.5 * (31 - n) / 20) for n in range(1, 32))])


class Ym2149(SoundChip):
    title = "YM2149"
    _DIVIDER = 8
    _LOW_PASS_HZ = 12_000

    def write(self, register: int, value: int) -> None:
        register = index(register)
        self.read(register)
        value = self._checked(value, 0xFF)
        self._catch_up()
        self._state.registers[register] = value & _MASKS[register]
        if register == SHAPE:
            self._state.envelope_began = self._clock.now
            if self._device.output:
                self._oscillators.envelope_count = self._oscillators.envelope_step = 0

    def read(self, register: int) -> int:
        if not 0 <= register < 16:
            raise ValueError(f"the YM2149's registers are 0 to 15, not {register!r}")
        return self._state.registers[register]

    def wire(self, wiring: Wiring) -> None:
        state = self._state
        wiring.bytes[atari.GISELECT] = Register(
            lambda: self.read(state.selected), lambda value: setattr(state, "selected", value & 15)
        )
        wiring.bytes[atari.GIWRITE] = Register(
            None, lambda value: self.write(state.selected, value)
        )

    def _start_oscillators(self) -> None:
        period = (self.read(ENVELOPE) | self.read(ENVELOPE + 1) << 8) or 1
        clocks = (self._clock.now - self._state.envelope_began) * self.hz // SECOND
        steps = clocks // (self._DIVIDER * period)
        step = steps if steps < 32 else 32 + (steps - 32) % 64
        self._oscillators = ffi.new("vc_ym2149 *", {"noise": 1, "envelope_step": step})

    def _run_oscillators(self, output: SampleBuffer, cycles: int) -> None:
        registers = ffi.new("uint32_t[16]", self._state.registers)
        lib.vc_ym2149_run(self._oscillators, registers, _VOLUMES, output.struct, cycles)


MODEL = SoundModel(Ym2149, 2_000_000, _MASKS)
