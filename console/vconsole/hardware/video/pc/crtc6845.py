"""The 6845: the size of the picture, its start address, the height of a character, and the cursor.

A new start address shows from the next frame. All registers can be read back. Omitted: the totals
and sync positions, which are kept and move nothing, interlace and the light pen.
"""

from collections.abc import Callable

from ...registers import pc
from ..cells import Cells
from ..kernels import CURSOR, CURSOR_BOTTOM, CURSOR_TOP, GLYPH_HEIGHT, PITCH, START
from .indexed import Indexed
from .places import CRTC, CRTC_INDEX

TEXT_REGISTERS = bytes.fromhex("71 50 5A 0A 1F 06 19 1C 02 07 06 07")
GRAPHICS_REGISTERS = bytes.fromhex("38 28 2D 0A 7F 06 64 70 02 01 06 07")
_CURSOR_OFF = 0x20


class Crtc6845(Indexed):
    TITLE, FIRST, INDEX, COUNT = "6845", CRTC, CRTC_INDEX, 16
    WIDTH_REGISTER, WIDTH_STEPS = pc.HORIZONTAL_DISPLAYED, 1

    def __init__(self, cells: Cells, unit: Callable[[], int], changed: Callable[[], None]) -> None:
        """`unit` gives the bytes of VRAM that one step of an address covers."""
        super().__init__(cells)
        self._unit, self._changed = unit, changed

    def read(self, register: int) -> int:
        if register in (pc.START_HIGH, pc.START_LOW):
            return self.cells[START] // self._unit() >> 8 * (pc.START_LOW - register) & 255
        return self[register]

    def write(self, register: int, value: int) -> None:
        if register in (pc.START_HIGH, pc.START_LOW):
            high = value if register == pc.START_HIGH else self.read(pc.START_HIGH)
            low = value if register == pc.START_LOW else self.read(pc.START_LOW)
            self.cells[START] = (high << 8 | low) * self._unit()
        self[register] = value
        if register == self.WIDTH_REGISTER:
            self.cells[PITCH] = value * self.WIDTH_STEPS * self._unit()
        self._changed()

    def decode(self) -> None:
        """Sets the cells that follow from the registers."""
        cells, top = self.cells, self[pc.CURSOR_START]
        cells.update(GLYPH_HEIGHT, (self[pc.MAXIMUM_SCAN_LINE] & 31) + 1)
        cells.update(CURSOR, 2 * (self[pc.CURSOR_HIGH] << 8 | self[pc.CURSOR_LOW]))
        cells.update(CURSOR_TOP, 32 if top & _CURSOR_OFF else top & 31)
        cells.update(CURSOR_BOTTOM, self[pc.CURSOR_END] & 31)
