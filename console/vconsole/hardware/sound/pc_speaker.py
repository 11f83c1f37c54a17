"""The PC's speaker: channel 2 of the PIT 8253 in mode 3, behind two bits of port 61h.

The registers are the I/O ports. With the gate shut the counter's output is high, so bit 1 moves
the cone by itself. Omitted: the other modes (they hold the output high), BCD, and the running
count: port 42h reads as the low byte of the count that was written.
"""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from ...native import ffi, lib
from ..timers.pit8253 import PitTimers
from ..wiring import Register, Wiring
from .chip import Levels, SoundChip, SoundDevice, SoundModel
from .output import SampleBuffer

COUNTER_2, CONTROL, PORT_B = 0x42, 0x43, 0x61
SQUARE_WAVE = 0xB6  # for CONTROL: channel 2, the low byte and then the high one, mode 3
GATE, CONNECT = 0x01, 0x02  # in PORT_B

_CONTROL, _PORT_B, _COUNT, _LOW_BYTE, _HIGH_IS_NEXT, _LOADED = range(6)
_PLACES = {COUNTER_2: _COUNT, CONTROL: _CONTROL, PORT_B: _PORT_B}
_LOW_ONLY, _HIGH_ONLY = 1, 2
_PULSE_WIDTHS = 72


class PcSpeaker(SoundChip):
    title = "PC speaker"
    _LOW_PASS_HZ = 6_000
    stream_hz = PitTimers.hz // _PULSE_WIDTHS

    def __init__(self, device: SoundDevice) -> None:
        super().__init__(device)
        self._state.registers[_CONTROL] = SQUARE_WAVE

    def write(self, register: int, value: int) -> None:
        """A control word stops the counter until it has a count. A new count waits for an edge."""
        self.read(register)
        value, registers = self._checked(value, 0xFF), self._state.registers
        if register == CONTROL and value >> 6 != 2:
            raise ValueError("only PIT channel 2 is the speaker's; `machine.timers` has the others")
        self._catch_up()
        if register == PORT_B:
            registers[_PORT_B] = value
        elif register == COUNTER_2:
            self._take_byte(value)
        elif value & 0x30:  # without those bits it is the command to latch the count
            registers[_CONTROL], registers[_HIGH_IS_NEXT], registers[_LOADED] = value, 0, 0
        if self._device.output and not self._counting():
            self._wave.wait = self._wave.low = 0

    def read(self, register: int) -> int:
        if register not in _PLACES:
            raise ValueError(f"the speaker's ports are 0x42, 0x43 and 0x61, not {register!r}")
        return self._state.registers[_PLACES[register]] & 0xFF

    def wire(self, wiring: Wiring) -> None:
        for port in _PLACES:
            wiring.ports[port] = Register(partial(self.read, port), partial(self.write, port))

    def _streamed(self, signal: NDArray[np.float64]) -> Levels:
        """Each sample is the width of one pulse. The whistle of the pulses is left out."""
        half = _PULSE_WIDTHS // 2
        return [np.round(signal * 3 * half).clip(-half, half) * (0.2 / half)]

    def _take_byte(self, value: int) -> None:
        registers = self._state.registers
        access = registers[_CONTROL] >> 4 & 3
        if access in (_LOW_ONLY, _HIGH_ONLY):
            count = value if access == _LOW_ONLY else value << 8
        elif registers[_HIGH_IS_NEXT]:
            count = value << 8 | registers[_LOW_BYTE]
        else:
            registers[_LOW_BYTE], registers[_HIGH_IS_NEXT] = value, 1
            return
        registers[_COUNT], registers[_HIGH_IS_NEXT], registers[_LOADED] = count, 0, 1

    def _counting(self) -> bool:
        registers = self._state.registers
        in_mode_3 = registers[_CONTROL] >> 1 & 3 == 3
        return bool(in_mode_3 and registers[_LOADED] and registers[_PORT_B] & GATE)

    def _start_oscillators(self) -> None:
        self._wave = ffi.new("vc_speaker *")

    def _run_oscillators(self, output: SampleBuffer, cycles: int) -> None:
        registers = self._state.registers
        count = (registers[_COUNT] or 65536) if self._counting() else 0
        lib.vc_speaker_run(self._wave, count, registers[_PORT_B] & CONNECT, output.struct, cycles)


MODEL = SoundModel(PcSpeaker, PitTimers.hz, (0xFF, 0xFF, 0xFFFF, 0xFF, 1, 1))
