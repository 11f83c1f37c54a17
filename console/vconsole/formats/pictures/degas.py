"""Degas and Degas Elite: a resolution word, 16 registers, the screen, and Elite's animation."""

import struct
from dataclasses import replace

import numpy as np

from ...errors import ConsoleError
from ...hardware.profiles import PROFILES
from ...hardware.video.modes import Mode
from ...hardware.video.palettes import BLACK, ST, STE, WHITE, Rgb
from ..truncation import require_bytes
from . import atari
from .packing import pack_runs, to_planes, unpack_runs
from .picture import Cycle, Picture

CHANNELS = 4
_HEADER, _ANIMATION = 34, 32
_PLAIN_BYTES = _HEADER + atari.SCREEN_BYTES
_COMPRESSED = 0x80
_LEFT, _OFF, _RIGHT = range(3)
_FASTEST = 128
"""A step takes this less the stored delay, in sixtieths of a second."""
_TT_MODES = {mode.name: mode for mode in PROFILES["tt"].modes}
_LARGER = [
    (4, _HEADER, replace(atari.mode_of(0), height=240)),
    *(
        (resolution, _HEADER, replace(atari.mode_of(resolution), width=width, height=height))
        for resolution, width, height in [
            *((0, 320, 240), (0, 320, 280), (0, 416, 560)),
            *((0, 320, 400), (1, 640, 400), (2, 640, 800)),
        ]
    ),
    (4, _HEADER, _TT_MODES["tt-medium"]),
    (6, 6, _TT_MODES["tt-high"]),
    (7, 514, _TT_MODES["tt-low"]),
]
"""The resolution word, header length and screen of files that only their length tells apart."""


def recognises(data: bytes) -> bool:
    if _larger(data, _ANIMATION + 1):
        return True
    if len(data) < _HEADER or data[1] > 2:
        return False
    if data[0] == _COMPRESSED:
        return max(data[2:_HEADER:2]) < 16
    return data[0] == 0 and len(data) in (_PLAIN_BYTES, _PLAIN_BYTES + _ANIMATION)


def read(data: bytes) -> Picture:
    require_bytes(data, _HEADER, "a Degas header")
    start, mode = _larger(data, atari.PADDING) or (
        _HEADER,
        atari.mode_of(int.from_bytes(data[:2]) & 0x7FFF),
    )
    if data[0] & _COMPRESSED:
        try:
            screen = unpack_runs(data[_HEADER:-_ANIMATION], atari.SCREEN_BYTES)
            animation = data[-_ANIMATION:]
        except ConsoleError:  # many programs leave the animation out
            screen, animation = unpack_runs(data[_HEADER:], atari.SCREEN_BYTES), b""
        rows = np.frombuffer(screen, np.uint8).reshape(mode.height, mode.depth, -1)
    else:
        end = start + atari.bytes_of(mode)
        atari.check_end(data, end, "a Degas picture")
        rows, animation = atari.rows_of(data[start:], mode), data[end:][:_ANIMATION]
    name = "Degas Elite" if data[0] or len(animation) == _ANIMATION else "Degas"
    machine = "tt" if mode.name.startswith("tt-") else None
    return atari.picture_of(name, mode, rows, data[2:start], _cycles(animation), machine)


def _larger(data: bytes, surplus: int) -> tuple[int, Mode] | None:
    for resolution, start, mode in _LARGER:
        if (
            data[:2] == resolution.to_bytes(2)
            and 0 <= len(data) - start - atari.bytes_of(mode) < surplus
        ):
            return start, mode
    return None


def write(picture: Picture, resolution: int, compressed: bool) -> bytes:
    """The picture has the size of that resolution, and colours that an ST or STE has there."""
    mode = atari.mode_of(resolution)
    assert picture.palette is not None
    colours = [(red, green, blue) for red, green, blue in picture.palette.tolist()]
    if mode.mono:
        registers = [0x777, 0] if colours[0] == WHITE else [0, 0x777]
    else:
        registers = _registers(colours + [BLACK] * (mode.pixel_values - len(colours)), picture)
    header = struct.pack(
        ">BB16H", _COMPRESSED * compressed, resolution, *registers, *[0] * (16 - len(registers))
    )
    rows = to_planes(picture.pixels, mode.depth)
    if compressed:  # Degas itself unpacks 40 bytes at a time
        return header + pack_runs(rows.reshape(-1, 40)) + _animation(picture.cycles)
    return header + atari.screen_of(rows) + (_animation(picture.cycles) if picture.cycles else b"")


def _registers(colours: list[Rgb], picture: Picture) -> list[int]:
    plain = all(ST.decode(ST.encode(colour)) == colour for colour in colours)
    values = [(ST if plain else STE).encode(colour) for colour in colours]
    words = [value for value in values if isinstance(value, int)]
    spare = sorted(set(range(len(words))) - set(picture.used().tolist()))
    if not plain and spare and not any(word & atari.STE_BITS for word in words):
        words[spare[-1]] |= atari.STE_BITS  # or readers would take the levels for an ST's
    return words


def _cycles(animation: bytes) -> list[Cycle]:
    if len(animation) < _ANIMATION:
        return []
    words = struct.unpack(">16H", animation)
    channels = (words[channel::CHANNELS] for channel in range(CHANNELS))
    return [
        Cycle(first, last, (direction - _OFF) * 60 / max(_FASTEST - delay, 1))
        for first, last, direction, delay in channels
        if direction <= _RIGHT and delay <= _FASTEST
    ]


def _animation(cycles: tuple[Cycle, ...]) -> bytes:
    channels = [
        (first, last, _RIGHT if rate > 0 else _LEFT, max(_FASTEST - round(60 / abs(rate)), 0))
        for first, last, rate in cycles[:CHANNELS]
    ]
    channels += [(0, 0, _OFF, 0)] * (CHANNELS - len(channels))
    return np.array(channels, ">u2").T.tobytes()
