"""Font files on any host. A web page reads an outline font as the export drew it."""

import zlib
from importlib.util import find_spec
from numbers import Real

import msgspec

from ...blitter.font import Font, proportional_font
from ...errors import ConsoleError
from ...prepared import prepared, prepared_name
from . import bdf
from .typeface import Typeface

MAX_SIZE = 256
_OUTLINE_STARTS = (b"\0\1\0\0\0", b"true\0", b"OTTO\0", b"ttcf\0")

sizes_read: set[str] = set()
"""The `prepared_name` of each outline font and size that this process has read, for an export."""


def is_font(data: bytes, name: str = "") -> bool:
    """By its name, or by its first 4096 bytes."""
    named = name.lower().endswith((".bdf", ".ttf", ".otf", ".ttc"))
    return named or has_outlines(data) or bdf.recognises(data)


def has_outlines(data: bytes) -> bool:
    # Some pictures start with the same numbers, but do not go on to name a table.
    return data.startswith(_OUTLINE_STARTS) and (data[:4] == b"ttcf" or data[12:14].isalpha())


def read_font(data: bytes, size: float | None = None) -> Font:
    return proportional_font(*read_typeface(data, size))


def read_typeface(data: bytes, size: float | None = None) -> Typeface:
    if bdf.recognises(data):
        if size is not None:
            raise ConsoleError("a BDF font has one size: leave `size` out, and draw with `scale`")
        return bdf.read(data)
    if not has_outlines(data):
        raise ConsoleError("not a BDF, TrueType or OpenType font")
    if not isinstance(size, Real) or size not in range(1, MAX_SIZE + 1):
        raise ConsoleError(
            f"this font needs a `size` in whole pixels, from 1 to {MAX_SIZE}, not {size!r}"
        )
    return _outlines(data, int(size))


def name_for_page(data: bytes, size: int) -> str:
    return prepared_name(data, f"font{size}")


def drawn_for_page(data: bytes, size: int) -> bytes:
    """The glyphs, or what is wrong with the font."""
    found: Typeface | str
    try:
        found = read_typeface(data, size)
    except ConsoleError as error:
        found = str(error)
    return zlib.compress(msgspec.msgpack.encode(found))


def _outlines(data: bytes, size: int) -> Typeface:
    sizes_read.add(name_for_page(data, size))
    if find_spec("PIL"):
        from . import truetype

        return truetype.read(data, size)
    stored = prepared(data, f"font{size}")
    if stored is None:
        raise ConsoleError(
            f"the export did not see this font loaded at size {size}: load it when the cart "
            "starts, and export again"
        )
    found: Typeface | str = msgspec.msgpack.decode(zlib.decompress(stored), type=Typeface | str)
    if isinstance(found, str):
        raise ConsoleError(found)
    return found
