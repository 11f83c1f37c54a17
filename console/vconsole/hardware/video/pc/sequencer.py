"""The sequencer: the map mask, chain 4 and odd/even, 8 or 9 dots, the two fonts, and screen off.

Omitted: its reset, which is kept and stops nothing.
"""

from collections.abc import Callable

from ...registers import pc
from ..cells import Cells
from ..kernels import FONT, GLYPH_WIDTH
from .indexed import Indexed
from .places import SEQUENCER, SEQUENCER_INDEX


class Sequencer(Indexed):
    TITLE, FIRST, INDEX, COUNT = "sequencer", SEQUENCER, SEQUENCER_INDEX, 5

    def __init__(self, cells: Cells, vga: bool, changed: Callable[[], None]) -> None:
        super().__init__(cells)
        self._vga, self._changed = vga, changed

    def write(self, register: int, value: int) -> None:
        self[register] = value
        if register != pc.MAP_MASK:
            self._changed()

    @property
    def chain_4(self) -> bool:
        return self._vga and bool(self[pc.MEMORY_MODE] & 8)

    @property
    def odd_even(self) -> bool:
        return not self[pc.MEMORY_MODE] & 4

    @property
    def dots(self) -> int:
        return 8 if self[pc.CLOCKING_MODE] & 1 or not self._vga else 9

    @property
    def half_clock(self) -> bool:
        return bool(self[pc.CLOCKING_MODE] & 8)

    @property
    def screen_off(self) -> bool:
        return self._vga and bool(self[pc.CLOCKING_MODE] & 0x20)

    def decode(self) -> None:
        maps = self[pc.CHARACTER_MAP_SELECT] & (0x3F if self._vga else 0x0F)
        for font in (0, 1):
            self.cells.update(
                FONT + font, (maps >> 2 * font & 3) << 14 | (maps >> 4 + font & 1) << 13
            )
        self.cells.update(GLYPH_WIDTH, self.dots)
