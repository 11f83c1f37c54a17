"""Palette swaps and raster gradients: in the registers where an ink has one, else in software."""

from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vconsole.hardware.video.kernels import Placement
from vconsole.hardware.video.palette_registers import Write
from vconsole.hardware.video.palettes import PaletteFormat, Register, Rgb
from vconsole.hardware.video.view import Video, light, present

from .fitting import Fitting, rgb565
from .glow import Bases, Light
from .inks import InkTable

UNSWAPPED = bytes(range(256))
_TALLEST_SCREEN = 960


class Gradient(NamedTuple):
    ink: int
    stops: tuple[Rgb, ...]
    top: int
    bottom: int


class Effects:
    """Applies what one frame's `draw` asked for, and takes back what the last one did."""

    def __init__(
        self, video: Video, inks: InkTable, fitting: Fitting, placement: Placement
    ) -> None:
        self._video, self._inks, self._fitting, self._placement = video, inks, fitting, placement
        self._swaps, self._patterns = UNSWAPPED, fitting.patterns
        self._has_raster = False
        self._registers: dict[tuple[int, ...], list[int]] = {}
        if inks.raster:
            video.raster = []

    def present(
        self, pixels: NDArray[np.uint8], swaps: bytes, gradients: list[Gradient]
    ) -> list[Write]:
        """Returns the raster list that the gradients need."""
        if swaps != self._swaps:
            self._swap(swaps)
        present(self._video, pixels, self._placement, self._patterns)
        for gradient in gradients:
            if gradient.ink not in self._inks.raster:
                raise ValueError(f"a gradient needs its ink in Inks(..., raster=[{gradient.ink}])")
        kind = self._video.mode.palette
        if kind is None:
            for gradient in gradients:
                self._paint(gradient, pixels)
            return []
        # From the top down, so that the end of one band never undoes the start of the next.
        bands = sorted(gradients, key=attrgetter("top"))
        return [write for each in bands for write in self._writes(each, kind)]

    def set_raster(self, writes: list[Write]) -> None:
        """A cart that asks for none may have a list of its own."""
        # Comparing is quicker than having them checked.
        if (writes or self._has_raster or self._inks.raster) and writes != self._video.raster:
            self._video.raster = writes
        self._has_raster = bool(writes)

    def bases(self, inks: tuple[int, ...]) -> Bases:
        if (registers := self._registers.get(inks)) is None:
            border, *found = (self._fitting.register_of(n, self._video.mode) for n in (0, *inks))
            spared = None if 0 in inks else border  # outlines and text share it
            registers = [n for n in dict.fromkeys(found) if n is not None and n != spared]
            self._registers[inks] = registers
        return tuple((register, self._video.palette[register]) for register in registers)

    def light(self, pixels: NDArray[np.uint8], lamp: Light) -> None:
        x, y, radius, colour, beyond, (left, top, right, bottom), inks = lamp
        if beyond == 1:
            left, right = max(left, int(x - radius)), min(right, int(x + radius) + 1)
            top, bottom = max(top, int(y - radius)), min(bottom, int(y + radius) + 1)
        box = left, max(top, 0), right, min(bottom, len(pixels))
        if box[0] < box[2] and box[1] < box[3]:
            fields = [x, y, radius, *colour, round(256 * beyond), *box]
            light(self._video, pixels, self._placement, fields, _marked(inks))

    def unswap(self) -> None:
        if self._has_raster and not self._inks.raster:
            self.set_raster([])
        if self._swaps != UNSWAPPED:
            self._swap(UNSWAPPED)

    def _swap(self, swaps: bytes) -> None:
        fitting, owned = self._fitting, self._fitting.owned
        if len(owned) == len(self._inks.colours):
            for ink, register in owned.items():
                if swaps[ink] != self._swaps[ink]:
                    source = owned.get(swaps[ink], owned[0])
                    self._video.palette[register] = fitting.registers[source]
        else:
            self._patterns = fitting.patterns.take(np.frombuffer(swaps, np.uint8), axis=2)
        self._swaps = swaps

    def _writes(self, gradient: Gradient, kind: PaletteFormat) -> list[tuple[int, int, Register]]:
        register = self._fitting.owned.get(gradient.ink)
        if register is None:
            return []
        afterwards = self._video.palette[register]
        return _raster_list(gradient, self._placement, kind, register, afterwards)

    def _paint(self, gradient: Gradient, pixels: NDArray[np.uint8]) -> None:
        """True colour has no registers, so the gradient goes into the pixels themselves."""
        video, (left, top, scale_x, scale_y) = self._video, self._placement
        first, last = max(gradient.top, 0), min(gradient.bottom, len(pixels))
        if first >= last:
            return
        where = (pixels[first:last] == gradient.ink).repeat(scale_y, 0).repeat(scale_x, 1)
        words = rgb565(_colours(gradient, np.arange(first, last))).astype(">u2").repeat(scale_y)
        frame = video.vram[: video.mode.frame_bytes].view(">u2").reshape(video.mode.height, -1)
        band = frame[top + first * scale_y :, left:][: where.shape[0], : where.shape[1]]
        np.copyto(band, words[:, None], where=where)


@lru_cache(maxsize=64)
def _raster_list(
    gradient: Gradient, placement: Placement, kind: PaletteFormat, register: int, after: Register
) -> list[tuple[int, int, Register]]:
    rows = np.arange(max(gradient.top, 0), min(gradient.bottom, _TALLEST_SCREEN))
    writes: list[tuple[int, int, Register]] = []
    for row, (red, green, blue) in zip(
        rows.tolist(), _colours(gradient, rows).tolist(), strict=True
    ):
        value = _encoded(kind, (red, green, blue))
        if not writes or value != writes[-1][2]:
            writes.append((placement.top + row * placement.scale_y, register, value))
    if writes:
        writes.append((placement.top + gradient.bottom * placement.scale_y, register, after))
    return writes


@lru_cache(maxsize=16)
def _marked(inks: tuple[int, ...]) -> bytes:
    return bytes(ink in inks or not inks for ink in range(256))


@lru_cache(maxsize=4096)
def _encoded(kind: PaletteFormat, colour: Rgb) -> Register:
    return kind.encode(colour)


def _colours(gradient: Gradient, rows: NDArray[np.intp]) -> NDArray[np.intp]:
    places = np.linspace(gradient.top, gradient.bottom - 1, len(gradient.stops))
    guns = [np.interp(rows, places, gun) for gun in zip(*gradient.stops, strict=True)]
    return np.stack(guns, axis=1).round().astype(np.intp)
