"""The title picture."""

from functools import cache
from itertools import pairwise
from math import sin

from vbios import Surface

from .beams import draw_beam, draw_spark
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
    TILE_LIGHT,
    YELLOW,
)
from .pen import Pen, Point, Scale
from .sky import sky
from .solids import ball, draw_model, tubing

_HORIZON = 128
_FLOOR_END = 174
_FLOOR_ROWS = 7
_BEAMS: tuple[list[Point], ...] = (
    [(-4, 120), (62, 120), (62, 74), (104, 74)],
    [(324, 76), (258, 76), (258, 122), (222, 122)],
)
_SATELLITES = (((84, 138), SAPPHIRE), ((40, 94), EMERALD), ((280, 102), RUBY), ((238, 142), GOLD))


def draw_logo(pen: Pen, at: Point, step: float, thickness: float) -> None:
    pen.stamp(tubing(pen.scale, "MOLECULE", step, thickness), at)


@cache
def _stage(scale: Scale) -> Surface:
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
    """The title without its words. `drop` lowers the actors, to make room for a bigger logo."""
    pen.surface.copy(_stage(pen.scale), 0, 0)
    for number, beam in enumerate(_BEAMS):
        points = [(x, y + drop) for x, y in beam]
        draw_beam(pen, points, now + 40 * number)
        draw_spark(pen, points[-1], now)
    for number, ((x, y), ramp) in enumerate(_SATELLITES):
        pen.stamp(ball(pen.scale, 11, ramp), (x, y + drop + 2 * sin(now / 30 + 2 * number)))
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
