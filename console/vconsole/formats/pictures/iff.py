"""Reads IFF pictures: ILBM and ACBM, in bit planes, and Deluxe Paint's PBM, with a byte a pixel."""

import struct
from dataclasses import replace

import numpy as np

from ...errors import ConsoleError
from ..truncation import require_bytes
from . import row_palettes
from .iff_chunks import Header, chunks_in, header_in, pixels_in
from .picture import Bytes, Cycle, Picture, palette_of, running, screen_aspect

FULL_PALETTE = 0x80
"""The header's flag that says that all 8 bits of each level count."""
LACE, HALF_BRIGHT, HAM, _EXTENDED, HIRES = 0x4, 0x80, 0x800, 0x1000, 0x8000
ACTIVE, REVERSE = 1, 2
RATE_UNIT = 60 / 16384
MAX_CYCLES = 64
_IDLE_RATE = 36
"""The rate that Deluxe Paint stores for a range that does not cycle."""


def recognises(data: bytes) -> bool:
    return data[:4] == b"FORM"


def read(data: bytes) -> Picture:
    require_bytes(data, 12, "an IFF header")
    kind = data[8:12].decode("latin-1")
    if not recognises(data) or kind not in ("ILBM", "ACBM", "PBM "):
        found = f"its type is {kind!a}" if recognises(data) else "its header is wrong"
        raise ConsoleError(f"not an ILBM, ACBM or PBM picture: {found}")
    chunks = chunks_in(data[12:])
    _check_chunks(chunks)
    named = dict(chunks)
    header = header_in(named)
    channels, mask = pixels_in(named, header, chunky=kind == "PBM ")
    view = int.from_bytes(named.get(b"CAMG", b"")[:4])
    view = 0 if view >> 16 and not view & _EXTENDED else view  # old brushes leave it uninitialised
    picture = Picture(f"IFF {kind.strip()}", channels[0], None, _aspect(header, view), mask)
    if header.planes > 8:
        for name in named.keys() & row_palettes.CHUNKS:
            raise ConsoleError(f"{name.decode()} with {header.planes} planes is not supported")
        picture = _deep(picture, channels, header.planes, named.get(b"CMAP", b""))
    else:
        cycles = [cycle for name, body in chunks if (cycle := _cycle(name, body))]
        picture = _with_colours(picture, header, named, view, cycles, amiga=kind != "PBM ")
    if kind == "PBM ":
        return picture
    _check_signature(picture)
    if b"RAST" in named and header.planes <= 4:
        mode = "medium" if header.planes <= 2 and header.width > 320 else "low"
        return replace(picture, home=("ste", mode))
    return replace(picture, home=_home(picture, header, view))


def _deep(picture: Picture, channels: list[Bytes], planes: int, colour_map: bytes) -> Picture:
    if planes >= 24:
        alpha = channels[3] if planes == 32 and channels[3].any() else picture.alpha
        return replace(picture, pixels=np.dstack(channels[:3]), alpha=alpha)
    values = sum(
        (channel.astype(np.uint32) << 8 * at for at, channel in enumerate(channels)), np.uint32(0)
    )
    if colour_map and planes <= 16:
        return replace(picture, pixels=palette_of(colour_map, 1 << planes)[values])
    if planes % 3:
        raise ConsoleError(f"damaged: {planes} planes are neither a palette's nor true colour")
    bits = planes // 3
    top = (1 << bits) - 1
    if planes == 21:  # NewTek's: red, green and blue take turns, from the top bit down
        turns = values
        values = np.zeros_like(turns)
        for plane in range(planes):
            values |= (turns >> plane & 1) << plane % 3 * bits + bits - 1 - plane // 3
    levels = [((values >> channel * bits & top) * 255 + top // 2) // top for channel in range(3)]
    return replace(picture, pixels=np.dstack(levels).astype(np.uint8))


def _with_colours(
    picture: Picture,
    header: Header,
    named: dict[bytes, bytes],
    view: int,
    cycles: list[Cycle],
    amiga: bool,
) -> Picture:
    colour_map = named.get(b"CMAP", b"")
    by_row = [name for name in named if name in row_palettes.CHUNKS]
    planes, stored = header.planes, len(colour_map) // 3
    six = amiga and planes == 6
    # Before CAMG, only the size of the palette told what six planes meant.
    unstated = not view or (not view & HALF_BRIGHT and picture.pixels.max() >= 16)
    held = (amiga and view & HAM and planes >= 5) or (six and stored == 16 and unstated)
    ham = planes + planes % 2 if held else 0
    half_bright = six and not ham and bool(view & HALF_BRIGHT or stored == 32)
    entries = 1 << ham - 2 if ham else 32 if half_bright else 1 << planes
    palette = palette_of(colour_map, entries)
    if not stored:
        palette = np.linspace((0, 0, 0), (255, 255, 255), entries).round().astype(np.uint8)
    elif (stored if by_row else entries) <= 32 and not header.flags & FULL_PALETTE:
        palette = palette if (palette & 15).any() else palette | palette >> np.uint8(4)
    rows = palette[None]
    for name in by_row[-1:]:
        laced = bool(view & LACE)
        changes = row_palettes.changes_in(name, named[name], header.height, planes, laced)
        rows = row_palettes.applied(changes, palette, header.height)
    if half_bright:  # ECS halves its 4 bits; AGA its 8, as other readers of row palettes do
        halves = rows >> 1 if by_row or (rows % 17).any() else (rows >> 5) * np.uint8(17)
        rows = np.concatenate([rows, halves], axis=1)
    moving = running(cycles, entries)[:MAX_CYCLES]
    return replace(picture, ham=ham, half_bright=half_bright, cycles=moving).with_rows(rows)


def _cycle(name: bytes, body: bytes) -> Cycle | None:
    if name == b"CRNG" and len(body) >= 8:
        rate, flags, first, last = struct.unpack_from(">2xhHBB", body)
        if flags in (ACTIVE, ACTIVE | REVERSE) and rate > _IDLE_RATE:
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
    machine = "aga" if too_deep or (picture.palettes % 17).any() else "ecs"
    return machine, special or ("hires" if wide else "lores")


_UNSUPPORTED = {b"CMYK": "printer's colours", b"DCOL": "direct colour"}
_XBMI_CMYK = (b"\0\4", b"\0\5")
_HAM_E = bytes.fromhex("a2f584dc6db07f")


def _check_chunks(chunks: list[tuple[bytes, bytes]]) -> None:
    """Refuses pictures whose planes and palette are not what the monitor showed."""
    names = {name for name, _ in chunks}
    for name, body in chunks:
        if name == b"CLUT" and body[8:] != bytes(range(256)):
            raise ConsoleError("a colour look-up table (CLUT) is not supported")
        if name == b"XBMI" and body[:2] in _XBMI_CMYK:
            raise ConsoleError("printer's colours (XBMI) are not supported")
        if name in _UNSUPPORTED and b"CMAP" not in names:
            raise ConsoleError(
                f"a picture in {_UNSUPPORTED[name]} ({name.decode()}) is not supported"
            )


def _check_signature(picture: Picture) -> None:
    """Refuses pictures for the HAM-E and DCTV adapters, which a code in the first row marks."""
    if picture.palette is None or not picture.indexed or picture.size[0] < 256:
        return
    red, green, blue = picture.palette[picture.pixels[0, :256]].T
    lines = np.column_stack([red >> 7, green >> 7, blue >> 7, blue >> 4 & 1])
    if np.packbits(lines).tobytes().startswith(_HAM_E):
        raise ConsoleError("a picture for the HAM-E box is not supported")
    register, signature = 125, [0]
    for _ in range(255):
        signature.append(~register & 1)
        register = (register ^ 390 * (register & 1)) >> 1
    if lines[:, 3].tolist() == signature:
        raise ConsoleError("a picture for the DCTV box is not supported")
