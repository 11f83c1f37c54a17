"""A vaulted hall with an alcove for each champion."""

import numpy as np

from ...assets.formats import Pixels
from ...view.catalogue import ALCOVES
from ...view.ramps import BLACK, BLUE, CYCLED, GOLD, GREY, LAVA, RED, SLATE, SLIME, STONE, WOOD, ink
from .brush import Field, X, Y, blank, box, noise, paint, polygon, run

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
