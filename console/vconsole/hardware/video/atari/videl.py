"""The Falcon's VIDEL: an STE's shifter with a line offset, a line width and 256 more colours.

SPSHIFT chooses between `vga256` and `truecolor`. Omitted: the timing registers, and so every other
size of picture, and the 2- and 16-colour modes of SPSHIFT.
"""

from functools import partial

from ...registers import atari as r
from ...wiring import Register, Wiring
from .shifter import RESOLUTION, ROW_WORDS, WIDE_COLOURS, Shifter, SteShifter

_SHIFTS = {0x10: 3, 0x100: 4}


class Videl(SteShifter):
    MODES = (*Shifter.MODES, "vga256", "truecolor")
    LOW_BASE_BITS = 0xFC

    def wire(self, wiring: Wiring) -> None:
        super().wire(wiring)
        del wiring.bytes[r.LINEWID]
        cells, words = self.cells, wiring.words
        words[r.OFFSET] = Register(lambda: self.gap & 0x1FF, self._set_offset)
        words[r.VWRAP] = Register(partial(self.cell_word, ROW_WORDS), self._set_width)
        words[r.SPSHIFT] = Register(
            lambda: sum(bit for bit in _SHIFTS if _SHIFTS[bit] == cells[RESOLUTION]), self._shift
        )
        for half in range(512):
            read, write = partial(self._colour_half, half), partial(self._set_colour_half, half)
            words[r.FALCON_COLOR0 + 2 * half] = Register(read, write)

    def _set_offset(self, value: int) -> None:
        self.gap = value & 0x1FF

    def _set_width(self, value: int) -> None:
        gap, self.cells[ROW_WORDS] = self.gap, value & 0x3FF
        self.gap = gap

    def _shift(self, value: int) -> None:
        if value not in _SHIFTS:
            raise ValueError(f"SPSHIFT {value:X}h is not modelled: only 10h and 100h are")
        self.set_resolution(_SHIFTS[value])

    def _colour_half(self, half: int) -> int:
        return self.cells[WIDE_COLOURS + half // 2] >> (0 if half & 1 else 16) & 0xFFFF

    def _set_colour_half(self, half: int, value: int) -> None:
        other = self._colour_half(half ^ 1)
        whole = other << 16 | value if half & 1 else value << 16 | other
        self.store_colour(WIDE_COLOURS + half // 2, whole & 0xFCFC00FC)
