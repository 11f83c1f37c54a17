"""The Amiga's Paula: four channels of signed 8-bit samples, 0 and 3 left, 1 and 2 right.

After them come the machine's fixed filter, and the steeper one that goes on with the power light.

Registers have their offsets from DFF000h, and all can be read back. A location that was written
by the bus is in chip RAM; any other is in a memory of the samples' own, which no mode clears.
Omitted: AUDxDAT, interrupts, one channel modulating another, and the limit of
DMA, so that periods play true down to 32 instead of about 124. Unlike the real one, a change of
volume glides for about a millisecond.
"""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from ...native import ffi, lib
from ..registers.amiga import CUSTOM, PRA
from ..wiring import Register, Wiring
from .chip import Levels, SoundChip, SoundModel
from .output import SampleBuffer

DMACON = 0x96
SET, DMAEN = 0x8000, 0x0200  # in DMACON, with a bit for each channel from bit 0
AUD0LCH, AUD0LCL, AUD0LEN, AUD0PER, AUD0VOL = range(0xA0, 0xAA, 2)
CHANNEL_STRIDE = 0x10
MEMORY_BYTES = 512 * 1024

_PLACES = {
    AUD0LCH + CHANNEL_STRIDE * channel + 2 * word: 5 * channel + word
    for channel in range(4)
    for word in range(5)
} | {DMACON: 20}
_IN_CHIP_RAM, _ATTACHED = 0x8000, 0x4000  # in a location's high word
_LED_OFF, _LED_FILTER_HZ = 0x02, 3090
_MASKS = (*(_IN_CHIP_RAM | _ATTACHED | 0x3F, 0xFFFE, 0xFFFF, 0xFFFF, 0x007F) * 4, DMAEN | 0x0F)


class Paula8364(SoundChip):
    title = "Paula"
    _STEREO = True
    _LOW_PASS_HZ = 4_420
    stream_hz = 27_928
    _attached = b""

    def write(self, register: int, value: int) -> None:
        """A channel takes its location and length when it starts, and each time it runs out."""
        before, value = self.read(register), self._checked(value, 0xFFFF)
        self._catch_up()
        if register == DMACON:
            value = before | value if value & SET else before & ~value
        place = _PLACES[register]
        self._state.registers[place] = value & (7 if register & 15 == 0 else _MASKS[place])
        if register == DMACON and self._device.output:
            self._restart(_running(value) & ~_running(before))

    def read(self, register: int) -> int:
        if register not in _PLACES:
            raise ValueError(
                "Paula's registers are DMACON at 0x96, and five words from each of 0xA0, 0xB0, "
                f"0xC0 and 0xD0, not {register!r}"
            )
        return self._state.registers[_PLACES[register]] & (31 if register & 15 == 0 else 0xFFFF)

    def wire(self, wiring: Wiring) -> None:
        for register in _PLACES.keys() - {DMACON}:
            wiring.words[CUSTOM + register] = Register(None, partial(self._write_by_bus, register))
        wiring.bytes[PRA] = Register(
            lambda: 255 ^ _LED_OFF * self._state.filtered,
            lambda value: self.filter(not value & _LED_OFF),
        )

    def filter(self, on: bool) -> None:
        self._state.filtered = on

    def attach(self, samples: bytearray) -> None:
        """For the BIOS: a song's samples, which stay out of snapshots."""
        self._catch_up()
        self._attached = ffi.from_buffer("uint8_t[]", samples)

    def point(self, channel: int, address: int, length: int) -> None:
        """Sets a channel's location among the attached samples, and its length in bytes."""
        self._catch_up()
        words = _ATTACHED | address >> 16 & 0x3F, address & 0xFFFE, length // 2 & 0xFFFF
        self._state.registers[5 * channel : 5 * channel + 3] = words

    def _butterworth_hz(self) -> float:
        return _LED_FILTER_HZ * self._state.filtered

    def _streamed(self, signal: NDArray[np.float64]) -> Levels:
        levels = np.round(signal * 192).clip(-128, 127) * (0.45 / 128)
        return [levels, levels * (self._device.stream_channels > 1)]

    def control_dma(self, value: int) -> int:
        """Paula's side of DMACON."""
        self.write(DMACON, value)
        return self.read(DMACON)

    def _write_by_bus(self, register: int, value: int) -> None:
        self.write(register, value)
        if register & 15 <= AUD0LCL & 15:
            high = value if register & 15 == 0 else self.read(register - 2)
            self._state.registers[_PLACES[register & ~2]] = _IN_CHIP_RAM | high & 31

    def store(self, address: int, samples: bytes) -> None:
        """Copies bytes into the sample memory."""
        samples = memoryview(samples).tobytes()
        if address < 0 or address + len(samples) > MEMORY_BYTES:
            raise ValueError(
                f"{len(samples)} bytes at {address} do not fit Paula's {MEMORY_BYTES} of memory"
            )
        self._store(address, samples)

    def _restart(self, channels: int) -> None:
        for number, channel in enumerate(self._channels):
            if channels >> number & 1:
                high, low, words = self._state.registers[5 * number : 5 * number + 3]
                channel.address, channel.bytes_left = high << 16 | low, 2 * (words or 65536)
                channel.wait, channel.sample, channel.volume = 0, 0, -1

    def _start_oscillators(self) -> None:
        self._channels = [ffi.new("vc_paula_channel *") for _ in range(4)]
        self._restart(_running(self.read(DMACON)))

    def _run_oscillators(self, output: SampleBuffer, cycles: int) -> None:
        running, out = _running(self.read(DMACON)), output.struct
        kinds = self._state.memory, self._attached, self._device.chip_ram, b""
        pointers = [
            ffi.from_buffer("uint8_t[]", it) if isinstance(it, bytes) else it for it in kinds
        ]
        memories = ffi.new("vc_memory[4]", [(each, len(each)) for each in pointers])
        for number, channel in enumerate(self._channels):
            registers = ffi.new("uint32_t[5]", self._state.registers[5 * number : 5 * number + 5])
            on, right = running >> number & 1, number in (1, 2)
            lib.vc_paula_run(channel, registers, on, right, memories, out, cycles)


def _running(dmacon: int) -> int:
    return dmacon & 0x0F if dmacon & DMAEN else 0


MODEL = SoundModel(Paula8364, 3_546_895, _MASKS, MEMORY_BYTES)
