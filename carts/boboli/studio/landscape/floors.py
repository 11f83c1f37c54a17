"""Sheets of grass, earth, sand, carpet, water and lava, and the noise that shapes their edges."""

import numpy as np

from ...ramps import CYCLED, EARTH, GRASS, LAVA, LEAF, SLATE, WATER
from ...view.landscape import catalogue as at
from ..banking import Anchored
from .sketch import Field, Sketch, cells, moved, noise, scatter

_TURFS = ((GRASS, 9), (GRASS, 6), (GRASS, 10), (GRASS, 9), (LEAF, 7), (SLATE, 5))
_TRACKS = (10, 7, 11, 9, 5, 5)
_BLADES = (
    ((0, 0), (-1, -1), (2, 0), (3, -1)),
    ((0, 0), (0, -1), (2, 0), (2, -1), (2, -2)),
    ((0, 0), (-1, -1), (1, -1)),
    ((0, 0), (0, -1)),
)


def entries() -> dict[int, Anchored]:
    grain = np.random.default_rng(1).integers(1, 256, (128, 128), np.uint8)
    return {
        **{at.TURF + style: _turf(style) for style in range(6)},
        **{at.TRACK + style: _track(style) for style in range(6)},
        at.SAND: _sand(),
        at.CARPET: _carpet(),
        at.WATER: _water(),
        at.LAVA: _lava(),
        at.WOBBLE: _levels(noise(2, 128, 9) + 0.45 * noise(3, 128, 3)),
        at.DRIFT: _levels(noise(4, 128, 22)),
        at.GRAIN: (grain, 0, 0),
        at.CLOUDS: _levels(noise(5, 192, 44, 0.7) + 0.25 * noise(6, 192, 10)),
    }


def _levels(field: Field) -> Anchored:
    return np.clip(128 + 48 * field, 1, 255).astype(np.uint8), 0, 0


def _turf(style: int) -> Anchored:
    sheet = Sketch(128, 128)
    sheet.paint(True, *_TURFS[style])
    if style == at.RUINS:
        dry = noise(7, 128, 20, 0.7) + 0.7 * noise(8, 128, 1.5, 2)
        sheet.paint(dry < -0.7, GRASS, 8)
        sheet.paint(dry > 1.1, EARTH, 9)
    lush = noise(10 + style, 128, 16)
    for number, (x, y) in enumerate(scatter(style, 128, 17, 19)):
        thickness = lush[y % 128, x % 128]
        if abs(thickness) < 0.35 and number % 3:
            continue
        for dx, dy in _BLADES[number * 7 // 3 % 4]:
            sheet.dab(x + dx, y + dy, (2 if dy else 1) if thickness > 0 else (-1 if dy else -2))
    return sheet.done()


def _track(style: int) -> Anchored:
    sheet = Sketch(64, 64)
    worn = noise(20, 64, 9, 0.5) + 0.5 * noise(21, 64, 1.5)
    sheet.paint(True, EARTH, _TRACKS[style] - 1.0 * (worn > 0.9))
    for number, (x, y) in enumerate(scatter(style, 64, 6, 6)):
        for dx in range(1 + number % 3 // 2):
            sheet.dab(x + dx, y, 2)
            sheet.dab(x + dx, y + 1, -2)
    return sheet.done()


def _sand() -> Anchored:
    sheet = Sketch(64, 64)
    crest = (sheet.y + sheet.x / 8 + 1.6 * noise(22, 64, 12)) % 8 < 1
    crest &= noise(23, 64, 9) > -0.1
    sheet.paint(True, EARTH, 13 - 1.0 * crest + moved(crest, 0, -1))
    for x, y in scatter(24, 64, 6, 6):
        sheet.dab(x, y, -2)
    return sheet.done()


def _carpet() -> Anchored:
    sheet = Sketch(16, 16)
    diamond = abs(sheet.x - 8) + abs(sheet.y - 8)
    sheet.paint(True, LAVA, 4 - 1.0 * (diamond == 8) + (diamond == 3) - (diamond < 3))
    sheet.paint(diamond == 0, EARTH, 11)
    return sheet.done()


def _water() -> Anchored:
    """Wavelets, each numbered along its length so that a glint runs down it."""
    sheet = Sketch(128, 128)
    sheet.paint(True, WATER, 4)
    random = np.random.default_rng(25)
    for x, y in scatter(26, 128, 8, 17):
        length, phase = int(random.integers(5, 12)), int(random.integers(8))
        for step in range(length):
            dip = round(1.3 * np.sin(np.pi * step / (length - 1)))
            sheet.shade[(y + dip) % 128, (x + step) % 128] = CYCLED[(phase + step // 3) % 8]
            if 1 < step < length - 2:
                sheet.shade[(y + dip + 1) % 128, (x + step + 1) % 128] = 3
    return sheet.done()


def _lava() -> Anchored:
    """Plates of crust, with pulses of heat that run between them."""
    sheet = Sketch(64, 64)
    plate, gap = cells(scatter(27, 64, 4, 5), 64, 0.8)
    gap = gap - 0.9 * noise(28, 64, 8)
    flow = (sheet.x + sheet.y) / 8 + 1.6 * noise(29, 64, 14)
    sheet.paint(True, LAVA, CYCLED[0] + np.floor(flow) % 8)
    crust = np.where(plate % 4 > 0, gap, 0)
    sheet.paint(crust > 2.2, LAVA, 7)
    sheet.paint(crust > 3.2, LAVA, 5)
    sheet.paint(crust > 4.4, LAVA, 2 + 1.0 * (noise(30, 64, 2) > 0.7))
    sheet.paint((crust > 4.4) & (moved(crust, 0, -1) <= 4.4), LAVA, 1)
    return sheet.done()
