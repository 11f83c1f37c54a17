"""The types that the C for packing pixels and for scan-out is called with."""

from enum import IntEnum
from typing import NamedTuple

from ...native import lib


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


class Placement(NamedTuple):
    """Where a canvas goes in a picture, and by what whole factors it is enlarged."""

    left: int = 0
    top: int = 0
    scale_x: int = 1
    scale_y: int = 1


PATTERN_SHAPE = (4, 4, 256)
