"""The static metal parts: the canopy, the dashboard and the menus' panels."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, sin, tau

import numpy as np

from vbios import Surface

from ..controls import WIDTH
from . import inks
from .layout import MIDDLE, Box, Layout

SCORE_BOX, WAVE_BOX, NAME_BOX = Box(30, 1.5, 88, 11), Box(128, 3, 64, 12), Box(202, 1.5, 88, 11)
MESSAGE_BOX = Box(4, 227, 312, 11)
METER_BOX = Box(4, 181, 100, 42)
RADAR_BOX = Box(110, 171, 100, 52)
RADAR_CENTRE, RADAR_SIZE = (MIDDLE, 198), (45, 18)
METER_ROWS = (189, 202, 215)
METER_HEIGHT = 7
LEFT_LABELS, RIGHT_LABELS = ("SHIELD", "SPEED", "LASER"), ("ROLL", "DIVE", "MISSL")
LAMPS = {"LOCK": Box(28, 167.5, 34, 10.5), "ALERT": Box(258, 167.5, 34, 10.5)}

_PILLAR = ((-3, 166), (-3, 128), (17, 44), (27, 10), (38, 10), (24, 48), (8, 140), (16, 166))
_BRACE = ((-3, 30), (21, 42), (19, 49), (-3, 37))
_ROOF = ((-3, -3), (-3, 20), (16, 20), (24, 14.5), (120, 14.5), (125, 18))
_DASHBOARD = ((-3, 243), (-3, 156), (12, 156), (24, 164), (68, 164), (80, 175), (104, 175))
_RIVETS = ((6, 6), (20, 6), (5, 15), (122, 7), (20, 44), (13, 78), (6, 112), (3, 146), (72, 174))
_HOOD = ((106, 225), (106, 175), (116, 167))


def meter_box(layout: Layout, row: int, right_side: bool) -> Box:
    label_width = 31 if layout.fine else 42
    box = Box(
        METER_BOX.x + label_width,
        METER_ROWS[row] - METER_HEIGHT / 2,
        METER_BOX.w - label_width - 4,
        METER_HEIGHT,
    )
    return box.mirrored() if right_side else box


@lru_cache(maxsize=4)
def sprite(layout: Layout) -> Surface:
    """A sprite of the whole screen, transparent where there is glass."""
    surface = Surface(layout.width, layout.height)
    for strut, shades in ((_BRACE, (14, 12)), (_PILLAR, (17, 12))):
        plate(surface, layout, strut, *shades)
        plate(surface, layout, mirrored(strut), *shades)
    plate(surface, layout, symmetric(_ROOF), 13, 17)
    plate(surface, layout, symmetric(_DASHBOARD), 18, 12)
    plate(surface, layout, symmetric(_HOOD), 20, 14)
    for box in (SCORE_BOX, WAVE_BOX, NAME_BOX, MESSAGE_BOX, *LAMPS.values()):
        recess(surface, layout, chamfered(box, 1))
    for box in (METER_BOX, METER_BOX.mirrored()):
        recess(surface, layout, chamfered(box, 2))
    _rivets_and_vents(surface, layout)
    _meter_labels(surface, layout)
    _radar_scope(surface, layout)
    return surface


def _rivets_and_vents(surface: Surface, layout: Layout) -> None:
    for x, y in _RIVETS:
        rivet(surface, layout, x, y)
        rivet(surface, layout, 2 * MIDDLE - x - 1, y)
    for y in (164, 168, 172, 176):
        vent = Box(4, y, 12 if y == 164 else 19, 1.3)
        for box in (vent, vent.mirrored()):
            x, top, width, height = layout.pixels(box)
            surface.fill_rect(x, top, width, height, inks.SHADOW)
            surface.fill_rect(x, top + height, width, 1, inks.SILVER)


def _meter_labels(surface: Surface, layout: Layout) -> None:
    left, right = METER_BOX.x + 3, 2 * MIDDLE - METER_BOX.x - 3
    for row, y in enumerate(METER_ROWS):
        layout.write(surface, LEFT_LABELS[row], left, y, inks.SILVER, layout.small)
        layout.write(surface, RIGHT_LABELS[row], right, y, inks.SILVER, layout.small, "right")
    for row, right_side in ((0, False), (1, False), (2, False), (0, True), (1, True)):
        x, y, width, height = layout.pixels(meter_box(layout, row, right_side))
        surface.fill_rect(x, y, width, height, inks.UNLIT)
        surface.fill_rect(x, y + height + 1, width, 1, inks.STEEL)
        for quarter in range(5):
            surface.fill_rect(x + (width - 1) * quarter // 4, y + height, 1, 2, inks.SILVER)


def _radar_scope(surface: Surface, layout: Layout) -> None:
    recess(surface, layout, chamfered(RADAR_BOX, 7))
    x, y = layout.points(RADAR_CENTRE).round()
    across, down = layout.points(RADAR_SIZE).round()
    surface.fill_ellipse(x, y, across, down, inks.GLASS)
    for share in (1 / 3, 2 / 3) if layout.fine else (1 / 2,):
        surface.ellipse(x, y, across * share, down * share, inks.GRID)
    surface.line(x - across, y, x + across, y, inks.GRID)
    surface.line(x, y, x, y + down, inks.GRID)
    for angle in (-tau / 11, tau / 11):  # the edges of the viewer
        surface.line(x, y, x + across * sin(angle), y - down * cos(angle), inks.GRID)
    surface.ellipse(x, y, across, down, inks.FOREST)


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


def recess(surface: Surface, layout: Layout, outline: Outline) -> None:
    _bevel(surface, layout, outline, (inks.BLACK, inks.BLACK), inks.SHADOW, inks.SILVER)


def rivet(surface: Surface, layout: Layout, x: float, y: float) -> None:
    x, y, size = x * layout.sx, y * layout.sy, 1 + layout.fine
    surface.fill_rect(x, y, size + 1, size + 1, inks.SHADOW)
    surface.fill_rect(x, y, size, size, inks.SILVER)
    surface.pixel(x, y, inks.WHITE)


def panel(surface: Surface, layout: Layout, box: Box) -> None:
    """A dark screen in a riveted frame."""
    plate(surface, layout, chamfered(box, 4))
    recess(surface, layout, chamfered(Box(box.x + 5, box.y + 5, box.w - 10, box.h - 10), 3))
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
