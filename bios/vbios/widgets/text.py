"""The font for each size of display, and how text is cut or wrapped to fit."""

from functools import lru_cache
from textwrap import wrap
from typing import NamedTuple
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from vconsole.blitter import Font, Surface
from vconsole.blitter.fonts import FONT_6X6, FONT_8X8, FONT_8X16, load_font

from ..api.screen import Display
from .geometry import COLUMN, HEIGHT, ROW, WIDTH


class TextStyle(NamedTuple):
    font: Font
    scale: tuple[int, int]
    width: int
    """Of a character, in pixels."""


@lru_cache(maxsize=64)
def text_style(display: Display) -> TextStyle:
    """The most detailed font whose characters fit in COLUMN by ROW units."""
    width, height = COLUMN * display.width // WIDTH, ROW * display.height // HEIGHT
    fonts = (FONT_8X16, FONT_8X8)
    font = next((f for f in fonts if f.width <= width and f.height <= height), FONT_6X8)
    across = max(1, display.width // (WIDTH * (1 if font.width == COLUMN else 2)))
    return TextStyle(font, (across, max(1, height // (font.height + 1))), font.width * across)


def columns(width: int, display: Display) -> int:
    """How many characters fit in so many units."""
    return max(0, width * display.width // WIDTH // text_style(display).width)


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


# The font for 320x200 is as narrow as the 6x6, but tall enough to read at length.
_CHARACTERS = (
    "".join(map(chr, [*range(32, 127), *range(160, 173), *range(174, 256)])) + "←↑→↓▲▼◀▶✓•…█♥★€"
)
_UNKNOWN = "\0"


def _rendered(font: Font, text: str) -> NDArray[np.uint8]:
    """Glyphs of 6x8, standing on the same line whatever the font's height."""
    strip = Surface(6 * len(text), 8)
    strip.text(text, 0, 8 - font.height, 1, font)
    return strip.pixels.reshape(8, len(text), 6).swapaxes(0, 1).copy()


def _completed(drawn: Font) -> Font:
    text = _UNKNOWN + _CHARACTERS
    glyphs, small = _rendered(drawn, text), _rendered(FONT_6X6, text)
    for n in np.flatnonzero((glyphs == glyphs[0]).all(axis=(1, 2)))[1:]:
        letter = normalize("NFD", text[n])[0]
        if letter in "aeinouy":  # the tall letter, under the small font's accent
            glyphs[n] = glyphs[text.index(letter)]
            glyphs[n, 0] = small[n, 2]
        else:
            glyphs[n] = small[n]
    return Font(glyphs, _CHARACTERS)


FONT_6X8 = _completed(load_font(6, 8))
