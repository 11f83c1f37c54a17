"""Palette files: GIMP's .gpl, .hex, and .pal as JASC text, RIFF or 768 raw bytes."""

import re
import struct

import numpy as np

from ..errors import ConsoleError
from ..files import decode_text
from ..hardware.video.palettes import widen
from .pictures.picture import Bytes
from .truncation import require_bytes

MAX_PALETTE_BYTES = 64 << 10
_RAW_BYTES = 768
_SURELY_SIX_BITS = 48
"""Were its levels of 8 bits, a palette that peaks from here to 63 would be all but black."""
_HEADER = re.compile(rb"[\x80-\xff\s]*(gimp palette|jasc-pal)", re.IGNORECASE)
_DECIMAL = re.compile(r"([0-9]{1,3})\s+([0-9]{1,3})\s+([0-9]{1,3})(\s.*)?")
_HEX = re.compile(r"(?:#|0x)?([0-9a-f]{2})([0-9a-f]{2})([0-9a-f]{2})")
_GIMP_REMARKS = ("#", "name:", "columns:", "channels:")


def is_palette(data: bytes, name: str = "") -> bool:
    return _is_riff(data) or _has_header(data) or name.lower().endswith((".gpl", ".hex", ".pal"))


def decode_palette(data: bytes, name: str = "") -> Bytes:
    """(colours, 3). Raises ConsoleError, with the cause but not the name."""
    if len(data) > MAX_PALETTE_BYTES:
        raise ConsoleError(f"larger than a palette's limit of {MAX_PALETTE_BYTES >> 10} KB")
    if _is_riff(data):
        levels = _riff(data)
    elif name.lower().endswith(".pal") and not _has_header(data):
        levels = _raw(data)
    else:
        levels = _text(decode_text(data, "the palette"))
    if not 1 <= len(levels) // 3 <= 256:
        raise ConsoleError(f"it has {len(levels) // 3} colours, and a palette has 1 to 256")
    return np.frombuffer(levels, np.uint8).reshape(-1, 3)


def _is_riff(data: bytes) -> bool:
    return data[:4] == b"RIFF" and data[8:12] == b"PAL "


def _has_header(data: bytes) -> bool:
    return bool(_HEADER.match(data[:256].replace(b"\0", b"")))  # in any Unicode encoding


def _riff(data: bytes) -> bytes:
    at = 12
    while True:
        require_bytes(data, at + 12, "the palette")
        kind, size, count = struct.unpack_from("<4sI2xH", data, at)
        if kind == b"data":
            require_bytes(data, at + 12 + 4 * count, "the palette")
            return np.frombuffer(data, np.uint8, 4 * count, at + 12).reshape(-1, 4)[:, :3].tobytes()
        at += 8 + size + size % 2


def _raw(data: bytes) -> bytes:
    if len(data) != _RAW_BYTES or re.fullmatch(rb"[\s#0-9a-fA-F]*", data):
        raise ConsoleError(f"a .pal file is JASC text, RIFF or {_RAW_BYTES} raw bytes")
    if max(data) < _SURELY_SIX_BITS:
        raise ConsoleError("too dark to tell whether its levels have 6 bits or 8; save it as .gpl")
    return data if max(data) > 63 else bytes(widen(level, 6) for level in data)


def _text(text: str) -> bytes:
    stripped = enumerate((line.strip() for line in text.lower().split("\n")), 1)
    lines = [(number, line) for number, line in stripped if line]
    header = lines[0][1] if lines else ""
    if header.startswith("gimp palette"):
        return _colours([each for each in lines[1:] if not each[1].startswith(_GIMP_REMARKS)], 10)
    if header != "jasc-pal":
        return _colours([each for each in lines if not each[1].startswith((";", "//"))], 16)
    levels, count = _colours(lines[3:], 10), lines[2][1] if len(lines) > 2 else "no"
    if count.lstrip("0") != str(len(levels) // 3):
        raise ConsoleError(f"it declares {count[:20]} colours, and has {len(levels) // 3}")
    return levels


def _colours(lines: list[tuple[int, str]], base: int) -> bytes:
    pattern, wanted = (_HEX, "RRGGBB") if base == 16 else (_DECIMAL, "three levels of 0 to 255")
    levels: list[int] = []
    for number, line in lines:
        found = pattern.fullmatch(line)
        if not found or max(rgb := [int(each, base) for each in found.groups()[:3]]) > 255:
            raise ConsoleError(f"line {number} should be {wanted}, not {line[:40]!r}")
        levels += rgb
    return bytes(levels)
