"""What a video mode is. The modes themselves are in `profiles`."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from .kernels import Decoding, Layout
from .palettes import PaletteFormat
from .timings import Timing


@dataclass(frozen=True)
class Mode:
    name: str
    width: int
    height: int
    depth: int
    """Bits a pixel."""
    layout: Layout
    palette: PaletteFormat | None
    """None in true colour."""
    timing: Timing
    decoding: Decoding = Decoding.INDEXED

    @property
    def refresh(self) -> Fraction:
        """Frames a second."""
        return self.timing.refresh

    @property
    def text(self) -> bool:
        return self.layout is Layout.TEXT

    @property
    def aspect(self) -> Fraction:
        """A pixel's width over its height, when the picture fills a 4:3 screen."""
        return Fraction(4 * self.height, 3 * self.width)

    @property
    def mono(self) -> bool:
        return self.palette is not None and self.palette.mono

    @property
    def pixel_values(self) -> int:
        """How many pixel values stand for a colour of their own, whatever lies to their left."""
        return 1 << self.depth - 2 * (self.decoding in (Decoding.HAM6, Decoding.HAM8))

    @cached_property
    def shades(self) -> int:
        """How many different colours can be placed freely in one picture."""
        if self.palette is None:
            return self.pixel_values
        limit = len(self.palette.gamut) or (64 if self.mono else self.pixel_values)
        return min(self.pixel_values, limit)

    @property
    def planes(self) -> int:
        """How many separate planes the picture takes in VRAM."""
        return {Layout.PLANAR: self.depth, Layout.BYTE_PLANAR: 4}.get(self.layout, 1)

    @property
    def row_bytes(self) -> int:
        """The bytes of one row, in one plane."""
        if self.text:
            return 160
        return self.width * self.depth // 8 // self.planes

    @property
    def frame_bytes(self) -> int:
        return 25 * self.row_bytes if self.text else self.width * self.height * self.depth // 8
