"""The 1996 game's art files: UMK sprite banks, CTR anchors, PAL, MAT and FNT.

Each reader raises ValueError, with the cause, for anything but a whole and well-formed file.
"""

import re
import struct
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Rgb = tuple[int, int, int]
_Entry = tuple[int, int, bytes]
"""A sprite's width, height and packed pixels."""

ENTRIES = 256
MAX_WIDTH, MAX_HEIGHT = 320, 200
GLYPH_SIDE = 6
_HEADER = struct.Struct("<3H")
_CLEAR = re.compile(rb"\0{1,255}")


def read_umk(data: bytes) -> list[Pixels]:
    """256 sprites as (height, width) arrays. An unused entry has no pixels."""
    entries: list[_Entry] = []
    at = 0
    for number in range(ENTRIES):
        try:
            entries.append(_read_entry(data, at))
        except ValueError as error:
            _unpacked(entries)  # a fault in an earlier sprite may be the cause
            raise ValueError(f"sprite {number} {error}") from None
        at += _HEADER.size + len(entries[-1][2])
    sprites = _unpacked(entries)
    if at < len(data):
        raise ValueError(f"{len(data) - at} bytes follow the last sprite")
    return sprites


def _read_entry(data: bytes, at: int) -> _Entry:
    if at + _HEADER.size > len(data):
        raise ValueError("is missing: the file is cut short")
    width, height, size = _HEADER.unpack_from(data, at)
    if width > MAX_WIDTH or height > MAX_HEIGHT:
        raise ValueError(f"is {width}x{height}, past the limit of {MAX_WIDTH}x{MAX_HEIGHT}")
    packed = data[at + _HEADER.size : at + _HEADER.size + size]
    if len(packed) < size:
        raise ValueError("is cut short")
    if b"\0\0" in packed or packed.endswith(b"\0"):
        raise ValueError("has a clear run with no length")
    return width, height, packed


def _unpacked(entries: list[_Entry]) -> list[Pixels]:
    """All in one go, which is several times quicker than a sprite at a time."""
    packed = np.frombuffer(b"".join(entry[2] for entry in entries), np.uint8)
    gaps, repeats = np.flatnonzero(packed == 0), np.ones(len(packed), np.intp)
    repeats[gaps], repeats[gaps + 1] = packed[gaps + 1], 0
    starts = list(accumulate((len(entry[2]) for entry in entries), initial=0))
    spans = list(pairwise(np.append(0, repeats.cumsum())[starts].tolist()))
    for number, ((width, height, _), (start, end)) in enumerate(zip(entries, spans, strict=True)):
        if end - start != width * height:
            raise ValueError(f"sprite {number} is {width}x{height}, but holds {end - start} pixels")
    pixels = packed.repeat(repeats)
    return [
        pixels[start:end].reshape(height, width)
        for (width, height, _), (start, end) in zip(entries, spans, strict=True)
    ]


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
