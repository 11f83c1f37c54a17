"""The Amiga's custom registers on the bus, for ECS and AGA. VRAM is all of chip RAM.

The chips themselves are in native/video: copper.c, denise.c and amiga_blitter.c. Omitted: the disk,
the joystick and light pen registers, programmable beam timing, and every interrupt but the
vertical blank's, which cannot be masked, and the copper's. The copper begins each frame at COP1LC,
so the CPU's strobe of COPJMP1 or COPJMP2 changes nothing.
"""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...native import ffi, lib
from ..registers import amiga as r
from ..wiring import Register as Wire
from ..wiring import Wiring
from .beam import COPPER
from .chip import Addresses, VideoChip
from .kernels import COLOURS, REGISTERS, Decoding
from .modes import Mode
from .palette_registers import Effect
from .palettes import Register, as_cell

_LINE_CLOCKS, _KILLEHB = 227, 0x200
_AGA_ONLY = (*range(r.BPL7PTH, r.BPLCON0, 2), r.BPLCON4)
_WRITTEN = (
    *(r.COPCON, r.FMODE),
    *range(r.BLTCON0, r.BLTDMOD + 2, 2),
    *range(r.BLTCDAT, r.BLTADAT + 2, 2),
    *range(r.COP1LCH, r.COPJMP2 + 2, 2),
    *range(r.DIWSTRT, r.INTREQ + 2, 2),
    *range(r.BPL1PTH, r.BPLCON4 + 2, 2),
    *range(r.SPR0PTH, r.COLOR31 + 2, 2),
)
_AUDIO = r.AUD0EN | r.AUD1EN | r.AUD2EN | r.AUD3EN


def cell_of(address: int) -> int:
    return REGISTERS + (address - r.CUSTOM) // 2


_POINTERS = [cell_of(r.BPL1PTH + 4 * plane) for plane in range(8)]
_DMACON = cell_of(r.DMACON)


class Chipset(VideoChip):
    audio_dma: Callable[[int], int]
    """Writes Paula's part of DMACON, and returns it."""

    @cached_property
    def aga(self) -> bool:
        return "ham8" in self.modes

    def program(self, mode: Mode) -> None:
        super().program(mode)
        hires, ham = mode.width > 320, mode.decoding is not Decoding.INDEXED
        planes = 0x10 if mode.depth == 8 else mode.depth << 12
        for address, value in {
            r.BPLCON0: hires << 15 | planes | ham << 11 | 0x200,
            r.BPLCON2: 0x24 | _KILLEHB * (mode.name in ("lores", "hires") and mode.depth == 6),
            r.BPLCON3: 0xC00,
            r.BPLCON4: 0x11,
            r.DIWSTRT: 0x2C81,
            r.DIWSTOP: 0x2CC1,
            r.DDFSTRT: 0x38 + 4 * hires,
            r.DDFSTOP: 0xD0 + 4 * hires,
            r.DMACON: r.DMAEN | r.BPLEN | r.BLTEN,
            r.INTENA: r.INTEN | r.VERTB,
        }.items():
            self.cells[cell_of(address)] = value
        self.set_address(2, mode.row_bytes * mode.height)

    def addresses(self) -> Addresses:
        values, fetched = self.cells.values, lib.vc_fetched_bytes(self._chipset())
        first, second = values[_POINTERS[0]], values[_POINTERS[1]]
        return first, fetched + values[cell_of(r.BPL1MOD)], second - first

    def set_address(self, which: int, value: int) -> None:
        cells, start = self.cells, self.cells[_POINTERS[0]]
        if which == 1:
            modulo = value - lib.vc_fetched_bytes(self._chipset())
            cells[cell_of(r.BPL1MOD)] = cells[cell_of(r.BPL2MOD)] = modulo
            return
        for plane, cell in enumerate(_POINTERS):
            cells[cell] = start + plane * value if which else cells[cell] - start + value

    def palette_cell(self, register: int) -> int:
        return COLOURS + register

    def palette_effect(self, register: int, value: Register) -> Effect:
        stored = self.effect(register, value)[0]
        return stored, [(COLOURS + register, as_cell(stored))]

    def colours(self) -> NDArray[np.uint8]:
        shown = np.zeros(256, np.uint32)
        for register, value in enumerate(self.palette):
            for pixel, colour in self.effect(register, value)[1]:
                shown[pixel] = colour
        return shown.view(np.uint8).reshape(256, 4)[: self.mode.pixel_values, :3].copy()

    def scanout(self) -> NDArray[np.uint8]:
        """It is 640 wide if any row is in high resolution."""
        chipset = self._chipset(ffi.from_buffer("int64_t[]", self.cells.values[:]))
        wide = self.mode.width > 320
        if self.programmed:  # what the copper leaves at the bottom shows at the top
            writes = self.cells.line_writes()
            wide |= bool(lib.vc_amiga_rehearse(chipset, writes, len(writes)))
        writes, rgb = self.line_writes(), np.empty((256, 320 << wide, 3), np.uint8)
        lib.vc_amiga_scanout(chipset, writes, len(writes), wide, ffi.from_buffer("uint8_t[]", rgb))
        return rgb

    def end_frame(self) -> None:
        if not self.programmed:
            return
        writes, lines = self.cells.line_writes(), np.zeros(lib.VC_AMIGA_LINES, np.uint8)
        lib.vc_amiga_advance(
            self._chipset(), writes, len(writes), ffi.from_buffer("uint8_t[]", lines)
        )
        self.beam.rows[COPPER] = (np.flatnonzero(lines) - self.mode.timing.top).tolist()
        self.cells.values[cell_of(r.INTREQ)] |= r.VERTB

    def wire(self, wiring: Wiring) -> None:
        for address in _WRITTEN:
            if self.aga or address not in _AGA_ONLY:
                wiring.words[address] = Wire(None, partial(self._write, address))
        reads: dict[int, Callable[[], int]] = {
            r.DMACONR: lambda: self._word(r.DMACON) | self.audio_dma(0) & _AUDIO,
            r.VPOSR: lambda: (0xA200 if self.aga else 0xA000) | self.beam.read()[0] >> 8,
            r.VHPOSR: self._position,
            r.CLXDAT: self._take_collisions,
            r.INTENAR: partial(self._word, r.INTENA),
            r.INTREQR: partial(self._word, r.INTREQ),
        }
        wiring.words |= {address: Wire(read, None) for address, read in reads.items()}
        for strobe in (r.COPJMP1, r.COPJMP2):  # the manual's examples strobe by reading
            wiring.words[strobe] = wiring.words[strobe]._replace(read=int)

    def _word(self, address: int) -> int:
        return self.cells[cell_of(address)] & 0xFFFF

    def _write(self, address: int, value: int) -> None:
        chipset, offset = self._chipset(), address - r.CUSTOM
        write = lib.vc_custom_write(chipset, offset, value)
        if r.BLTCON0 <= address <= r.BLTADAT or address == r.INTREQ:  # not part of the picture
            self.cells.values[write.cell] = write.value
        else:
            self.cells[write.cell] = write.value
        if address == r.DMACON and not self.lent:
            master = self.cells[_DMACON] & r.DMAEN if value & r.SETCLR else value & r.DMAEN
            self.audio_dma(value & (r.SETCLR | _AUDIO) | master)
        starts = address in (r.BLTSIZE, r.BLTSIZH, r.DMACON)
        if starts and lib.vc_amiga_blit(chipset, offset, lib.VC_LARGEST_BLIT) < 0:
            raise ValueError(f"a blit is limited to {lib.VC_LARGEST_BLIT} words")

    def _position(self) -> int:
        line, _, part = self.beam.read()
        return (line & 255) << 8 | int(part * _LINE_CLOCKS)

    def _take_collisions(self) -> int:
        found, self.cells.values[cell_of(r.CLXDAT)] = self._word(r.CLXDAT), 0
        return found

    def _chipset(self, cells: Any = None) -> list[tuple[object, ...]]:
        return [(cells or self.cell_pointer, self.memory_pointer, len(self.memory), self.aga)]
