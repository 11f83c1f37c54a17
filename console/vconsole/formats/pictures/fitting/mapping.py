"""Gives a picture the colours of a mode, pixel for pixel."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ....hardware.video.kernels import Decoding
from ....hardware.video.modes import Mode
from ....hardware.video.palettes import Fields, Register, narrow, nearest, widen
from ....hardware.video.raster import MAX_WRITES
from ..picture import Bytes, Cycle, Picture, changing, packed
from . import colours, dither
from .colours import Sample, perceived
from .fitted import Fitted, registers_of

HAM_BITS = {Decoding.HAM6: 6, Decoding.HAM8: 8}
_FEW = 16
"""With no more colours than this, they are chosen for how well they mix."""


def kept(picture: Picture, mode: Mode) -> Fitted | None:
    """With its own pixels and a register for each of its colours, if the mode has enough."""
    kind, palette = mode.palette, picture.palette
    if kind is None or palette is None or picture.ham != HAM_BITS.get(mode.decoding, 0):
        return None
    if kind.settings:
        return _in_a_setting(picture, mode) if picture.indexed else None
    rows = palette[None] if picture.row_palettes is None else picture.row_palettes
    count = len(registers_of(mode))
    as_it_is = picture.ham or (picture.half_bright and _halves(mode))
    if not as_it_is and (used := picture.used())[-1] >= count:
        if len(used) > count:
            return None
        place = np.zeros(256, np.uint8)
        place[used] = range(len(used))
        cycles = tuple(
            Cycle(int(place[first]), int(place[last]), rate)
            for first, last, rate in picture.cycles
            if first in used
        )
        picture = replace(picture, pixels=place[picture.pixels], cycles=cycles)
        rows = rows[:, used]
    cycles = tuple(each for each in picture.cycles if each.last < count)
    if picture.size[0] < mode.width or picture.size[1] < mode.height:
        rows = np.pad(rows, ((0, 0), (0, 1), (0, 0)))  # black for the border, if there is room
    rows = rows[:, np.arange(count) % rows.shape[1]] if _halves(mode) else rows[:, :count]
    changes = (rows[1:] != rows[:-1]).any(axis=2).sum(axis=1)
    if np.sort(changes)[-mode.height :].sum() + count + 2 > MAX_WRITES:
        return None
    values = [_encoded(row, mode) for row in rows]
    return _fitted(replace(picture, cycles=cycles), mode, *values)


def refitted(rgb: Bytes, mode: Mode) -> Fitted:
    """With a palette chosen for it, and dithered."""
    kind, rgb = mode.palette, colours.greyed(rgb) if mode.mono else rgb
    if kind is None:
        levels = dither.ordered(rgb, (5, 6, 5))
        return Fitted(mode, Picture("", (levels << (3, 2, 3) | levels >> (2, 4, 2)).astype("u1")))
    values: list[Register]
    if kind.settings:
        sample = Sample(rgb, 256)
        values = [min(kind.settings, key=lambda value: sample.cost(_shown([value], mode)))]
    else:
        values = _encoded(_chosen(rgb, mode), mode)
    palette, bits = _shown(values, mode), HAM_BITS.get(mode.decoding, 0)
    pixels = dither.hold_and_modify(rgb, palette, bits) if bits else dither.diffused(rgb, palette)
    return _fitted(Picture("", pixels, ham=bits), mode, values)


def _chosen(rgb: Bytes, mode: Mode) -> Bytes:
    count, snap = len(registers_of(mode)), partial(_snapped, mode=mode)
    sample, held = Sample(rgb, 4096), mode.decoding in HAM_BITS
    bordered = count >= _FEW and (rgb.shape[0] < mode.height or rgb.shape[1] < mode.width)
    black = np.zeros((int(held or bordered), 3), np.uint8)
    chosen = np.concatenate([black, colours.clustered(sample, count - len(black), snap)])
    if held or count > _FEW or np.isin(packed(sample.rgb), packed(chosen)).all():
        return np.resize(chosen, (count, 3)) if _halves(mode) else chosen
    options = _gamut(mode) if _is_small(mode) else colours.clustered(sample, 64, snap)
    start = np.resize(chosen, (count, 3))
    return colours.spread_for_dither(Sample(rgb, 400), start, options, fixed=len(black))


def _is_small(mode: Mode) -> bool:
    return bool(mode.palette and mode.palette.gamut)


def _gamut(mode: Mode) -> Bytes:
    assert mode.palette
    return np.array([mode.palette.decode(value) for value in mode.palette.gamut], np.uint8)


def _snapped(rgb: Bytes, mode: Mode) -> Bytes:
    if _is_small(mode):
        gamut = _gamut(mode)
        return gamut[nearest(perceived(rgb), perceived(gamut))]
    assert mode.palette
    bits = mode.palette.depth if isinstance(mode.palette, Fields) else mode.palette.bits
    return np.array([widen(narrow(level, bits), bits) for level in range(256)], np.uint8)[rgb]


def _encoded(palette: Bytes, mode: Mode) -> list[Register]:
    assert mode.palette
    return [mode.palette.encode((red, green, blue)) for red, green, blue in palette.tolist()]


def _shown(values: Sequence[Register], mode: Mode) -> Bytes:
    """The colour of each pixel value, as far as these registers go."""
    assert mode.palette
    shown = {
        pixel: colour
        for register, value in zip(registers_of(mode), values, strict=False)
        for pixel, colour in mode.palette.shown(register, value)
    }
    return np.array([shown[pixel] for pixel in range(len(shown))], np.uint8)


def _halves(mode: Mode) -> bool:
    return isinstance(mode.palette, Fields) and mode.palette.half_bright


def _in_a_setting(picture: Picture, mode: Mode) -> Fitted | None:
    """Where one register decides every colour, only an exact match will do."""
    assert mode.palette
    assert picture.palette is not None
    wanted, used = packed(picture.palette), picture.used()
    offers = {value: packed(_shown([value], mode)) for value in mode.palette.settings}
    serving = [value for value, offer in offers.items() if np.isin(wanted[used], offer).all()]
    if not serving:
        return None
    value = max(serving, key=lambda each: np.array_equal(offers[each], wanted[: mode.pixel_values]))
    place = (wanted[:, None] == offers[value]).argmax(axis=1).astype(np.uint8)
    return _fitted(replace(picture, pixels=place[picture.pixels], cycles=()), mode, [value])


def _fitted(picture: Picture, mode: Mode, *rows: list[Register]) -> Fitted:
    """With the values of the registers: for all rows, or for each."""
    palettes = np.array([_shown(values, mode) for values in rows])
    brightness = perceived(palettes)[..., 0].max(axis=0) + 256 * changing(palettes)
    for first, last, _ in picture.cycles:
        brightness[first : last + 1] += 256  # flashes and stripes would tire the eye
    picture = replace(picture, half_bright=_halves(mode)).with_rows(palettes)
    border = int(brightness[: len(rows[0]) if len(rows) > 1 else None].argmin())
    return Fitted(mode, picture, tuple(rows[0]), 0 if picture.ham else border)
