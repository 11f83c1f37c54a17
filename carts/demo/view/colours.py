"""Colours as each kind of palette takes them, the ordered dither, and the parts' inks.

The inks are three ramps from black to white, in as many steps as a mode can spare.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from vbios import Surface

from .frame import Frame, per_mode
from .layouts import Packed, Pixels

Register: TypeAlias = int | tuple[int, int, int]
Colours: TypeAlias = NDArray[np.float64]
"""Rows of (r, g, b), from 0 to 255."""

CGA_BRIGHT = 0x30
"""Bright cyan, magenta (in 05h, red) and white. The low four bits are the background."""
MONO_REGISTERS = (0, 1, 4, 5)
"""Mode 0Fh has planes 0 and 2 only, so its four pixel values show these."""
MONO_BLACK, MONO_GREY, MONO_WHITE = 0x00, 0x08, 0x18

BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]], np.uint16)


@per_mode
def thresholds(frame: Frame) -> NDArray[np.uint16]:
    """The dither's 0 to 15, for every pixel of the screen."""
    return np.tile(BAYER, (frame.mode.height // 4 + 1, frame.width // 4))


def gradient(stops: Sequence[int], places: NDArray[np.float64]) -> Colours:
    """The colours at `places`, from 0 to 1, among evenly spaced 0xRRGGBB stops."""
    along = np.linspace(0, 1, len(stops))
    guns = [
        np.interp(places, along, [stop >> shift & 255 for stop in stops]) for shift in (16, 8, 0)
    ]
    return np.stack(guns, axis=-1)


def encode(frame: Frame, colours: Colours) -> list[Register]:
    return [frame.video.palette.encode((r, g, b)) for r, g, b in colours.astype(int).tolist()]


def rgbi(frame: Frame, digits: str) -> list[Register]:
    """The PC's sixteen fixed colours by hex digit, for a CGA's background or an EGA's 0Dh."""
    numbers = [int(digit, 16) for digit in digits]
    return [CGA_BRIGHT | n if frame.one_register else n & 7 | (n & 8) << 1 for n in numbers]


def has_fixed_colours(frame: Frame) -> bool:
    return frame.one_register or frame.mode.name == "0dh"


def has_three_shades(frame: Frame) -> bool:
    return frame.mode.shades == 3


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


ICE, FIRE, ROSE = 0, 64, 128
"""Add a level to one of these to make an ink."""
BRIGHTEST = 63
BACKDROP = 255
"""An ink with a register to itself, for the raster list."""


class Ramp(NamedTuple):
    stops: tuple[int, ...]
    ega: str
    """Its steps between black and white, among the fixed sixteen."""
    cga: tuple[int, ...]
    """All its steps, as pixel values."""


_RAMPS = (
    Ramp((0x000000, 0x102070, 0x2460C8, 0x48A8F0, 0xA8E8FF, 0xFFFFFF), "19b", (0, 1, 3)),
    Ramp((0x000000, 0x701410, 0xD04810, 0xFF9820, 0xFFE060, 0xFFFFFF), "4ce", (0, 2, 3)),
    Ramp((0x000000, 0x401060, 0x9020A0, 0xE048B0, 0xFFA0D0, 0xFFFFFF), "15d", (0, 2, 2, 3)),
)


class _InkPalette(NamedTuple):
    registers: list[Register]
    table: Pixels
    """The pixel value for 16 * ink + threshold."""


def load_inks(frame: Frame) -> None:
    frame.video.palette[:] = _ink_palette(frame).registers


def backdrop_register(frame: Frame) -> int:
    return 0 if frame.one_register else 4 if has_three_shades(frame) else 2


def dither_inks(frame: Frame, inks: Pixels, top: int = 0) -> Pixels:
    """Rows of inks as dithered pixel values."""
    table = _ink_palette(frame).table
    if frame.mode.depth == 8:  # enough steps to need no dither, and this way is quicker
        return look_up(table[8::16].tobytes(), inks)
    places = inks * np.uint16(16)
    places += thresholds(frame)[top % 4 :][: len(inks)]
    return table.take(places)


def pack_inks(frame: Frame, inks: Pixels, top: int = 0) -> Packed:
    return frame.pack(dither_inks(frame, inks, top))


@per_mode
def _ink_palette(frame: Frame) -> _InkPalette:
    registers, ramps = _allocate_registers(frame)
    table = np.zeros((256, 16), np.uint8 if registers else np.uint16)
    for first, steps in zip((ICE, FIRE, ROSE), ramps, strict=True):
        exact = np.linspace(0, len(steps) - 1, BRIGHTEST + 1)[:, None]
        dithered = (exact + (np.arange(16) + 0.5) / 16).astype(int)
        table[first : first + BRIGHTEST + 1] = np.array(steps)[dithered]
    table[BACKDROP] = 0 if frame.one_register else 2
    return _InkPalette(registers, table.ravel())


def _allocate_registers(frame: Frame) -> tuple[list[Register], list[list[int]]]:
    """The registers, and the pixel values of each ramp from dark to light."""
    if not len(frame.video.palette):
        smooth = [gradient(ramp.stops, np.linspace(0, 1, 64)) for ramp in _RAMPS]
        return [], [words(*each.T).tolist() for each in smooth]
    if frame.one_register:
        return [CGA_BRIGHT], [list(ramp.cga) for ramp in _RAMPS]
    if has_three_shades(frame):
        return [MONO_BLACK, MONO_GREY, 0, 0, MONO_BLACK, MONO_WHITE], [[0, 1, 3]] * 3

    count = min((frame.mode.shades - 3) // 3, 36)
    registers = encode(frame, np.array([[0] * 3, [255] * 3, [0] * 3]))
    ramps = []
    for ramp in _RAMPS:
        if has_fixed_colours(frame):
            steps = rgbi(frame, ramp.ega)
        else:
            places = np.linspace(0, 1, count + 2)[1:-1]
            steps = encode(frame, gradient(ramp.stops, places))
        ramps.append([0, *range(len(registers), len(registers) + len(steps)), 1])
        registers += steps
    return registers, ramps
