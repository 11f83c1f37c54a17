"""What each font reader returns, and the limits on it."""

from collections.abc import Iterable
from typing import NamedTuple

from ...blitter.font import Glyph
from ...errors import ConsoleError

MAX_GLYPHS = 1 << 17
MAX_PIXELS = 1 << 26
MAX_EXTENT = 1024
"""For a line's height, and for a glyph's sides, offsets and advance."""


class Typeface(NamedTuple):
    height: int
    glyphs: dict[str, Glyph]
    """The glyph named "" stands for every character that has none."""


def collected(height: int, glyphs: Iterable[tuple[str, Glyph]]) -> Typeface:
    """Stops at the first glyph that passes a limit."""
    if not 1 <= height <= MAX_EXTENT:
        raise ConsoleError(f"its lines are {height} pixels high, and must be 1 to {MAX_EXTENT}")
    found, pixels = dict[str, Glyph](), 0
    for character, glyph in glyphs:
        found.setdefault(character, glyph)
        pixels += len(glyph.pixels)
        if max(map(abs, glyph[:5])) > MAX_EXTENT:
            raise ConsoleError(f"the glyph for {character!r} reaches beyond {MAX_EXTENT} pixels")
        if pixels > MAX_PIXELS or len(found) > MAX_GLYPHS:
            raise ConsoleError(
                f"the font passes the limit of {MAX_GLYPHS:,} glyphs or {MAX_PIXELS:,} pixels: "
                "use a smaller size, or a font with fewer characters"
            )
    if not any(found):
        raise ConsoleError("the font has no characters")
    return Typeface(height, found)
