"""Bars that fill from the left."""

from enum import Enum, auto

from vbios import Screen, Surface

from ..ramps import BLACK, GREY, ink

_GLASS = (13, 11, 9, 8, 6)
_BRIGHT_GLASS = (15, 9, 9, 9, 15)


class Look(Enum):
    RICH = auto()
    FLAT = auto()
    """Colours, but not their shades."""
    PLAIN = auto()
    """Little more than light and dark."""


def look_of(screen: Screen) -> Look:
    shades = screen.display.shades
    return Look.PLAIN if shades < 16 else Look.FLAT if shades < 256 else Look.RICH


def filled(width: int, value: int, most: int) -> int:
    """In pixels. Only nothing shows as empty, and only the most as full."""
    if value <= 0 or value >= most:
        return width if value > 0 else 0
    return min(max(width * value // most, 1), width - 1)


def meter(surface: Surface, x: int, y: int, width: int, full: int, ramp: int, look: Look) -> None:
    """`width` by 5 pixels, of which `full` columns are filled."""
    bright = look is Look.PLAIN
    surface.fill_rect(x, y, width, 5, ink(GREY, 12 if bright else 7))
    surface.fill_rect(x + 1, y + 1, width - 2, 3, BLACK)
    for row, shade in enumerate(_BRIGHT_GLASS if bright else _GLASS):
        surface.fill_rect(x, y + row, full, 1, ink(ramp, shade))
