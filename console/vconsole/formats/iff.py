"""Reads IFF pictures: ILBM, in bit planes, and Deluxe Paint's PBM, with a byte a pixel."""

import struct
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..errors import ConsoleError
from .packing import from_planes, unpack_runs
from .picture import (
    Bytes,
    Cycle,
    Picture,
    check_size,
    need,
    palette_of,
    running,
    screen_aspect,
)

HEADER = struct.Struct(">HH4xBBBBHBB4x")
MASK_PLANE, TRANSPARENT_COLOUR = 1, 2
FULL_PALETTE = 0x80
"""The header's flag that says that all 8 bits of each level count."""
LACE, HALF_BRIGHT, HAM, _EXTENDED, HIRES = 0x4, 0x80, 0x800, 0x1000, 0x8000
ACTIVE, REVERSE = 1, 2
RATE_UNIT = 60 / 16384
MAX_CHUNKS, MAX_CYCLES = 4096, 64
_STANDING_STILL = 36
"""The rate that Deluxe Paint stores for a range that does not cycle."""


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


def recognises(data: bytes) -> bool:
    return data[:4] == b"FORM"


def read(data: bytes) -> Picture:
    need(data, 12, "an IFF header")
    kind = data[8:12].decode("latin-1")
    if not recognises(data) or kind not in ("ILBM", "PBM "):
        found = f"its type is {kind!a}" if recognises(data) else "its header is wrong"
        raise ConsoleError(f"not an ILBM or PBM picture: {found}")
    chunks = _chunks(data[12:], b"BODY")
    named = dict(chunks)
    header = _header(named)
    guns, mask = _body(named[b"BODY"], header, chunky=kind == "PBM ")
    view = int.from_bytes(named.get(b"CAMG", b"")[:4])
    view = 0 if view >> 16 and not view & _EXTENDED else view  # old brushes have rubbish there
    picture = Picture(f"IFF {kind.strip()}", guns[0], None, _aspect(header, view), mask)
    if header.planes > 8:
        picture = _deep(picture, guns, header.planes, named.get(b"CMAP", b""))
    else:
        picture = _with_colours(picture, header, named.get(b"CMAP", b""), view, kind == "ILBM")
        assert picture.palette is not None
        cycles = [cycle for name, body in chunks if (cycle := _cycle(name, body))]
        registers = 32 if picture.half_bright else len(picture.palette)
        picture = replace(picture, cycles=running(cycles, registers)[:MAX_CYCLES])
    return replace(picture, home=_home(picture, header, view)) if kind == "ILBM" else picture


def _chunks(data: bytes, needed: bytes) -> list[tuple[bytes, bytes]]:
    chunks: list[tuple[bytes, bytes]] = []
    at = 0
    while at + 8 <= len(data):
        name, length = struct.unpack_from(">4sI", data, at)
        body = data[at + 8 : at + 8 + length]
        if len(body) < length or len(chunks) == MAX_CHUNKS:
            if needed in dict(chunks):
                break  # padding from a disk or a modem
            need(body, length, f"its chunk {name.decode('latin-1')!a}")
            raise ConsoleError(f"it has more than the limit of {MAX_CHUNKS} chunks")
        chunks.append((name, body))
        at += 8 + length + length % 2
    return chunks


def _header(named: dict[bytes, bytes]) -> Header:
    for name in (b"BMHD", b"BODY"):
        if name not in named:
            raise ConsoleError(f"truncated, or not a picture: it has no {name.decode()} chunk")
    for name in {b"SHAM", b"CTBL", b"PCHG"} & named.keys():
        raise ConsoleError(f"a palette for each row ({name.decode()}) is not supported")
    need(named[b"BMHD"], HEADER.size, "its BMHD chunk")
    header = Header(*HEADER.unpack_from(named[b"BMHD"]))
    check_size(header.width, header.height)
    if not (1 <= header.planes <= 24 or header.planes == 32):
        raise ConsoleError(f"it has {header.planes} planes, and there can be 1 to 24, or 32")
    if header.compression > 2:
        raise ConsoleError(f"compression {header.compression} is not supported, only 0, 1 and 2")
    return header


def _body(body: bytes, header: Header, chunky: bool) -> tuple[list[Bytes], Bytes | None]:
    """The pixels, as an array for every 8 planes, and the mask."""
    width, height, planes = header[:3]
    masked = header.masking == MASK_PLANE and not chunky
    if chunky and (planes > 8 or header.compression == 2):
        raise ConsoleError("damaged: a PBM has at most 8 planes, and no vertical compression")
    layers, row = (1, width + width % 2) if chunky else (planes + masked, (width + 15) // 16 * 2)
    length = height * layers * row
    if header.compression == 2:
        rows = _columns(body, height, layers, row)
    else:
        body = unpack_runs(body, length) if header.compression else body
        need(body, length, "its BODY chunk")
        rows = np.frombuffer(body, np.uint8, length).reshape(height, layers, row)
    if chunky:
        guns = [rows[:, 0, :width] & (1 << planes) - 1]
    else:
        guns = [from_planes(rows[:, :planes][:, at : at + 8], width) for at in range(0, planes, 8)]
    if masked:
        return guns, from_planes(rows[:, planes:], width) * np.uint8(255)
    if header.masking == TRANSPARENT_COLOUR and planes <= 8:
        return guns, (guns[0] != header.transparent) * np.uint8(255)
    return guns, None


def _columns(body: bytes, height: int, layers: int, row: int) -> Bytes:
    """The ST's Deluxe Paint packs each plane by itself, in columns of words."""
    planes = [each for name, each in _chunks(body, b"") if name == b"VDAT"][:layers]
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
    need(bytes(out), length, "a plane")
    return bytes(out[:length])


def _deep(picture: Picture, guns: list[Bytes], planes: int, colour_map: bytes) -> Picture:
    if planes >= 24:
        alpha = guns[3] if planes == 32 and guns[3].any() else picture.alpha
        return replace(picture, pixels=np.dstack(guns[:3]), alpha=alpha)
    values = sum((gun.astype(np.uint32) << 8 * at for at, gun in enumerate(guns)), np.uint32(0))
    if colour_map and planes <= 16:
        return replace(picture, pixels=palette_of(colour_map, 1 << planes)[values])
    if planes % 3:
        raise ConsoleError(f"damaged: {planes} planes are neither a palette's nor true colour")
    bits = planes // 3
    top = (1 << bits) - 1
    levels = [((values >> gun * bits & top) * 255 + top // 2) // top for gun in range(3)]
    return replace(picture, pixels=np.dstack(levels).astype(np.uint8))


def _with_colours(
    picture: Picture, header: Header, colour_map: bytes, view: int, amiga: bool
) -> Picture:
    planes, stored = header.planes, len(colour_map) // 3
    six = amiga and planes == 6
    # Before CAMG, only the size of the palette told what six planes meant.
    held = (amiga and view & HAM and planes >= 5) or (six and not view and stored == 16)
    ham = planes + planes % 2 if held else 0
    half_bright = six and not ham and bool(view & HALF_BRIGHT or stored == 32)
    entries = 1 << ham - 2 if ham else 32 if half_bright else 1 << planes
    palette = palette_of(colour_map, entries)
    if not stored:
        palette = np.linspace((0, 0, 0), (255, 255, 255), entries).round().astype(np.uint8)
    elif entries <= 32 and not header.flags & FULL_PALETTE and not (palette & 15).any():
        palette = palette | palette >> 4
    if half_bright:  # ECS halves its 4 bits, AGA its 8
        halves = palette >> 1 if (palette % 17).any() else (palette >> 5) * np.uint8(17)
        palette = np.concatenate([palette, halves])
    return replace(picture, palette=palette, ham=ham, half_bright=half_bright)


def _cycle(name: bytes, body: bytes) -> Cycle | None:
    if name == b"CRNG" and len(body) >= 8:
        rate, flags, first, last = struct.unpack_from(">2xhHBB", body)
        if flags in (ACTIVE, ACTIVE | REVERSE) and rate > _STANDING_STILL:
            return Cycle(first, last, rate * RATE_UNIT * (-1 if flags & REVERSE else 1))
    if name == b"CCRT" and len(body) >= 12:
        direction, first, last, seconds, microseconds = struct.unpack_from(">hBBII", body)
        if abs(direction) == 1 and (seconds or microseconds):
            return Cycle(first, last, direction / max(seconds + microseconds / 1e6, 1 / 60))
    return None


def _aspect(header: Header, view: int) -> float:
    stated = header.x_aspect / max(header.y_aspect, 1)
    if not 0.2 <= stated <= 5:
        stated = (2 if view & LACE else 1) / (2 if view & HIRES else 1)
    return screen_aspect(header.width, header.height) or stated


def _home(picture: Picture, header: Header, view: int) -> tuple[str, str]:
    if picture.palette is None or picture.ham == 8:
        return "aga", "ham8"
    wide = view & HIRES or (not view and header.width >= 640)
    special = "ham6" if picture.ham else "ehb" if picture.half_bright else ""
    too_deep = not special and header.planes > (4 if wide else 5)
    machine = "aga" if too_deep or (picture.palette % 17).any() else "ecs"
    return machine, special or ("hires" if wide else "lores")
