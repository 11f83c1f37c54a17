"""Pixel values into each of the byte layouts in docs/machines.md, and from there into VRAM."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from vbios import Video

Pixels: TypeAlias = NDArray[Any]
"""Whole rows of pixel values, as (rows, width): bytes, or words in true colour."""
Packed: TypeAlias = NDArray[np.uint8]
"""The same rows as VRAM holds them: (planes, rows, bytes)."""

CGA_MODES = ("04h", "05h", "06h")
CGA_BANK = 8192


def separate_planes(pixels: Pixels, depth: int) -> Packed:
    """Amiga and EGA: plane p holds bit p of every pixel."""
    planes = [np.packbits(pixels & (1 << plane)) for plane in range(depth)]
    return np.array(planes).reshape(depth, len(pixels), -1)


def interleaved_words(pixels: Pixels, depth: int) -> Packed:
    """Atari: 16 pixels of plane 0, the same 16 of plane 1, and so on."""
    words = np.stack(list(separate_planes(pixels, depth).view(np.uint16)), axis=-1)
    return words.view(np.uint8).reshape(1, len(pixels), -1)


def shared_bytes(pixels: Pixels, depth: int) -> Packed:
    """CGA: four or eight pixels to a byte, the leftmost on top."""
    count = 8 // depth
    packed = np.zeros((1, len(pixels), pixels.shape[1] // count), np.uint8)
    for place in range(count):
        packed |= pixels[:, place::count] * np.uint8(1 << 8 - depth * (place + 1))
    return packed


def chunky_bytes(pixels: Pixels, depth: int) -> Packed:
    """Mode 13h: a byte a pixel."""
    return pixels[None]


def unchained_bytes(pixels: Pixels, depth: int) -> Packed:
    """Mode X: a byte a pixel, with column x in plane x % 4."""
    return np.array([pixels[:, plane::4] for plane in range(4)])


def big_endian_words(pixels: Pixels, depth: int) -> Packed:
    """The Falcon's true colour: a word a pixel."""
    return pixels.astype(">u2").view(np.uint8)[None]


_ATARI_MODES = ("low", "medium", "high", "tt-low", "tt-medium", "tt-high", "vga256")
_PACKERS: dict[str, Callable[[Pixels, int], Packed]] = {
    **dict.fromkeys(_ATARI_MODES, interleaved_words),
    **dict.fromkeys(CGA_MODES, shared_bytes),
    "13h": chunky_bytes,
    "modex": unchained_bytes,
    "truecolor": big_endian_words,
}


def pack(video: Video, pixels: Pixels) -> Packed:
    packer = _PACKERS.get(video.mode.name, separate_planes)
    return packer(np.ascontiguousarray(pixels), video.mode.depth)


def put(video: Video, packed: Packed, top: int = 0, start: int | None = None) -> None:
    """Writes rows from row `top` down, into the picture at `start` or else the one on display."""
    start = video.start if start is None else start
    if video.mode.name in CGA_MODES:
        for row in (top, top + 1):  # even rows are in one bank, odd rows in the other
            bank = video.vram[row % 2 * CGA_BANK :][:CGA_BANK]
            _write_wrapped(bank, start + row // 2 * video.pitch, packed[0, row - top :: 2])
    else:
        for plane, rows in enumerate(packed):
            _write_wrapped(video.vram, start + plane * video.plane_stride + top * video.pitch, rows)


def _write_wrapped(memory: Packed, address: int, rows: Packed) -> None:
    """Past the end of memory it goes on at the beginning, as the video chip does."""
    data, address = rows.reshape(-1), address % len(memory)
    room = len(memory) - address
    memory[address : address + len(data)] = data[:room]
    if len(data) > room:
        memory[: len(data) - room] = data[room:]
