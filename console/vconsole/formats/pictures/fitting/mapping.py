"""Gives a picture the colours of a mode, pixel for pixel."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ....blitter.dither import BAYER
from ....hardware.video.kernels import Decoding
from ....hardware.video.modes import Mode
from ....hardware.video.palette_registers import MAX_WRITES
from ....hardware.video.palettes import Fields, Register, narrow, nearest, widen
from .. import ham
from ..picture import Bytes, Cycle, Picture, changing, packed
from . import colours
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
        levels = _ordered(rgb, (5, 6, 5))
        return Fitted(mode, Picture("", (levels << (3, 2, 3) | levels >> (2, 4, 2)).astype("u1")))
    values: list[Register]
    if kind.settings:
        sample = Sample(rgb, 256)
        values = [min(kind.settings, key=lambda value: sample.cost(_shown([value], mode)))]
    else:
        values = _encoded(_chosen(rgb, mode), mode)
    palette, bits = _shown(values, mode), HAM_BITS.get(mode.decoding, 0)
    pixels = _hold_and_modify(rgb, palette, bits) if bits else _diffused(rgb, palette)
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
        brightness[first : last + 1] += 256  # flashes and stripes would be distracting
    picture = replace(picture, half_bright=_halves(mode)).with_rows(palettes)
    border = int(brightness[: len(rows[0]) if len(rows) > 1 else None].argmin())
    return Fitted(mode, picture, tuple(rows[0]), 0 if picture.ham else border)


_BAYER = (BAYER - 7.5) / 16
_CARRIED = np.array([0.92, 0.8, 0.8], np.float32) / 16
"""Passing on only part of the error keeps flat areas clean, and stops colours from smearing."""


def _diffused(rgb: Bytes, palette: Bytes) -> Bytes:
    """Floyd and Steinberg's dither, taking at once all pixels that do not depend on each other."""
    height, width, _ = rgb.shape
    shown, rows = perceived(palette), np.arange(height)
    pixels = np.empty((height, width), np.uint8)
    pending = np.zeros((4, height + 1, 3), np.float32)
    for wave in range(width + 2 * height - 2):
        top, bottom = max((wave - width + 2) // 2, 0), min(wave // 2 + 1, height)
        ys = rows[top:bottom]
        xs = wave - 2 * ys
        wanted = perceived(rgb[ys, xs]) + pending[wave % 4, top:bottom]
        pending[wave % 4] = 0
        pixels[ys, xs] = found = nearest(wanted, shown)
        error = (wanted - shown[found]) * _CARRIED
        pending[(wave + 1) % 4, top:bottom] += 7 * error
        for ahead, share in ((1, 3), (2, 5), (3, 1)):
            pending[(wave + ahead) % 4, top + 1 : bottom + 1] += share * error
    return pixels


def _ordered(rgb: Bytes, bits: tuple[int, int, int], strength: float = 0.8) -> Bytes:
    """Levels of so many bits for each channel. A colour that they hold exactly stays flat."""
    height, width, _ = rgb.shape
    noise = np.tile(_BAYER * strength, (height // 4 + 1, width // 4 + 1))[:height, :width, None]
    tops = (1 << np.array(bits)) - 1
    levels: Bytes = (rgb * (tops / 255) + noise).round().clip(0, tops).astype(np.uint8)
    return levels


def _hold_and_modify(rgb: Bytes, palette: Bytes, bits: int) -> Bytes:
    """HAM codes: at each pixel, the one change that comes nearest to the colour wanted."""
    height, width, _ = rgb.shape
    levels = _ordered(rgb, (4, 4, 4), 0.7) if bits == 6 else rgb >> np.uint8(2)
    wanted = perceived(levels * np.uint8(17) if bits == 6 else rgb)
    # Looking a pixel ahead picks the entry, or the order of changes, that leaves less fringe.
    wanted[:, :-1] += (wanted[:, 1:] - wanted[:, :-1]) * 0.2
    shown, rows, channels = perceived(palette), np.arange(height), np.eye(3, dtype=bool)
    controls = np.array([0, *ham.CONTROL_OF_GUN], np.uint8) << bits - 2
    codes, held = np.empty((height, width), np.uint8), np.tile(palette[0], (height, 1))
    for x in range(width):
        entry = nearest(wanted[:, x], shown).astype(np.uint8)
        changes = np.where(channels, ham.modified(held, levels[:, x], bits)[:, None], held[:, None])
        options = np.concatenate([palette[entry][:, None], changes], axis=1)
        best = ((perceived(options) - wanted[:, x, None]) ** 2).sum(axis=2).argmin(axis=1)
        codes[:, x] = controls[best] | np.column_stack([entry, levels[:, x]])[rows, best]
        held = options[rows, best]
    return codes
