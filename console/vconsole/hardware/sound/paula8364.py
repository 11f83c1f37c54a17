"""The Amiga's Paula: four channels of signed 8-bit samples, 0 and 3 left, 1 and 2 right.

Registers have their offsets from DFF000h, and all can be read back. A location that was written
by the bus is in chip RAM; any other is in a memory of the samples' own, which no mode clears.
Omitted: AUDxDAT, interrupts, one channel modulating another, the switchable filter, and the limit
of DMA, so that periods play true down to 32 instead of about 124. Unlike the real one, a change of
volume glides for about a millisecond.
"""

from functools import partial

from ...native import ffi, lib
from ..registers.amiga import CUSTOM
from ..wiring import Register, Wiring
from .chip import SoundChip, SoundModel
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
_IN_CHIP_RAM = 0x8000  # in a location's high word
_MASKS = (*(_IN_CHIP_RAM | 0x1F, 0xFFFE, 0xFFFF, 0xFFFF, 0x007F) * 4, DMAEN | 0x0F)


class Paula8364(SoundChip):
    title = "Paula"
    _STEREO = True
    _LOW_PASS_HZ = 7_000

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
        samples, memory = memoryview(samples).tobytes(), self._state.memory
        end = address + len(samples)
        if address < 0 or end > MEMORY_BYTES:
            raise ValueError(
                f"{len(samples)} bytes at {address} do not fit Paula's {MEMORY_BYTES} of memory"
            )
        self._catch_up()
        self._state.memory = memory[:address].ljust(address, b"\0") + samples + memory[end:]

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
        own, chip_ram = self._state.memory, self._device.chip_ram
        memories = own, len(own), chip_ram, len(chip_ram)
        for number, channel in enumerate(self._channels):
            registers = ffi.new("uint32_t[5]", self._state.registers[5 * number : 5 * number + 5])
            on, right = running >> number & 1, number in (1, 2)
            lib.vc_paula_run(channel, registers, on, right, *memories, out, cycles)


def _running(dmacon: int) -> int:
    return dmacon & 0x0F if dmacon & DMAEN else 0


MODEL = SoundModel(Paula8364, 3_546_895, _MASKS, MEMORY_BYTES)
