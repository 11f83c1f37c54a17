"""A picture that shows what a font looks like."""

import numpy as np
from numpy.typing import NDArray

from ...blitter import Surface
from ...blitter.font import proportional_font
from .reading import has_outlines, read_typeface

_SAMPLE = "The quick brown fox jumps over the lazy dog."
_OUTLINE_SIZE = 16
_MOST_CHARACTERS = 1024
_WHITE_ON_BLACK = np.array([(0, 0, 0, 255), (255, 255, 255, 255)], np.uint8)


def specimen(data: bytes, size: int | None = None) -> NDArray[np.uint8]:
    """RGBA: a sentence, and as many of the first characters as fit on a screen."""
    face = read_typeface(data, _OUTLINE_SIZE if size is None and has_outlines(data) else size)
    font, zoom = proportional_font(*face), min(8, face.height // 14 + 1)
    sheet, margin = Surface(320 * zoom, 200 * zoom), 4 * zoom
    shown = sorted(name for name, glyph in face.glyphs.items() if glyph.advance)
    text = "".join(filter(str.isprintable, shown))[:_MOST_CHARACTERS].strip()
    if face.glyphs.keys() >= set(_SAMPLE):
        text = f"{_SAMPLE}\n\n{text}"
    sheet.clip(0, 0, sheet.width, margin + max(1, 192 * zoom // face.height) * face.height)
    sheet.text(text, margin, margin, 1, font, wrap=sheet.width - 2 * margin)
    return _WHITE_ON_BLACK[sheet.pixels]
