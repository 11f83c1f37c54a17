"""The palette and the planes of an Atari or a PC."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...native import ffi, lib
from ..video.chip import VideoChip
from ..video.kernels import BLANK, COLOURS, FONT, GLYPH_HEIGHT, MAP, PAN, START, Layout
from ..video.palettes import Dac, Register, Rgb
from ..video.pc.places import DAC

Pixels: TypeAlias = NDArray[np.uint8]


class Swatch(NamedTuple):
    name: str
    raw: str
    colour: Rgb


class Planes(NamedTuple):
    summary: str
    pictures: dict[str, Pixels]
    """By title. Each is of bits, or else (height, width, 3) in colour."""


def palette(chip: VideoChip) -> list[Swatch]:
    kind, cells = chip.mode.palette, chip.cells
    if kind is None:
        return []
    shown = [(red, green, blue) for red, green, blue in chip.colours().tolist()]
    if kind.settings:  # one register gives every colour
        raw = _hex(chip.palette[0], 2)
        return [Swatch(f"Pixel {pixel:X}", raw, colour) for pixel, colour in enumerate(shown)]
    if isinstance(kind, Dac):
        few = len(shown) < kind.size
        entries = [cells[MAP + pixel] & 255 for pixel in range(len(shown))] if few else range(256)
        values = [kind.from_cell(cells[DAC + entry]) for entry in entries]
        return [
            Swatch(f"{n:X}: DAC {entry:02X}" if few else f"{n:02X}", _hex(raw), kind.decode(raw))
            for n, (entry, raw) in enumerate(zip(entries, values, strict=True))
        ]
    digits = -(-kind.bits // 4)
    return [
        Swatch(f"{register:02X}", _hex(value, digits), kind.decode(value))
        for register, value in enumerate(chip.palette)
    ]


def planes(chip: VideoChip) -> Planes:
    mode = chip.mode
    if mode.text:
        return _fonts(chip)
    if mode.layout is Layout.WORDS:
        return Planes("True colour has a word for each pixel, and no planes", {})
    pixels = _pixel_values(chip)
    if mode.layout is Layout.BYTE_PLANAR:
        colours, pan = chip.colours(), chip.cells[PAN]
        columns = {f"Plane {n}": colours.take(pixels[:, (n - pan) % 4 :: 4], 0) for n in range(4)}
        return Planes("Each plane has every fourth column", columns)
    if mode.layout in (Layout.CHUNKY, Layout.TWO_BANK):
        bits = {f"Bit {bit}": _bit(pixels, bit) for bit in range(mode.depth)}
        return Planes("Packed pixels have no planes: these are their bits", bits)
    step = 2 if (mode.layout, mode.depth) == (Layout.PLANAR, 2) else 1  # an EGA's 0 and 2
    bits = {f"Plane {bit * step}": _bit(pixels, bit) for bit in range(mode.depth)}
    return Planes("Bitplanes, as the frame fetches them", bits)


def _bit(pixels: Pixels, bit: int) -> Pixels:
    return pixels >> np.uint8(bit) & np.uint8(1)


def _hex(value: Register, digits: int = 2) -> str:
    return bytes(value).hex().upper() if isinstance(value, tuple) else f"{value:0{digits}X}"


def _pixel_values(chip: VideoChip) -> Pixels:
    """A scan-out in which each value is its own red, so scrolling and splits are as shown."""
    mode, cells = chip.mode, np.array(chip.cells.values, np.int64)
    cells[COLOURS:MAP] = cells[MAP:START] = np.arange(256)
    cells[BLANK] = 0
    writes = [write for write in chip.cells.line_writes() if START <= write[1] != BLANK]
    rgb = np.empty((mode.height, mode.width, 3), np.uint8)
    own, out = ffi.from_buffer("int64_t[]", cells), ffi.from_buffer("uint8_t[]", rgb)
    lib.vc_scanout([chip.picture()], mode.decoding, own, ffi.NULL, writes, len(writes), out)
    return np.ascontiguousarray(rgb[..., 0])


def _fonts(chip: VideoChip) -> Planes:
    fonts: Any = chip.fonts()
    [(pointer, size, _)] = fonts
    memory = np.frombuffer(ffi.buffer(pointer, size), np.uint8)
    height, sheets = min(max(chip.cells[GLYPH_HEIGHT], 1), 32), {}
    for start in (chip.cells[FONT] % size, chip.cells[FONT + 1] % size):
        glyphs = memory.take(start + np.arange(8192), mode="wrap").reshape(8, 32, 32, 1)
        bits = np.unpackbits(glyphs[:, :, :height], axis=3)
        spaced = np.pad(bits, ((0, 0), (0, 0), (2, 2), (2, 2)))
        sheets[f"Font at {start:04X}"] = spaced.transpose(0, 2, 1, 3).reshape(-1, 32 * 12)
    return Planes(f"Text is drawn from 256 glyphs of 8x{height}", sheets)
