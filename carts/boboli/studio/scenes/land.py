"""The parts of a landscape: sky, mountains, lake, rocks and firs."""

from collections.abc import Sequence

import numpy as np

from ...formats import Pixels
from ...ramps import CYCLED, ink
from .brush import Field, Mask, Point, X, Y, moved, noise, paint, polygon, relief, skyline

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
