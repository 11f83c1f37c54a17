"""A Sound Blaster's sample channel at port 220h: 8 bits, mono, direct or by DMA channel 1.

The registers are the I/O ports, and the memory is the PC's first 640 KB. Modelled: the reset, and
DSP commands 10h, 14h, 1Ch, 40h, 48h, D0h, D1h, D3h, D4h, DAh and E1h. Omitted: the interrupt, so
read the DMA count to refill a buffer; recording, ADPCM, MIDI, and the DMA controller's other
channels and its modes: a buffer always starts again.
"""

from fractions import Fraction
from functools import partial

import numpy as np
from numpy.typing import NDArray

from ..registers import pc
from ..wiring import Register, Wiring
from .chip import Levels, SoundChip, SoundModel
from .output import SampleBuffer

MEMORY_BYTES = 640 * 1024
_COMMAND, _ARGUMENT, _TAKEN, _REPLY, _CONSTANT, _BLOCK, _LEFT, _REPEATS, _PAUSED = range(9)
_SPEAKER, _LEVEL, _ADDRESS, _COUNT, _PAGE, _HIGH_IS_NEXT, _MASKED, _POSITION = range(9, 17)
_ARGUMENTS = {0x10: 1, 0x14: 2, 0x40: 1, 0x48: 2} | dict.fromkeys(
    b"\x1c\xd0\xd1\xd3\xd4\xda\xe1", 0
)
_READY, _VERSION = 0xAA, 0x0102
_FASTEST_CONSTANT = 234
_WRITTEN = (
    *(pc.DSP_RESET, pc.DSP_WRITE, pc.DMA_1_ADDRESS, pc.DMA_1_COUNT, pc.DMA_1_PAGE),
    *(pc.DMA_MASK, pc.DMA_MODE, pc.DMA_FLIP_FLOP),
)
_READ = (pc.DSP_READ, pc.DSP_WRITE, pc.DSP_STATUS, pc.DMA_1_ADDRESS, pc.DMA_1_COUNT)
_GAIN = 0.8 / 128


class SoundBlaster(SoundChip):
    title = "Sound Blaster"
    _LOW_PASS_HZ = 10_000
    stream_hz = 22_222

    def write(self, register: int, value: int) -> None:
        if register not in _WRITTEN:
            raise ValueError(f"the Sound Blaster has no port {register:X}h to write")
        value, r = self._checked(value, 0xFF), self._state.registers
        self._settle()
        if register == pc.DSP_RESET:
            r[:_ADDRESS] = [0] * _ADDRESS
            r[_REPLY] = 0 if value & 1 else _READY
        elif register == pc.DSP_WRITE:
            self._take(value)
        elif register in (pc.DMA_1_ADDRESS, pc.DMA_1_COUNT):
            place, shift = _ADDRESS if register == pc.DMA_1_ADDRESS else _COUNT, self._half()
            r[place], r[_POSITION] = r[place] & 0xFF00 >> shift | value << shift, 0
        elif register == pc.DMA_1_PAGE:
            r[_PAGE] = value & 15
        elif register == pc.DMA_FLIP_FLOP:
            r[_HIGH_IS_NEXT] = 0
        elif register == pc.DMA_MASK and value & 3 == 1:
            r[_MASKED] = value >> 2 & 1

    def read(self, register: int) -> int:
        if register not in _READ:
            raise ValueError(f"the Sound Blaster has no port {register:X}h to read")
        r = self._state.registers
        if register == pc.DSP_READ:
            r[_REPLY], value = divmod(r[_REPLY], 256)
            return value
        if register in (pc.DSP_WRITE, pc.DSP_STATUS):
            return 0x7F | 0x80 * bool(register == pc.DSP_STATUS and r[_REPLY])
        done = (r[_POSITION] + self._played()) % (r[_COUNT] + 1)
        word = r[_COUNT] - done if register == pc.DMA_1_COUNT else r[_ADDRESS] + done
        return word >> self._half() & 255

    def wire(self, wiring: Wiring) -> None:
        for port in {*_WRITTEN, *_READ}:
            read, write = partial(self.read, port), partial(self.write, port)
            wiring.ports[port] = Register(
                read if port in _READ else None, write if port in _WRITTEN else None
            )
        wiring.ram = self

    window = range(MEMORY_BYTES)

    def peek(self, address: int) -> int:
        return self._state.memory[address] if address < len(self._state.memory) else 0

    def poke(self, address: int, value: int) -> None:
        self._store(address, bytes([value]))

    def copy_in(self, address: int, data: NDArray[np.uint8]) -> None:
        self._store(address, data.tobytes())

    def _half(self) -> int:
        r = self._state.registers
        r[_HIGH_IS_NEXT] = int(not r[_HIGH_IS_NEXT])
        return 0 if r[_HIGH_IS_NEXT] else 8

    def _take(self, byte: int) -> None:
        r = self._state.registers
        if r[_COMMAND] in _ARGUMENTS:
            r[_ARGUMENT] = (r[_ARGUMENT] | byte << 8 * (r[_TAKEN] & 1)) & 0xFFFF
            r[_TAKEN] += 1
        elif byte in _ARGUMENTS:
            r[_COMMAND], r[_ARGUMENT], r[_TAKEN] = byte, 0, 0
        else:
            raise ValueError(f"DSP command {byte:02X}h is not modelled")
        if r[_TAKEN] < _ARGUMENTS[command := r[_COMMAND]]:
            return
        argument, r[_COMMAND] = r[_ARGUMENT], 0
        for place, value in {
            0x10: {_LEVEL: argument & 255 ^ 128},
            0x14: {_LEFT: argument + 1, _REPEATS: 0, _PAUSED: 0},
            0x1C: {_LEFT: (r[_BLOCK] & 0xFFFF) + 1, _REPEATS: 1, _PAUSED: 0},
            0x40: {_CONSTANT: argument},
            0x48: {_BLOCK: argument},
            0xD0: {_PAUSED: 1},
            0xD1: {_SPEAKER: 1},
            0xD3: {_SPEAKER: 0},
            0xD4: {_PAUSED: 0},
            0xDA: {_REPEATS: 0},
            0xE1: {_REPLY: _VERSION},
        }[command].items():
            r[place] = value

    @property
    def _period(self) -> int:
        """In nanoseconds."""
        return 1000 * (256 - min(self._state.registers[_CONSTANT], _FASTEST_CONSTANT))

    @property
    def _running(self) -> bool:
        r = self._state.registers
        return bool(r[_LEFT]) and not (r[_PAUSED] or r[_MASKED])

    def _played(self) -> int:
        """Samples since the registers were last brought up to date."""
        r, count = self._state.registers, (self._now - self._state.began) // self._period
        return 0 if not self._running else count if r[_REPEATS] else min(count, r[_LEFT])

    def _settle(self) -> None:
        self._catch_up()
        r, played = self._state.registers, self._played()
        r[_POSITION], block = (r[_POSITION] + played) % (r[_COUNT] + 1), (r[_BLOCK] & 0xFFFF) + 1
        left = r[_LEFT] - played
        r[_LEFT] = (left - 1) % block + 1 if r[_REPEATS] and left <= 0 else left
        self._state.began = (
            self._state.began + played * self._period if self._running else self._now
        )

    def _levels(self, numbers: NDArray[np.int64]) -> Levels:
        r, memory = self._state.registers, np.frombuffer(self._state.memory or b"\0", np.uint8)
        at = r[_PAGE] << 16 | r[_ADDRESS] + (r[_POSITION] + numbers) % (r[_COUNT] + 1) & 0xFFFF
        heard = (at < len(self._state.memory)) & ((numbers < r[_LEFT]) | bool(r[_REPEATS]))
        return [(memory.take(at, mode="clip") - 128.0) * heard * _GAIN * bool(r[_SPEAKER])]

    def _start_oscillators(self) -> None:
        pass

    def _run_oscillators(self, output: SampleBuffer, cycles: int) -> None:
        r = self._state.registers
        if self._running:
            self._play_samples(self._state.began, Fraction(10**9, self._period), self._levels)
        else:
            self._hold(((r[_LEVEL] & 255 ^ 128) - 128) * _GAIN * bool(r[_SPEAKER]))

    def _streamed(self, signal: NDArray[np.float64]) -> Levels:
        return [np.round(signal * 128).clip(-128, 127) * _GAIN]


MODEL = SoundModel(SoundBlaster, 1_000_000, (0x1FFFF,) * 17, MEMORY_BYTES, card=True)
