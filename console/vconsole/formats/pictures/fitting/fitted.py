"""A picture converted for one mode, which it writes to VRAM and the palette registers."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from ....hardware.video.kernels import PATTERN_SHAPE, Placement
from ....hardware.video.modes import Mode
from ....hardware.video.palette_registers import Write
from ....hardware.video.palettes import BLACK, Register
from ....hardware.video.view import Video, present
from .. import ham
from ..picture import Bytes, Picture, changing


@dataclass(frozen=True, eq=False)
class Fitted:
    mode: Mode
    picture: Picture
    """Its pixels are the mode's own values, and its colours those that the monitor shows."""
    values: tuple[Register, ...] = ()
    """For the registers that `registers_of` lists."""
    border: int = 0

    @property
    def overhang(self) -> tuple[int, int]:
        """How far it can be scrolled."""
        width, height = self.picture.size
        return max(width - self.mode.width, 0), max(height - self.mode.height, 0)

    @property
    def striped(self) -> bool:
        """Whether the border at its sides changes colour from row to row."""
        return (
            self.picture.size[0] < self.mode.width
            and changing(self.picture.palettes)[self.border].item()
        )

    def screenful(self, left: int = 0, top: int = 0) -> Picture:
        """The part that shows from this corner on, centred in a border where it is small."""
        picture, mode = self.picture, self.mode
        pixels = picture.pixels[top : top + mode.height]
        if picture.ham:
            pixels = ham.cropped(pixels, left, mode.width, picture.ham)
        else:
            pixels = pixels[:, left : left + mode.width]
        height, width = pixels.shape[:2]
        screen = np.full((mode.height, mode.width, *pixels.shape[2:]), self.border, np.uint8)
        screen[(mode.height - height) // 2 :, (mode.width - width) // 2 :][:height, :width] = pixels
        shown = replace(picture, pixels=screen, aspect=float(mode.aspect), alpha=None)
        if picture.row_palettes is None:
            return shown
        rows = np.arange(mode.height) - (mode.height - height) // 2
        palettes = picture.row_palettes[top + rows.clip(0, height - 1)]
        if changing(picture.row_palettes)[self.border]:  # black above and below, and so is its half
            outside = (rows < 0) | (rows >= height)
            palettes[outside, self.border :: 32 if picture.half_bright else 256] = 0
        return shown.with_rows(palettes)

    def write_vram(self, video: Video, left: int = 0, top: int = 0) -> None:
        """With the raster list, which has to move with the rows."""
        screen = self.screenful(left, top)
        pixels = screen.pixels
        if self.picture.row_palettes is not None:
            video.raster = self._raster(screen.palettes)
        if self.mode.palette is None:
            words = (pixels >> (3, 2, 3)) @ (1 << 11, 1 << 5, 1)
            video.write(0, words.astype(">u2").tobytes())
            return
        values = np.arange(256, dtype=np.uint16)
        if self.picture.ham == 8:  # the hardware wants the control bits in planes 0 and 1
            values = (values << 2 & 255 | values >> 6).astype(np.uint16)
        present(video, pixels, Placement(), np.broadcast_to(values, PATTERN_SHAPE).copy())

    def _raster(self, palettes: Bytes) -> list[Write]:
        kind, registers = self.mode.palette, registers_of(self.mode)
        assert kind
        rows = np.concatenate([self.picture.palettes[:1], palettes])[:, : len(registers)]
        changed = (rows[1:] != rows[:-1]).any(axis=2)
        encode = cache(kind.encode)
        return [
            (line, registers[entry], encode(tuple(colour)))
            for (line, entry), colour in zip(
                np.argwhere(changed).tolist(), rows[1:][changed].tolist(), strict=True
            )
        ]

    def write_palette(self, video: Video, seconds: float = 0) -> None:
        """The state after cycling for this long."""
        values = list(self.values)
        for first, last, rate in self.picture.cycles:
            ring = values[first : last + 1]
            cut = -int(seconds * rate + rate * 1e-9) % len(ring)
            values[first : last + 1] = ring[cut:] + ring[:cut]
        for register, value in zip(registers_of(self.mode), values, strict=False):
            if video.palette[register] != value:
                video.palette[register] = value


@cache
def registers_of(mode: Mode) -> list[int]:
    """The registers that a mode shows, in order of pixel value."""
    kind = mode.palette
    if kind is None or kind.settings:
        return [] if kind is None else [0]
    black = kind.encode(BLACK)
    return [
        register
        for register in range(min(kind.size, max(mode.pixel_values, 16)))
        if next(kind.shown(register, black), (256,))[0] < mode.pixel_values
    ]
