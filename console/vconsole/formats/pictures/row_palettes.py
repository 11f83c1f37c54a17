"""Palettes that change from row to row: SHAM, CTBL, BEAM, PCHG and NEOchrome Master's RAST."""

import struct
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...errors import ConsoleError
from ..truncation import require_bytes
from .picture import Bytes

Change: TypeAlias = tuple[int, NDArray[np.intp], Bytes]
"""A row, the entries that change there, and their colours."""

CHUNKS = (b"SHAM", b"CTBL", b"BEAM", b"PCHG", b"RAST")
PCHG_HEADER = struct.Struct(">HHhHHHHHI")
SMALL, BIG, _WITH_ALPHA = 1, 2, 4
BIG_CHANGE = np.dtype([("entry", ">u2"), ("alpha", "u1"), ("rbg", "u1", 3)])
RAST_BYTES = 6800
MAX_PACKED_BYTES = 2 << 20


def applied(changes: Iterable[Change], palette: Bytes, height: int) -> Bytes:
    """The palette of each row. Changes come in order of row, and hold until the next."""
    rows, palette, done = np.empty((height, *palette.shape), np.uint8), palette.copy(), 0
    for row, entries, colours in changes:
        row = max(row, 0)
        rows[done:row], done = palette, row
        palette[entries[entries < len(palette)]] = colours[entries < len(palette)]
    rows[done:] = palette
    return rows


def changes_in(name: bytes, body: bytes, height: int, planes: int, laced: bool) -> Iterable[Change]:
    if name == b"PCHG":
        return _pchg(body, height)
    if name == b"RAST":
        return rasters(body, 16 if len(body) == RAST_BYTES else 1 << planes, enhanced=True)
    count, step = 16, 1
    if name == b"SHAM":
        require_bytes(body, 2 + 2 * count, "its SHAM chunk")
        if version := int.from_bytes(body[:2]):
            raise ConsoleError(f"SHAM version {version} is not supported, only 0")
        body = body[2:]
        stored = len(body) // (2 * count)
        step = 2 if stored == height // 2 or (laced and stored < height) else 1
    else:
        each, rest = divmod(len(body) // 2, height)
        count = each if 0 < each <= 32 and rest < count else count
        require_bytes(body, 2 * count * height, f"its {name.decode()} chunk")
    table = _colours(_words(body, count)[:height])
    return [(row * step, np.arange(count), colours) for row, colours in enumerate(table)]


def rasters(body: bytes, count: int, enhanced: bool) -> list[Change]:
    """Records of a row and the Atari's registers, in any order. Spare ones repeat a row."""
    require_bytes(body, 2 + 2 * count, "its RAST data")
    records = _words(body, 1 + count)
    rows, first = np.unique(records[:, 0], return_index=True)
    levels = _colours(records[first, 1:]) & 15
    low = levels & 7
    table = (low << 1 | levels >> 3) * 17 if enhanced else low << 5 | low << 2 | low >> 1
    return [(int(row), np.arange(count), each) for row, each in zip(rows, table, strict=True)]


def _words(body: bytes, count: int) -> NDArray[np.uint16]:
    return np.frombuffer(body, ">u2", len(body) // (2 * count) * count).reshape(-1, count)


def _colours(words: NDArray[np.uint16]) -> Bytes:
    return (words[..., None] >> np.array([8, 4, 0], np.uint16) & 15).astype(np.uint8) * np.uint8(17)


def _pchg(body: bytes, height: int) -> Iterator[Change]:
    require_bytes(body, PCHG_HEADER.size, "its PCHG chunk")
    compression, flags, start, lines, *_ = PCHG_HEADER.unpack_from(body)
    form = flags & (SMALL | BIG)
    if compression > 1 or form not in (SMALL, BIG):
        raise ConsoleError(f"PCHG compression {compression} with flags {flags} is not supported")
    data = _unpacked(body[PCHG_HEADER.size :]) if compression else body[PCHG_HEADER.size :]
    at = (lines + 31) // 32 * 4
    require_bytes(data, at, "its PCHG chunk")
    changed = np.unpackbits(np.frombuffer(data, np.uint8, at))[:lines]
    for line in np.flatnonzero(changed[: max(height - start, 0)]).tolist():
        require_bytes(data, at + 2, "its PCHG chunk")
        first, second = data[at : at + 2]
        length = 2 * (first + second) if form == SMALL else 6 * (first << 8 | second)
        require_bytes(data, at := at + 2 + length, "its PCHG chunk")
        if form == SMALL:  # those of the first 16 entries, then those of the next 16
            words = np.frombuffer(data[at - length : at], ">u2")
            yield (
                start + line,
                (words >> 12) + 16 * (np.arange(len(words)) >= first),
                _colours(words),
            )
        else:
            big = np.frombuffer(data[at - length : at], BIG_CHANGE)
            if flags & _WITH_ALPHA and (big["alpha"] != 255).any():
                raise ConsoleError("a PCHG chunk with transparent colours is not supported")
            yield start + line, big["entry"].astype(np.intp), big["rbg"][:, (0, 2, 1)]


def _unpacked(data: bytes) -> bytes:
    """Huffman codes. The tree is words with its root last; a negative one is a link back."""
    size = int.from_bytes(data[:4])
    if not 2 <= size <= 1022:
        raise ConsoleError(f"damaged: the tree of its PCHG chunk has {size} bytes")
    if len(data) > MAX_PACKED_BYTES:
        raise ConsoleError(f"its packed PCHG chunk is over the limit of {MAX_PACKED_BYTES} bytes")
    require_bytes(data, 8 + size, "its PCHG chunk")
    tree = struct.unpack_from(f">{size // 2}h", data, 8)
    root = len(tree) - 1

    @cache
    def walk(node: int, byte: int) -> tuple[int, bytes]:
        found = bytearray()
        for bit in f"{byte:08b}":
            if node < 0:
                break
            if bit == "1":
                leaf = tree[node] >= 0
                node += 0 if leaf else tree[node] // 2
            else:
                node -= 1
                leaf = node >= 0 and tree[node] > 0 and tree[node] & 0x100 != 0
            if leaf:
                found.append(tree[node] & 255)
                node = root
        return max(node, -1), bytes(found)

    out, node = bytearray(), root
    for byte in data[8 + size :]:
        node, found = walk(node, byte)
        out += found
    return bytes(out)
