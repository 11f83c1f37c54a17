"""An Amiga's frame, followed on a copy of its cells: the copper list, bitplanes and sprites.

The timing is that of native/video/copper.c. Omitted: the copper's blits, sprites that are loaded
by hand, and a sprite pointer that is set after the first control words have been fetched.
"""

from bisect import bisect_right
from collections import defaultdict
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from ...native import ffi, lib
from ..registers import amiga as r
from ..video import palettes
from ..video.amiga import Chipset, cell_of
from ..video.kernels import COLOURS
from .pictures import Pixels, Planes, Swatch

_LINES, _CLOCKS, _FETCH_CLOCK = 313, 227, 0x38
_TOP, _ROWS, _SPRITE_LINE, _SPRITE_LEFT = 0x2C, 256, 25, 0x80
_POINTERS = [cell_of(r.BPL1PTH + 4 * plane) for plane in range(8)]
_NAMES = {
    value - r.CUSTOM: name
    for name, value in vars(r).items()
    if isinstance(value, int) and r.CUSTOM < value < r.CUSTOM + 0x200
}


class Instruction(NamedTuple):
    address: int
    first: int
    second: int
    line: int
    """The beam's, when the copper first came to it."""
    colour: int | None = None
    """What a MOVE left in a colour register."""

    @property
    def text(self) -> tuple[str, str]:
        """The mnemonic and the operands."""
        first, second = self.first, self.second
        if not first & 1:
            return "MOVE", f"${second:04X},{_NAMES.get(first & 0x1FE, f'${first & 0x1FE:03X}')}"
        mask = "" if second & 0x7FFE == 0x7FFE else f" &${second & 0x7FFE:04X}"
        return "SKIP" if second & 1 else "WAIT", f"${first >> 8:02X},${first & 0xFE:02X}{mask}"


class SpriteImage(NamedTuple):
    x: int
    y: int
    """In the picture's low-resolution pixels."""
    attached: bool
    pixels: Pixels
    """Where an attached image lies exactly on its partner, they have the bits of both."""
    colours: Pixels


class AmigaFrame:
    def __init__(self, chip: Chipset) -> None:
        self._chip, self.aga = chip, chip.aga
        self._kind = palettes.AGA if self.aga else palettes.ECS
        self._cells = cells = chip.cells.values[:]
        own = ffi.from_buffer("int64_t[]", cells)
        self._fields = own, chip.memory_pointer, len(chip.memory), self.aga
        self._copy = ffi.new("vc_amiga *", self._fields)
        writes = chip.cells.line_writes()
        if chip.programmed:  # as the scan-out does
            lib.vc_amiga_rehearse(self._copy, writes, len(writes))
        self._first = cells[:]
        self._changes: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self._interrupts = [(row + _TOP, cell, value) for row, cell, value in reversed(writes)]
        self._listed: dict[int, Instruction] = {}
        self.ending = self._run_copper()
        """Why the list goes no further."""
        self._catch_up(_LINES)
        self.copper = [*self._listed.values()]
        """In the order of execution, and a loop only once."""
        self.top = max(self.value(r.DIWSTRT, _TOP) >> 8 & 255, _TOP)
        """The first line that is displayed."""

    def value(self, address: int, line: int) -> int:
        """A register as that line's fetch begins. A pointer is as it was last written."""
        return self._cell(cell_of(address), line)

    def colour(self, value: int) -> palettes.Rgb:
        return self._kind.decode(value)

    def palette(self) -> list[Swatch]:
        bits, size = self._kind.bits, self._kind.size
        values = [self._cell(COLOURS + n, self.top) % (1 << bits) for n in range(size)]
        return [
            Swatch(f"{n:02X}", f"{value:0{bits // 4}X}", self.colour(value))
            for n, value in enumerate(values)
        ]

    def planes(self) -> Planes:
        cells, events = self._cells, defaultdict(list)
        cells[:] = self._first
        for cell, changes in self._changes.items():
            for line, value in changes if cell >= cell_of(r.DIWSTRT) else ():
                events[max(line, 0)].append((cell, value))
        starts, lengths = np.zeros((2, 8, _ROWS), np.int64)
        modulos = cell_of(r.BPL1MOD)
        for line in range(_TOP + _ROWS):
            for cell, value in events.get(line, ()):
                cells[cell] = value
            if count := self._plane_count(line):
                fetched = lib.vc_fetched_bytes(self._copy)
                for plane, cell in enumerate(_POINTERS[:count]):
                    if line >= _TOP:
                        starts[plane, line - _TOP] = cells[cell]
                    step = fetched + cells[modulos + plane % 2]
                    cells[cell] = (cells[cell] + step) % len(self._chip.memory)
                if line >= _TOP:
                    lengths[:count, line - _TOP] = fetched
        pictures, across = {}, np.arange(lengths.max())
        for plane in np.flatnonzero(lengths.any(axis=1)).tolist():
            data = self._chip.vram[(starts[plane, :, None] + across) % len(self._chip.memory)]
            data *= across < lengths[plane, :, None]
            first = starts[plane, lengths[plane].astype(bool).argmax()] % len(self._chip.memory)
            pictures[f"BPL{plane + 1} {first:06X}"] = np.unpackbits(data, axis=1)
        summary = "Bitplanes, as the frame fetches them" if pictures else "No bitplane is fetched"
        return Planes(summary, pictures)

    def sprites(self) -> list[tuple[int, list[SpriteImage]]]:
        """Each channel's pointer and images. Empty while sprite DMA is off."""
        if ~self.value(r.DMACON, _SPRITE_LINE) & (r.DMAEN | r.SPREN):
            return []
        channels: list[tuple[int, list[SpriteImage]]] = []
        for channel in range(8):
            address = self.value(r.SPR0PTH + 4 * channel, _SPRITE_LINE) % len(self._chip.memory)
            partners = channels[-1][1] if channel & 1 else []
            channels.append((address, self._images(channel, address, partners)))
        return channels

    def _images(self, channel: int, address: int, partners: list[SpriteImage]) -> list[SpriteImage]:
        line, images = _SPRITE_LINE, list[SpriteImage]()
        size = 2 << self.aga * ((self.value(r.FMODE, line) >> 2 & 3) + 1) // 2
        while True:
            position, control = self._word(address), self._word(address + size)
            start, stop = position >> 8 | (control & 4) << 6, control >> 8 | (control & 2) << 7
            if not line < start < _LINES or line < stop < start:
                return images
            line = min(stop, _LINES) if stop >= start else _LINES
            length = 2 * size * (line - start)
            data = self._chip.vram.take(address + 2 * size + np.arange(length), mode="wrap")
            address += 2 * size + length
            if not length:
                continue
            bits = np.unpackbits(data.reshape(-1, 2, size), axis=2)
            pixels = bits[:, 0] | bits[:, 1] << np.uint8(1)
            attached = bool(channel & 1 and control & 0x80)
            x, y = ((position & 255) << 1 | control & 1) - _SPRITE_LEFT, start - _TOP
            banks = self.value(r.BPLCON4, start) if self.aga else 0x11
            first = (banks & 15) << 4 if channel & 1 else banks & 0xF0
            if attached:
                pixels <<= np.uint8(2)
                for other in partners:
                    if (other.x, other.y, other.pixels.shape) == (x, y, pixels.shape):
                        pixels |= other.pixels
            first += 0 if attached else channel // 2 * 4
            entries = range(COLOURS + first, COLOURS + first + (16 if attached else 4))
            colours = [self.colour(self._cell(entry, start)) for entry in entries]
            images.append(SpriteImage(x, y, attached, pixels, np.array(colours, np.uint8)))

    def _cell(self, cell: int, line: int) -> int:
        changes = self._changes.get(cell, [])
        count = bisect_right(changes, line, key=itemgetter(0))
        return changes[count - 1][1] if count else self._first[cell]

    def _word(self, address: int) -> int:
        memory = self._chip.memory
        address &= len(memory) - 2
        return memory[address] << 8 | memory[address + 1]

    def _plane_count(self, line: int) -> int:
        cells = self._cells
        control, top = cells[cell_of(r.BPLCON0)], cells[cell_of(r.DIWSTRT)] >> 8 & 255
        count, bottom = control >> 12 & 7, cells[cell_of(r.DIWSTOP)] >> 8 & 255
        inside = top <= line < bottom + 256 * (bottom < 128)
        if not inside or ~cells[cell_of(r.DMACON)] & (r.DMAEN | r.BPLEN):
            return 0
        if self.aga:
            return (0 if count else 8) if control & 0x10 else count
        return 0 if control & 0x8000 and count > 4 else 4 if count == 7 else count

    def _set(self, line: int, cell: int, value: int) -> None:
        self._cells[cell] = value
        self._changes[cell].append((line, value))

    def _catch_up(self, line: int) -> None:
        """With what scanline interrupts wrote."""
        while self._interrupts and self._interrupts[-1][0] <= line:
            self._set(*self._interrupts.pop())

    def _run_copper(self) -> str:
        """The frame's length bounds any list: an instruction takes four clocks."""
        self._catch_up(0)
        cells, time, skipping = self._cells, 0, False
        counter, control = cells[cell_of(r.COP1LCH)], cell_of(r.DMACON)
        while time < _LINES * _CLOCKS:
            line = time // _CLOCKS
            self._catch_up(line)
            if ~cells[control] & (r.DMAEN | r.COPEN):
                return "Copper DMA is off"
            address, colour = counter & len(self._chip.memory) - 2, None
            first, second = self._word(address), self._word(address + 2)
            counter, time, skipped, skipping = address + 4, time + 4, skipping, False
            register, ending = r.CUSTOM + (first & 0x1FE), ""
            if first & second & 1:
                skipping = _reached(time, first, second) == time
            elif first & 1:
                time = _reached(time, first, second) + 2
                ending = "Waits for the next frame" * (time >= _LINES * _CLOCKS)
            elif skipped:
                pass
            elif register < r.COP1LCH and not cells[cell_of(r.COPCON)] & 2:
                ending = "Stops: COPCON protects that register"
            elif register in (r.COPJMP1, r.COPJMP2):
                counter = cells[cell_of(r.COP1LCH if register == r.COPJMP1 else r.COP2LCH)]
            elif register >= r.BLTCON0:
                write = lib.vc_custom_write(self._copy, first, second)
                shown_from = line + (time - 4 - line * _CLOCKS >= _FETCH_CLOCK)
                self._set(shown_from, write.cell, write.value)
                colour = write.value if r.COLOR00 <= register <= r.COLOR31 else None
            if address not in self._listed:
                self._listed[address] = Instruction(address, first, second, line, colour)
            if ending:
                return ending
        return "Still running when the frame ends"


def _reached(time: int, first: int, second: int) -> int:
    """The first clock from `time` on at which the beam is at or past an instruction's place."""
    lines, clocks = second >> 8 | 0x80, second & 0xFE
    wanted, (start, clock) = first >> 8 & lines, divmod(time, _CLOCKS)
    for line in range(start, _LINES):
        if line & lines > wanted:
            return line * _CLOCKS + clock
        if line & lines == wanted:
            for each in range(max(clock, first & clocks), _CLOCKS):
                if each & clocks >= first & clocks:
                    return line * _CLOCKS + each
        clock = 0
    return _LINES * _CLOCKS
