"""Seamless sheets of ground, liquids and masonry, and the noise that shapes their edges."""

import numpy as np

from ...view.landscape import catalogue as at
from ...view.ramps import CYCLED, EARTH, GRASS, LAVA, LEAF, SLATE, STONE, WATER
from ..banks import Anchored
from .sketch import Field, Sketch, cells, moved, noise, scatter

_TURFS = ((GRASS, 9), (GRASS, 6), (GRASS, 10), (GRASS, 9), (LEAF, 7), (SLATE, 5))
_TRACKS = (10, 7, 11, 9, 5, 5)
_BLADES = (
    ((0, 0), (-1, -1), (2, 0), (3, -1)),
    ((0, 0), (0, -1), (2, 0), (2, -1), (2, -2)),
    ((0, 0), (-1, -1), (1, -1)),
    ((0, 0), (0, -1)),
)


def floor_entries() -> dict[int, Anchored]:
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


_SIDE = 64
_WALLS = ((STONE, 11), (STONE, 8), (EARTH, 9), (STONE, 12), (STONE, 10), (SLATE, 11))


def masonry_entries() -> dict[int, Anchored]:
    sheets = {at.THATCH: _thatch(), at.PLASTER: _plaster(), at.DECK_DOWN: _planks()}
    for style in range(6):
        sheets[at.FLAGSTONES + style] = _paving(style)
        sheets[at.WALL_TOP + style] = _wall_top(style)
        sheets[at.WALL_FACE + style] = _wall_face(style)
    return sheets | {at.DECK_ACROSS: (_planks()[0].T, 0, 0)}


def _courses(width: int, height: int, stagger: int) -> Field:
    """The number of the block at each pixel."""
    y, x = np.mgrid[:_SIDE, :_SIDE]
    blocks: Field = y // height * 16 + (x + y // height * stagger) % _SIDE // width
    return blocks


def _cobbles(across: int, down: int) -> Field:
    return cells(scatter(across, _SIDE, across, down), _SIDE, across / down)[0]


def _laid(blocks: Field, ramp: int, shade: float | Field, relief: float) -> Sketch:
    """Blocks with lit upper edges, dark joints, and each a tone of its own."""
    sheet = Sketch(_SIDE, _SIDE)
    tones = np.random.default_rng(ramp).choice((-1, 0, 0, 0, 1), 512)[blocks]
    pitted = noise(31, _SIDE, 2.5) + 0.6 * noise(32, _SIDE, 12) > 1.75
    joint = (blocks != moved(blocks, -1, 0)) | (blocks != moved(blocks, 0, -1))
    lit = moved(joint, 0, 1) | moved(joint, 1, 0)
    sheet.paint(True, ramp, shade + tones - pitted + lit * np.ceil(relief / 2))
    sheet.paint(joint, ramp, shade - relief)
    return sheet


def _overgrow(sheet: Sketch, ramp: int, shade: int, bare: float, tall: float = 1) -> None:
    moss = noise(33, _SIDE, 9, tall) + 0.5 * noise(34, _SIDE, 2) > bare
    sheet.shade -= 2 * (moved(moss, 0, 1) & ~moss)
    sheet.paint(moss, ramp, shade + 2.0 * ~moved(moss, 0, 1) - (noise(35, _SIDE, 2) > 0.5))


def _paving(style: int) -> Anchored:
    slabs = _courses(16, 16, 0)
    split = np.random.default_rng(3).integers(0, 5, 64)[slabs]
    halves = (_courses(16, 8, 0), _courses(8, 16, 0), _courses(8, 8, 0))
    mixed = slabs * 4 + np.select(
        [split == 0, split == 1, split == 2],
        [halves[0] // 16 % 2, halves[1] % 2, halves[2] % 2 + halves[2] // 16 % 2 * 2],
    )
    if style == at.KEEP:
        y, x = np.mgrid[:_SIDE, :_SIDE]
        u, v = (x + y) // 16, (x - y) // 16
        blocks = (u + v) % 8 * 8 + (u - v) % 8
        sheet = _laid(blocks % 2, SLATE, 5 + (u + v) % 2 * 2, 1)
        sheet.shade += (x + 2 * y + 5 * noise(36, _SIDE, 10)) % 32 < 1
    elif style == at.DUNGEON:
        sheet = _laid(mixed, STONE, 4, 2)
    elif style == at.RUINS:
        sheet = _laid(mixed, STONE, 7, 2)
        joints = (mixed != moved(mixed, -1, 0)) | (mixed != moved(mixed, 0, -1))
        sheet.paint(joints, LEAF, np.where(noise(37, _SIDE, 10) > 0.2, 11, 5))
    elif style == at.LAKE:
        sheet = _laid(_courses(16, 8, 8), STONE, 10, 2)
    else:
        sheet = _laid(_cobbles(7, 8), STONE, 9 if style == at.MEADOW else 6, 2)
    return sheet.done()


def _wall_top(style: int) -> Anchored:
    blocks = _cobbles(8, 10) if style <= at.FOREST else moved(_courses(16, 8, 8), 4, 2)
    sheet = _laid(blocks, *_WALLS[style], 3 if style <= at.FOREST else 2)
    if style in (at.FOREST, at.RUINS):
        _overgrow(sheet, GRASS, 8, 0 if style == at.FOREST else 1.1)
    return sheet.done()


def _wall_face(style: int) -> Anchored:
    """A band for each row of tiles, with the face in the lowest `WALL_HEIGHT` rows of it."""
    ramp, shade = _WALLS[style]
    blocks = _cobbles(8, 14) if style <= at.FOREST else _courses(8, 4, 4)
    if style == at.RUINS:
        blocks = _courses(16, 4, 6)
    sheet = _laid(blocks, ramp, shade * 0.55 + 0.5, 4)
    row = sheet.y % 16
    sheet.shade -= 2.0 * (row == 16 - at.WALL_HEIGHT) + (row > 11)
    if style in (at.FOREST, at.RUINS, at.DUNGEON):
        _overgrow(sheet, LEAF, 7 if style == at.DUNGEON else 9, 1.3, 2)
    return sheet.done()


def _thatch() -> Anchored:
    sheet = Sketch(_SIDE, _SIDE)
    straw = noise(40, _SIDE, 1.2, 5)
    depth = (sheet.y + np.round(0.7 * noise(41, _SIDE, 3, 4))) % 8
    sheet.paint(True, EARTH, 10.4 + 0.8 * straw + 0.3 * depth - 2.4 * (depth == 0))
    return sheet.done()


def _plaster() -> Anchored:
    """The front of a cottage: a timber frame on a stone footing."""
    sheet = Sketch(32, 18)
    sheet.paint(True, STONE, 15 - 1.0 * (noise(42, 32, 3)[:18] > 0.8))
    sheet.paint((sheet.x % 16 == 0) | (sheet.y == 13), EARTH, 5)
    sheet.paint(sheet.x % 16 == 15, EARTH, 3)
    sheet.paint(sheet.y > 13, STONE, 8 - 3.0 * ((sheet.x + sheet.y // 2 * 2) % 4 == 0))
    sheet.shade -= np.maximum(5 - 1.5 * sheet.y, 0) * np.where(sheet.ramp == STONE, 1.4, 0.4)
    return sheet.done()


def _planks() -> Anchored:
    sheet = Sketch(_SIDE, _SIDE)
    tones = np.random.default_rng(43).integers(7, 10, 16)[sheet.y // 4]
    sheet.paint(True, EARTH, tones + (sheet.y % 4 == 0) - 1.0 * (noise(44, _SIDE, 8, 0.1) > 0.9))
    sheet.paint(sheet.y % 4 == 3, EARTH, 4)
    return sheet.done()
