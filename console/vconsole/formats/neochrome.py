"""NEOchrome: a header of 128 bytes, with one range of cycling colours, and the screen."""

import struct

from . import atari
from .picture import Cycle, Picture, need

_HEADER = 128
_FILE_BYTES = _HEADER + atari.SCREEN_BYTES
_VALID = 0x80


def recognises(data: bytes) -> bool:
    return len(data) == _FILE_BYTES and int.from_bytes(data[:4]) <= 2


def read(data: bytes) -> Picture:
    need(data, _FILE_BYTES, "a NEOchrome picture")
    mode = atari.mode_of(int.from_bytes(data[2:4]))
    has_limits, limits, is_on, speed = struct.unpack_from(">BBBb", data, 48)
    cycles = []
    if has_limits & is_on & _VALID and speed:
        frames = max(abs(speed) - 1, 1)
        cycles = [Cycle(limits >> 4, limits & 15, (60 if speed > 0 else -60) / frames)]
    rows = atari.rows_of(data[_HEADER:], mode)
    return atari.picture_of("NEOchrome", mode, rows, data[4:36], cycles)
