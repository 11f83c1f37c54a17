"""The font for each size of display, and how text is cut or wrapped to fit."""

from functools import lru_cache
from textwrap import wrap
from typing import NamedTuple

from vconsole.blitter import Font

from ..fonts import FONT_8X8, FONT_8X16
from ..screen import Display
from .font import FONT_6X8
from .geometry import COLUMN, HEIGHT, ROW, WIDTH


class Lettering(NamedTuple):
    font: Font
    scale: tuple[int, int]
    width: int
    """Of a character, in pixels."""


@lru_cache(maxsize=64)
def lettering(display: Display) -> Lettering:
    """The most detailed font whose characters fit in COLUMN by ROW units."""
    width, height = COLUMN * display.width // WIDTH, ROW * display.height // HEIGHT
    fonts = (FONT_8X16, FONT_8X8)
    font = next((f for f in fonts if f.width <= width and f.height <= height), FONT_6X8)
    across = max(1, display.width // (WIDTH * (1 if font.width == COLUMN else 2)))
    return Lettering(font, (across, max(1, height // (font.height + 1))), font.width * across)


def columns(width: int, display: Display) -> int:
    """How many characters fit in so many units."""
    return max(0, width * display.width // WIDTH // lettering(display).width)


def cut(text: str, length: int) -> str:
    text = text.replace("\n", " ")
    return text if len(text) <= length else text[: max(0, length - 1)].rstrip() + "…" * (length > 0)


@lru_cache(maxsize=256)
def wrapped(text: str, length: int) -> tuple[str, ...]:
    """Line breaks are kept, and so is the indent of a line or of an item that starts "- "."""
    lines: list[str] = []
    for line in text.split("\n"):
        indent = " " * min(len(line) - len(line.lstrip(" -•")), length // 2)
        lines += wrap(line, max(1, length), subsequent_indent=indent) or [""]
    return tuple(lines)
