"""The character ROM of the PC's text modes: code page 437, in the console's own fonts."""

from functools import cache

import numpy as np

from vconsole.blitter import Surface

# Python's codec reads 00h-1Fh and 7Fh as control codes, where the ROM has symbols.
_CODE_PAGE_437 = (
    " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
    + bytes(range(0x20, 0x7F)).decode("ascii")
    + "⌂"
    + bytes(range(0x80, 0x100)).decode("cp437")
)
_GLYPH_BYTES = 32
_CELL_GRAPHICS = {0x08, 0x0A, *range(0xB0, 0xE0)}  # inverse symbols, shades, boxes and blocks
_BASELINE = 12  # the last row of a capital in the 8x16 font


@cache
def rom_font(height: int) -> bytes:
    """The font of 8, 14 or 16 rows, as VGA plane 2 holds it.

    Each of the 256 glyphs has 32 bytes: one a row, with the leftmost dot in bit 7, then zeros.
    """
    if height not in (8, 14, 16):
        raise ValueError(f"the character ROM has fonts of 8, 14 and 16 rows, not {height!r}")
    from vconsole.blitter.fonts import FONT_8X8, FONT_8X16

    font = FONT_8X8 if height == 8 else FONT_8X16
    column = Surface(font.width, 256 * font.height)
    column.text("\n".join(_CODE_PAGE_437), 0, 0, 1, font)
    glyphs = [rows.tobytes() for rows in np.packbits(column.pixels).reshape(256, font.height)]
    if height == 14:
        glyphs = [_cut_to_14(code, rows) for code, rows in enumerate(glyphs)]
    return b"".join(rows.ljust(_GLYPH_BYTES, b"\0") for rows in glyphs)


def _cut_to_14(code: int, rows: bytes) -> bytes:
    """Drops one row above the baseline and one below, so that all glyphs still line up."""
    if code in _CELL_GRAPHICS:
        return rows[1:15]
    # An accented capital keeps its accent and loses a repeated row. A descender keeps its tip.
    above = max(y for y in range(_BASELINE) if rows[y] == rows[y + 1]) if rows[0] else 0
    below = 14 if rows[15] else 15
    return bytes(row for y, row in enumerate(rows) if y not in (above, below))
