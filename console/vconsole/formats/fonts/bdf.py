"""Adobe's Glyph Bitmap Distribution Format. Pillow's reader stops at 256 glyphs."""

import codecs
import re
from collections.abc import Callable, Iterator
from contextlib import suppress

import numpy as np

from ...blitter.font import Glyph
from ...errors import ConsoleError
from .typeface import MAX_EXTENT, MAX_GLYPHS, Typeface, collected

_START = re.compile(r"\s*+(COMMENT.*+\s*+)*+STARTFONT\b")
_FIELD = re.compile(r"^[ \t]*+(\w++)[ \t]++(.*)", re.MULTILINE)
_MAX_HEADER = 1 << 18
# Each with its codec, and the bits that a font's code lacks of that codec's bytes.
_EAST_ASIAN = {
    "jisx0201": ("shift_jis", 0),
    "jisx0208": ("euc_jp", 0x8080),
    "jisc6226": ("euc_jp", 0x8080),
    "jisx0212": ("euc_jp", 0x8F8080),
    "gb2312": ("gb2312", 0x8080),
    "gbk": ("gbk", 0),
    "ksc5601": ("euc_kr", 0x8080),
    "ksx1001": ("euc_kr", 0x8080),
    "big5": ("big5", 0),
}


def recognises(data: bytes) -> bool:
    return bool(_START.match(_text(data[:4096])))


def read(data: bytes) -> Typeface:
    head, *records = _text(data).split("\nSTARTCHAR", MAX_GLYPHS + 1)
    if len(records) > MAX_GLYPHS:
        raise ConsoleError(f"the font passes the limit of {MAX_GLYPHS:,} glyphs")
    if not records or "ENDFONT" not in records[-1]:
        raise ConsoleError("the font is cut short, or has no characters")
    header = _fields(head)
    if header.get("SIZE", "").split()[3:] not in ([], ["1"]):
        raise ConsoleError("a BDF with shades of grey cannot be drawn: save it at 1 bit a pixel")
    ascent, descent = _ascent_and_descent(header)
    return collected(ascent + descent, _glyphs(header, records, ascent))


def _text(data: bytes) -> str:
    """All that matters is ASCII, whatever the comments are written in."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
    text = data.removeprefix(codecs.BOM_UTF8).decode("latin-1").replace("\r", "\n")
    return re.sub(r"\n[ \t]++", "\n", text)


def _fields(text: str) -> dict[str, str]:
    return {name: value.strip('" \t') for name, value in _FIELD.findall(text, 0, _MAX_HEADER)}


def _numbers(fields: dict[str, str], name: str, count: int = 1) -> list[int]:
    if name not in fields:
        raise ConsoleError(f"{name} is missing")
    with suppress(ValueError):
        if len(numbers := list(map(int, fields[name].split(None, count)[:count]))) == count:
            return numbers
    raise ConsoleError(f"{name} needs {count} whole number(s), not {fields[name][:40]!r}")


def _ascent_and_descent(header: dict[str, str]) -> list[int]:
    if not {"FONT_ASCENT", "FONT_DESCENT"} <= header.keys():
        _, height, _, bottom = _numbers(header, "FONTBOUNDINGBOX", 4)
        header = {"FONT_ASCENT": str(height + bottom), "FONT_DESCENT": str(-bottom)} | header
    return _numbers(header, "FONT_ASCENT") + _numbers(header, "FONT_DESCENT")


def _glyphs(header: dict[str, str], records: list[str], ascent: int) -> Iterator[tuple[str, Glyph]]:
    character_of = _decoder(header)
    default = _numbers(header, "DEFAULT_CHAR")[0] if header.get("DEFAULT_CHAR") else None
    shared = {"BBX": header.get("FONTBOUNDINGBOX", ""), "DWIDTH": header.get("DWIDTH", "")}
    for record in records:
        body, ended, _ = record.partition("\nENDCHAR")
        described, _, bitmap = body.partition("\nBITMAP")
        fields = shared | _fields(described)
        try:
            if not ended:
                raise ConsoleError("ENDCHAR is missing")
            [code] = _numbers(fields, "ENCODING")
            character = character_of(code)
            if character or code == default:
                glyph = _glyph(fields, bitmap, ascent)
                yield character, glyph
                if code == default:
                    yield "", glyph
        except ConsoleError as error:
            name = record[:40].partition("\n")[0].strip()
            raise ConsoleError(f"glyph {name!r}: {error}") from None


def _glyph(fields: dict[str, str], bitmap: str, ascent: int) -> Glyph:
    width, height, left, bottom = _numbers(fields, "BBX", 4)
    advance = _numbers(fields, "DWIDTH")[0] if fields["DWIDTH"] else width
    if not (0 <= width <= MAX_EXTENT and 0 <= height <= MAX_EXTENT):
        raise ConsoleError(f"it is {width}x{height}, and a side must be 0 to {MAX_EXTENT}")
    rows, digits = bitmap.split(None, height)[:height], (width + 7) // 8 * 2
    if not (width and rows):
        return Glyph(0, 0, 0, 0, max(advance, 0), b"")
    if len(rows) < height:
        raise ConsoleError(f"its BITMAP has {len(rows)} rows, and its BBX says {height}")
    try:
        packed = bytes.fromhex("".join([row[:digits].ljust(digits, "0") for row in rows]))
    except ValueError:
        raise ConsoleError("its BITMAP is not hexadecimal") from None
    pixels = np.unpackbits(np.frombuffer(packed, np.uint8).reshape(height, -1), 1, width)
    return Glyph(left, ascent - bottom - height, width, height, max(advance, 0), pixels.tobytes())


def _decoder(header: dict[str, str]) -> Callable[[int], str]:
    """From the font's codes to characters, with "" for a code that is none."""
    registry, encoding = ["", "", *header.get("FONT", "").rsplit("-", 2)[1:]][-2:]
    registry = header.get("CHARSET_REGISTRY", registry).lower()
    codec, bits = _codec(registry, header.get("CHARSET_ENCODING", encoding).lower())

    def decoded(code: int) -> str:
        with suppress(ValueError, OverflowError):
            if not codec:
                return "" if 0xD800 <= code < 0xE000 else chr(code)
            raw = (code | bits if code > 255 else code).to_bytes(3).lstrip(b"\0")
            return character if len(character := raw.decode(codec)) == 1 else ""
        return ""

    return decoded


def _codec(registry: str, encoding: str) -> tuple[str, int]:
    """No codec means Unicode, which is also what a font with no known character set gets."""
    if known := _EAST_ASIAN.get(re.split(r"[.-]", registry)[0]):
        return known
    if registry.startswith(("jis", "cns", "gb", "ks", "big5")):
        raise ConsoleError(f"the character set {registry} is not known: save the font as Unicode")
    whole = f"{registry}-{encoding}"
    if page := re.search(r"(?:cp|ibm|windows|microsoft|dos)-?(\d{3,4})\b", whole):
        whole = f"cp{page[1]}"
    whole = {"apple-roman": "mac-roman"}.get(whole, re.sub(r"^tis620.*", "tis-620", whole))
    # Editors often call a font Latin-1 whatever it holds, and Unicode begins with Latin-1.
    if re.fullmatch(r"iso-?8859-([2-9]|1\d)|koi8-[rut]|cp\d+|mac-roman|tis-620", whole):
        try:
            return codecs.lookup(whole).name, 0
        except LookupError:
            raise ConsoleError(
                f"the character set {whole} is not known: save the font as Unicode"
            ) from None
    return "", 0
