"""A ringed planet over a city, in three colours, and the glass solid that flies in front."""

from collections import Counter
from itertools import product
from math import cos, sin

import numpy as np
from numpy.typing import NDArray

from vbios import Random, Surface

from ..layouts import Pixels
from .painting import Field, guns, noise, paint, shade

WIDTH, HEIGHT = 320, 170
SKY = (0x000010, 0x080830, 0x281058, 0x702070, 0xE06058)
_BEHIND = guns("213 113 75A FDB")
"""The first stands for the sky, where it is seen through the glass."""
_GLASS = guns("C02 F45 ECE FFF")
"""Red behind red, white behind red, red behind white, and white behind white."""


def palette() -> Field:
    """Bit 0 is the glass, 1 a far white face, 2 a near one; bits 3 and 4 are the backdrop."""
    colours = _BEHIND[:, None].repeat(8, axis=1)
    colours[:, 1::2] = 0.24 * colours[:, 1::2] + 0.88 * _GLASS
    return colours.reshape(-1, 3).clip(0, 255)


def backdrop() -> Pixels:
    layer, random = Surface(WIDTH, HEIGHT), Random(3)
    for number in range(90):
        x, y = random.uniform(4, WIDTH - 4), random.uniform(2, 120)
        if number < 7:
            layer.line_many([(x - 2, y, x + 2, y), (x, y - 2, x, y + 2)], 2)
        layer.pixel(x, y, 3 if number < 30 else 2)
    down, across = (np.indices((HEIGHT, WIDTH)) - np.array([46, 252])[:, None, None]) / 30
    u, v = across * 0.94 - down * 0.34, across * 0.34 + down * 0.94
    out = np.sqrt(np.maximum(1 - u * u - v * v, 0))
    light = 0.2 - 0.45 * u - 0.2 * v + 0.4 * out + 0.1 * np.sin(13 * v + 3 * out)
    paint(layer.pixels, out > 0, shade(light, (1, 2, 3), 1))
    ring = np.hypot(u, v * 4.2)
    seen = (abs(ring - 1.65) < 0.33) & (abs(ring - 1.72) > 0.04) & ((v > 0) | (out == 0))
    paint(layer.pixels, seen, shade(0.8 - 0.16 * u, (1, 2, 3), 1))

    hills = HEIGHT - 8 - 44 * noise((1, WIDTH), (1, 6), 11, 5)
    paint(layer.pixels, np.arange(HEIGHT)[:, None] > hills, 2)
    left = 6
    while left < WIDTH - 22:
        width = 3 * int(random.uniform(3, 6)) + 1
        top = HEIGHT - int(random.uniform(8, 20 + abs(left - 160) / 3.4))
        layer.fill_rect_many([(left, top, width, HEIGHT), (left + 2, top - 3, width - 4, 3)], 1)
        layer.line(left + width // 2, top, left + width // 2, top - random.uniform(0, 12), 1)
        for x, y in product(range(left + 2, left + width - 1, 3), range(top + 3, HEIGHT - 2, 4)):
            layer.line(x, y, x, y + 1, (1, 1, 2, 3)[int(random.uniform(0, 3.99))])
        left += width + int(random.uniform(0, 3))
    return layer.pixels


def _solid() -> tuple[Field, NDArray[np.int_], NDArray[np.bool_]]:
    """A cube with a pyramid on each side: 8 corners and 6 tips, 24 faces, and which are white."""
    points = np.array([*product((-1.0, 1.0), repeat=3), *np.eye(3), *-np.eye(3)])
    faces, white = [], []
    for tip, a, b in product(range(8, 14), range(8), range(8)):
        on_side = points[a] @ points[tip] > 0 and points[b] @ points[tip] > 0
        if on_side and points[a] @ points[b] == 1 and np.linalg.det(points[[tip, a, b]]) > 0:
            faces.append((tip, a, b))
            white.append(points[a].prod() > 0)
    return points, np.array(faces), np.array(white)


_POINTS, _FACES, _WHITE = _solid()
_EDGES = [
    [(min(a, b), max(a, b)) for a, b in ((p, q), (q, r), (r, p))] for p, q, r in _FACES.tolist()
]


def outlines(age: int) -> list[tuple[int, list[int], list[int]]]:
    """The plane and the ends of each line. An edge that two faces share in a plane cancels out."""
    points = _POINTS.copy()
    points[8:] *= 1.72 + 0.2 * sin(age / 37)
    for a, b, angle in ((0, 1, age / 71), (1, 2, age / 43), (0, 2, age / 57)):
        points[:, [a, b]] = points[:, [a, b]] @ [
            [cos(angle), sin(angle)],
            [-sin(angle), cos(angle)],
        ]
    centre = 160 + 74 * sin(age / 64), 102 - 34 * abs(sin(age * np.pi / 56))
    flat = np.rint(points[:, :2] / (points[:, 2:] + 8) * 262 + centre).astype(int)
    one, other = (flat[_FACES[:, corner]] - flat[_FACES[:, 0]] for corner in (1, 2))
    facing = one[:, 0] * other[:, 1] < one[:, 1] * other[:, 0]
    lines: Counter[tuple[int, int, int]] = Counter()
    for edges, near, white in zip(_EDGES, facing.tolist(), _WHITE.tolist(), strict=True):
        lines.update((plane, *edge) for plane in [0] * near + [1 + near] * white for edge in edges)
    ends = flat.tolist()
    return [
        (plane, ends[a], ends[b]) if ends[a][1] < ends[b][1] else (plane, ends[b], ends[a])
        for (plane, a, b), count in lines.items()
        if count % 2 and ends[a][1] != ends[b][1]
    ]
