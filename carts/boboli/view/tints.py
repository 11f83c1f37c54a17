"""Tables that recolour a picture."""

from collections.abc import Callable
from functools import cache

from ..ramps import BLACK, BLUE, GOLD, GREY, ICE, RED, SKIN, WHITE, ink

LIVERIES = (BLUE, RED)
"""Each knight's ramp."""


def _table(change: Callable[[int, int], int]) -> bytes:
    """Black outlines are kept."""
    return bytes([0, BLACK, *(change(*divmod(old, 16)) for old in range(2, 256))])


@cache
def dyed(old: int, new: int) -> bytes:
    return _table(lambda ramp, shade: ink(new if ramp == old else ramp, shade))


def _ally(livery: int) -> bytes:
    """A foe's runes are red already, so the whole body takes the colour."""
    return _table(lambda ramp, shade: ink(GOLD, 14) if ramp == RED else ink(livery, shade + 1))


FLASH = _table(lambda _, shade: WHITE if shade > 2 else BLACK)
FROZEN = _table(lambda _, shade: ink(ICE, 6 + shade * 2 // 3 if shade > 2 else 3))
DIM = _table(lambda _, shade: ink(GREY, 1 + shade // 2))
RUBBLE = _table(lambda _, shade: ink(GREY, shade + 1))
BLEACHED = _table(
    lambda ramp, shade: (
        ink(ramp, shade) if ramp != SKIN else WHITE if shade > 10 else ink(GOLD, shade)
    )
)
"""White paper, for modes in which parchment would be a dither."""
KNIGHTS = (None, dyed(BLUE, RED))
ALLIES = tuple(map(_ally, LIVERIES))
