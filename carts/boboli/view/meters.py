"""Bars that fill from the left."""

from vbios import Screen, Surface

from ..ramps import BLACK, GREY, ink

_GLASS = (13, 11, 9, 8, 6)
_BRIGHT_GLASS = (14, 13, 13, 12, 12)


def is_plain(screen: Screen) -> bool:
    """Whether there are too few colours for anything but light on dark, or dark on light."""
    return screen.display.shades < 16 or screen.display.mono


def filled(width: int, value: int, most: int) -> int:
    """In pixels. Only nothing shows as empty, and only the most as full."""
    if value <= 0 or value >= most:
        return width if value > 0 else 0
    return min(max(width * value // most, 1), width - 1)


def meter(surface: Surface, x: int, y: int, width: int, full: int, ramp: int, bright: bool) -> None:
    """`width` by 5 pixels, of which `full` columns are filled."""
    surface.fill_rect(x, y, width, 5, ink(GREY, 12 if bright else 7))
    surface.fill_rect(x + 1, y + 1, width - 2, 3, BLACK)
    for row, shade in enumerate(_BRIGHT_GLASS if bright else _GLASS):
        surface.fill_rect(x, y + row, full, 1, ink(ramp, shade))
