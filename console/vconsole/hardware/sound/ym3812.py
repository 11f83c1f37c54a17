"""The AdLib's YM3812: nine channels of two operators, or six and five drums.

Modelled: the four waves, feedback, both connections, envelopes with key scaling, tremolo and
vibrato. All registers can be read back. Omitted: speech mode, and the time that the two timers
take: a flag is set as soon as its timer starts, which is enough for a program to detect the card.
"""

from functools import cache
from operator import index
from typing import Any

import numpy as np

from ...native import ffi, lib
from ..registers import pc
from ..wiring import Register, Wiring
from .chip import SoundChip, SoundModel
from .output import SampleBuffer

CHARACTER, LEVEL, ATTACK_DECAY, SUSTAIN_RELEASE, WAVE = 0x20, 0x40, 0x60, 0x80, 0xE0
"""Add an operator's offset."""
F_NUMBER, KEY_BLOCK, CONNECTION = 0xA0, 0xB0, 0xC0
"""Add a channel's number."""
TIMERS, RHYTHM, KEY_ON = 0x04, 0xBD, 0x20
MODULATORS = (0, 1, 2, 8, 9, 10, 16, 17, 18)
"""The offset of each channel's first operator. Its carrier's is 3 more."""
CLOCKS_A_SAMPLE = 72


@cache
def _tables() -> dict[str, Any]:
    place = np.arange(1024)
    sine = np.sin((place + 0.5) * np.pi / 512)
    waves = np.concatenate([sine, sine.clip(0), abs(sine), abs(sine) * (place & 256 == 0)])
    return {
        "waves": ffi.new("int[]", np.round(4084 * waves).astype(int).tolist()),
        "gains": ffi.new("int[]", [round(4096 * 2 ** (-step / 32)) for step in range(512)]),
    }


class Ym3812(SoundChip):
    title = "AdLib"
    _DIVIDER = CLOCKS_A_SAMPLE
    _LOW_PASS_HZ = 15_000

    def write(self, register: int, value: int) -> None:
        self.read(register := index(register))
        value = self._checked(value, 0xFF)
        self._catch_up()
        self._state.registers[register] = 0 if register == TIMERS and value & 0x80 else value
        if self._device.output:
            self._registers[register] = value
            if register & 0xF0 == KEY_BLOCK:
                lib.vc_ym3812_keys(self._operators, self._registers)

    def read(self, register: int) -> int:
        if not 0 <= register < 256:
            raise ValueError(f"the YM3812's registers are 0 to 255, not {register!r}")
        return self._state.registers[register]

    def wire(self, wiring: Wiring) -> None:
        state = self._state
        wiring.ports[pc.ADLIB_INDEX] = Register(
            self._status, lambda at: setattr(state, "selected", at)
        )
        wiring.ports[pc.ADLIB_DATA] = Register(
            lambda: 255, lambda value: self.write(state.selected, value)
        )

    def _status(self) -> int:
        control = self.read(TIMERS)
        flags = ((control & 1) << 6 | (control & 2) << 4) & ~control
        return 0x80 * bool(flags) | flags | 0x06

    def _start_oscillators(self) -> None:
        self._registers = ffi.new("uint8_t[256]", self._state.registers)
        silent = [{"attenuation": 511}] * 18
        self._operators = ffi.new("vc_ym3812 *", {"noise": 1, "operators": silent, **_tables()})
        lib.vc_ym3812_keys(self._operators, self._registers)

    def _run_oscillators(self, output: SampleBuffer, cycles: int) -> None:
        lib.vc_ym3812_run(self._operators, self._registers, output.struct, cycles)


MODEL = SoundModel(Ym3812, 3_579_545, (0xFF,) * 256, card=True)
