"""Calls the C that packs pixels into VRAM and scans them out again."""

from enum import IntEnum
from operator import index
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...native import ffi, lib


class Layout(IntEnum):
    """How a mode lays its pixels out in bytes."""

    CHUNKY = lib.VC_CHUNKY
    PLANAR = lib.VC_PLANAR
    INTERLEAVED = lib.VC_INTERLEAVED
    TWO_BANK = lib.VC_TWO_BANK
    BYTE_PLANAR = lib.VC_BYTE_PLANAR
    WORDS = lib.VC_WORDS


class Decoding(IntEnum):
    """How a pixel's value becomes a colour."""

    INDEXED = lib.VC_INDEXED
    HAM6 = lib.VC_HAM6
    HAM8 = lib.VC_HAM8
    RGB565 = lib.VC_RGB565


class Picture(NamedTuple):
    """Where a picture lies in VRAM: the fields of `vc_picture` after the memory itself."""

    start: int
    pitch: int
    plane_stride: int
    layout: Layout
    width: int
    height: int
    depth: int


class Placement(NamedTuple):
    """Where a canvas goes in a picture, and by what whole factors it is enlarged."""

    left: int = 0
    top: int = 0
    scale_x: int = 1
    scale_y: int = 1


PATTERN_SHAPE = (4, 4, 256)


def present(
    vram: NDArray[np.uint8],
    picture: Picture,
    inks: NDArray[np.uint8],
    placement: Placement,
    patterns: NDArray[np.uint16],
) -> None:
    """Writes `patterns[y % 4, x % 4, ink]` for each pixel, with a border of ink 0."""
    left, top, scale_x, scale_y = map(index, placement)
    inks, patterns = np.asarray(inks), np.asarray(patterns)
    if inks.ndim != 2 or inks.dtype != np.uint8:
        raise ValueError("inks must be uint8 of shape (height, width)")
    height, width = inks.shape
    if not (
        min(left, top, scale_x - 1, scale_y - 1) >= 0
        and left + width * scale_x <= picture.width
        and top + height * scale_y <= picture.height
    ):
        raise ValueError(f"a {width}x{height} canvas at {placement} does not fit the picture")
    if patterns.shape != PATTERN_SHAPE or patterns.dtype != np.uint16:
        raise ValueError(f"patterns must be uint16 of shape {PATTERN_SHAPE}")
    lib.vc_present(
        [(ffi.from_buffer("uint8_t[]", vram), len(vram), *picture)],
        [(ffi.from_buffer("uint8_t[]", inks), width, height, left, top, scale_x, scale_y)],
        ffi.from_buffer("uint16_t[4096]", patterns),
    )


def scanout(
    vram: NDArray[np.uint8],
    picture: Picture,
    decoding: Decoding,
    colours: NDArray[np.uint32],
    writes: list[tuple[int, int, int]],
) -> NDArray[np.uint8]:
    """Decodes a frame. `writes` are (line, pixel value, colour), in order of line."""
    rgb = np.empty((picture.height, picture.width, 3), np.uint8)
    lib.vc_scanout(
        [(ffi.from_buffer("uint8_t[]", vram), len(vram), *picture)],
        decoding,
        ffi.from_buffer("uint32_t[256]", colours),
        writes,
        len(writes),
        ffi.from_buffer("uint8_t[]", rgb),
    )
    return rgb
