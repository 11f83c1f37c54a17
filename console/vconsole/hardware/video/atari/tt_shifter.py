"""The TT's shifter: its six resolutions, 256 colours, and the bank that 16-colour modes show.

The ST's colour registers are a window on that bank. Omitted: grey and smear modes, and the colours
of the 640x400 mode, which stays black and white.
"""

from functools import partial

from ...registers import atari as r
from ...wiring import Register, Wiring
from ..kernels import MAP
from .shifter import BANK, RESOLUTION, ST_COLOURS, WIDE_COLOURS, Shifter


class TtShifter(Shifter):
    MODES = ("low", "medium", "high", "high", "tt-medium", "tt-medium", "tt-high", "tt-low")
    COLOUR_BITS, LOW_BASE_BITS = 0xFFF, 0xF8

    def wire(self, wiring: Wiring) -> None:
        super().wire(wiring)
        cells = self.cells
        wiring.words[r.TT_SHIFTMD] = Register(
            lambda: (cells[RESOLUTION] & 7) << 8 | cells[BANK] & 15, self._set_shift_mode
        )
        for number in range(256):
            read = partial(self.cell_word, WIDE_COLOURS + number)
            wiring.words[r.TT_COLOR0 + 2 * number] = Register(read, partial(self._set_wide, number))

    def set_colour(self, number: int, value: int) -> None:
        plain = (value & 0x777) << 1 | (value & 0x888) >> 3
        self._set_wide(16 * (self.cells[BANK] & 15) + number, plain)

    def set_resolution(self, number: int) -> None:
        super().set_resolution(number)
        first = 16 * (self.cells[BANK] & 15) * (self.mode.name == "tt-medium")
        for pixel in range(16):
            self.cells.update(MAP + pixel, first + pixel)

    def _set_wide(self, number: int, value: int) -> None:
        self.store_colour(WIDE_COLOURS + number, value & 0xFFF)
        if number >> 4 == self.cells[BANK] & 15:
            self.store_colour(ST_COLOURS + number % 16, (value & 0xEEE) >> 1 | (value & 0x111) << 3)

    def _set_shift_mode(self, value: int) -> None:
        bank, before = value & 15, self.cells[BANK]
        self.cells[BANK] = bank
        self.set_resolution(value >> 8 & 7)
        for number in range(16 * bank, 16 * bank + 16) if bank != before else ():
            self._set_wide(number, self.cell_word(WIDE_COLOURS + number))
