"""Shaded balls, tubes and molecule models, and laser beams."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from itertools import combinations, pairwise
from math import cos, dist, sin, tau

import numpy as np
from numpy.typing import NDArray

from vbios import Surface, lighting, stroke_offsets
from vbios.widgets import Box

from ..assets.font import ADVANCES, HEIGHT, STROKES, text_width
from ..rules.rays import SIZE, Cell, trace
from .inks import ATOM_INKS, BLACK, CYAN, GLOW, GOLD, SILVER, SLATE, WHITE, YELLOW
from .pen import UNIT_ASPECT, Pen, Point, Scale

Field = NDArray[np.float32]
_TILT = 0.4
_BOND_REACH = 1.8
# A tetrahedron, a double pyramid and an octahedron, by their number of atoms.
_SHAPES = {
    4: [
        (0.0, -1.0, 0.0),
        *((0.94 * cos(tau * n / 3), 0.4, 0.94 * sin(tau * n / 3)) for n in range(3)),
    ],
    **{
        ring + 2: [
            (0.0, -1.0, 0.0),
            (0.0, 1.0, 0.0),
            *((cos(tau * n / ring), 0.0, sin(tau * n / ring)) for n in range(ring)),
        ]
        for ring in (3, 4)
    },
}


def _lit(x: Field, y: Field, ramp: range, rim: float) -> NDArray[np.uint8]:
    """Shades a surface whose normals have these x and y, and outlines it where it turns away."""
    lean, light = x * x + y * y, lighting(x, y)
    inks: NDArray[np.uint8] = (light * (len(ramp) - 1) + (ramp[0] + 0.5)).astype(np.uint8)
    inks[lean > 1] = BLACK
    inks[lean > (1 + rim) ** 2] = 0
    return inks


def _grid(scale: Scale, half_width: float, half_height: float) -> tuple[Field, Field]:
    """A row and a column: each pixel's place from the centre, in unit heights both ways."""
    across = scale.x / UNIT_ASPECT
    columns, rows = round(2 * half_width * across), round(2 * half_height * scale.y)
    x = (np.arange(columns) - (columns - 1) / 2) / across
    y = (np.arange(rows) - (rows - 1) / 2) / scale.y
    return x.astype(np.float32)[None, :], y.astype(np.float32)[:, None]


@lru_cache(maxsize=32)
def ball(scale: Scale, radius: float, ramp: range) -> Surface:
    x, y = _grid(scale, radius + 1, radius + 1)
    return Surface.from_array(_lit(x / radius, y / radius, ramp, 0.8 / radius))


@lru_cache(maxsize=256)
def ring(scale: Scale, radius: float, width: float, ink: int) -> Surface:
    reach = np.hypot(*_grid(scale, radius + 1, radius + 1))
    return Surface.from_array(((reach <= radius) & (reach > radius - width)) * np.uint8(ink))


@cache
def tube_text(scale: Scale, word: str, step: float, thickness: float) -> Surface:
    """A word made of gold tubes. One step of the font's grid is `step` unit heights."""
    spacing = 0.35
    width = text_width(word) - 2 + spacing * (len(word) - 1)
    x, y = _grid(scale, width * step / 2 + thickness + 2, (HEIGHT - 1) * step / 2 + thickness + 2)
    x, y = x / step + width / 2, y / step + (HEIGHT - 1) / 2
    sprite, lean, left = Surface(x.size, y.size), step / thickness, 0.0
    for letter in word:
        first, last = np.searchsorted(x[0], (left - 1.5, left + ADVANCES[letter] - 0.5))
        across, down = stroke_offsets(STROKES[letter], x[:, first:last] - left, y)
        pipe = _lit(across * lean, down * lean, GOLD, 1.2 / thickness)
        sprite.blit(Surface.from_array(pipe), first, 0)
        left += ADVANCES[letter] + spacing
    return sprite


def draw_model(
    pen: Pen, count: int, at: Point, size: float, turn: float, ramps: tuple[range, ...] = ()
) -> None:
    """A ball-and-stick molecule, turned about its upright axis and drawn from back to front."""
    shape, ramps = _SHAPES[count], ramps or (ATOM_INKS[count],)
    places, depths = [], []
    for x, y, z in shape:
        x, z = x * cos(turn) + z * sin(turn), z * cos(turn) - x * sin(turn)
        y, z = y * cos(_TILT) + z * sin(_TILT), z * cos(_TILT) - y * sin(_TILT)
        places.append((at[0] + x * size / UNIT_ASPECT, at[1] + y * size))
        depths.append(z)
    bonds = [
        pair
        for pair in combinations(range(count), 2)
        if dist(*map(shape.__getitem__, pair)) < _BOND_REACH
    ]
    # A bond goes just in front of its farther atom, and starts at that atom's surface.
    order = sorted(range(count), key=depths.__getitem__)
    for rank, index in enumerate(order):
        radius = round(size * (0.36 + 0.06 * depths[index]) * 2) / 2
        pen.blit(ball(pen.scale, radius, ramps[index % len(ramps)]), places[index])
        for other in order[rank + 1 :]:
            if (min(index, other), max(index, other)) in bonds:
                _draw_bond(pen, places[index], places[other], size)


def _draw_bond(pen: Pen, start: Point, end: Point, size: float) -> None:
    (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
    points = [(x + 0.2 * dx, y + 0.2 * dy), end]
    if size > 20:
        pen.stroke(points, SLATE, 3)
        pen.stroke(points, SILVER, 2)
    pen.stroke(points, WHITE)


_PULSE_GAP = 36
_DASH, _DASH_GAP = 3, 6
_EDGE_BOUNCE = 0.35  # of a tile


def route(field: Box, atoms: Collection[Cell], port: int) -> list[Point]:
    """The corners of a ray's path, from the edge of the board."""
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
    """Evenly spaced places on a line of horizontal and vertical segments."""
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
        pen.blit(ring(pen.scale, 2.4, 3, WHITE), place)


def draw_dotted(pen: Pen, points: Sequence[Point], now: int) -> None:
    """A dark rim keeps the dots apart from a beam under them, even in monochrome."""
    for place in _along(points, now / 4, _DASH_GAP):
        pen.blit(ring(pen.scale, _DASH / 2 + 1, _DASH, BLACK), place)
        pen.blit(ring(pen.scale, _DASH / 2, _DASH, CYAN), place)


def draw_spark(pen: Pen, at: Point, now: int, size: float = 6) -> None:
    for spoke in range(4):
        angle = tau * spoke / 8
        reach = size * (0.7 + 0.3 * sin(now / 3 + spoke * 2)) / (1 + spoke % 2 * 0.5)
        dx, dy = reach * cos(angle) / UNIT_ASPECT, reach * sin(angle)
        pen.stroke([(at[0] - dx, at[1] - dy), (at[0] + dx, at[1] + dy)], (WHITE, YELLOW)[spoke % 2])
