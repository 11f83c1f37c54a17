"""The ST's shifter, and the STE's, which adds the base's low byte, line width and fine scroll.

A write to the base shows from the next frame; one to the STE's counter, from the next row to
the end of the frame, and from the top if no scanline interrupt made it.
Omitted: the tricks that open the borders, FF8264h, and a change of resolution in mid-frame, which
is taken for the whole frame. The monitor follows the resolution.
"""

from bisect import insort
from dataclasses import replace
from functools import partial
from operator import itemgetter
from typing import ClassVar

from ...registers import atari as r
from ...wiring import Register, Wiring
from .. import timings
from ..cells import LineWrite
from ..chip import VideoChip
from ..kernels import ADDRESS, PAN, PITCH, REGISTERS, START
from ..modes import Mode
from .blitter import wire_blitter

WIDE_COLOURS, ST_COLOURS = REGISTERS, REGISTERS + 256
RESOLUTION, SYNC, ROW_WORDS, BANK = range(REGISTERS + 272, REGISTERS + 276)
COUNTER_ROW, FIRST_ADDRESS = range(REGISTERS + 276, REGISTERS + 278)
"""Of this frame's writes to the counter: the last one's row, and 1 more than the address that one
gave the top row. Each is 0 if there was none."""
_ST_MODES = ("low", "medium", "high")


class Shifter(VideoChip):
    MODES: ClassVar[tuple[str, ...]] = _ST_MODES
    """By their number in the cell RESOLUTION."""
    COLOUR_BITS: ClassVar[int] = 0x777
    LOW_BASE_BITS: ClassVar[int] = 0

    def program(self, mode: Mode) -> None:
        super().program(mode)
        self.cells[RESOLUTION], self.cells[SYNC] = self.MODES.index(mode.name), 2
        self.cells[ROW_WORDS] = mode.row_bytes // 2

    def mode_in_registers(self) -> Mode:
        mode = self.modes[self.MODES[self.cells[RESOLUTION] % len(self.MODES)]]
        ntsc = mode.timing == timings.ST_PAL and not self.cells[SYNC] & 2
        return replace(mode, timing=timings.ST_NTSC) if ntsc else mode

    def palette_cell(self, register: int) -> int:
        return (ST_COLOURS if len(self.palette) == 16 else WIDE_COLOURS) + register

    def end_frame(self) -> None:
        self.cells.values[COUNTER_ROW] = self.cells.values[FIRST_ADDRESS] = 0

    def line_writes(self) -> list[LineWrite]:
        writes = super().line_writes()
        if first := self.cells[FIRST_ADDRESS]:
            insort(writes, (-1, START, first - 1), key=itemgetter(0))
        return writes

    def wire(self, wiring: Wiring) -> None:
        cells, places = self.cells, {r.VBASEHI: 16, r.VBASEMID: 8}
        places |= {r.VBASELO: 0} if self.LOW_BASE_BITS else {}
        for address, shift in places.items():
            read = partial(self._byte, START, shift)
            wiring.bytes[address] = Register(read, partial(self._set_base, shift))
        for address, shift in {r.VCOUNTHI: 16, r.VCOUNTMID: 8, r.VCOUNTLO: 0}.items():
            write = partial(self._set_counter, shift) if self.LOW_BASE_BITS else None
            wiring.bytes[address] = Register(partial(self._counter_byte, shift), write)
        wiring.bytes[r.SYNCMODE] = Register(lambda: cells[SYNC] & 3, self._set_sync)
        wiring.bytes[r.SHIFTMD] = Register(
            lambda: cells[RESOLUTION] & 3, lambda value: self.set_resolution(min(value & 3, 2))
        )
        for number in range(16):
            read = partial(self.cell_word, ST_COLOURS + number)
            wiring.words[r.COLOR0 + 2 * number] = Register(read, partial(self.set_colour, number))

    def cell_word(self, cell: int) -> int:
        return self.cells[cell] & 0xFFFF

    def set_colour(self, number: int, value: int) -> None:
        self.store_colour(ST_COLOURS + number, value & self.COLOUR_BITS)

    def store_colour(self, cell: int, value: int) -> None:
        if 0 <= (register := cell - self.palette_cell(0)) < len(self.palette):
            self.palette[register] = value
        else:
            self.cells[cell] = value

    def set_resolution(self, number: int) -> None:
        if number == self.cells[RESOLUTION]:
            return
        gap, row, self.cells.row = self.gap, self.cells.row, None
        self.cells[RESOLUTION] = number
        self.follow_registers()
        self.cells[ROW_WORDS] = self.mode.row_bytes // 2
        self.gap, self.palette[:] = gap, [*self.palette]
        self.cells.row = row

    @property
    def gap(self) -> int:
        """The words skipped after each row."""
        return self.cells[PITCH] // 2 - self._fetched_words

    @gap.setter
    def gap(self, words: int) -> None:
        self.cells[PITCH] = 2 * (self._fetched_words + words)

    @property
    def _fetched_words(self) -> int:
        """Any fine scroll fetches 16 more pixels."""
        return (self.cells[ROW_WORDS] & 0x3FF) + self.mode.depth * bool(self.cells[PAN])

    def _byte(self, cell: int, shift: int) -> int:
        return self.cells[cell] >> shift & 255

    def _set_base(self, shift: int, value: int) -> None:
        """As on the STE, a higher byte clears the low one."""
        kept = self.cells[START] & 0xFFFF00 & ~(255 << shift)
        self.cells[START] = kept | (value << shift if shift else value & self.LOW_BASE_BITS)

    def _counter_byte(self, shift: int) -> int:
        _, row, part = self.beam.read()
        done = 0 if row < 0 else min(row + part, self.mode.height)
        return self._counter(done) >> shift & 255

    def _counter(self, rows_done: float) -> int:
        cells = self.cells
        if 0 < cells[COUNTER_ROW] <= rows_done:
            first, rows_done = cells[ADDRESS], rows_done - cells[COUNTER_ROW]
        else:
            first = cells[FIRST_ADDRESS] - 1 if cells[FIRST_ADDRESS] else cells[START]
        return first + int(rows_done * cells[PITCH]) & 0xFFFFFE

    def _set_counter(self, shift: int, value: int) -> None:
        cells = self.cells
        address = self._counter(cells.row or 0) & ~(255 << shift) | value << shift & ~1
        if cells.row:
            cells[ADDRESS], cells.values[COUNTER_ROW] = address, cells.row
        else:
            cells.values[FIRST_ADDRESS] = address + 1

    def _set_sync(self, value: int) -> None:
        self.cells.values[SYNC] = value
        self.follow_registers()


class SteShifter(Shifter):
    COLOUR_BITS, LOW_BASE_BITS = 0xFFF, 0xFE

    def wire(self, wiring: Wiring) -> None:
        super().wire(wiring)
        wiring.bytes[r.LINEWID] = Register(lambda: self.gap & 255, partial(setattr, self, "gap"))
        wiring.bytes[r.HSCROLL] = Register(lambda: self.cells[PAN] & 15, self._scroll)
        wire_blitter(self, wiring)

    def _scroll(self, value: int) -> None:
        gap, self.cells[PAN] = self.gap, value & 15
        self.gap = gap
