"""Writes ILBM, which can hold every kind of picture."""

import struct
from fractions import Fraction

import numpy as np

from . import iff, row_palettes
from .iff_chunks import HEADER, MASK_PLANE, TRANSPARENT_COLOUR
from .packing import pack_runs, to_planes
from .picture import Bytes, Cycle, Picture


def write(picture: Picture) -> bytes:
    alpha = picture.alpha
    if alpha is not None and (alpha % 255).any():
        palette, channels, alpha = None, [*np.moveaxis(picture.rgb(), 2, 0), alpha], None
    else:
        picture = picture.with_palette() or picture if picture.palette is None else picture
        palette = picture.palette
        channels = [*np.moveaxis(picture.pixels, 2, 0)] if palette is None else [picture.pixels]
    depth = 8 if palette is None else picture.ham or max(len(palette) - 1, 1).bit_length()
    layers = [to_planes(channel, depth) for channel in channels]
    masking, transparent = _masking(picture, alpha)
    if alpha is not None and masking == MASK_PLANE:
        layers.append(to_planes(alpha, 1))
    shape = Fraction(picture.aspect).limit_denominator(48)
    header = HEADER.pack(
        *picture.size,
        *(depth * len(channels), masking, 1, iff.FULL_PALETTE, transparent),
        *shape.as_integer_ratio(),
    )
    chunks = [_chunk(b"BMHD", header[:-4] + struct.pack(">HH", *picture.size))]
    if palette is not None:
        entries = 32 if picture.half_bright else len(palette) if picture.ham else 1 << depth
        chunks.append(_chunk(b"CMAP", palette[:entries].tobytes().ljust(3 * entries, b"\0")))
        chunks.append(_chunk(b"CAMG", _view(picture).to_bytes(4)))
        chunks += map(_range, picture.cycles)
        if picture.row_palettes is not None:
            chunks.append(_changes(picture.row_palettes[:, :entries]))
    chunks.append(_chunk(b"BODY", pack_runs(np.concatenate(layers, axis=1))))
    return _chunk(b"FORM", b"ILBM" + b"".join(chunks))


def _masking(picture: Picture, alpha: Bytes | None) -> tuple[int, int]:
    if alpha is None or alpha.all():
        return 0, 0
    if picture.palette is not None and not picture.ham:
        index = int(picture.pixels.flat[alpha.argmin()])
        if np.array_equal(picture.pixels == index, alpha == 0):
            return TRANSPARENT_COLOUR, index
    return MASK_PLANE, 0


def _view(picture: Picture) -> int:
    special = iff.HAM if picture.ham else iff.HALF_BRIGHT * picture.half_bright
    wide = picture.home[1] == "hires" if picture.home else False
    wide |= not special and picture.size[0] >= 640
    laced = picture.aspect * (2 if wide else 1) > 1.4
    return special | iff.HIRES * wide | iff.LACE * laced


def _range(cycle: Cycle) -> bytes:
    rate = min(max(round(abs(cycle.rate) / iff.RATE_UNIT), 37), 0x7FFF)
    flags = iff.ACTIVE | iff.REVERSE * (cycle.rate < 0)
    return _chunk(b"CRNG", struct.pack(">2xHHBB", rate, flags, cycle.first, cycle.last))


def _changes(palettes: Bytes) -> bytes:
    changed = (palettes != np.concatenate([palettes[:1], palettes[:-1]])).any(axis=2)
    counts, (rows, entries) = changed.sum(axis=1), changed.nonzero()
    records = np.zeros(len(rows), row_palettes.BIG_CHANGE)
    records["entry"], records["rbg"] = entries, palettes[changed][:, (0, 2, 1)]
    lines = [
        len(each).to_bytes(2) + each.tobytes()
        for each in np.split(records, counts.cumsum())
        if len(each)
    ]
    totals = len(lines), entries.min(), entries.max(), counts.max(), len(records)
    header = row_palettes.PCHG_HEADER.pack(0, row_palettes.BIG, 0, len(palettes), *totals)
    mask = np.packbits(np.pad(counts > 0, (0, -len(counts) % 32))).tobytes()
    return _chunk(b"PCHG", header + mask + b"".join(lines))


def _chunk(name: bytes, body: bytes) -> bytes:
    return name + len(body).to_bytes(4) + body + bytes(len(body) % 2)
