"""Bevelled plates, wells and rivets, from which the cockpit and the menus are built."""

from collections.abc import Sequence

import numpy as np

from vbios import Surface

from . import inks
from .layout import WIDTH, Box, Layout

Outline = Sequence[tuple[float, float]]


def mirrored(outline: Outline) -> Outline:
    return [(WIDTH - x, y) for x, y in outline]


def symmetric(left_half: Outline) -> Outline:
    return [*left_half, *reversed(mirrored(left_half))]


def chamfered(box: Box, cut: float) -> Outline:
    left, top, right, bottom = box.x, box.y, box.x + box.w, box.y + box.h
    return [
        (left + cut, top), (right - cut, top), (right, top + cut), (right, bottom - cut),
        (right - cut, bottom), (left + cut, bottom), (left, bottom - cut), (left, top + cut),
    ]  # fmt: skip


def plate(
    surface: Surface, layout: Layout, outline: Outline, top: int = 18, bottom: int = 12
) -> None:
    """Raised metal, lit from the upper left. `top` and `bottom` are shades of METAL."""
    _bevel(
        surface, layout, outline, (inks.METAL[top], inks.METAL[bottom]), inks.SILVER, inks.SHADOW
    )


def well(surface: Surface, layout: Layout, outline: Outline, floor: int = inks.BLACK) -> None:
    """A recess for a display."""
    _bevel(surface, layout, outline, (floor, floor), inks.SHADOW, inks.SILVER)


def rivet(surface: Surface, layout: Layout, x: float, y: float) -> None:
    x, y, size = x * layout.sx, y * layout.sy, 1 + layout.fine
    surface.fill_rect(x, y, size + 1, size + 1, inks.SHADOW)
    surface.fill_rect(x, y, size, size, inks.SILVER)
    surface.pixel(x, y, inks.WHITE)


def panel(surface: Surface, layout: Layout, box: Box) -> None:
    """A dark screen in a riveted frame."""
    plate(surface, layout, chamfered(box, 4))
    well(surface, layout, chamfered(Box(box.x + 5, box.y + 5, box.w - 10, box.h - 10), 3))
    for x in (box.x + 3, box.x + box.w - 4):
        for y in (box.y + 3, box.y + box.h - 4):
            rivet(surface, layout, x, y)


def _bevel(
    surface: Surface, layout: Layout, outline: Outline, fill: tuple[int, int], lit: int, shaded: int
) -> None:
    points = layout.points(outline).round()
    left, top = np.maximum(points.min(axis=0), 0).astype(int)
    right, bottom = points.max(axis=0).astype(int) + 1
    area = surface.pixels[top:bottom, left:right]
    # A margin of one pixel lets a plate run off the screen without an edge there.
    stencil = Surface(area.shape[1] + 2, area.shape[0] + 2)
    stencil.fill_polygon(points - (left - 1, top - 1), 1)
    inside = stencil.pixels != 0
    shape = inside[1:-1, 1:-1]
    gradient = np.linspace(*fill, len(area)).round().astype(np.uint8)
    np.copyto(area, gradient[:, None], where=shape)
    area[shape & ~(inside[2:, 1:-1] & inside[1:-1, 2:])] = shaded
    area[shape & ~(inside[:-2, 1:-1] & inside[1:-1, :-2])] = lit
