"""Lettering, and the framed boxes that it goes in."""

import textwrap
from functools import lru_cache

from vbios import Font, Surface, load_bytes

from ..formats import ENTRIES, read_fnt
from ..ramps import BLACK, GOLD, ink

FONT = Font(load_bytes("../art/little.fnt", read_fnt), "".join(map(chr, range(1, ENTRIES))))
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


def plaque(surface: Surface, x: int, y: int, w: int, h: int) -> None:
    """Black, in a gilt frame that takes 4 pixels on each side."""
    surface.blit(_plaque(w, h), x, y)


@lru_cache(maxsize=32)
def _plaque(w: int, h: int) -> Surface:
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
