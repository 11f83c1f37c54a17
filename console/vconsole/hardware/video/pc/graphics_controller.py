"""The graphics controller, between the CPU and the four planes.

Modelled: write modes 0 to 3 (3 on the VGA alone), set/reset, rotation, the four functions, the bit
mask, the latches, both read modes, and the place of memory on the bus. Omitted: the shift modes,
apart from choosing 256 colours.
"""

from collections.abc import Callable, Sequence
from operator import and_, or_, xor
from typing import Any

from ...registers import pc
from ..cells import Cells
from .indexed import Indexed
from .places import GRAPHICS, GRAPHICS_INDEX, LATCHES

_WINDOWS = (
    *(range(0xA0000, 0xC0000), range(0xA0000, 0xB0000)),
    *(range(0xB0000, 0xB8000), range(0xB8000, 0xC0000)),
)
_FUNCTIONS = (None, and_, or_, xor)


class GraphicsController(Indexed):
    TITLE, FIRST, INDEX, COUNT = "graphics controller", GRAPHICS, GRAPHICS_INDEX, 9

    def __init__(self, cells: Cells, vga: bool, changed: Callable[[], None]) -> None:
        super().__init__(cells)
        self._vga, self._changed = vga, changed

    def write(self, register: int, value: int) -> None:
        changes, self[register] = self[register] ^ value, value
        if (register == pc.GRAPHICS_MODE and changes & 0x60) or register == pc.MISCELLANEOUS:
            self._changed()

    @property
    def window(self) -> range:
        return _WINDOWS[self[pc.MISCELLANEOUS] >> 2 & 3]

    @property
    def text(self) -> bool:
        return not self[pc.MISCELLANEOUS] & 1

    @property
    def has_256_colours(self) -> bool:
        return self._vga and bool(self[pc.GRAPHICS_MODE] & 0x40)

    def fetch(self, planes: Sequence[int], plane: int) -> int:
        """Latches a byte of each plane, and returns what the CPU gets: in read mode 0, `plane`."""
        differing = 0
        for number, byte in enumerate(planes):
            self.cells.values[LATCHES + number] = byte
            if self[pc.COLOR_DONT_CARE] >> number & 1:
                differing |= byte ^ _spread(self[pc.COLOR_COMPARE], number)
        return differing ^ 255 if self[pc.GRAPHICS_MODE] & 8 else planes[plane]

    def result(self, plane: int, data: Any) -> Any:
        """What a plane gets for the CPU's byte, or for an array of them."""
        mode, latch = self[pc.GRAPHICS_MODE] & 3, self.cells[LATCHES + plane] & 255
        mask, turn = self[pc.BIT_MASK], self[pc.DATA_ROTATE] & 7
        if mode == 1:
            return latch
        if mode == 2 or (mode == 3 and not self._vga):
            data = _spread(data, plane)
        elif turn:
            data = (data >> turn | data << 8 - turn) & 255
        if mode == 3 and self._vga:
            mask, data = data & mask, _spread(self[pc.SET_RESET], plane)
        elif mode == 0 and self[pc.ENABLE_SET_RESET] >> plane & 1:
            data = _spread(self[pc.SET_RESET], plane)
        if function := _FUNCTIONS[self[pc.DATA_ROTATE] >> 3 & 3]:
            data = function(data, latch)
        return data & mask | latch & (mask ^ 255)


def _spread(colour: Any, plane: int) -> Any:
    return (colour >> plane & 1) * 255
