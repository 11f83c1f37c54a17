"""What every video chip has: VRAM, cells, a mode and a beam. Each family adds its registers.

Omitted from all: borders and overscan, and interlace.
"""

from array import array
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from operator import index, itemgetter
from typing import Annotated

import msgspec
import numpy as np
from numpy.typing import NDArray

from ...errors import unknown
from ...native import ffi, lib
from ..clock import Clock
from ..wiring import Wiring
from .beam import COPPER, SCANLINE, Beam
from .cells import Cells, FrameWrites, LineWrite, Value
from .kernels import ADDRESS, BLINK, CELLS, MAP, PITCH, REGISTERS, SPLIT, START, STRIDE, Layout
from .modes import Mode
from .palette_registers import Effect, Palette, Raster, plain_value, write_effects
from .palettes import Register

_Row = Annotated[int, msgspec.Meta(ge=-999, le=9999)]
Addresses = tuple[int, int, int]
_first_cells: dict[tuple[str, str, int], "array[int]"] = {}


class Programmed(msgspec.Struct):
    """The whole state of a chip that a cart has reached by the bus, or by scanline interrupts."""

    cells: Annotated[list[Value], msgspec.Meta(min_length=CELLS, max_length=CELLS)]
    last: FrameWrites
    present: FrameWrites
    scanlines: list[_Row]
    copper_rows: list[_Row]


class VideoState(msgspec.Struct, omit_defaults=True):
    mode: str
    depth: int
    addresses: tuple[Value, Value, Value]
    palette: list[Register]
    raster: list[tuple[int, int, Register]]
    blink: bool
    vram: bytes
    """Without the zeros at its end."""
    programmed: Programmed | None = None


class VideoChip:
    """The side of the chip that the console drives."""

    chosen: Mode
    """The mode that was set. Its registers may since have made `mode` another."""
    mode: Mode
    palette: Palette
    effect: Callable[[int, Register], Effect]
    programmed: bool
    """Whether a cart has reached it by the bus, or asked for scanline interrupts."""

    def __init__(
        self, machine: str, modes: Sequence[Mode], memory: bytearray, clock: Clock
    ) -> None:
        self.machine, self.clock = machine, clock
        self.modes = {mode.name: mode for mode in modes}
        self.memory = memory  # cannot be resized while `vram` shows it
        self.vram = np.frombuffer(self.memory, np.uint8)
        self.cells = Cells()
        self.beam = Beam(clock, self.cells, self.end_frame)
        self.lent = False
        """Whether `draw` has it, and what is done to it will be taken back."""
        self.memory_pointer = ffi.from_buffer("uint8_t[]", self.memory)
        self.cell_pointer = ffi.from_buffer("int64_t[]", self.cells.values)
        self.set_mode(modes[0].name)

    def set_mode(self, name: str, planes: int | None = None) -> None:
        mode = self.modes.get(name.lower())
        if mode is None:
            raise unknown(f"{self.machine} mode", name, self.modes)
        if planes is not None and (planes := index(planes)) != mode.depth:
            if not (mode.name in ("lores", "hires") and 1 <= planes < mode.depth):
                raise ValueError(f"mode {mode.name} cannot have {planes} planes")
            mode = replace(mode, depth=planes)
        cells, key = self.cells, (self.machine, mode.name, mode.depth)
        cells.row, cells.last, cells.present = None, FrameWrites(), FrameWrites()
        self.chosen, self.programmed, self.beam.rows = mode, False, {SCANLINE: [], COPPER: []}
        self.raster = Raster(mode.palette)
        self._show(mode)
        if key not in _first_cells:
            cells.values[:] = array("q", [0] * MAP + [*range(256)] + [0] * (CELLS - MAP - 256))
            cells[PITCH], cells[STRIDE] = mode.row_bytes, mode.row_bytes * mode.height
            cells[SPLIT] = -1
            self.program(mode)
            _first_cells[key] = cells.values[:]
        cells.values[:] = _first_cells[key]
        self.clear_memory()

    def program(self, mode: Mode) -> None:
        """Sets the registers as the machine's BIOS would."""
        self.palette.reset()

    def clear_memory(self) -> None:
        self.vram.fill(0)

    def mode_in_registers(self) -> Mode:
        return self.chosen

    def follow_registers(self) -> None:
        """A change of mode that keeps VRAM and the registers."""
        if (mode := self.mode_in_registers()) != self.mode:
            if mode.palette != self.mode.palette:
                self.raster = Raster(mode.palette)
            self._show(mode)

    def end_frame(self) -> None:
        """Called at each vertical blank."""

    @cached_property
    def wiring(self) -> Wiring:
        self.wire(wiring := Wiring())
        return wiring

    def wire(self, wiring: Wiring) -> None:
        raise NotImplementedError

    @property
    def window(self) -> range:
        """Where memory is on the bus."""
        return range(len(self.memory))

    def peek(self, address: int) -> int:
        return self.memory[address]

    def poke(self, address: int, value: int) -> None:
        self.memory[address] = value

    def copy_in(self, address: int, data: NDArray[np.uint8]) -> None:
        self.vram[address : address + len(data)] = data

    def addresses(self) -> Addresses:
        """The start, the pitch and the plane stride."""
        values = self.cells.values
        return values[START], values[PITCH], values[STRIDE]

    def set_address(self, which: int, value: int) -> None:
        self.cells[START + which] = value
        if which == 0:
            self.cells[ADDRESS] = value

    def palette_cell(self, register: int) -> int:
        return REGISTERS + register

    def palette_effect(self, register: int, value: Register) -> Effect:
        """What a palette register would hold, and the cells that would show it."""
        return self.effect(register, value)

    def palette_changed(self) -> None:
        """Called after a cart has written `palette`."""

    def colours(self) -> NDArray[np.uint8]:
        values = np.frombuffer(self.cells.values, np.int64)
        shown: NDArray[np.int64] = values[
            values[MAP : MAP + min(self.mode.pixel_values, 256)] & 255
        ]
        return shown.view(np.uint8).reshape(-1, 8)[:, :3].copy()

    def picture(self) -> tuple[object, ...]:
        """The fields of a `vc_picture`."""
        mode, size = self.mode, len(self.memory)
        start, pitch, stride = self.addresses()
        places = size, self.plane_size, start % size, pitch % size, stride % size
        return self.memory_pointer, *places, mode.layout, mode.width, mode.height, mode.depth

    @property
    def plane_size(self) -> int:
        """0 unless addresses wrap within each plane."""
        return 0

    def fonts(self) -> object:
        return ffi.NULL

    def line_writes(self) -> list[LineWrite]:
        writes, height, effect = self.cells.line_writes(), self.mode.height, self.palette_effect
        if self.raster:
            writes += [
                (line if line > 0 else 0, cell, shown)
                for line, register, value in sorted(self.raster, key=itemgetter(0))
                if line < height
                for cell, shown in effect(register, value)[1]
            ]
            writes.sort(key=itemgetter(0))
        return writes

    def scanout(self) -> NDArray[np.uint8]:
        mode, writes = self.mode, self.line_writes()
        rgb = np.empty((mode.height, mode.width, 3), np.uint8)
        fonts = self.fonts() if mode.layout is Layout.TEXT else ffi.NULL
        out, cells = ffi.from_buffer("uint8_t[]", rgb), self.cell_pointer
        lib.vc_scanout([self.picture()], mode.decoding, cells, fonts, writes, len(writes), out)
        return rgb

    def save(self, with_vram: bool) -> VideoState:
        """A programmed chip keeps its VRAM in any case: it may hold sprites, fonts or lists."""
        size, effect = len(self.memory), self.effect
        start, pitch, stride = (each % size for each in self.addresses())
        return VideoState(
            self.chosen.name,
            self.chosen.depth,
            (start, pitch, stride),
            [] if self.programmed else list(self.palette),
            [(line, at, effect(at, plain_value(value))[0]) for line, at, value in self.raster],
            bool(self.cells[BLINK]),
            self.vram.tobytes().rstrip(b"\0") if with_vram or self.programmed else b"",
            self._whole() if self.programmed else None,
        )

    def load(self, state: VideoState) -> None:
        """Raises ValueError or IndexError if this chip could not have been in that state."""
        other = (state.mode, state.depth) != (self.chosen.name, self.chosen.depth)
        if other or (self.programmed and not state.programmed):
            self.set_mode(state.mode, state.depth)
        if state.programmed:
            self._put_back(state.programmed)
            self.programmed = True
        else:
            for which in (2, 1, 0):
                self.set_address(which, state.addresses[which])
            if list(self.palette) != state.palette:
                self.palette[:] = state.palette
            self.cells[BLINK] = state.blink
        self.raster = Raster(self.mode.palette, state.raster)
        if len(state.vram) > len(self.memory):
            raise ValueError(f"{len(state.vram)} bytes do not fit the VRAM")
        self.vram.fill(0)
        self.vram[: len(state.vram)] = np.frombuffer(state.vram, np.uint8)

    def lend(self) -> Callable[[], None]:
        """The result takes back all that has been done since, once."""
        whole, memory, raster = self._whole(), self.vram.copy(), self.raster.copy()
        kept = self.chosen, self.mode, self.palette, self.effect, self.programmed
        self.lent = True
        self.beam.follow(self.mode)  # or its reads would go on from those of the last update

        def take_back() -> None:
            self.chosen, self.mode, self.palette, self.effect, self.programmed = kept
            self._put_back(whole)
            self.vram[:], self.lent = memory, False
            if self.raster != raster or not raster:
                self.raster = Raster(self.mode.palette, raster)

        return take_back

    def _whole(self) -> Programmed:
        cells, rows = self.cells, self.beam.rows
        frames = cells.last.copy(), cells.present.copy()
        return Programmed(cells.values.tolist(), *frames, rows[SCANLINE], rows[COPPER])

    def _put_back(self, whole: Programmed) -> None:
        cells = self.cells
        cells.values[:] = array("q", whole.cells)
        cells.row, cells.last, cells.present = None, whole.last.copy(), whole.present.copy()
        self.beam.rows = {SCANLINE: sorted(whole.scanlines), COPPER: sorted(whole.copper_rows)}
        self.follow_registers()
        self.beam.follow(self.mode)

    def _show(self, mode: Mode) -> None:
        self.mode, self.effect = mode, write_effects(mode.palette)
        self.palette = Palette(mode, self)
        self.beam.follow(mode)
