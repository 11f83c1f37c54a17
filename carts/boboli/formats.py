"""The 1996 game's art files: UMK sprite banks, CTR anchors, PAL, MAT and FNT.

Each reader raises ValueError, with the cause, for anything but a whole and well-formed file.
"""

import re
import struct
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Rgb = tuple[int, int, int]

ENTRIES = 256
MAX_WIDTH, MAX_HEIGHT = 320, 200
GLYPH_SIDE = 6
_HEADER = struct.Struct("<3H")
_GAP = re.compile(rb"\0(.?)", re.DOTALL)
_CLEAR = re.compile(rb"\0{1,255}")


def read_umk(data: bytes) -> list[Pixels]:
    """256 sprites as (height, width) arrays. An unused entry has no pixels."""
    sprites, at = [], 0
    for number in range(ENTRIES):
        try:
            pixels, at = _read_sprite(data, at)
        except ValueError as error:
            raise ValueError(f"sprite {number} {error}") from None
        sprites.append(pixels)
    if at < len(data):
        raise ValueError(f"{len(data) - at} bytes follow the last sprite")
    return sprites


def _read_sprite(data: bytes, at: int) -> tuple[Pixels, int]:
    if at + _HEADER.size > len(data):
        raise ValueError("is missing: the file is cut short")
    width, height, size = _HEADER.unpack_from(data, at)
    if width > MAX_WIDTH or height > MAX_HEIGHT:
        raise ValueError(f"is {width}x{height}, past the limit of {MAX_WIDTH}x{MAX_HEIGHT}")
    start = at + _HEADER.size
    if start + size > len(data):
        raise ValueError("is cut short")
    parts = _GAP.split(data[start : start + size])
    if any(run in (b"", b"\0") for run in parts[1::2]):
        raise ValueError("has a clear run with no length")
    runs = [run[0] for run in parts[1::2]]
    count = sum(runs) + sum(map(len, parts[::2]))
    if count != width * height:
        raise ValueError(f"is {width}x{height}, but holds {count} pixels")
    parts[1::2] = map(bytes, runs)
    return np.frombuffer(b"".join(parts), np.uint8).reshape(height, width), start + size


def write_umk(sprites: Sequence[Pixels]) -> bytes:
    unused = [np.zeros((0, 0), np.uint8)] * (ENTRIES - len(sprites))
    data = bytearray()
    for pixels in (*sprites, *unused):
        packed = _CLEAR.sub(lambda run: bytes((0, len(run[0]))), pixels.tobytes())
        data += _HEADER.pack(pixels.shape[1], pixels.shape[0], len(packed)) + packed
    return bytes(data)


def read_ctr(data: bytes) -> list[tuple[int, int]]:
    """For each sprite, the point in it that stands on the character's place."""
    _check_size(data, 2 * ENTRIES, "256 pairs of signed bytes")
    return list(struct.iter_unpack("2b", data))


def write_ctr(anchors: Iterable[tuple[int, int]]) -> bytes:
    return b"".join(struct.pack("2b", *anchor) for anchor in anchors).ljust(2 * ENTRIES, b"\0")


def read_pal(data: bytes) -> list[Rgb]:
    """256 colours, widened from the VGA's 6 bits a gun to 8."""
    _check_size(data, 3 * ENTRIES, "256 colours of red, green and blue")
    if max(data) > 63:
        raise ValueError(f"colour {data.index(max(data)) // 3} has a level of {max(data)}, past 63")
    return list(struct.iter_unpack("3B", bytes(level << 2 | level >> 4 for level in data)))


def write_pal(colours: Iterable[Rgb]) -> bytes:
    return bytes(level >> 2 for colour in colours for level in colour)


def read_mat(data: bytes) -> bytes:
    """The darken table: for each ink, the one that it turns into in shadow."""
    _check_size(data, ENTRIES, "a darker ink for each of 256")
    return data


def read_fnt(data: bytes) -> Pixels:
    """The (256, 6, 6) glyphs of Latin-1. A row is the top six bits of a byte."""
    _check_size(data, ENTRIES * GLYPH_SIDE, "256 glyphs of 6 rows")
    rows = np.frombuffer(data, np.uint8).reshape(ENTRIES, GLYPH_SIDE, 1)
    bits = np.unpackbits(rows, axis=2)
    if wide := np.flatnonzero(bits[..., GLYPH_SIDE:].any(axis=(1, 2))).tolist():
        raise ValueError(f"glyph {wide[0]} is wider than {GLYPH_SIDE} pixels")
    return bits[..., :GLYPH_SIDE]


def write_fnt(glyphs: Pixels) -> bytes:
    return np.packbits(glyphs != 0, axis=2).tobytes()


def _check_size(data: bytes, size: int, content: str) -> None:
    if len(data) != size:
        raise ValueError(f"has {len(data)} bytes, but {content} take {size}")
