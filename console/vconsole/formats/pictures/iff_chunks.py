"""An IFF picture's structure: its chunks, its header and the rows of its body."""

import struct
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...errors import ConsoleError
from ..truncation import require_bytes
from . import row_palettes
from .packing import from_planes, unpack_runs
from .picture import Bytes, check_size

HEADER = struct.Struct(">HH4xBBBBHBB4x")
MASK_PLANE, TRANSPARENT_COLOUR, _LASSO = 1, 2, 3
MAX_CHUNKS = 4096
MAX_LASSO_PIXELS = 1 << 19


class Header(NamedTuple):
    width: int
    height: int
    planes: int
    masking: int
    compression: int
    flags: int
    transparent: int
    x_aspect: int
    y_aspect: int


def chunks_in(data: bytes) -> list[tuple[bytes, bytes]]:
    """Up to the end of the file, since NEOchrome Master puts its RAST after the FORM."""
    chunks: list[tuple[bytes, bytes]] = []
    at = 0
    while at + 8 <= len(data):
        name, length = struct.unpack_from(">4sI", data, at)
        body = data[at + 8 : at + 8 + length]
        if name == b"RAST" and len(body) == row_palettes.RAST_BYTES:
            length = len(body)
        if len(body) < length or len(chunks) == MAX_CHUNKS:
            if {b"BODY", b"ABIT"} & dict(chunks).keys() and name not in row_palettes.CHUNKS:
                break  # padding from a disk or a modem
            require_bytes(body, length, f"its chunk {name.decode('latin-1')!a}")
            raise ConsoleError(f"it has more than the limit of {MAX_CHUNKS} chunks")
        chunks.append((name, body))
        at += 8 + length
        at += length % 2 and not data.startswith(b"RAST", at)
    return chunks


def header_in(named: dict[bytes, bytes]) -> Header:
    for name in (b"BMHD", b"ABIT" if b"ABIT" in named else b"BODY"):
        if name not in named:
            raise ConsoleError(f"truncated, or not a picture: it has no {name.decode()} chunk")
    require_bytes(named[b"BMHD"], HEADER.size, "its BMHD chunk")
    header = Header(*HEADER.unpack_from(named[b"BMHD"]))
    check_size(header.width, header.height)
    if not (1 <= header.planes <= 24 or header.planes == 32):
        raise ConsoleError(f"it has {header.planes} planes, and there can be 1 to 24, or 32")
    if header.compression > 2:
        raise ConsoleError(f"compression {header.compression} is not supported, only 0, 1 and 2")
    return header


def pixels_in(
    named: dict[bytes, bytes], header: Header, chunky: bool
) -> tuple[list[Bytes], Bytes | None]:
    """The pixels, as an array for every 8 planes, and the mask."""
    width, height, planes = header[:3]
    masked = header.masking == MASK_PLANE and not chunky
    if chunky and (planes > 8 or header.compression == 2):
        raise ConsoleError("damaged: a PBM has at most 8 planes, and no vertical compression")
    layers, row = (1, width + width % 2) if chunky else (planes + masked, (width + 15) // 16 * 2)
    length = height * layers * row
    if b"BODY" not in named:
        rows = _whole_planes(named[b"ABIT"], header, layers, row)
        masked = masked and rows.shape[1] > planes
    elif header.compression == 2:
        rows = _columns(named[b"BODY"], height, layers, row)
    else:
        body = unpack_runs(named[b"BODY"], length) if header.compression else named[b"BODY"]
        require_bytes(body, length, "its BODY chunk")
        rows = np.frombuffer(body, np.uint8, length).reshape(height, layers, row)
    if chunky:
        channels = [rows[:, 0, :width] & np.uint8((1 << planes) - 1)]
    else:
        channels = [
            from_planes(rows[:, :planes][:, at : at + 8], width) for at in range(0, planes, 8)
        ]
    if masked:
        return channels, from_planes(rows[:, planes:], width) * np.uint8(255)
    if header.masking == TRANSPARENT_COLOUR and planes <= 8:
        return channels, (channels[0] != header.transparent) * np.uint8(255)
    if header.masking == _LASSO and planes <= 8:
        return channels, _lassoed(channels[0] != header.transparent)
    return channels, None


def _lassoed(solid: NDArray[np.bool_]) -> Bytes:
    """The transparent colour is clear only where it reaches the picture's edge."""
    if solid.size > MAX_LASSO_PIXELS:
        raise ConsoleError(f"a lasso mask has a limit of {MAX_LASSO_PIXELS} pixels")
    # A clear margin joins the edges, and a solid one round that stops the fill.
    framed = np.pad(np.pad(solid, 1), 1, constant_values=True)
    cells, row = bytearray(framed.tobytes()), framed.shape[1]
    waiting = [row + 1]
    while waiting:
        if not cells[at := waiting.pop()]:
            cells[at] = 2
            waiting += (at - row, at + row, at - 1, at + 1)
    outside = np.frombuffer(cells, np.uint8).reshape(framed.shape)[2:-2, 2:-2] == 2
    return np.where(outside, np.uint8(0), np.uint8(255))


def _whole_planes(body: bytes, header: Header, layers: int, row: int) -> Bytes:
    """An ACBM has one plane after another. Its header may wrongly claim a mask or packing."""
    plane = header.height * row
    if header.compression == 1 and len(body) < header.planes * plane:
        body = unpack_runs(body, layers * plane)
    layers = min(layers, max(len(body) // plane, header.planes))
    require_bytes(body, layers * plane, "its ABIT chunk")
    return np.frombuffer(body, np.uint8, layers * plane).reshape(layers, -1, row).swapaxes(0, 1)


def _columns(body: bytes, height: int, layers: int, row: int) -> Bytes:
    """The ST's Deluxe Paint packs each plane by itself, in columns of words."""
    planes = [each for name, each in chunks_in(body) if name == b"VDAT"][:layers]
    if len(planes) < layers:
        raise ConsoleError(f"truncated: it has {len(planes)} of {layers} planes")
    unpacked = b"".join(_words(plane, height * row) for plane in planes)
    columns = np.frombuffer(unpacked, np.uint8).reshape(layers, row // 2, height, 2)
    return columns.transpose(2, 0, 1, 3).reshape(height, layers, row)


def _words(data: bytes, length: int) -> bytes:
    out, at = bytearray(), int.from_bytes(data[:2])
    for command in memoryview(data[2:at]).cast("b"):
        count = abs(command)
        if command in (0, 1):
            count, at = int.from_bytes(data[at : at + 2]), at + 2
        taken = 2 if command > 0 else 2 * count
        out += data[at : at + taken] * (count if command > 0 else 1)
        at += taken
        if len(out) >= length:
            break
    require_bytes(bytes(out), length, "a plane")
    return bytes(out[:length])
