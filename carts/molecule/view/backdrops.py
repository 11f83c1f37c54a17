"""The night sky behind every page, and the title page."""

from functools import cache
from itertools import pairwise
from math import sin

import numpy as np
from numpy.typing import NDArray

from vbios import Random, Surface

from .inks import (
    BLUE,
    CYAN,
    EMERALD,
    GOLD,
    NEBULA,
    RUBY,
    SAPPHIRE,
    SHADOW,
    SILVER,
    STEEL,
    TILE_LIGHT,
    WHITE,
    YELLOW,
)
from .pen import Pen, Point, Scale
from .shapes import ball, draw_beam, draw_model, draw_spark, tube_text

_STARS = 90
_STAR_INKS = (STEEL, SILVER, STEEL, CYAN, WHITE)


@cache
def sky(scale: Scale) -> Surface:
    surface = scale.blank().surface
    surface.pixels[:] = _nebula(surface.width, surface.height)
    random = Random(1993)
    for star in range(_STARS):
        ink = _STAR_INKS[star % len(_STAR_INKS)]
        surface.pixel(random.randrange(surface.width), random.randrange(surface.height), ink)
    return surface


def _nebula(width: int, height: int) -> NDArray[np.float32]:
    """A glow, and wisps that are the product of two bent waves.

    Each is written as a sum of columns times rows, which spares a sine for every pixel.
    """
    x, y, steps = np.linspace(0, 8, width), np.linspace(0, 6, height), len(NEBULA) - 1
    first, second = _wave(1.6 * np.sin(0.9 * y + 1), 1.1 * x), _wave(1.3 * y, np.sin(1.7 * x))
    terms = [(0.14 * a * c, b * d) for a, b in first for c, d in second]
    terms.append((0.62 * np.exp(-(((y - 3.6) / 2.2) ** 2)), np.exp(-(((x - 4) / 3.6) ** 2))))
    columns, rows = (np.array(side, np.float32) for side in zip(*terms, strict=True))
    inks: NDArray[np.float32] = np.einsum("ny,nx->yx", columns * steps, rows)
    inks += NEBULA[0] + 0.1 * steps
    return inks.clip(NEBULA[0], NEBULA[-1], out=inks)


def _wave(
    down: NDArray[np.float64], across: NDArray[np.float64]
) -> list[tuple[NDArray[np.float64], NDArray[np.float64]]]:
    """The two terms of sin(down + across)."""
    return [(np.sin(down), np.cos(across)), (np.cos(down), np.sin(across))]


_HORIZON = 128
_FLOOR_END = 174
_FLOOR_ROWS = 7
_BEAMS: tuple[list[Point], ...] = (
    [(-4, 120), (62, 120), (62, 74), (104, 74)],
    [(324, 76), (258, 76), (258, 122), (222, 122)],
)
_SATELLITES = (((84, 138), SAPPHIRE), ((40, 94), EMERALD), ((280, 102), RUBY), ((238, 142), GOLD))


def draw_logo(pen: Pen, at: Point, step: float, thickness: float) -> None:
    pen.blit(tube_text(pen.scale, "MOLECULE", step, thickness), at)


@cache
def _floor(scale: Scale) -> Surface:
    """The board, as a floor that runs to the horizon."""
    pen = scale.blank()
    pen.surface.copy(sky(scale), 0, 0)
    nearness = [1 / (1 + 0.42 * row) for row in range(_FLOOR_ROWS + 1)]
    rows = [(near, _HORIZON - 20 + (220 - _HORIZON) * near) for near in nearness]
    for row, ((near, y), (far, far_y)) in enumerate(pairwise(rows)):
        for column in range(-14, 14):
            corners = [(column, near, y), (column + 1, near, y)]
            corners += [(column + 1, far, far_y), (column, far, far_y)]
            outline = [((160 + 52 * n * k) * scale.x, top * scale.y) for n, k, top in corners]
            pen.surface.fill_polygon(outline, NEBULA[11] if (row + column) % 2 else SHADOW)
            pen.surface.polygon(outline, BLUE if row < 4 else TILE_LIGHT)
    return pen.surface


def draw_scene(pen: Pen, now: int, drop: int = 0) -> None:
    """The title without its words. `drop` lowers the atoms and beams, for a bigger logo."""
    pen.surface.copy(_floor(pen.scale), 0, 0)
    for number, beam in enumerate(_BEAMS):
        points = [(x, y + drop) for x, y in beam]
        draw_beam(pen, points, now + 40 * number)
        draw_spark(pen, points[-1], now)
    for number, ((x, y), ramp) in enumerate(_SATELLITES):
        pen.blit(ball(pen.scale, 11, ramp), (x, y + drop + 2 * sin(now / 30 + 2 * number)))
    ramps = (RUBY, RUBY, SAPPHIRE, EMERALD, SAPPHIRE, EMERALD)
    draw_model(pen, 6, (160, 108 + drop), 38, 0.5 + now / 70, ramps)


def draw_title(screen: Surface, now: int) -> None:
    pen = Pen(screen)
    draw_scene(pen, now)
    draw_logo(pen, (160, 28), 4.9, 3.9)
    screen.fill_rect(0, _FLOOR_END * pen.scale.y, screen.width, screen.height, SHADOW)
    pen.stroke([(0, _FLOOR_END), (320, _FLOOR_END)], CYAN)
    if now % 60 < 45:
        pen.text("CLICK OR PRESS START", 160, 178, YELLOW, "center")
    pen.text("AFTER THE 1993 GAME BY JEAN-ETIENNE DOUCET", 160, 190, SILVER, "center")
