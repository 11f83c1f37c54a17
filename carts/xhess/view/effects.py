"""Shadows, ghosts and the splinters of a taken group."""

from functools import lru_cache
from math import cos, sin

from vbios import Display, Screen, Surface

from ..rules import Kind, Point
from .inks import BLACK, CHOSEN, MARBLE, OPEN, RED, TRODDEN, WHITE, WOOD, YELLOW
from .layout import Layout, middle
from .pieces import piece_sprite
from .scene import BURST_TICKS

_SPLINTERS, _GOLDEN_ANGLE = 22, 2.4


def _darkened() -> bytes:
    table = bytearray(range(256))
    for material in (MARBLE, WOOD, TRODDEN, CHOSEN, OPEN):
        for grain, ink in enumerate(material):
            table[ink] = material[grain // 3]
    return bytes(table)


SHADOW = _darkened()


@lru_cache(maxsize=32)
def ghost(display: Display, player: int, kind: Kind) -> Surface:
    picture = Surface.from_array(piece_sprite(display, player, kind).pixels)
    picture.pixels[::2, ::2] = picture.pixels[1::2, 1::2] = 0
    return picture


def draw_burst(screen: Screen, layout: Layout, area: Point, age: int) -> None:
    if not 0 <= age < BURST_TICKS:
        return
    (x, y), (width, height) = middle(layout.area_rect(area)), layout.square
    time = age / BURST_TICKS
    spread = 1 - (1 - time) ** 3
    if time < 0.4:
        for ring, ink in ((2.4, WHITE), (2.1, YELLOW)):
            screen.ellipse(x, y, ring * spread * width, ring * spread * height, ink)
    for n in range(_SPLINTERS):
        reach, angle = (1.2 + n % 4 * 0.55) * spread, n * _GOLDEN_ANGLE
        left = x + cos(angle) * reach * width
        top = y + (sin(angle) * reach + time * time) * height
        size, turn = 0.36 * (1 - time), angle + 9 * time
        corners = [
            (left + cos(turn + corner) * size * width, top + sin(turn + corner) * size * height)
            for corner in (0, 2.3, 4)
        ]
        screen.polygon([(cx + 1, cy + 1) for cx, cy in corners], BLACK)
        screen.fill_polygon(corners, (WHITE, YELLOW, RED)[n % 3])
