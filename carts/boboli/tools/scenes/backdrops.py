"""The view across the lake at dusk, in the storm and at dawn, and the champions' hall."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ...assets.formats import Pixels
from ...view import ramps
from ...view.catalogue import ALCOVES
from ...view.ramps import BLACK, BLUE, CYCLED, GOLD, GREY, LAVA, RED, SLATE, SLIME, STONE, WOOD, ink
from .brush import (
    Field,
    Mask,
    Point,
    X,
    Y,
    blank,
    box,
    grown,
    moved,
    noise,
    paint,
    polygon,
    relief,
    run,
    skyline,
)

HORIZON = 130
SUN_X = 104


def sky(canvas: Pixels, inks: Sequence[int], sun_y: int, cloudiness: float, seed: int) -> None:
    """`inks` run from the zenith to the sun. Clouds are lit from beneath."""
    distance = np.hypot((X - SUN_X) / 2.4, Y - sun_y)
    light = 0.66 * (Y / HORIZON) ** 1.7 + 0.3 * np.exp(-distance / 26)
    vapour = noise(seed, 70, 11, 4, X + Y * 1.5) + cloudiness - abs(Y - 80) / 190
    underside = np.clip((vapour - np.roll(vapour, -2, axis=0)) * 4, -0.5, 1)
    light += np.clip(vapour * 9, 0, 1) * (0.2 * underside - 0.09)
    light[np.hypot(X - SUN_X, Y - sun_y) < 10.5] = 1
    paint(canvas, Y < HORIZON, inks, light)


def mountains(canvas: Pixels, far: Sequence[int], near: Sequence[int]) -> None:
    peaks = [(0, 100), (26, 88), (50, 104), (66, 100), (100, 124), (122, 120), (146, 106)]
    peaks += [(190, 114), (238, 92), (262, 102), (292, 84), (320, 98)]
    below = skyline(peaks, 3, 4)
    gullies = relief(-abs(noise(4, 15, 30, 3, X + 5 * noise(5, 20, 9))))
    paint(canvas, (below > 0) & (Y < HORIZON), far, 0.3 + 2 * gullies + (Y - 100) / 90)
    below = skyline([(0, 112), (50, 119), (96, 130), (130, 127), (230, 118), (320, 110)], 6, 2, 4)
    paint(canvas, (below > 0) & (Y < HORIZON), near, 0.7 - below / 16 + 0.3 * noise(7, 4, 2))


def lake(canvas: Pixels, darker: Pixels, glitter: int, ripples: int) -> None:
    """Mirrors what is above. The two ramps are those whose cycling makes it shimmer."""
    depth = Y - HORIZON
    sway = noise(8, 26, 1.1, 2) * (1.5 + depth / 9)
    rows = np.clip(HORIZON - 1 - depth * 1.25, 0, HORIZON - 1).astype(int)
    mirrored = darker[canvas[rows, np.clip(X + sway, 0, 319).astype(int)]]
    canvas[depth >= 0] = mirrored[depth >= 0]
    phase = CYCLED[0] + (noise(9, 22, 1, 1) * 9 + X / 7).astype(int) % len(CYCLED)
    crests = noise(10, 11, 0.9, 2)
    path = np.exp(-(((X - SUN_X) / (9 + abs(depth) / 4)) ** 2))
    for ramp, where in (
        (ripples, crests > 0.68 - depth / 420),
        (glitter, crests > 1.1 - path * 1.3),
    ):
        where &= depth >= 1
        canvas[where] = (ink(ramp, 0) + phase)[where]


def rock(canvas: Pixels, where: Mask, inks: Sequence[int], rim: int, light: Field) -> None:
    facets = -abs(noise(11, 11, 19, 3, X + Y * 0.3)) + 0.3 * noise(12, 5, 4, 2)
    paint(canvas, where, inks, light + 1.9 * relief(facets))
    canvas[where & ~(moved(where, 1, 0) & moved(where, 0, 1))] = rim


def fir(canvas: Pixels, foot: Point, height: float, inks: Sequence[int]) -> None:
    x, y = foot
    tiers = max(int(height / 6), 3)
    for tier in range(tiers, 0, -1):
        bottom, reach = y - height * (1 - tier / tiers), 1 + height * 0.2 * tier / tiers
        top = bottom - 1.9 * height / tiers
        bough = polygon((x, top), (x + reach, bottom), (x, bottom - 1), (x - reach, bottom))
        paint(canvas, bough, inks, 0.35 - (X - x) / reach * 0.45 + 0.4 * noise(13, 2, 2, 1))


KEEP_X, KEEP_FOOT = 186, 111
# From back to front: the offset, width and height of each tower, and the height of its spire.
_TOWERS = ((-9, 7, 25, 9), (11, 7, 29, 9), (1, 11, 31, 13), (0, 36, 13, 0), (-20, 9, 18, 10))
_TOWERS_IN_FRONT = ((21, 9, 16, 10), (-2, 13, 17, 0))


def crag(canvas: Pixels, inks: Sequence[int], rim: int) -> None:
    outline = [(-58, 134), (-44, 126), (-34, 122), (-27, 109), (27, 109), (33, 119), (58, 134)]
    below = skyline([(KEEP_X + x, y) for x, y in outline], 14, 2.5, 5)
    where = (below > 0) & (Y < HORIZON) & (abs(X - KEEP_X) < 58)
    rock(canvas, where, inks, rim, 0.36 - (X - KEEP_X) / 130)


def keep(canvas: Pixels, inks: Sequence[int], rim: int, ruined: bool = False) -> None:
    standing = skyline([(160, 99), (172, 96), (184, 84), (194, 94), (212, 102)], 15, 4, 3) > 0
    whole = canvas.copy()
    for number, (offset, width, height, spire) in enumerate(_TOWERS + _TOWERS_IN_FRONT):
        _tower(whole, inks, rim, KEEP_X + offset, width, height, spire)
        for row in range(KEEP_FOOT - height + 4, KEEP_FOOT - 7, 7):
            shade = CYCLED[(number * 3 + row) % len(CYCLED)]
            glow = inks[0] if ruined else ink(LAVA, shade)
            whole[box(KEEP_X + offset - 1, row, 1 + (width > 8), 3)] = glow
    gate = box(KEEP_X - 4, KEEP_FOOT - 6, 5, 6) | box(KEEP_X - 3, KEEP_FOOT - 7, 3, 1)
    whole[gate] = inks[0] if ruined else ink(LAVA, CYCLED[2])
    whole[gate & (X % 2 == 1)] = inks[0]
    shown = standing if ruined else Y >= 0
    canvas[shown] = whole[shown]


def _tower(
    canvas: Pixels, inks: Sequence[int], rim: int, x: int, width: int, height: int, spire: int
) -> None:
    left, top = x - width // 2, KEEP_FOOT - height
    walls = box(left, top, width, height) | box(left - 1, top, width + 2, 3)
    if not spire:
        walls |= box(left - 1, top - 2, width + 2, 2) & ((X - left) % 3 != 1)
    light = 0.8 - (X - left) / width * 0.8 + 0.16 * noise(16, 2, 1, 1) - 0.4 * (top + 3 == Y)
    paint(canvas, walls, inks, light)
    canvas[box(left, top + 4, 1, height - 4) | box(left - 1, top, 1, 3)] = rim
    if spire:
        roof = polygon((left - 2, top - 1), (x - 1, top - spire / 2), (x, top - spire))
        roof |= polygon((left - 2, top - 1), (x, top - spire + 3), (left + width + 1, top - 1))
        paint(canvas, roof, run(ramps.PURPLE, 0, 6), 0.4 - (X - x) / width)
        canvas[box(x + 1, top - spire - 1, 4, 1) | box(x, top - spire, 3, 1)] = ink(RED, 8)


def cottage(canvas: Pixels, x: int, y: int, width: int) -> None:
    """Half-timbered, under thatch. (x, y) is its bottom left corner."""
    eaves = y - 9
    walls = box(x, eaves, width, 9)
    paint(canvas, walls, run(ramps.SKIN, 8, 15), 0.5 + (Y - eaves) / 14 - (X - x) / width * 0.4)
    canvas[walls & (((X - x) % 6 == 0) | (y - 1 == Y) | (x + width - 1 == X))] = ink(WOOD, 4)
    canvas[box(x + 8, y - 6, 3, 6)] = ink(WOOD, 2)
    canvas[box(x + 2, y - 6, 3, 2) | box(x + 14, y - 6, 3, 2)] = ink(GOLD, 5)
    canvas[box(x + width - 7, eaves - 13, 3, 6)] = ink(RED, 5)
    corners = (x - 2, eaves), (x + 3, eaves - 9), (x + width - 4, eaves - 9), (x + width + 1, eaves)
    straw = 0.8 - (Y - eaves + 9) / 16 + 0.3 * noise(17, 1, 5, 1) - 0.4 * (eaves == Y)
    paint(canvas, polygon(*corners), run(ramps.EARTH, 3, 6) + run(GOLD, 6, 11), straw)


_DUSK = [
    *run(BLUE, 0, 1),
    *run(SLATE, 3, 4),
    *run(ramps.PURPLE, 3, 4),
    *run(RED, 4, 11),
]
_DUSK += run(GOLD, 10, 15)
_STORM = [*run(SLATE, 0, 6), *run(ramps.PURPLE, 4, 8), *run(SLATE, 12, 15)]
_DAWN = [*run(BLUE, 5, 13), *run(ramps.SKIN, 13, 12), *run(GOLD, 12, 15)]


def dusk() -> Pixels:
    canvas = blank()
    sky(canvas, _DUSK, 115, 0.06, 21)
    mountains(canvas, run(SLATE, 3, 5) + run(ramps.PURPLE, 4, 5), run(SLATE, 1, 4))
    _stronghold(canvas, ink(RED, 10))
    lake(canvas, _darker(0.72), LAVA, ramps.WATER)
    _ledges(canvas, ink(RED, 7))
    return canvas


def storm() -> Pixels:
    canvas = blank()
    sky(canvas, _STORM, 300, 0.4, 5)
    mountains(canvas, run(SLATE, 2, 6), run(SLATE, 0, 3))
    _stronghold(canvas, ink(ramps.ICE, 9))
    lake(canvas, _darker(0.6), ramps.WATER, ramps.WATER)
    return canvas


def dawn(ruin: bool) -> Pixels:
    """Before the wizard came, or after he has gone."""
    canvas = blank()
    sky(canvas, _DAWN, 108, 0.0, 33)
    mountains(canvas, run(SLATE, 9, 15), run(ramps.LEAF, 6, 12))
    crag(canvas, run(STONE, 3, 13), ink(STONE, 12))
    if ruin:
        keep(canvas, run(STONE, 3, 12), ink(GOLD, 14), ruined=True)
    else:
        for x, height in ((168, 9), (177, 14), (189, 17), (198, 11), (207, 8)):
            fir(canvas, (x, 111), height, run(ramps.LEAF, 4, 13))
    lake(canvas, _darker(0.86), ramps.WATER, ramps.WATER)
    _village(canvas)
    return canvas


def bolt() -> Pixels:
    """Lightning, from above the screen to the keep's highest spire."""
    canvas, random = blank(), np.random.default_rng(4)
    for start, end in (((232, 0), (187, 67)), ((214, 26), (246, 70)), ((204, 42), (160, 62))):
        points = np.linspace(start, end, 9)
        points[1:-1, 0] += random.uniform(-6, 6, 7)
        for one, other in pairwise(points.tolist()):
            stroke = polygon(tuple(one), tuple(other))
            canvas[grown(stroke) & (canvas == 0)] = ink(BLUE, 11)
            canvas[stroke] = ramps.WHITE
    return canvas


def _stronghold(canvas: Pixels, rim: int) -> None:
    crag(canvas, run(SLATE, 0, 7), rim)
    keep(canvas, run(SLATE, 0, 6), rim)


def _ledges(canvas: Pixels, rim: int) -> None:
    """One for the knight and one for the wizard."""
    for foot, height in (((4, 186), 84), ((18, 188), 50), ((316, 186), 70)):
        fir(canvas, foot, height, run(ramps.LEAF, 0, 4))
    edge = [(0, 178), (76, 181), (96, 188), (112, 203), (220, 203), (234, 184), (320, 177)]
    below = skyline(edge, 18, 2.5, 7)
    rock(canvas, below > 0, run(SLATE, 0, 8), rim, 0.55 - below / 40)


def _village(canvas: Pixels) -> None:
    below = skyline([(0, 152), (70, 158), (140, 167), (210, 162), (320, 150)], 19, 1.5)
    grass = 0.8 - below / 80 + 0.16 * noise(20, 22, 5) + 0.16 * noise(21, 1.5, 2, 1)
    paint(canvas, below > 0, run(ramps.GRASS, 3, 14), grass)
    chance = np.random.default_rng(22).random(X.shape)
    for number, petal in enumerate((ramps.WHITE, ink(GOLD, 12), ink(RED, 10))):
        canvas[(below > 4) & ((chance * 170).astype(int) == number)] = petal
    verge = 7 - abs(Y - 186) + 2 * noise(23, 9, 5)
    paint(canvas, verge > 0, run(ramps.EARTH, 5, 12), 0.3 + verge / 16 + 0.25 * noise(24, 4, 1.5))
    for x, y, height in ((6, 166, 44), (21, 165, 28), (312, 166, 42), (297, 160, 26)):
        fir(canvas, (x, y), height, run(ramps.LEAF, 2, 13))
    for x, y, width in ((246, 164, 19), (272, 170, 25), (214, 172, 25), (34, 169, 19)):
        cottage(canvas, x, y, width)


def _darker(share: float) -> Pixels:
    shades = [ink(each // 16, round(each % 16 * share)) for each in range(256)]
    return np.array(shades, np.uint8)


_FLOOR, _SPRING, _RADIUS = 112, 52, 24
_KEY_RAMPS = (WOOD, SLIME, BLUE, GREY, GOLD)


def hall() -> Pixels:
    canvas, torches = blank(), [x - 31 for x in (*ALCOVES, 346)]
    glow = sum(np.exp(-np.hypot(X - x, Y - 62) / 20) for x in torches)
    paint(canvas, Y < _FLOOR, run(SLATE, 0, 12), 0.16 + 0.5 * glow + _masonry())
    depth = 900 / np.maximum(Y - 60, 1)
    chequer = (np.floor((X - 160) * depth / 380) + np.floor(depth / 1.5)) % 2
    paint(canvas, Y >= _FLOOR, run(SLATE, 0, 9), 0.25 + 0.25 * chequer + 0.1 * noise(30, 9, 2))
    for x, ramp in zip(ALCOVES, _KEY_RAMPS, strict=True):
        _alcove(canvas, x, ramp)
    for x in torches:
        canvas[polygon((x - 2, 68), (x + 2, 68), (x, 78))] = ink(WOOD, 5)
        flame = polygon((x, 56), (x + 3, 64), (x + 2, 67), (x - 2, 67), (x - 3, 64))
        canvas[flame] = (ink(LAVA, CYCLED[0]) + (-Y / 2 + abs(X - x) + x) % len(CYCLED))[flame]
    return canvas


def _masonry() -> Field:
    along = X + 8 * (Y // 8 % 2)
    joints = (Y % 8 == 7) | (along % 16 == 15)
    light: Field = 0.1 * noise(31, 3, 3) + 0.1 * (Y % 8 == 0) - 0.25 * joints
    return light


def _alcove(canvas: Pixels, x: int, ramp: int) -> None:
    reach = np.hypot(X - x, np.minimum(Y - _SPRING, 0))
    arch = (reach < _RADIUS + 5) & (Y < _FLOOR)
    along = np.where(Y < _SPRING, np.arctan2(Y - _SPRING, X - x) * 24, Y - _SPRING)
    light = 0.65 - abs(reach - _RADIUS - 2) / 9 - 0.4 * (along % 8.4 < 1.1)
    paint(canvas, arch, run(STONE, 1, 11), light + 0.15 * noise(32, 3, 3))
    halo = np.exp(-np.hypot(X - x, (Y - 92) / 1.7) / 17)
    paint(canvas, arch & (reach < _RADIUS), [BLACK, *run(ramp, 1, 5)], halo)
    paint(canvas, box(x - 27, _FLOOR, 54, 12), run(RED, 2, 6), 1 - (Y - _FLOOR) / 12)
    canvas[box(x - 27, _FLOOR + 12, 54, 1)] = ink(GOLD, 9)
    _key(canvas, x, 42, ramp)


def _key(canvas: Pixels, x: int, y: int, ramp: int) -> None:
    bow = abs(np.hypot(X - x + 6, Y - y) - 3.2) < 1.3
    key = bow | box(x - 2, y - 1, 13, 2) | box(x + 5, y, 2, 4) | box(x + 9, y, 2, 5)
    paint(canvas, key, run(ramp, 9, 15), 0.6 - (Y - y) / 7)
