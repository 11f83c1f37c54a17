"""What the ST's formats share: screen memory, and the palette registers."""

import struct

import numpy as np

from ...errors import ConsoleError
from ...hardware.profiles import PROFILES
from ...hardware.video.modes import Mode
from ...hardware.video.palettes import BLACK, ST, STE, TT, WHITE
from ..truncation import require_bytes
from .packing import from_planes
from .picture import Bytes, Cycle, Picture, running

SCREEN_BYTES = 32000
STE_BITS = 0x888
PADDING = 1024
"""A disk or a modem may have added fewer bytes than this to a file."""


def mode_of(resolution: int) -> Mode:
    if resolution > 2:
        raise ConsoleError(f"damaged: its resolution is {resolution}, and the ST has 0, 1 and 2")
    return PROFILES["st"].modes[resolution]


def bytes_of(mode: Mode) -> int:
    return mode.width * mode.height * mode.depth // 8


def check_end(data: bytes, length: int, what: str) -> None:
    """More than padding would be rows or colours of some other program's."""
    require_bytes(data, length, what)
    if len(data.rstrip(b"\0\x1a")) >= length + PADDING:
        raise ConsoleError(
            f"{what} of {len(data)} bytes is of no known size; it would have {length}"
        )


def rows_of(screen: bytes, mode: Mode) -> Bytes:
    """Screen memory, where the planes take turns word by word, as (height, planes, bytes)."""
    words = np.frombuffer(screen, np.uint8, bytes_of(mode)).reshape(mode.height, -1, mode.depth, 2)
    return words.swapaxes(1, 2).reshape(mode.height, mode.depth, -1)


def screen_of(rows: Bytes) -> bytes:
    return rows.reshape(*rows.shape[:2], -1, 2).swapaxes(1, 2).tobytes()


def picture_of(
    name: str,
    mode: Mode,
    rows: Bytes,
    registers: bytes,
    cycles: list[Cycle],
    machine: str | None = None,
) -> Picture:
    """In the shape of `mode`'s pixels, whatever the size of `rows`."""
    values = struct.unpack_from(f">{mode.pixel_values}H", registers)
    # No file says which machine it is from, but only an STE has a fourth bit for each channel.
    enhanced = not mode.mono and any(value & STE_BITS for value in values)
    machine = machine or ("ste" if enhanced else "st")
    if mode.mono:
        colours, cycles = [WHITE, BLACK] if values[0] & 1 or machine == "tt" else [BLACK, WHITE], []
    else:
        colours = [{"st": ST, "ste": STE, "tt": TT}[machine].decode(value) for value in values]
    return Picture(
        name,
        from_planes(rows, 8 * rows.shape[2]),
        np.array(colours, np.uint8),
        float(mode.aspect),
        cycles=running(cycles, len(colours)),
        home=(machine, mode.name),
    )
