"""The attribute controller: 16 palette registers, the plane enable, pel panning, and text's blink.

Also modelled: its flip-flop, the blank picture while the CPU has the palette, line graphics, and
the VGA's colour select. Omitted: the border, monochrome attributes, blinking in 16 colours, and the
palette's part in 256 colours.
"""

from collections.abc import Callable

from ...registers import pc
from ...wiring import Register, Wiring
from ..cells import Cells
from ..kernels import BLINK, LINE_GRAPHICS, SPLIT_STOPS_PAN
from .indexed import Indexed
from .places import ATTRIBUTE_INDEX, ATTRIBUTES, FLIP_FLOP

_LINE_GRAPHICS, _BLINK, _SPLIT_STOPS_PAN, _SELECTS_BITS_4_AND_5 = 0x04, 0x08, 0x20, 0x80


class AttributeController(Indexed):
    TITLE, FIRST, INDEX, COUNT = "attribute controller", ATTRIBUTES, ATTRIBUTE_INDEX, 21

    def __init__(self, cells: Cells, vga: bool, changed: Callable[[], None]) -> None:
        super().__init__(cells)
        self._vga, self._changed = vga, changed

    def read(self, register: int) -> int:
        if register == pc.ATTRIBUTE_MODE:
            return self[register] & ~_BLINK | _BLINK * bool(self.cells[BLINK])
        return self[register]

    def write(self, register: int, value: int) -> None:
        self[register] = value & 63 if register < 16 else value
        if register == pc.ATTRIBUTE_MODE:
            self.cells[BLINK] = bool(value & _BLINK)

    def wire(self, wiring: Wiring, port: int) -> None:
        wiring.ports[port] = Register(lambda: self.cells[self.INDEX] & 63, self._take)
        wiring.ports[pc.AC_READ] = Register(lambda: self.read(self.selected()), None)

    def expect_index(self) -> None:
        self.cells.values[FLIP_FLOP] = 0

    @property
    def blank(self) -> bool:
        return not self.cells[self.INDEX] & pc.PALETTE_ADDRESS_SOURCE

    def colour_of(self, pixel: int) -> int:
        """The DAC entry, or on an EGA the six lines to the monitor."""
        colour = self[pixel & self[pc.COLOR_PLANE_ENABLE] & 15] & 63
        select = self[pc.AC_COLOR_SELECT] if self._vga else 0
        if self._vga and self[pc.ATTRIBUTE_MODE] & _SELECTS_BITS_4_AND_5:
            colour = colour & 15 | (select & 3) << 4
        return colour | (select & 12) << 4

    def pan(self, depth: int, dots: int) -> int:
        pan = self[pc.PEL_PANNING] & 15
        if dots == 9:
            return pan + 1 if pan < 8 else 0
        return (pan & 7) >> (depth == 8)

    def decode(self) -> None:
        mode = self[pc.ATTRIBUTE_MODE]
        self.cells.update(LINE_GRAPHICS, mode & _LINE_GRAPHICS)
        self.cells.update(SPLIT_STOPS_PAN, mode & _SPLIT_STOPS_PAN if self._vga else 1)

    def _take(self, value: int) -> None:
        values = self.cells.values
        data, values[FLIP_FLOP] = values[FLIP_FLOP], not values[FLIP_FLOP]
        if data:
            self.write(self.selected(), value)
        else:
            values[self.INDEX] = value
        self._changed()
