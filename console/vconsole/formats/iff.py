"""Reads IFF pictures: ILBM, in bit planes, and Deluxe Paint's PBM, with a byte a pixel."""

import struct
from dataclasses import replace

import numpy as np

from ..errors import ConsoleError
from .iff_chunks import Header, chunks_in, header_in, pixels_in
from .picture import Bytes, Cycle, Picture, need, palette_of, running, screen_aspect

FULL_PALETTE = 0x80
"""The header's flag that says that all 8 bits of each level count."""
LACE, HALF_BRIGHT, HAM, _EXTENDED, HIRES = 0x4, 0x80, 0x800, 0x1000, 0x8000
ACTIVE, REVERSE = 1, 2
RATE_UNIT = 60 / 16384
MAX_CYCLES = 64
_STANDING_STILL = 36
"""The rate that Deluxe Paint stores for a range that does not cycle."""


def recognises(data: bytes) -> bool:
    return data[:4] == b"FORM"


def read(data: bytes) -> Picture:
    need(data, 12, "an IFF header")
    kind = data[8:12].decode("latin-1")
    if not recognises(data) or kind not in ("ILBM", "PBM "):
        found = f"its type is {kind!a}" if recognises(data) else "its header is wrong"
        raise ConsoleError(f"not an ILBM or PBM picture: {found}")
    chunks = chunks_in(data[12:], b"BODY")
    named = dict(chunks)
    header = header_in(named)
    guns, mask = pixels_in(named[b"BODY"], header, chunky=kind == "PBM ")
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
        palette = palette | palette >> np.uint8(4)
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
    fields = 2 if view & LACE and header.height in (400, 512) else 1
    screen = screen_aspect(header.width, header.height // fields)
    return screen * fields if screen else stated


def _home(picture: Picture, header: Header, view: int) -> tuple[str, str]:
    if picture.palette is None or picture.ham == 8:
        return "aga", "ham8"
    wide = view & HIRES or (not view and header.width >= 640)
    special = "ham6" if picture.ham else "ehb" if picture.half_bright else ""
    too_deep = not special and header.planes > (4 if wide else 5)
    machine = "aga" if too_deep or (picture.palette % 17).any() else "ecs"
    return machine, special or ("hires" if wide else "lores")
