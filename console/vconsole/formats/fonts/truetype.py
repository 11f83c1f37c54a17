"""TrueType and OpenType, drawn without smoothing by Pillow's FreeType."""

import io
import struct
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFont

from ...blitter.font import Glyph
from ...errors import ConsoleError
from .typeface import MAX_EXTENT, MAX_GLYPHS, Typeface, collected

_NO_CHARACTER = "\U0010ffff"


def read(data: bytes, size: int) -> Typeface:
    try:
        font = ImageFont.truetype(io.BytesIO(data), size, layout_engine=ImageFont.Layout.BASIC)
        return collected(sum(font.getmetrics()), _glyphs(font, _candidates(data)))
    except (OSError, struct.error, Image.DecompressionBombError) as error:
        raise ConsoleError(f"the font is damaged, or has no size {size}: {error}") from None


def _candidates(data: bytes) -> str:
    """The ranges in the `cmap` table, which Pillow does not tell. They may have gaps."""

    def at(offset: int, layout: str) -> tuple[int, ...]:
        return struct.unpack_from(f">{layout}", data, offset)

    start = at(12, "I")[0] if data.startswith(b"ttcf") else 0
    records = (at(start + 12 + 16 * n, "I4xI") for n in range(at(start + 4, "H")[0]))
    tables = {record[0]: record[1] for record in records}
    cmap = tables.get(int.from_bytes(b"cmap"), len(data))
    entries = (at(cmap + 4 + 8 * n, "HHI") for n in range(at(cmap + 2, "H")[0]))
    unicode = (cmap + offset for system, kind, offset in entries if system == 0 or kind in (1, 10))
    by_format = {at(offset, "H")[0]: offset for offset in unicode}
    if table := by_format.get(12):
        groups = at(table + 16, f"{3 * min(at(table + 12, 'I')[0], MAX_GLYPHS)}I")
        firsts, lasts = groups[::3], groups[1::3]
    elif table := by_format.get(4):
        count = at(table + 6, "H")[0] // 2
        firsts, lasts = at(table + 16 + 2 * count, f"{count}H"), at(table + 14, f"{count}H")
    else:
        firsts, lasts = (0,), (0xFFFF,)
    named, reached = np.zeros(0x110000, bool), 32
    for first, last in sorted(zip(firsts, lasts, strict=True)):
        named[min(max(first, reached), len(named)) : min(last + 1, len(named))] = True
        reached = max(reached, last + 1)
    named[0xD800:0xE000] = False
    if named.sum() > MAX_GLYPHS:
        raise ConsoleError(f"the font passes the limit of {MAX_GLYPHS:,} glyphs")
    return "".join(map(chr, np.flatnonzero(named)))


def _ink(font: ImageFont.FreeTypeFont, text: str) -> tuple[NDArray[np.bool], int, int]:
    """The pixels, and their corner's place from the start of the baseline."""
    mask, (x, y) = font.getmask2(text, "1", anchor="ls")
    width, height = mask.size
    if height > 2 * MAX_EXTENT or width > 4 * MAX_EXTENT:
        raise ConsoleError(f"the glyph for {text[-1]!r} reaches beyond {MAX_EXTENT} pixels")
    image = Image.new("L", mask.size)
    image.im = mask
    pixels = image.tobytes()
    return np.frombuffer(pixels, np.uint8).reshape(height, width) != 0, x, y


def _trimmed(ink: NDArray[np.bool], x: int, y: int, advance: int = 0) -> Glyph:
    rows, columns = (np.flatnonzero(ink.any(axis)).tolist() for axis in (1, 0))
    if not rows:
        return Glyph(0, 0, 0, 0, advance, b"")
    ink = ink[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    return Glyph(x + columns[0], y + rows[0], ink.shape[1], ink.shape[0], advance, ink.tobytes())


def _glyphs(font: ImageFont.FreeTypeFont, characters: str) -> Iterator[tuple[str, Glyph]]:
    """Without smoothing, Pillow can place a whole text a pixel off, depending on what is in it.

    So each glyph is drawn after a full stop and a gap, and is placed by where the stop came out.
    """
    ascent, space = font.getmetrics()[0], font.getlength(" ", "1")
    stop, under, both = (_trimmed(*_ink(font, text)) for text in (" .", "_", "_."))
    # Nothing above the baseline can displace a lone underscore, so it shows the stop's own error.
    stop_top = stop.top + (under.top + under.height - both.top - both.height == 1)
    usable = stop.pixels and space >= 1 and not _ink(font, " ")[0].any()
    lead = " ." + " " * int(font.size // space + 1) if usable else ""
    pen = round(font.getlength(lead, "1"))

    def drawn(character: str) -> Glyph:
        ink, x, y = _ink(font, lead + character)
        if lead:
            cut = stop.left + stop.width + 1 - x
            ink, x, y = ink[:, cut:], x + cut, stop_top - int(ink[:, :cut].any(1).argmax())
        return _trimmed(ink, x - pen, y + ascent, max(0, round(font.getlength(character, "1"))))

    missing = drawn(_NO_CHARACTER)
    yield "", missing
    for character in characters:
        if (glyph := drawn(character)) != missing or not glyph.pixels:
            yield character, glyph
