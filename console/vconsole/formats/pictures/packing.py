"""Bit planes and run lengths, which several formats share."""

import re

import numpy as np
from numpy.typing import NDArray

from ...errors import ConsoleError
from .picture import Bytes

_RUN = re.compile(rb"(.)\1{2,127}", re.DOTALL)


def from_planes(rows: Bytes, width: int) -> Bytes:
    """(height, up to 8 planes, bytes) to pixels. Plane p holds bit p."""
    pixels = np.zeros((len(rows), width), np.uint8)
    for plane in range(rows.shape[1]):
        pixels |= np.unpackbits(rows[:, plane], axis=1, count=width) << plane
    return pixels


def to_planes(pixels: NDArray[np.uint8], planes: int) -> Bytes:
    """Pixels to (height, planes, bytes), each row filled up to a whole word."""
    even = np.pad(pixels, ((0, 0), (0, -pixels.shape[1] % 16)))
    return np.stack([np.packbits(even >> plane & 1, axis=1) for plane in range(planes)], axis=1)


def unpack_runs(data: bytes, length: int) -> bytes:
    """Decodes all rows as one, since some programs let a run cross from one to the next."""
    out, at, end = bytearray(), 0, len(data)
    while len(out) < length and at < end:
        code = data[at]
        if code > 128:
            out += data[at + 1 : at + 2] * (257 - code)
            at += 2
        elif code == 128:
            at += 1
        elif (at := at + code + 2) <= end:
            out += data[at - code - 1 : at]
    if len(out) < length:
        raise ConsoleError(
            f"truncated or damaged: its compressed pixels do not come to {length} bytes"
        )
    return bytes(out[:length])


def pack_runs(rows: Bytes) -> bytes:
    """PackBits, with no run crossing the end of the last axis."""
    out = bytearray()

    def copy(literal: bytes) -> None:
        for start in range(0, len(literal), 128):
            piece = literal[start : start + 128]
            out.append(len(piece) - 1)
            out.extend(piece)

    for each in rows.reshape(-1, rows.shape[-1]):
        row, done = each.tobytes(), 0
        for run in _RUN.finditer(row):
            copy(row[done : run.start()])
            out.extend((257 - len(run[0]), run[0][0]))
            done = run.end()
        copy(row[done:])
    return bytes(out)
