"""CrackArt: the ST's screen as runs of bytes, taken at a fixed step through its memory."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from ...errors import ConsoleError
from ..truncation import require_bytes
from . import atari
from .picture import Picture

_BLACK_ON_WHITE = b"\x07\x77\0\0"
_SHORT_RUN, _LONG_RUN, _COMMON_RUN = range(3)


def recognises(data: bytes) -> bool:
    return data[:2] == b"CA" and len(data) >= 4 and data[2] <= 1 and data[3] <= 2


def read(data: bytes) -> Picture:
    require_bytes(data, 4, "a CrackArt header")
    if not recognises(data):
        raise ConsoleError("not a CrackArt picture: its header is wrong")
    mode = atari.mode_of(data[3])
    start = 4 if mode.mono else 4 + 2 * mode.pixel_values
    require_bytes(data, start + (4 if data[2] else atari.SCREEN_BYTES), "a CrackArt picture")
    screen = _unpacked(data[start:]) if data[2] else data[start:]
    registers = _BLACK_ON_WHITE if mode.mono else data[4:start]
    return atari.picture_of("CrackArt", mode, atari.rows_of(screen, mode), registers, [])


def _unpacked(data: bytes) -> bytes:
    escape, common, step = data[0], data[1], int.from_bytes(data[2:4]) & 0x7FFF
    if step == 0:
        return bytes([common]) * atari.SCREEN_BYTES
    stream, source = bytearray(), iter(data[4:])
    try:
        while len(stream) < atari.SCREEN_BYTES:
            stream += _run(source, escape, common)
    except StopIteration:
        raise ConsoleError(
            f"truncated: its compressed pixels end after {len(stream)} of "
            f"{atari.SCREEN_BYTES} bytes"
        ) from None
    screen = np.empty(atari.SCREEN_BYTES, np.uint8)
    order = np.argsort(np.arange(atari.SCREEN_BYTES) % step, kind="stable")
    screen[order] = np.frombuffer(stream, np.uint8, atari.SCREEN_BYTES)
    return screen.tobytes()


def _run(source: Iterator[int], escape: int, common: int) -> bytes:
    if (byte := next(source)) != escape or (code := next(source)) == escape:
        return bytes([byte])
    if code == _COMMON_RUN:  # a count that starts with 0 means all the rest
        high = next(source)
        return bytes([common]) * ((high << 8 | next(source)) + 1 if high else atari.SCREEN_BYTES)
    count_bytes = {_SHORT_RUN: 1, _LONG_RUN: 2}.get(code)
    count = int.from_bytes(bytes(islice(source, count_bytes))) if count_bytes else code
    return bytes([next(source)]) * (count + 1)
