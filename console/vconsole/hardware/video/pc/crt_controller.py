"""The CRT controller of the EGA and VGA: a 6845 with a logical width and a line compare.

Also modelled: the preset row scan, byte panning, double scanning, the underline, write protection,
and the VGA's totals, which give the refresh rate. Omitted: blanking, the retrace interrupt, and the
byte, word and doubleword bits: addresses count as the mode needs.
"""

from ...registers import pc
from ..kernels import FIRST_SCAN, PITCH, UNDERLINE
from .crtc6845 import Crtc6845

_PROTECT, _DOUBLE_SCAN = 0x80, 0x80


class CrtController(Crtc6845):
    TITLE, COUNT = "CRT controller", 25
    WIDTH_REGISTER, WIDTH_STEPS = pc.OFFSET, 2
    vga = False

    def read(self, register: int) -> int:
        if register == pc.OFFSET:
            return self.cells[PITCH] // (2 * self._unit()) & 255
        return super().read(register)

    def write(self, register: int, value: int) -> None:
        if self.vga and register <= pc.OVERFLOW and self[pc.VERTICAL_RETRACE_END] & _PROTECT:
            free = 0x10 * (register == pc.OVERFLOW)  # the line compare's bit
            value = self[register] & ~free | value & free
        super().write(register, value)

    def decode(self) -> None:
        super().decode()
        self.cells.update(FIRST_SCAN, self[pc.PRESET_ROW_SCAN] & 31)
        self.cells.update(UNDERLINE, self[pc.UNDERLINE_LOCATION] & 31)

    @property
    def shown_lines(self) -> int:
        return self._ten_bits(pc.VERTICAL_DISPLAY_END, 0x02, 0x40) + 1

    @property
    def total_lines(self) -> int:
        return self._ten_bits(pc.VERTICAL_TOTAL, 0x01, 0x20) + 2

    @property
    def retrace_line(self) -> int:
        return self._ten_bits(pc.VERTICAL_RETRACE_START, 0x04, 0x80)

    @property
    def line_compare(self) -> int:
        ninth = self.vga and self[pc.MAXIMUM_SCAN_LINE] & 0x40
        return self._ten_bits(pc.LINE_COMPARE, 0x10, 0) | bool(ninth) << 9

    def lines_a_row(self, text: bool) -> int:
        """Scan lines in a row of pixels."""
        scan = self[pc.MAXIMUM_SCAN_LINE]
        return (1 if text else (scan & 31) + 1) << bool(self.vga and scan & _DOUBLE_SCAN)

    def _ten_bits(self, register: int, eighth: int, ninth: int) -> int:
        overflow = self[pc.OVERFLOW] & (0xFF if self.vga else 0x1F)
        return self[register] | bool(overflow & eighth) << 8 | bool(overflow & ninth) << 9
