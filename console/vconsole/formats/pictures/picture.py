"""A picture as its file holds it."""

from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...errors import ConsoleError
from . import ham

Bytes: TypeAlias = NDArray[np.uint8]

MAX_FILE_BYTES = 16 << 20
MAX_SIDE = 4096
_SCREENS = {(320, 200), (640, 200), (640, 400), (640, 350), (320, 256), (640, 256)}


class Cycle(NamedTuple):
    """Palette entries whose colours move round."""

    first: int
    last: int
    rate: float
    """Steps a second, towards higher entries if positive."""


@dataclass(frozen=True, eq=False)
class Picture:
    format: str
    pixels: Bytes
    """(height, width) palette indices or HAM codes, or (height, width, 3) with no palette."""
    palette: Bytes | None = None
    aspect: float = 1.0
    """A pixel's width over its height."""
    alpha: Bytes | None = None
    cycles: tuple[Cycle, ...] = ()
    ham: int = 0
    """6 or 8 if the pixels are HAM codes. As in IFF, their control bits are the top two."""
    half_bright: bool = False
    """Whether entries 32 to 63 of the palette are the Amiga's halves of the first 32."""
    home: tuple[str, str] | None = None
    """The machine and mode that it was made for, if the file says."""
    row_palettes: Bytes | None = None
    """(height, entries, 3) if the palette changes on the way down. `palette` is the first."""
    animated: bool = False
    """Whether the file has more frames than this one."""

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]

    @property
    def indexed(self) -> bool:
        """Whether each pixel value is one colour."""
        return self.palette is not None and not self.ham and self.row_palettes is None

    @property
    def palettes(self) -> Bytes:
        """One for each row."""
        assert self.palette is not None
        if self.row_palettes is not None:
            return self.row_palettes
        return np.broadcast_to(self.palette, (len(self.pixels), *self.palette.shape))

    def with_rows(self, palettes: Bytes) -> "Picture":
        """With a palette for each row. Entries that change cannot cycle too."""
        varied = changing(palettes)
        cycles = tuple(each for each in self.cycles if not varied[each.first : each.last + 1].any())
        rows = palettes if varied.any() else None
        return replace(self, palette=palettes[0], row_palettes=rows, cycles=cycles)

    def rgb(self) -> Bytes:
        if self.palette is None:
            return self.pixels
        if self.ham:
            return ham.decode(self.pixels, self.palettes, self.ham)
        if self.row_palettes is not None:
            return self.row_palettes[np.arange(len(self.pixels))[:, None], self.pixels]
        return self.palette.take(self.pixels, axis=0)

    def used(self) -> NDArray[np.intp]:
        """The palette entries that show, now or as they cycle."""
        shown = np.zeros(256, bool)
        shown[self.pixels] = True
        for first, last, _ in self.cycles:
            shown[first : last + 1] |= shown[first : last + 1].any()
        return np.flatnonzero(shown)

    def with_palette(self) -> "Picture | None":
        """The same picture as palette indices, unless it has more than 256 colours."""
        if self.indexed:
            return self
        keys, present = packed(self.rgb()), np.zeros(1 << 24, bool)
        present[keys] = True
        if np.count_nonzero(present) > 256:
            return None
        colours = np.flatnonzero(present)
        pixels = np.searchsorted(colours, keys).astype(np.uint8)
        plain = replace(self, ham=0, half_bright=False, cycles=(), row_palettes=None)
        return replace(plain, pixels=pixels, palette=unpacked(colours))


def changing(palettes: Bytes) -> NDArray[np.bool_]:
    """For each entry, whether it differs between the rows."""
    return np.asarray((palettes != palettes[0]).any(axis=(0, 2)))


def packed(rgb: Bytes) -> NDArray[np.uint32]:
    red, green, blue = (rgb[..., channel].astype(np.uint32) for channel in range(3))
    return np.asarray(red << 16 | green << 8 | blue, np.uint32)


def unpacked(colours: NDArray[np.intp]) -> Bytes:
    return (colours[:, None] >> (16, 8, 0) & 255).astype(np.uint8)


def check_size(width: int, height: int) -> None:
    if min(width, height) < 1:
        raise ConsoleError(f"damaged: its size is {width}x{height}")
    if max(width, height) > MAX_SIDE:
        raise ConsoleError(f"{width}x{height} is larger than the limit of {MAX_SIDE} pixels a side")


def screen_aspect(width: int, height: int) -> float | None:
    """A picture with the size of an old screen is taken to fill a 4:3 monitor."""
    return 4 * height / (3 * width) if (width, height) in _SCREENS else None


def palette_of(data: bytes, entries: int) -> Bytes:
    """RGB triples, cut or filled up with black to that many."""
    whole = data[: min(len(data) // 3, entries) * 3]
    return np.frombuffer(whole.ljust(3 * entries, b"\0"), np.uint8).reshape(entries, 3)


def running(cycles: list[Cycle], entries: int) -> tuple[Cycle, ...]:
    """Those that would change something. Paint programs store their idle ranges too."""
    return tuple(each for each in cycles if each.rate and each.first < each.last < entries)
