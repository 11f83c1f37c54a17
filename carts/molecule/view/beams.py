"""Laser light."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from math import cos, sin, tau

from vbios.widgets import Box

from ..rules import SIZE, Cell, trace
from .inks import BLACK, CYAN, GLOW, WHITE, YELLOW
from .pen import UNIT_ASPECT, Pen, Point
from .solids import ring

_PULSE_GAP = 36
_DASH, _DASH_GAP = 3, 6
_EDGE_BOUNCE = 0.35  # of a tile


def route(field: Box, atoms: Collection[Cell], port: int) -> list[Point]:
    """The corners of a ray's way, from the edge of the board."""
    path = trace(atoms, port).path
    corners = [
        cell
        for before, cell, after in zip([None, *path], path, [*path[1:], None], strict=False)
        if not (before and after)
        or (before[0] + after[0], before[1] + after[1]) != (2 * cell[0], 2 * cell[1])
    ]

    def place(cell: Cell, margin: float) -> Point:
        x, y = (min(max(n + 0.5, margin), SIZE - margin) / SIZE for n in cell)
        return field.x + x * field.width, field.y + y * field.height

    if len(path) == 1:
        return [place(path[0], margin) for margin in (0, _EDGE_BOUNCE, 0)]
    return [place(cell, 0) for cell in corners]


def _along(points: Sequence[Point], offset: float, gap: float) -> list[Point]:
    """Evenly spaced places on a line of level and upright stretches."""
    places, offset = [], offset % gap
    for (x0, y0), (x1, y1) in pairwise(points):
        length = abs(x1 - x0) + abs(y1 - y0)
        while offset < length:
            places.append((x0 + (x1 - x0) * offset / length, y0 + (y1 - y0) * offset / length))
            offset += gap
        offset -= length
    return places


def draw_beam(pen: Pen, points: Sequence[Point], now: int) -> None:
    """Pulses run along it, to show which way it goes."""
    pen.stroke(points, GLOW, 3)
    pen.stroke(points, YELLOW)
    for place in _along(points, now * 1.2, _PULSE_GAP):
        pen.stamp(ring(pen.scale, 2.4, 3, WHITE), place)


def draw_dotted(pen: Pen, points: Sequence[Point], now: int) -> None:
    """A dark rim keeps the dots apart from a beam under them, even in monochrome."""
    for place in _along(points, now / 4, _DASH_GAP):
        pen.stamp(ring(pen.scale, _DASH / 2 + 1, _DASH, BLACK), place)
        pen.stamp(ring(pen.scale, _DASH / 2, _DASH, CYAN), place)


def draw_spark(pen: Pen, at: Point, now: int, size: float = 6) -> None:
    for spoke in range(4):
        angle = tau * spoke / 8
        reach = size * (0.7 + 0.3 * sin(now / 3 + spoke * 2)) / (1 + spoke % 2 * 0.5)
        dx, dy = reach * cos(angle) / UNIT_ASPECT, reach * sin(angle)
        pen.stroke([(at[0] - dx, at[1] - dy), (at[0] + dx, at[1] + dy)], (WHITE, YELLOW)[spoke % 2])
