"""Outlined text, frames and meters."""

import textwrap
from enum import Enum, auto
from functools import lru_cache

from vbios import Font, Screen, Surface, load_bytes

from ..assets.formats import ENTRIES, read_fnt
from .ramps import BLACK, GOLD, GREY, ink

FONT = Font(load_bytes("../assets/art/little.fnt", read_fnt), "".join(map(chr, range(1, ENTRIES))))
LINE = 8
"""The distance between lines."""
YELLOW = ink(GOLD, 12)

_HALVES = {"left": 0, "center": 1, "right": 2}
_AROUND = [(x, y) for x in range(3) for y in range(3)]


def write(
    surface: Surface, text: str, x: int, y: int, ink: int, align: str = "left", scale: int = 1
) -> None:
    """Outlined in black, to be read over anything."""
    for number, line in enumerate(text.split("\n")):
        left = x - len(line) * FONT.width * scale * _HALVES[align] // 2
        surface.blit(outlined(line, ink, scale), left - 1, y + number * LINE * scale - 1)


@lru_cache(maxsize=256)
def outlined(line: str, ink: int, scale: int = 1) -> Surface:
    width, height = FONT.measure(line[:320], scale)
    label = Surface(width + 2, height + 2)
    for x, y in _AROUND:
        label.text(line, x, y, BLACK, FONT, scale=scale)
    label.text(line, 1, 1, ink, FONT, scale=scale)
    return label


def fitted(text: str, columns: int) -> str:
    return text if len(text) <= columns else text[: columns - 1] + "."


def wrap(text: str, columns: int) -> list[str]:
    return [line for part in text.split("\n") for line in textwrap.wrap(part, columns) or [""]]


def draw_frame(surface: Surface, x: int, y: int, w: int, h: int) -> None:
    """Black, in a gilt frame that takes 4 pixels on each side."""
    surface.blit(_frame(w, h), x, y)


@lru_cache(maxsize=32)
def _frame(w: int, h: int) -> Surface:
    board = Surface(w, h)
    board.fill_rect(1, 1, w - 2, h - 2, BLACK)
    board.rect(2, 2, w - 4, h - 4, ink(GOLD, 7))
    board.line(2, 2, w - 3, 2, YELLOW)
    board.line(2, 2, 2, h - 3, YELLOW)
    for x, y in ((0, 0), (w - 5, 0), (0, h - 5), (w - 5, h - 5)):
        board.fill_rect(x, y, 5, 5, BLACK)
        board.fill_rect(x + 1, y + 1, 3, 3, ink(GOLD, 8))
        board.fill_rect(x + 1, y + 1, 2, 2, ink(GOLD, 14))
    return board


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
