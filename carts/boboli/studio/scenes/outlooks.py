"""One view across the lake, at dusk, in the storm and at dawn."""

from itertools import pairwise

import numpy as np

from ... import ramps
from ...formats import Pixels
from ...ramps import BLUE, EARTH, GOLD, GRASS, ICE, LEAF, PURPLE, RED, SKIN, SLATE, ink
from . import buildings, land
from .brush import X, Y, blank, grown, noise, paint, polygon, run, skyline

_DUSK = [*run(BLUE, 0, 1), *run(SLATE, 3, 4), *run(PURPLE, 3, 4), *run(RED, 4, 11)]
_DUSK += run(GOLD, 10, 15)
_STORM = [*run(SLATE, 0, 6), *run(PURPLE, 4, 8), *run(SLATE, 12, 15)]
_DAWN = [*run(BLUE, 5, 13), *run(SKIN, 13, 12), *run(GOLD, 12, 15)]


def dusk() -> Pixels:
    canvas = blank()
    land.sky(canvas, _DUSK, 115, 0.06, 21)
    land.mountains(canvas, run(SLATE, 3, 5) + run(PURPLE, 4, 5), run(SLATE, 1, 4))
    _stronghold(canvas, ink(RED, 10))
    land.lake(canvas, _darker(0.72), ramps.LAVA, ramps.WATER)
    _ledges(canvas, ink(RED, 7))
    return canvas


def storm() -> Pixels:
    canvas = blank()
    land.sky(canvas, _STORM, 300, 0.4, 5)
    land.mountains(canvas, run(SLATE, 2, 6), run(SLATE, 0, 3))
    _stronghold(canvas, ink(ICE, 9))
    land.lake(canvas, _darker(0.6), ramps.WATER, ramps.WATER)
    return canvas


def dawn(ruin: bool) -> Pixels:
    """Before the wizard came, or after he has gone."""
    canvas = blank()
    land.sky(canvas, _DAWN, 108, 0.0, 33)
    land.mountains(canvas, run(SLATE, 9, 15), run(LEAF, 6, 12))
    buildings.crag(canvas, run(ramps.STONE, 3, 13), ink(ramps.STONE, 12))
    if ruin:
        buildings.keep(canvas, run(ramps.STONE, 3, 12), ink(GOLD, 14), ruined=True)
    else:
        for x, height in ((168, 9), (177, 14), (189, 17), (198, 11), (207, 8)):
            land.fir(canvas, (x, 111), height, run(LEAF, 4, 13))
    land.lake(canvas, _darker(0.86), ramps.WATER, ramps.WATER)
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
    buildings.crag(canvas, run(SLATE, 0, 7), rim)
    buildings.keep(canvas, run(SLATE, 0, 6), rim)


def _ledges(canvas: Pixels, rim: int) -> None:
    """One for the knight and one for the wizard."""
    for foot, height in (((4, 186), 84), ((18, 188), 50), ((316, 186), 70)):
        land.fir(canvas, foot, height, run(LEAF, 0, 4))
    edge = [(0, 178), (76, 181), (96, 188), (112, 203), (220, 203), (234, 184), (320, 177)]
    below = skyline(edge, 18, 2.5, 7)
    land.rock(canvas, below > 0, run(SLATE, 0, 8), rim, 0.55 - below / 40)


def _village(canvas: Pixels) -> None:
    below = skyline([(0, 152), (70, 158), (140, 167), (210, 162), (320, 150)], 19, 1.5)
    grass = 0.8 - below / 80 + 0.16 * noise(20, 22, 5) + 0.16 * noise(21, 1.5, 2, 1)
    paint(canvas, below > 0, run(GRASS, 3, 14), grass)
    chance = np.random.default_rng(22).random(X.shape)
    for number, petal in enumerate((ramps.WHITE, ink(GOLD, 12), ink(RED, 10))):
        canvas[(below > 4) & ((chance * 170).astype(int) == number)] = petal
    verge = 7 - abs(Y - 186) + 2 * noise(23, 9, 5)
    paint(canvas, verge > 0, run(EARTH, 5, 12), 0.3 + verge / 16 + 0.25 * noise(24, 4, 1.5))
    for x, y, height in ((6, 166, 44), (21, 165, 28), (312, 166, 42), (297, 160, 26)):
        land.fir(canvas, (x, y), height, run(LEAF, 2, 13))
    for x, y, width in ((246, 164, 19), (272, 170, 25), (214, 172, 25), (34, 169, 19)):
        buildings.cottage(canvas, x, y, width)


def _darker(share: float) -> Pixels:
    shades = [ink(each // 16, round(each % 16 * share)) for each in range(256)]
    return np.array(shades, np.uint8)
