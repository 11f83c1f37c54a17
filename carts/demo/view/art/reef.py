"""A sunken temple, the reef in front of it, and its fish. Each layer has seven colours."""

from math import cos, sin

import numpy as np

from vbios import Random, Surface

from ..layouts import Pixels
from .painting import drawn, guns, noise, paint, relief, shade

WIDTH, HEIGHT = 640, 220
WATER = (0x60E0E0, 0x20A8D0, 0x1078B8, 0x085098, 0x083070, 0x081848)
RAY, DISTANCE = 1, 2
"""The temple's two values that follow the colour of the water."""
_STONE, _ROCK = (3, 4, 5, 6, 7), (1, 2, 3)
_KELP, _LEAF, _CORAL, _TIP = 4, 5, 6, 7
COLOURS = guns(
    "000 102 425 858 063 4B4 E46 FC8  000 000 000 035 157 279 49A 8CC"
    " 000 412 F70 FFF  000 114 FD1 FFD  000 A4C E9E FEF  000 025 6CF EFF"
)
"""The reef's, the temple's, and those of each pair of sprites."""

_FISH = drawn("""
    ................ ..111........... .....222222..... ................
    ......1111...... ...12111........ ...2233322222... ................
    .....122231..... ....1221211..... ..233222222221.. ................
    11..13222332.... 1...12212231.... .22322222222211. .......11.......
    121123322332221. 11.1122122131... .22222222222111. 11....11111.....
    122223322332312. 1212122122131311 .12121212121211. .21.1122222211..
    1222233223322122 1222122122133322 ..1.3..2..3..1.. .122222222223121
    121123322332222. 1212122122133211 ..1..3.2.3..1... .213333333333331
    11..1322233221.. 11.11221221321.. ...1.3..23..1... 11..113333311...
    .....1221131.... 1...12212211.... ...1..3.2.3..1.. .......11.......
    ......11.11..... ...1211111...... ..1...3..23..1.. ................
    ................ ..111........... .....3..2..3.... ................
""")
JELLYFISH = 2


def swimmer(kind: int, beat: int) -> Pixels:
    """Facing right, in one of four poses."""
    sprite, swing = _FISH[kind].copy(), (0, 1, 0, -1)[beat]
    if kind == JELLYFISH:
        sprite[7:9], sprite[9:] = np.roll(sprite[7:9], swing, 1), np.roll(sprite[9:], -swing, 1)
    else:
        sprite[:, :3] = np.roll(sprite[:, :3], swing, 0)
    return sprite


def temple() -> Pixels:
    size = HEIGHT, WIDTH
    (y, x), picture = np.indices(size), np.zeros(size, np.uint8)
    rays = noise((1, WIDTH), (1, 22), 3, 2)[0, (x + y // 3) % WIDTH]
    paint(picture, shade((rays - 0.3 - y / 600) * 4, (0, 1), 1), RAY)
    paint(picture, y > 70 + 130 * noise((1, WIDTH), (1, 7), 5, 5), DISTANCE)
    wear = noise(size, (14, 40), 8, 3)

    def carve(where: Pixels, light: Pixels) -> None:
        paint(picture, where, shade(light + relief(wear) * 1.5 + 0.1 - y / 800, _STONE))

    standing = [(middle, 84) for middle in range(70, 260, 46)]
    for middle, top in (*standing, (350, 140), (410, 96), (470, 96), (560, 122)):
        across = (x - middle) / (8 + y / 70)
        flutes = 0.62 - 0.36 * across - 0.22 * ((x - middle) % 4 == 0) - 0.3 * (y < top + 12)
        carve((abs(across) < 1) & (y > top + (top > 100) * 22 * wear), flutes)
        for row, half in ((top, 15), (top + 4, 12), (182, 14))[2 * (top > 100) :]:
            slab = (abs(x - middle) < half) & (y >= row) & (y < row + 4)
            carve(slab, 0.95 - (y - row) / 8 - (x - middle) / 60)
    gable = y - 30 - abs(x - 162) * 0.3
    whole = x < 205 + 50 * wear + (y - 40) * 0.8
    inset = np.where(gable < 5, 1 - gable / 9, np.where(gable < 8, 0.05, 0.35))
    disc = np.hypot(x - 162, (y - 53) * 1.1)
    carve((gable > 0) & (y < 66) & whole, np.where(disc < 10, 0.65 + 0.3 * np.cos(disc), inset))
    for left, right, top in ((46, 276, 66), (390, 492, 78)):
        frieze = np.where(abs(y - top - 8) < 4, 0.25 + 0.4 * (x % 12 < 7), 0.9 - (y - top) / 40)
        carve((x > left) & (x < right - 14 * wear) & (y >= top) & (y < top + 18), frieze)
    carve(y >= 186, 0.8 - (y - 186) % 7 / 11 - 0.4 * ((x + y // 7 * 13) % 40 == 0))
    return picture


def reef() -> Pixels:
    layer, random = Surface(WIDTH, HEIGHT), Random(7)
    for root, top in ((40, 30), (62, 90), (250, 110), (330, 8), (352, 60), (540, 70), (566, 124)):
        for row in range(HEIGHT, top, -7):
            x, tip = (root + 6 * sin(each / 19 + root) for each in (row, row - 7))
            side = (1 if row // 7 % 2 else -1) * random.uniform(10, 17)
            leaf = [(x, row), (x + side * 0.7, row - 4), (x + side, row - 17)]
            layer.fill_polygon([*leaf, (x + side * 0.3, row - 9)], _KELP)
            layer.fill_polygon([leaf[0], leaf[2], (x + side * 0.3, row - 9)], _LEAF)
            layer.fill_polygon([(x - 1, row), (x, row), (tip, row - 7), (tip - 1, row - 7)], _KELP)
    for root, length in ((130, 17), (200, 12), (420, 19), (482, 13), (604, 12)):
        _branch(layer, random, root, 204, 0, length, 4)
    size, picture = (HEIGHT, WIDTH), layer.pixels
    depth = np.arange(HEIGHT)[:, None] - 172 - 40 * noise((1, WIDTH), (1, 10), 2)
    bumps = noise(size, (20, 46), 4, 3)
    paint(picture, depth > 0, shade(0.75 - depth / 36 + 5 * relief(bumps), _ROCK))
    for _ in range(26):  # anemones
        x, y = random.uniform(10, WIDTH - 10), random.uniform(204, 219)
        for angle in np.linspace(-1.2, 1.2, 7):
            layer.line(x, y, x + 7 * sin(angle), y - 7 * cos(angle), _CORAL if x % 2 < 1 else _LEAF)
            layer.pixel(x + 7 * sin(angle), y - 7 * cos(angle), _TIP)
    return picture


def _branch(
    layer: Surface, random: Random, x: float, y: float, angle: float, length: float, forks: int
) -> None:
    end = x + length * sin(angle), y - length * cos(angle)
    for offset in range(forks + 1, -1, -1):
        ink = _ROCK[1] if offset > forks else _CORAL if forks else _TIP
        layer.line(x + offset, y, end[0] + offset, end[1], ink)
    for turn in (-0.55, 0.55) if forks else ():
        bend = angle + turn + random.uniform(-0.25, 0.25)
        _branch(layer, random, *end, bend, length * 0.78, forks - 1)
