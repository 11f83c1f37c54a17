"""Mountains, a lake and meadows at sunset, in strips that can slide apart; and balloons."""

from math import pi

import numpy as np

from vbios import Random, Surface

from ..layouts import Pixels
from .painting import drawn, guns, noise, paint, shade

WIDTH, HEIGHT = 640, 172
STRIPS = (0, 108, 116, 140, 148)
"""The first row of each. No shape crosses one."""
SKY = (0x203080, 0x5040A0, 0xA058A8, 0xF08088, 0xFFC070)
COLOURS = guns("000 112 436 758 C89 FED FBA 132 253 483 9B4 E33 823 FB2 36A 69C")
_DARK, _SHADOW, _SLOPE, _LIT, _SNOW, _PEACH = range(1, 7)
_PINE, _MOSS, _GRASS, _HAY, _RED, _BRICK, _GOLD, _LAKE, _RIPPLE = range(7, 16)

_COTTAGE, _SAILS = drawn("""
    ..........11.... .......5........
    ...bbbbbbbbcc... .......55.......
    ..bbbbbbbbc5cc.. ......b555......
    .bbbbbbbbc555cc. .....bb5556.....
    bbbbbbbbc55155cc ....bbb55566....
    .666666664555554 ...bbbb555666...
    .61d661d645cc554 .......1........
    .6116611645cc554 ..cccccccccccc..
    .6666666645cc554 ...1111111111...
""")


def picture() -> Pixels:
    size, layer, random = (HEIGHT, WIDTH), Surface(WIDTH, HEIGHT), Random(5)
    (y, x), pixels = np.indices(size), layer.pixels
    cloud = noise(size, (14, 7), 21) - abs(y - 30) / 230
    underside = 0.4 + 7 * (cloud - np.roll(cloud, -2, 0))
    paint(pixels, cloud > 0.55, shade(underside, (_SLOPE, _LIT, _PEACH, _SNOW)))
    crags = noise(size, (12, 50), 6, 3) - 0.5
    peaks = (60, 44), (215, 52), (140, 30), (330, 62), (500, 56), (420, 36), (590, 50), (270, 76)
    for middle, top in (*peaks, (20, 80), (530, 82)):
        across = (x - middle + WIDTH // 2) % WIDTH - WIDTH // 2
        sunny = across + crags * (y - top) * 1.3 < (y - top) * 0.2
        light = 0.15 + 0.33 * sunny + 0.45 * (y + 44 * crags < 60) + crags / 3 - (y - 60) / 400
        inside = y > top + abs(across) * 0.72 + 11 * crags[top]
        paint(pixels, inside, shade(light, (_SHADOW, _SLOPE, _LIT, _SNOW), 0.5))
    paint(pixels, y > 93 + 14 * noise((1, WIDTH), (1, 12), 9, 6), _SHADOW)

    glints = noise(size, (172, 40), 12, 1) - (y - 108) / 36
    paint(pixels, y >= 108, shade(glints, (_LAKE, _LAKE, _RIPPLE, _PEACH), 0))
    meadow = noise(size, (86, 40), 14, 2) * 0.7 + (y - 130) / 110
    shore = 128 + 8 * noise((1, WIDTH), (1, 10), 15)
    paint(pixels, y > shore, shade(meadow, (_MOSS, _GRASS, _HAY)))
    for left in (90, 310, 500):
        layer.blit(Surface.from_array(_SAILS), left, 117)
    for left in range(8, WIDTH - 8, 5):
        if left % 210 < 75 or left % 210 > 190:
            _pine(layer, left, random.uniform(116, 125), random.uniform(134, 139))
    for left in (120, 146, 345, 545, 570):
        layer.blit(Surface.from_array(_COTTAGE), left, 129)
    for _ in range(300):
        left, row = int(random.uniform(1, WIDTH - 2)), int(random.uniform(141, 171))
        petals = (_RED, _GOLD, _SNOW, _MOSS)[left % 4]
        layer.fill_rect(left, row, 1 + (row > 148), 1 + (row > 148), petals)
    for row in (155, 162):
        layer.fill_rect_many([(0, row + each, WIDTH, 1) for each in range(3)], (_PEACH, _BRICK, 1))
    for left in range(10, WIDTH, 40):
        for column, value in enumerate((_PEACH, _LIT, _BRICK, _BRICK, _DARK)):
            layer.line(left + column, 149 + abs(column - 2), left + column, HEIGHT, value)
    for left in range(WIDTH):
        tip = left + random.uniform(-2, 2), random.uniform(163, 172)
        layer.line(left, HEIGHT, *tip, _PINE if left % 3 else _MOSS)
    return pixels


def _pine(layer: Surface, x: int, top: float, foot: float) -> None:
    for tier in (2, 1, 0):
        tip, half = top + (foot - top) * tier / 4, 3 + tier
        hem = tip + (foot - top) / 2
        layer.fill_triangle(x, tip, x - half, hem, x + half, hem, _PINE)
        layer.fill_triangle(x, tip, x - half, hem - 1, x - 1, hem - 2, _MOSS)


def balloon(radius: int, design: int) -> Pixels:
    """48 by 48, at the top left."""
    layer, (y, x) = Surface(48, 48), np.indices((48, 48)) + 0.5
    down = y / (radius * 0.86) - 1
    half = np.where(down < 0.6, np.sqrt(np.maximum(1 - down**2, 1e-9)), 0.8 - (down - 0.6) * 0.8)
    across = (x - radius) / radius / np.maximum(half, 1e-3)
    gore = np.floor(np.arcsin(across.clip(-1, 1)) / pi * 7 + 0.5) % 2 > 0
    neck, basket = int(radius * 2.0), radius // 4
    for side in (-1, 1):
        layer.line(radius + side * basket, neck - 1, radius + side, neck + basket + 1, _DARK)
    layer.fill_rect(radius - basket / 2 - 1, neck + basket, basket + 3, basket + 1, _BRICK)
    layer.fill_rect(radius - basket / 2 - 1, neck + basket, basket + 3, 1, _GOLD)
    red, white = (_DARK, _BRICK, _RED, _RED), (_SLOPE, _LIT, _SNOW, _SNOW)
    gold, blue = (_BRICK, _RED, _GOLD, _GOLD), (_DARK, _SHADOW, _LAKE, _RIPPLE)
    green = (_PINE, _MOSS, _GRASS, _HAY)
    ramps = ((red, white), (gold, blue), (green, white), (red, gold))[design % 4]
    light = 0.72 - 0.42 * across - 0.2 * down
    cloth = np.where(gore, shade(light, ramps[0]), shade(light, ramps[1]))
    paint(layer.pixels, (abs(across) < 1) & (y < neck), cloth)
    return layer.pixels
