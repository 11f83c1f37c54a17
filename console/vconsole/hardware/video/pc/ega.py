"""The EGA and the VGA: wires their controllers together, and finds the mode in their registers.

Every register can be read back, and the CRT controller is at both its addresses. The CGA's modes
keep the CGA's colour select register, and pass the graphics controller by. Mode 11h shows one
plane, whatever the registers say.
"""

from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...registers import pc
from ...wiring import Register as Wire
from ...wiring import Wiring
from .. import palettes
from ..cells import LineWrite
from ..kernels import BLANK, BLINK, MAP, PAN, PITCH, SPLIT, START, STRIDE, Layout
from ..modes import Mode
from ..palette_registers import Effect
from ..palettes import Dac, Register, as_cell
from ..timings import timing
from . import bios_tables, places
from .attribute_controller import AttributeController
from .cga import TALLEST, WIDEST, Card
from .character_rom import rom_font
from .crt_controller import CrtController
from .graphics_controller import GraphicsController
from .planes import Arrangement, arrangement, rearrange
from .sequencer import Sequencer

_BIOS_ATTRIBUTES = (0, 1, 2, 3, 4, 5, 0x14, 7, *range(0x38, 0x40))
_MONO_PORTS = -0x20
_BLINK_FRAMES, _BLINKING_PIXEL = 16, 2


def _swapped(entries: tuple[int, ...]) -> list[int]:
    swaps = dict(enumerate(entries)) | {entry: pixel for pixel, entry in enumerate(entries)}
    return [swaps.get(each, each) for each in range(256)]


_DAC_ORDERS: dict[int, list[int]] = {
    1: _swapped((0, 0x3F)),
    4: _swapped(_BIOS_ATTRIBUTES),
    8: [*range(256)],
}
"""By depth, the DAC entry of each `palette` register: the one that the BIOS gives that pixel."""


class Ega(Card):
    @cached_property
    def crtc(self) -> CrtController:
        crtc = CrtController(self.cells, self._unit, self._decode)
        crtc.vga = bool(self.dac)
        return crtc

    @cached_property
    def sequencer(self) -> Sequencer:
        return Sequencer(self.cells, bool(self.dac), self._decode)

    @cached_property
    def graphics(self) -> GraphicsController:
        return GraphicsController(self.cells, bool(self.dac), self._decode)

    @cached_property
    def attributes(self) -> AttributeController:
        return AttributeController(self.cells, bool(self.dac), self._decode_attributes)

    def program(self, mode: Mode) -> None:
        table = (bios_tables.VGA if self.dac else bios_tables.EGA)[mode.name]
        for part, values in zip(
            (self.sequencer, self.crtc, self.graphics), table[1:], strict=False
        ):
            for register, value in enumerate(values):
                part[register] = value
        first = _DAC_ORDERS.get(mode.depth, _DAC_ORDERS[4])[:16]
        for register, value in enumerate([*first, *table.attributes]):
            self.attributes.write(register, value)
        self.cells[places.MISC_OUTPUT] = table.misc_output[0]
        self.cells[places.ATTRIBUTE_INDEX] = pc.PALETTE_ADDRESS_SOURCE
        if mode.depth != 8 and not self.cga_colours:
            self._load_monitor_colours(mode)
        if self._has_attribute_palette:
            self.palette[:] = [0] * 16
        super().program(mode)
        self._decode_cells()
        self.remap()

    def clear_memory(self) -> None:
        super().clear_memory()
        if self.mode.text:
            font = np.frombuffer(rom_font(self.mode.height // 25), np.uint8)
            self.vram[len(self.vram) // 2 :][: len(font)] = font

    def mode_in_registers(self) -> Mode:
        crtc, graphics, chosen = self.crtc, self.graphics, self.chosen
        if chosen.layout is Layout.TWO_BANK and not crtc[pc.CRTC_MODE_CONTROL] & 1:
            return chosen
        name = chosen.name if chosen.layout is Layout.PLANAR else "12h" if self.dac else "10h"
        if graphics.text and "03h" in self.modes:
            name = "03h"
        elif graphics.has_256_colours:
            unchained = chosen.name if chosen.layout is Layout.BYTE_PLANAR else "modex"
            name = "13h" if self.sequencer.chain_4 else unchained
        mode, columns = self.modes[name], crtc[pc.HORIZONTAL_DISPLAY_END] + 1
        width = columns * (self.sequencer.dots if mode.text else 4 if mode.depth == 8 else 8)
        shown, lines = crtc.shown_lines, mode.timing
        if self.dac:
            hz = 28_322_000 if self.cells[places.MISC_OUTPUT] & 4 else 25_175_000
            dots = (
                crtc[pc.HORIZONTAL_TOTAL] + 5
            ) * self.sequencer.dots << self.sequencer.half_clock
            top = crtc.total_lines - crtc.retrace_line
            own = timing(hz, dots, crtc.total_lines, top, shown)
            # A monitor follows only so far.
            fits = 45 < own.refresh < 95 and 0 < top < own.lines - shown
            lines = own if fits and (own.refresh, own.lines) != lines[:2] else lines
        height = max(min(shown, lines.shown, TALLEST) // crtc.lines_a_row(mode.text), 1)
        return replace(mode, width=min(width, WIDEST), height=height, timing=lines)

    def set_address(self, which: int, value: int) -> None:
        super().set_address(which, value)
        if which == 2 and value != self.plane_size:
            self.cells.values[places.SPREAD] = 0

    @property
    def plane_size(self) -> int:
        planar = self.mode.layout in (Layout.PLANAR, Layout.BYTE_PLANAR)
        whole = self.mode.text or (planar and self.cells.values[places.SPREAD])
        return self._arrangement().plane_size if whole else 0

    def palette_cell(self, register: int) -> int:
        if self._has_attribute_palette:
            return places.ATTRIBUTES + register
        return super().palette_cell(register if self.cga_colours else self._entry(register))

    def palette_effect(self, register: int, value: Register) -> Effect:
        stored, changes = self.effect(register, value)
        if self._has_attribute_palette:
            return stored, [(MAP + pixel, as_cell(stored)) for pixel, _ in changes]
        if self.mode.depth == 8 or self.cga_colours:
            return stored, changes
        return stored, [(self._entry(register), changes[0][1])]

    def palette_changed(self) -> None:
        if self.programmed and self._has_attribute_palette:
            self.remap()

    def remap(self) -> None:
        if self.mode.depth == 8 or self.cga_colours:
            super().remap()
            return
        for pixel, wired in enumerate((0, 1, 4, 5) if self.mode.depth == 2 else range(16)):
            shown = self.attributes.colour_of(wired) & self.cells[places.PEL_MASK]
            self.cells.update(MAP + pixel, shown)

    def line_writes(self) -> list[LineWrite]:
        writes, cells = super().line_writes(), self.cells.values
        if cells[BLINK] and self.mode.name == "0fh" and self.beam.frame // _BLINK_FRAMES % 2:
            writes.insert(0, (-2000, MAP + _BLINKING_PIXEL, cells[MAP]))
        return writes

    def fonts(self) -> object:
        size = len(self.memory) // 4
        return [(self.memory_pointer + 2 * size, size, self.beam.frame % 32)]

    def status(self) -> int:
        self.attributes.expect_index()
        return super().status()

    def wire(self, wiring: Wiring) -> None:
        super().wire(wiring)
        self.sequencer.wire(wiring, pc.SC_INDEX)
        self.graphics.wire(wiring, pc.GC_INDEX)
        self.attributes.wire(wiring, pc.AC_INDEX)
        for offset in (0, _MONO_PORTS):
            self.crtc.wire(wiring, pc.CRTC_INDEX + offset)
            wiring.ports[pc.INPUT_STATUS_1 + offset] = Wire(self.status, None)
        wiring.ports[pc.MISC_OUTPUT] = Wire(None, self._set_output)
        wiring.ports[pc.MISC_READ] = Wire(lambda: self.cells[places.MISC_OUTPUT] & 255, None)

    @property
    def window(self) -> range:
        return self.graphics.window

    def peek(self, address: int) -> int:
        offset = address - self.window.start
        if self.mode.layout is Layout.TWO_BANK:
            return self.memory[offset % 16384]
        plane = self.graphics[pc.READ_MAP_SELECT] & 3
        if self.sequencer.chain_4:
            offset, plane = divmod(offset, 4)
        elif self.graphics[pc.GRAPHICS_MODE] & 0x10:
            offset, plane = offset & ~1, plane & 2 | offset & 1
        planes, size = self._reaching(offset), len(self.memory)
        at = (planes.place(each, offset) for each in range(4))
        return self.graphics.fetch([0 if i is None else self.memory[i % size] for i in at], plane)

    def poke(self, address: int, value: int) -> None:
        self._store(address - self.window.start, value, 1)

    def copy_in(self, address: int, data: NDArray[np.uint8]) -> None:
        first = address - self.window.start
        for skip in range(min(len(data), 4)):  # each fourth byte goes to the same planes
            offsets = np.arange(first + skip, first + len(data), 4)
            self._store(offsets, data[skip::4], len(data) - skip, first + skip)

    def _store(self, offset: Any, data: Any, length: int, first: int | None = None) -> None:
        first, mask = offset if first is None else first, self.sequencer[pc.MAP_MASK]
        memory: Any = self.memory if isinstance(offset, int) else self.vram
        last = first + length - 1
        if self.mode.layout is Layout.TWO_BANK:
            memory[offset % 16384] = data
            return
        if self.sequencer.chain_4:
            offset, last, mask = offset >> 2, last >> 2, mask & 1 << (first & 3)
        elif self.sequencer.odd_even:
            offset, mask = offset & ~1, mask & 5 << (first & 1)
        planes = self._reaching(last)
        for plane in range(4):
            if mask >> plane & 1 and (at := planes.place(plane, offset)) is not None:
                memory[at % len(memory)] = self.graphics.result(plane, data)

    @property
    def _has_attribute_palette(self) -> bool:
        return len(self.palette) == 16

    def _entry(self, register: int) -> int:
        return _DAC_ORDERS[self.mode.depth][register]

    def _load_monitor_colours(self, mode: Mode) -> None:
        """What an EGA's monitor shows for its six lines, and a VGA's BIOS puts in the DAC."""
        kind = palettes.EGA_350 if isinstance(mode.palette, Dac) else mode.palette
        assert kind
        for lines in range(64):
            red, green, blue = kind.decode(lines)
            if self.dac:
                self.put_colour(lines, (red >> 2, green >> 2, blue >> 2))
            else:
                self.cells[lines] = blue << 16 | green << 8 | red

    def _unit(self) -> int:
        if self.mode.text or (self.mode.layout is Layout.TWO_BANK and self.mode.depth == 2):
            return 2
        return 4 if self.mode.layout is Layout.CHUNKY else 1

    def _arrangement(self) -> Arrangement:
        stride = None if self.cells[places.SPREAD] else self.cells[STRIDE] % len(self.memory)
        return arrangement(self.mode, len(self.memory), stride)

    def _reaching(self, offset: int) -> Arrangement:
        """Moves planes that lie end to end apart, if they are too short for this offset."""
        if offset >= (planes := self._arrangement()).stride != planes.plane_size:
            self._spread(planes)
        return self._arrangement()

    def _spread(self, old: Arrangement) -> None:
        self.cells.values[places.SPREAD] = 1
        new = self._arrangement()
        self.cells.values[STRIDE] = new.stride
        if new != old:
            rearrange(self.vram, old, new, old.plane_size if self.cells[START] else old.stride)

    def _set_output(self, value: int) -> None:
        self.cells.values[places.MISC_OUTPUT] = value
        self._decode()

    def _decode(self) -> None:
        cells, before, planes, unit = self.cells, self.mode, self._arrangement(), self._unit()
        self.follow_registers()
        if (self.mode.layout, self.mode.depth) != (before.layout, before.depth):
            self._spread(planes)
            for cell in (START, PITCH):
                cells[cell] = cells[cell] // unit * self._unit()
            self.remap()
        self._decode_cells()
        mode, pan = self.mode, cells[PAN] > 0
        end = cells[START] + cells[PITCH] * (mode.height - 1) + mode.row_bytes + pan - 1
        if cells[START] < self._arrangement().plane_size:
            self._reaching(end)

    def _decode_attributes(self) -> None:
        self.remap()
        self._decode()

    def _decode_cells(self) -> None:
        cells, mode, crtc = self.cells, self.mode, self.crtc
        for part in (crtc, self.sequencer, self.attributes):
            part.decode()
        dots = self.sequencer.dots if mode.text else 4 if mode.depth == 8 else 8
        bytes_panned = crtc[pc.PRESET_ROW_SCAN] >> 5 & 3 if self.dac else 0
        cells.update(PAN, self.attributes.pan(mode.depth, dots) + dots * bytes_panned)
        cells.update(SPLIT, (crtc.line_compare + 1) // max(crtc.shown_lines // mode.height, 1))
        cells.update(BLANK, self.sequencer.screen_off or self.attributes.blank)
