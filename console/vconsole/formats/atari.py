"""What the ST's formats share: 32,000 bytes of screen memory, and the palette registers."""

import struct

import numpy as np

from ..errors import ConsoleError
from ..hardware.modes import Mode
from ..hardware.palettes import BLACK, ST, STE, WHITE
from ..hardware.profiles import PROFILES
from .packing import from_planes
from .picture import Bytes, Cycle, Picture, running

SCREEN_BYTES = 32000
STE_BITS = 0x888


def mode_of(resolution: int) -> Mode:
    if resolution > 2:
        raise ConsoleError(f"damaged: its resolution is {resolution}, and the ST has 0, 1 and 2")
    return PROFILES["st"].modes[resolution]


def rows_of(screen: bytes, mode: Mode) -> Bytes:
    """Screen memory, where the planes take turns word by word, as (height, planes, bytes)."""
    words = np.frombuffer(screen, np.uint8, SCREEN_BYTES).reshape(mode.height, -1, mode.depth, 2)
    return words.swapaxes(1, 2).reshape(mode.height, mode.depth, -1)


def screen_of(rows: Bytes) -> bytes:
    return rows.reshape(*rows.shape[:2], -1, 2).swapaxes(1, 2).tobytes()


def picture_of(
    name: str, mode: Mode, rows: Bytes, registers: bytes, cycles: list[Cycle]
) -> Picture:
    values = struct.unpack_from(f">{mode.pixel_values}H", registers)
    # No file says which machine it is from, but only an STE has a fourth bit for each gun.
    enhanced = not mode.mono and any(value & STE_BITS for value in values)
    if mode.mono:
        colours, cycles = [WHITE, BLACK] if values[0] & 1 else [BLACK, WHITE], []
    else:
        colours = [(STE if enhanced else ST).decode(value) for value in values]
    return Picture(
        name,
        from_planes(rows, mode.width),
        np.array(colours, np.uint8),
        float(mode.aspect),
        cycles=running(cycles, len(colours)),
        home=("ste" if enhanced else "st", mode.name),
    )
