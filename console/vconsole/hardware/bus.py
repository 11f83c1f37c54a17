"""The machine's memory and registers, at their real addresses and ports."""

from collections.abc import Callable
from functools import cached_property
from operator import index

import numpy as np
from numpy.typing import NDArray

from .profiles import Profile
from .video.chip import VideoChip
from .wiring import Memory, Register, Wiring

_FIRST_REGISTER = 0xBF0000  # an Amiga's CIAs


class Bus:
    """Words are in the machine's own byte order: little-endian on a PC, and else big-endian."""

    def __init__(
        self, profile: Profile, video: VideoChip, wire_others: Callable[[Wiring], None] | None
    ) -> None:
        """Without the others, it is the bus that `draw` gets."""
        self._profile, self._video, self._wire_others = profile, video, wire_others
        self._little = profile.family == "pc"

    def poke8(self, address: int, value: int) -> None:
        address, value = self._address(address), _fitted(value, 8)
        if memory := self._memory(address, 1):
            memory.poke(address, value)
        elif address & ~1 in self._wiring.words:
            word = self._find(self._wiring.words, address & ~1)
            if not word.read or not word.write:
                raise self._refusal(None, address, "takes only a whole word")
            old = word.read()
            word.write(old & 0xFF00 | value if address & 1 else old & 255 | value << 8)
        else:
            self._write(self._wiring.bytes, address, value)

    def peek8(self, address: int) -> int:
        if memory := self._memory(address := self._address(address), 1):
            return memory.peek(address)
        if address & ~1 in self._wiring.words:
            return self.peek16(address & ~1) >> (0 if address & 1 else 8) & 255
        return self._read(self._wiring.bytes, address)

    def poke16(self, address: int, value: int) -> None:
        address, value = self._address(address, word=True), _fitted(value, 16)
        if address in self._wiring.words:
            self._write(self._wiring.words, address, value)
            return
        for at, shift in self._halves(address):
            self.poke8(at, value >> shift & 255)

    def peek16(self, address: int) -> int:
        if (address := self._address(address, word=True)) in self._wiring.words:
            return self._read(self._wiring.words, address)
        return sum(self.peek8(at) << shift for at, shift in self._halves(address))

    def poke32(self, address: int, value: int) -> None:
        """Two words, as for a pointer."""
        words = divmod(_fitted(value, 32), 0x10000)
        for offset, word in zip((0, 2), words[::-1] if self._little else words, strict=True):
            self.poke16(address + offset, word)

    def load(
        self, address: int, data: bytes | bytearray | memoryview | NDArray[np.generic]
    ) -> None:
        """Writes bytes into memory as `poke8` would, in rising order."""
        raw = data.tobytes() if isinstance(data, np.ndarray) else memoryview(data).tobytes()
        if memory := self._memory(address := self._address(address), len(raw)):
            memory.copy_in(address, np.frombuffer(raw, np.uint8))
        elif self._memory(address, 1):
            raise ValueError(f"{len(raw)} bytes at {address:X}h run past the end of memory")
        else:
            for at, value in enumerate(raw, address):
                self.poke8(at, value)

    def outb(self, port: int, value: int) -> None:
        self._write(self._wiring.ports, index(port), _fitted(value, 8))

    def outw(self, port: int, value: int) -> None:
        """The low byte and then the high one to the next port, as for an index and its data."""
        high, low = divmod(_fitted(value, 16), 256)
        self.outb(port, low)
        self.outb(port + 1, high)

    def inb(self, port: int) -> int:
        return self._read(self._wiring.ports, index(port))

    @cached_property
    def _wiring(self) -> Wiring:
        wiring = Wiring()
        if self._wire_others:
            self._wire_others(wiring)
        wiring.update(self._video.wiring)
        return wiring

    def _address(self, address: int, word: bool = False) -> int:
        if word and index(address) & 1 and not self._little:
            raise ValueError(f"a word cannot be at the odd address {address:X}h")
        # An Atari's registers are often written with 32 bits.
        return index(address) & 0xFFFFFF if index(address) >> 24 == 0xFF else index(address)

    def _memory(self, address: int, length: int) -> Memory | None:
        for memory in (self._video, self._wiring.ram):
            if memory and address in (window := memory.window) and address + length <= window.stop:
                self._video.programmed |= memory is self._video
                return memory
        return None

    def _halves(self, address: int) -> list[tuple[int, int]]:
        """A byte register answers to a word that covers it."""
        both = [(address, 8 * (not self._little)), (address + 1, 8 * self._little)]
        return [half for half in both if half[0] in self._wiring.bytes] or both

    def _find(self, table: dict[int, Register], key: int) -> Register:
        if key not in table:
            raise self._refusal(table, key, "is not modelled")
        video = self._video.wiring
        self._video.programmed |= key in video.words or key in video.ports or key in video.bytes
        return table[key]

    def _read(self, table: dict[int, Register], key: int) -> int:
        if not (read := self._find(table, key).read):
            raise self._refusal(table, key, "can only be written")
        return read()

    def _write(self, table: dict[int, Register], key: int, value: int) -> None:
        if not (write := self._find(table, key).write):
            raise self._refusal(table, key, "can only be read")
        write(value)

    def _refusal(self, table: dict[int, Register] | None, key: int, cause: str) -> ValueError:
        kind = "port" if table is self._wiring.ports else "address"
        limit = "" if self._wire_others else ", or not for draw, which reaches only the video"
        window = self._video.window
        if kind == "address" and key < _FIRST_REGISTER:
            limit = f", whose video memory is now at {window[0]:X}h to {window[-1]:X}h"
        return ValueError(f"{kind} {key:X}h {cause} on the {self._profile.title}{limit}")


def _fitted(value: int, bits: int) -> int:
    """A negative number stands for its two's complement."""
    if not -(1 << bits - 1) <= (value := index(value)) < 1 << bits:
        raise ValueError(f"{value} does not fit {bits} bits")
    return value & (1 << bits) - 1
