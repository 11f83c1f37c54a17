"""WAV and 8SVX, as mono recordings."""

import struct

import numpy as np

from ...errors import ConsoleError
from ..truncation import require_bytes
from .song import Recording

_VOICE_HEADER = struct.Struct(">II4xHBB")
_FIBONACCI = np.array([-34, -21, -13, -8, -5, -3, -2, -1, 0, 1, 2, 3, 5, 8, 13, 21], np.int8)
_STEREO = 6
_MAX_CHUNKS = 4096


def read_wav(data: bytes) -> Recording:
    from .containers import from_wav  # an 8SVX has no need of it

    opened = from_wav(data)
    return Recording(
        "WAV", int.from_bytes(opened[:4], "little"), np.frombuffer(opened, "<i2", offset=4)
    )


def is_8svx(data: bytes) -> bool:
    return data[:4] == b"FORM" and data[8:12] == b"8SVX"


def read_8svx(data: bytes) -> Recording:
    """Of several octaves it takes the first, and it plays a repeating part once."""
    chunks = _chunks_in(data)
    require_bytes(chunks.get(b"VHDR", b""), _VOICE_HEADER.size, "its VHDR chunk")
    require_bytes(body := chunks.get(b"BODY", b""), 4, "its BODY chunk")
    once, repeated, rate, octaves, packing = _VOICE_HEADER.unpack_from(chunks[b"VHDR"])
    sides = 1 + (int.from_bytes(chunks.get(b"CHAN", b"")) == _STEREO)
    levels = np.frombuffer(body, np.int8, len(body) // sides * sides).reshape(sides, -1)
    if packing == 1:
        codes = np.stack([levels[:, 2:] >> 4 & 15, levels[:, 2:] & 15], axis=2).reshape(sides, -1)
        levels = _FIBONACCI[codes].cumsum(axis=1, dtype=np.int8) + levels[:, 1:2]
    elif packing:
        raise ConsoleError(f"compression {packing} is not supported, only none and Fibonacci")
    levels = levels[:, : once + repeated if octaves > 1 else None]
    return Recording("8SVX", rate, levels.sum(axis=0, dtype=np.int16) * np.int16(256 // sides))


def _chunks_in(data: bytes) -> dict[bytes, bytes]:
    """The pictures have a reader of chunks too, but importing it would slow a game's start."""
    chunks: dict[bytes, bytes] = {}
    at = 12
    for _ in range(_MAX_CHUNKS):
        name, length = data[at : at + 4], int.from_bytes(data[at + 4 : at + 8])
        body = data[at + 8 : at + 8 + length]
        if at + 8 > len(data) or (len(body) < length and b"BODY" in chunks):
            return chunks  # what is left is padding from a disk or a modem
        require_bytes(body, length, f"its chunk {name.decode('latin-1')!a}")
        chunks[name] = body
        at += 8 + length + length % 2
    raise ConsoleError(f"it has more than the limit of {_MAX_CHUNKS} chunks")
