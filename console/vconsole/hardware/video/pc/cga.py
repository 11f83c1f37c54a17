"""The CGA, and the MCGA, which adds a DAC and two modes. What every PC's card has is here too.

The CGA's mode control register and its 6845 choose the mode and its size, so 160x100 in 16 colours
works. Omitted: snow, composite colour, the border, and the MCGA's loadable fonts and sizes.
"""

from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ....native import ffi
from ...registers import pc
from ...wiring import Register as Wire
from ...wiring import Wiring
from .. import palettes
from ..chip import VideoChip
from ..kernels import BLANK, BLINK, GLYPH_WIDTH, MAP, UNDERLINE, Layout
from ..modes import Mode
from ..palettes import Dac, Register
from . import dac
from .character_rom import rom_font
from .crtc6845 import GRAPHICS_REGISTERS, TEXT_REGISTERS, Crtc6845
from .places import COLOR_SELECT, DAC, MODE_CONTROL, PEL_MASK

_MODE_CONTROLS = {"03h": 0x29, "04h": 0x2A, "05h": 0x2E, "06h": 0x1E}
_GRAPHICS, _NO_BURST, _ENABLE, _HIGH, _BLINK = 0x02, 0x04, 0x08, 0x10, 0x20
_BANKS = 16384
_RETRACE_LINES, _SHOWN_SHARE = 2, 0.8
WIDEST, TALLEST = 1152, 1024


class Card(VideoChip):
    @cached_property
    def dac(self) -> Dac | None:
        kind = self.modes["13h"].palette if "13h" in self.modes else None
        return kind if isinstance(kind, Dac) else None

    @property
    def cga_colours(self) -> bool:
        """Whether the colour select register gives the colours, and no DAC or attributes do."""
        return len(self.palette) == 1

    def program(self, mode: Mode) -> None:
        self.cells[PEL_MASK] = 255
        super().program(mode)
        if mode.depth == 8:
            self.palette[16:] = dac.colours_of_13h()

    def clear_memory(self) -> None:
        super().clear_memory()
        if self.mode.text:
            self.vram[:_BANKS].view("<u2")[:] = 0x0720

    def palette_cell(self, register: int) -> int:
        return COLOR_SELECT if self.cga_colours else DAC + register

    def remap(self) -> None:
        """Sets the colour that each pixel value shows."""
        mask = 255 if self.cga_colours else self.cells[PEL_MASK]
        for pixel in range(256 if self.mode.depth == 8 else 16):
            self.cells.update(MAP + pixel, pixel & mask)

    def status(self) -> int:
        line, row, part = self.beam.read()
        shown = 0 <= row < self.mode.height and part < _SHOWN_SHARE
        return (line < _RETRACE_LINES) << 3 | (not shown)

    def wire(self, wiring: Wiring) -> None:
        wiring.ports[pc.INPUT_STATUS_1] = Wire(self.status, None)
        wiring.ports[pc.COLOR_SELECT] = Wire(lambda: self.cells[COLOR_SELECT] & 255, self._select)
        if self.dac:
            dac.wire_dac(self.cells, self.put_colour, self.remap, wiring)

    def put_colour(self, entry: int, value: Register) -> None:
        assert self.dac
        if self.cga_colours:
            self.cells[DAC + entry] = palettes.as_cell(value)
        else:
            dac.store(self.cells, self.dac, entry, value)

    def _select(self, value: int) -> None:
        if self.cga_colours:
            self.palette[0] = value
        else:
            self.cells[COLOR_SELECT] = value


class Cga(Card):
    @cached_property
    def crtc(self) -> Crtc6845:
        return Crtc6845(self.cells, lambda: 2, self._decode)

    def program(self, mode: Mode) -> None:
        super().program(mode)
        for register, value in enumerate(TEXT_REGISTERS if mode.text else GRAPHICS_REGISTERS):
            self.crtc[register] = value
        if mode.text and self.dac:
            for register, value in enumerate((15, 13, 14), pc.MAXIMUM_SCAN_LINE):
                self.crtc[register] = value
        self.cells[MODE_CONTROL] = _MODE_CONTROLS.get(mode.name, _ENABLE)
        self.cells[GLYPH_WIDTH], self.cells[UNDERLINE], self.cells[BLINK] = 8, -1, mode.text
        self.crtc.decode()

    def mode_in_registers(self) -> Mode:
        if self.dac:
            return self.chosen
        control, crtc = self.cells[MODE_CONTROL], self.crtc
        name = "06h" if control & _HIGH else "05h" if control & _NO_BURST else "04h"
        mode = self.modes[name if control & _GRAPHICS else "03h"]
        width = crtc[pc.HORIZONTAL_DISPLAYED] * (16 if mode.depth == 1 else 8)
        height = (crtc[pc.VERTICAL_DISPLAYED] & 127) * ((crtc[pc.MAXIMUM_SCAN_LINE] & 31) + 1)
        # A monitor shows no more than its own lines, whatever the registers pass through.
        return replace(mode, width=min(max(width, 8), WIDEST), height=min(max(height, 1), 200))

    @property
    def window(self) -> range:
        if self.mode.text or self.mode.layout is Layout.TWO_BANK:
            return range(pc.TEXT_MEMORY, pc.TEXT_MEMORY + _BANKS)
        return range(pc.GRAPHICS_MEMORY, pc.GRAPHICS_MEMORY + len(self.memory))

    def peek(self, address: int) -> int:
        return super().peek(address - self.window.start)

    def poke(self, address: int, value: int) -> None:
        super().poke(address - self.window.start, value)

    def copy_in(self, address: int, data: NDArray[np.uint8]) -> None:
        super().copy_in(address - self.window.start, data)

    def fonts(self) -> object:
        glyphs = rom_font(16 if self.dac else 8)
        return [(ffi.from_buffer("uint8_t[]", glyphs), len(glyphs), self.beam.frame % 32)]

    def wire(self, wiring: Wiring) -> None:
        super().wire(wiring)
        self.crtc.wire(wiring, pc.CRTC_INDEX)
        wiring.ports[pc.MODE_CONTROL] = Wire(lambda: self.cells[MODE_CONTROL] & 255, self._control)

    def _control(self, value: int) -> None:
        self.cells.values[MODE_CONTROL] = value
        self.cells[BLANK], self.cells[BLINK] = not value & _ENABLE, bool(value & _BLINK)
        self._decode()

    def _decode(self) -> None:
        before = self.mode.palette
        self.follow_registers()
        self.crtc.decode()
        if self.mode.palette is not before:
            self.palette[0] = self.palette[0]
