"""NEOchrome: a header of 128 bytes, with one range of cycling colours, and the screen."""

import struct
from dataclasses import replace

import numpy as np

from ...errors import ConsoleError
from ..truncation import require_bytes
from . import atari, row_palettes
from .picture import Cycle, Picture

_HEADER = 128
_FILE_BYTES = _HEADER + atari.SCREEN_BYTES
_VALID = 0x80
_CANVAS_MARK = b"\xba\xbe\0\0"
_CANVAS = replace(atari.mode_of(0), width=640, height=400)


def recognises(data: bytes) -> bool:
    plain = len(data) == _FILE_BYTES and int.from_bytes(data[:4]) <= 2
    return plain or data.startswith(_CANVAS_MARK)


def read(data: bytes, rasters: bytes | None = None) -> Picture:
    """`rasters` is the .RST file in which NEOchrome Master keeps a palette for each row."""
    require_bytes(data, _FILE_BYTES, "a NEOchrome picture")
    mode = _CANVAS if data.startswith(_CANVAS_MARK) else atari.mode_of(int.from_bytes(data[2:4]))
    atari.check_end(data, _HEADER + atari.bytes_of(mode), "a NEOchrome picture")
    has_limits, limits, is_on, speed = struct.unpack_from(">BBBb", data, 48)
    cycles = []
    if has_limits & is_on & _VALID and speed:
        frames = max(abs(speed) - 1, 1)
        cycles = [Cycle(limits >> 4, limits & 15, (60 if speed > 0 else -60) / frames)]
    rows = atari.rows_of(data[_HEADER:], mode)
    if rasters is None or mode != atari.mode_of(0):
        return atari.picture_of("NEOchrome", mode, rows, data[4:36], cycles)
    if not 0 <= len(rasters) - row_palettes.RAST_BYTES < atari.PADDING:
        raise ConsoleError(f"its .RST file has {len(rasters)} bytes, not {row_palettes.RAST_BYTES}")
    records = np.frombuffer(rasters[: row_palettes.RAST_BYTES], ">u2").reshape(-1, 17)
    lines, first = np.unique(records[:, 0], return_index=True)
    enhanced = bool((records[first[lines < mode.height], 1:] & atari.STE_BITS).any())
    picture = atari.picture_of(
        "NEOchrome", mode, rows, data[4:36], cycles, "ste" if enhanced else None
    )
    changes = row_palettes.rasters(records.tobytes(), 16, picture.home == ("ste", mode.name))
    return picture.with_rows(row_palettes.applied(changes, picture.palettes[0], mode.height))
