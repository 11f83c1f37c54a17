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
    TEXT = lib.VC_TEXT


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

# The cells. video_api.h says what each holds.
COLOURS: int = lib.VC_COLOURS
MAP: int = lib.VC_MAP
START: int = lib.VC_START
PITCH: int = lib.VC_PITCH
STRIDE: int = lib.VC_STRIDE
ADDRESS: int = lib.VC_ADDRESS
PAN: int = lib.VC_PAN
SPLIT: int = lib.VC_SPLIT
SPLIT_STOPS_PAN: int = lib.VC_SPLIT_STOPS_PAN
BLANK: int = lib.VC_BLANK
BLINK: int = lib.VC_BLINK
GLYPH_WIDTH: int = lib.VC_GLYPH_WIDTH
GLYPH_HEIGHT: int = lib.VC_GLYPH_HEIGHT
FIRST_SCAN: int = lib.VC_FIRST_SCAN
FONT: int = lib.VC_FONT
CURSOR: int = lib.VC_CURSOR
CURSOR_TOP: int = lib.VC_CURSOR_TOP
CURSOR_BOTTOM: int = lib.VC_CURSOR_BOTTOM
UNDERLINE: int = lib.VC_UNDERLINE
LINE_GRAPHICS: int = lib.VC_LINE_GRAPHICS
REGISTERS: int = lib.VC_REGISTERS
CELLS: int = lib.VC_CELLS
