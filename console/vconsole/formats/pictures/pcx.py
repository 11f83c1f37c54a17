"""PC Paintbrush. Pillow's reader lacks the CGA's and some EGA layouts, and refuses long runs."""

import struct

import numpy as np

from ...errors import ConsoleError
from ...hardware.video.palettes import BLACK, CGA_04H, CGA_05H, WHITE, rgbi
from ..truncation import require_bytes
from .packing import from_planes
from .picture import Bytes, Picture, check_size, palette_of, screen_aspect

_HEADER, _PALETTE = 128, 769
_PALETTE_MARK, _GREYS = 12, 2
_RUN, _BLOCK = 0xC0, 1 << 16
_VERSIONS_WITHOUT_PALETTE = (0, 3)
_LAYOUTS = {(1, 1), (1, 2), (1, 3), (1, 4), (2, 1), (4, 1), (8, 1), (8, 3), (8, 4)}


def recognises(data: bytes) -> bool:
    return len(data) >= 4 and data[0] == 10 and data[1] <= 5 and data[2] <= 1 and 0 < data[3] <= 8


def read(data: bytes) -> Picture:
    require_bytes(data, _HEADER, "a PCX header")
    if not recognises(data):
        raise ConsoleError("not a PCX picture: its header is wrong")
    bits, left, top, right, bottom, planes, stride = struct.unpack_from("<3xB4H53xBH", data)
    width, height = right - left + 1, bottom - top + 1
    check_size(width, height)
    if (bits, planes) not in _LAYOUTS:
        raise ConsoleError(f"a PCX with {planes} planes of {bits} bits is not supported")
    if not 0 <= stride - (width * bits + 7) // 8 <= 64:
        raise ConsoleError(f"damaged: rows of {stride} bytes do not suit {width} pixels")
    length = height * planes * stride
    body = _unpacked(data[_HEADER:], length) if data[2] else data[_HEADER:]
    require_bytes(body, length, "its picture")
    rows = np.frombuffer(body, np.uint8, length).reshape(height, planes, stride)
    aspect = screen_aspect(width, height) or 1
    if bits == 8 and planes > 1:
        alpha = rows[:, 3, :width] if planes == 4 else None
        return Picture("PCX", rows[:, :3, :width].swapaxes(1, 2).copy(), None, aspect, alpha)
    if bits == 1:
        pixels = from_planes(rows, width)
    else:
        shifts = np.arange(8 - bits, -1, -bits).astype(np.uint8)
        pixels = (rows[:, 0, :, None] >> shifts & (1 << bits) - 1).reshape(height, -1)[:, :width]
    palette = (
        _last_palette(data) if bits == 8 else _header_palette(data, 1 << bits * planes, pixels)
    )
    return Picture("PCX", pixels, palette, aspect)


def _unpacked(data: bytes, length: int) -> bytes:
    """At least `length` bytes, if there are so many. A run may cross rows, or pass the end."""
    out, at = bytearray(), 0
    for _ in range(len(data) // (_BLOCK - 1) + 1):
        if len(out) >= length or at == len(data):
            break
        block = np.frombuffer(data[at : at + _BLOCK], np.uint8)
        places = np.arange(len(block))
        # Among high bytes that follow each other, counts and values take turns.
        is_count = (places - np.maximum.accumulate(np.where(block < _RUN, places, -1))) % 2 == 1
        repeats = np.where(is_count, 0, 1)
        repeats[1:][is_count[:-1]] = block[:-1][is_count[:-1]] - _RUN
        out += block.repeat(repeats).tobytes()
        at += len(block) - int(is_count[-1])
    return bytes(out)


def _last_palette(data: bytes) -> Bytes:
    for end in (data, data.rstrip(b"\x1a")):  # DOS may have filled up the last record
        if len(end) >= _HEADER + _PALETTE and end[-_PALETTE] == _PALETTE_MARK:
            return palette_of(end[1 - _PALETTE :], 256)
    if data[68] != _GREYS:
        raise ConsoleError("truncated: the palette at its end is missing")
    return np.arange(256).astype(np.uint8).repeat(3).reshape(256, 3)


def _header_palette(data: bytes, entries: int, pixels: Bytes) -> Bytes:
    palette = palette_of(data[16:64], entries)
    # Nothing marks the CGA's settings, but as red, green and blue they would leave colours out.
    if data[3] == 2 and (
        not palette.ravel()[4:].any()
        or (not palette[2:].any() and pixels.max() >= 2)
        or data[1] in _VERSIONS_WITHOUT_PALETTE
    ):
        return _cga_palette(data)
    if entries == 2 and pixels.shape == (200, 640) and data[16] >> 4 and not palette[1].any():
        return np.array([BLACK, rgbi(data[16] >> 4)], np.uint8)
    if data[1] in _VERSIONS_WITHOUT_PALETTE or (palette == palette[0]).all():
        if entries == 2:
            return np.array([BLACK, WHITE], np.uint8)
        if data[1] in _VERSIONS_WITHOUT_PALETTE or not palette.any():
            return np.array([rgbi(index) for index in range(entries)], np.uint8)
    return palette


def _cga_palette(data: bytes) -> Bytes:
    """The first entry holds the background, and the second chooses the other three colours."""
    bits, green, blue = data[19:22]
    if data[68] and (green or blue or not bits):  # later Paintbrushes choose by its green and blue
        kind, select = CGA_04H, 0x20 * (green <= blue) | 0x10 * (max(green, blue) > 200)
    else:  # no colour burst, the colour set and brightness
        kind, select = CGA_05H if bits & 0x80 else CGA_04H, bits >> 1 & 0x30
    return np.array([colour for _, colour in kind.shown(0, data[16] >> 4 | select)], np.uint8)
