"""Colours as each kind of palette takes them, and the ordered dither for those in between."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from vbios import Surface

from .layouts import Pixels
from .stage import Stage, per_mode

Register: TypeAlias = int | tuple[int, int, int]
Colours: TypeAlias = NDArray[np.float64]
"""Rows of (r, g, b), from 0 to 255."""

CGA_BRIGHT = 0x30
"""Bright cyan, magenta (in 05h, red) and white. The low four bits are the background."""
MONO_REGISTERS = (0, 1, 4, 5)
"""Mode 0Fh has planes 0 and 2 only, so its four pixel values show these."""
MONO_BLACK, MONO_GREY, MONO_WHITE = 0x00, 0x08, 0x18

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]], np.uint16)


@per_mode
def thresholds(stage: Stage) -> NDArray[np.uint16]:
    """The dither's 0 to 15, for every pixel of the screen."""
    return np.tile(_BAYER, (stage.mode.height // 4 + 1, stage.width // 4))


def gradient(stops: Sequence[int], places: NDArray[np.float64]) -> Colours:
    """The colours at `places`, from 0 to 1, among evenly spaced 0xRRGGBB stops."""
    along = np.linspace(0, 1, len(stops))
    guns = [
        np.interp(places, along, [stop >> shift & 255 for stop in stops]) for shift in (16, 8, 0)
    ]
    return np.stack(guns, axis=-1)


def encode(stage: Stage, colours: Colours) -> list[Register]:
    return [stage.video.palette.encode((r, g, b)) for r, g, b in colours.astype(int).tolist()]


def rgbi(stage: Stage, digits: str) -> list[Register]:
    """The PC's sixteen fixed colours by hex digit, for a CGA's background or an EGA's 0Dh."""
    numbers = [int(digit, 16) for digit in digits]
    return [CGA_BRIGHT | n if stage.one_register else n & 7 | (n & 8) << 1 for n in numbers]


def has_fixed_colours(stage: Stage) -> bool:
    return stage.one_register or stage.mode.name == "0dh"


def has_three_shades(stage: Stage) -> bool:
    return stage.mode.shades == 3


def look_up(table: bytes, pixels: Pixels) -> Pixels:
    """`table[pixels]`, by the blitter, which is twice as quick as numpy."""
    surface = Surface(pixels.shape[1], len(pixels))
    surface.pixels[:] = pixels
    surface.remap_rect(0, 0, surface.width, surface.height, table)
    return surface.pixels


def words(red: Pixels, green: Pixels, blue: Pixels) -> Pixels:
    """True-colour pixels from 8-bit guns: 5 bits of red, 6 of green and 5 of blue."""
    red, green, blue = (gun.astype(np.uint16) for gun in (red, green, blue))
    return (red & 0xF8) * 256 | (green & 0xFC) * 8 | blue // 8
