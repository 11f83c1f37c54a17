"""An archipelago from the air, an airship, and its instrument panel."""

from functools import cache

import numpy as np

from vbios import FONT_6X6, FONT_8X8, Random, Surface

from ..colours import Colours, gradient
from ..layouts import Pixels
from .painting import drawn, noise, paint, relief, shade

WIDTH, HEIGHT, PANEL_HEIGHT = 640, 340, 34
MAP_LEFT, MAP_TOP, MAP_SCALE = 133, 3, 12
_STEPS = 12
SEA, SAND, GRASS, STEEL, RED, SURF = range(4, 4 + 6 * _STEPS, _STEPS)
"""Ramps from dark to light, after the caption's four colours. The last is cycled."""
_RAMPS = (
    (0x041040, 0x082870, 0x0C48A0, 0x1880C0),
    (0x503018, 0xB08848, 0xFFF0B0),
    (0x042018, 0x287830, 0x68B840, 0xD0E878),
    (0x101020, 0x585868, 0xA8A8B0, 0xFFFFFF),
    (0x400810, 0xD02820, 0xFFA070),
    (0x1888C0, 0x1888C0, 0x20A0C8, 0xC0F0F8),
)
COLOURS: Colours = np.concatenate([gradient(each, np.linspace(0, 1, _STEPS)) for each in _RAMPS])
DARKER = bytes(max(v - 4, v - (v - 4) % _STEPS) if SEA <= v < SURF else SEA + 7 for v in range(256))
_VALUES = np.array([0, GRASS, GRASS + 3, GRASS + 7, RED + 9, RED + 4, STEEL + 11, STEEL + 6, SAND])
_TREE, _HOUSE, _BOAT = (
    Surface.from_array(_VALUES[sprite])
    for sprite in drawn("""
        ..332... ........ ...6....
        .33222.. .444444. ...66...
        .322221. 44444444 ..4666..
        .222211. 55555555 .446667.
        ..21111. .6166171 ...8....
        ...111.. .6666171 88888888
        ........ ..111111 .888888.
    """)
)


def _ramp(first: int) -> range:
    return range(first, first + _STEPS)


@cache
def picture() -> Surface:
    size, layer, random = (HEIGHT, WIDTH), Surface(WIDTH, HEIGHT), Random(9)
    land, pixels = noise(size, (4, 7), 31, 6) - 0.52, layer.pixels
    slope = relief(land)
    pixels[:] = shade(1 + land * 4.6 + slope * 5, _ramp(SEA), 1)
    paint(pixels, land > -0.022, SURF + (land * -700).astype(int) % _STEPS)
    paint(pixels, land > 0, shade(0.8 + slope * 14, _ramp(SAND)))
    paint(pixels, land > 0.02, shade(0.66 - land + slope * 26, _ramp(GRASS)))
    paint(pixels, land > 0.17, shade(land * 2.6 - 0.08 + slope * 30, _ramp(STEEL)))
    woods = noise(size, (8, 14), 40, 2)
    for y in range(4, HEIGHT - 8):
        for _ in range(14):
            x = int(random.uniform(4, WIDTH - 8))
            if 0.04 < land[y, x] < 0.14 and woods[y, x] > 0.52:
                layer.blit(_TREE, x - 4, y - 4)
    for y in range(8, HEIGHT - 8, 9):
        for x in range(8 + y % 2 * 5, WIDTH - 8, 11):
            if 0.03 < land[y, x] < 0.08 and woods[y, x] < 0.36:
                layer.blit(_HOUSE, x - 4, y - 4)
            elif -0.12 < land[y, x] < -0.05 and random.uniform(0, 1) < 0.05:
                layer.blit(_BOAT, x - 4, y - 4)
    return layer


@cache
def airship(heading: int) -> Surface:
    """From above, 56 square. `heading` is in 128ths of a turn."""
    (y, x), pixels = np.indices((56, 56)) - 27.5, np.zeros((56, 56), np.uint8)
    way = np.exp(2j * np.pi * heading / 128)
    turned = (x + 1j * y) / way
    along, across = turned.real / 26, turned.imag / 8.5
    fins = (along > -1) & (abs(across) < 1.1) & (abs(across) < -4 * along - 2.1)
    paint(pixels, fins, RED + 6)
    paint(pixels, (abs(along) < 0.12) & (abs(across) < 1.3), STEEL + 2)
    out = np.sqrt(np.maximum(1 - along**2 - (across / (1 + 0.2 * along)) ** 2, 0))
    normal = (along / 2 + 1j * across) * way
    light = 0.42 + 0.55 * out - 0.25 * (normal.real + normal.imag) - 0.1 * (along * 5 % 1 < 0.2)
    hull = shade(light, _ramp(STEEL))
    paint(pixels, along**2 / 1.08 + (across / (1.13 + 0.2 * along)) ** 2 < 1, STEEL)
    paint(pixels, out > 0, hull + (RED - STEEL) * ((along > 0.76) | (abs(along + 0.3) < 0.08)))
    return Surface.from_array(pixels)


@cache
def panel() -> Surface:
    size = PANEL_HEIGHT, 320
    brushed = 0.5 + 0.14 * noise(size, (34, 6), 2, 2) - np.arange(PANEL_HEIGHT)[:, None] / 130
    layer = Surface.from_array(shade(brushed, _ramp(STEEL)))
    layer.fill_rect_many([(0, 0, 320, 1), (0, PANEL_HEIGHT - 1, 320, 1)], (STEEL + 11, STEEL))
    chart = picture().pixels[::MAP_SCALE, ::MAP_SCALE]
    wells = (20, 14, 96, 15), (204, 14, 96, 15), (MAP_LEFT, MAP_TOP, *chart.shape[::-1])
    for x, y, width, height in wells:
        layer.fill_rect(x, y, width + 1, height + 1, STEEL + 10)
        layer.fill_rect(x - 1, y - 1, width + 1, height + 1, STEEL)
    layer.copy(Surface.from_array(np.minimum(chart, SURF)), MAP_LEFT, MAP_TOP)
    for x, label in ((68, "START ADDRESS"), (252, "PEL PANNING")):
        layer.text(label, x + 1, 6, STEEL, FONT_6X6, align="center")
        layer.text(label, x, 5, STEEL + 11, FONT_6X6, align="center")
    for x, y in ((7, 7), (7, 26), (312, 7), (312, 26)):
        layer.fill_circle(x + 1, y + 1, 2, STEEL + 1)
        layer.fill_circle(x, y, 2, STEEL + 9)
        layer.line(x - 1, y + 1, x + 1, y - 1, STEEL + 3)
    return layer


def instruments(start: int, pan: int, view: tuple[int, int, int, int]) -> Pixels:
    layer = Surface.from_array(panel().pixels)
    layer.text(f"{start:04X}h", 68, 18, GRASS + 11, FONT_8X8, scale=(2, 1), align="center")
    for lamp in range(4):
        layer.fill_rect(209 + 22 * lamp, 17, 19, 8, RED + (8 if lamp == pan else 0))
        layer.text(str(2 * lamp), 216 + 22 * lamp, 18, STEEL + (11 if lamp == pan else 6), FONT_6X6)
    x, y, width, height = (each // MAP_SCALE for each in view)
    layer.rect(MAP_LEFT + x, MAP_TOP + y, width + 1, height + 1, STEEL + 11)
    return layer.pixels
