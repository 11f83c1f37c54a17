"""The font for 320x200: as narrow as the 6x6, but tall enough to read at length."""

from pathlib import Path
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from vconsole.blitter import Font, Surface

from ..fonts import FONT_6X6, _parse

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


FONT_6X8 = _completed(_parse(Path(__file__).with_name("6x8.txt").read_text("utf-8"), 6, 8))
