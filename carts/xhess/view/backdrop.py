"""What never changes: the copper gradient, and the inlaid board with its coordinates."""

from functools import lru_cache
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from vbios import FONT_6X6, FONT_8X8, Display, Font, Screen, Surface

from ..rules import AREAS, SQUARES, Point
from ..rules.board import ALL_AREAS
from .inks import (
    BACKDROP,
    BLACK,
    FAINT,
    GOLD,
    GRAINS,
    MARBLE,
    OCHRE,
    RULE,
    SLATE,
    STOP,
    WHITE,
    WOOD,
    YELLOW,
    is_stark,
)
from .layout import Layout, layout_of, middle

_COPPER = (0x3070F0, 0x1028A0, 0x301078, 0x781868, 0x301070, 0x083868, 0x085838, 0x109030)
_SLAB = 128
PLAIN = 12
"""The grain that is one flat colour in sixteen."""


def _noise(across: int, down: int) -> NDArray[np.float64]:
    """Smooth hills from -1 to 1, so many each way."""
    heights = np.random.RandomState(across * _SLAB + down).uniform(-1, 1, (down, across))

    def weights(count: int) -> NDArray[np.float64]:
        near = np.clip(1 - abs(np.linspace(0, count - 1, _SLAB)[:, None] - np.arange(count)), 0, 1)
        return near * near * (3 - 2 * near)

    return weights(down) @ heights @ weights(across).T


_Y, _X = np.mgrid[:_SLAB, :_SLAB]
_SWIRL = 2.2 * _noise(6, 6) + 0.9 * _noise(14, 14) + 0.4 * _noise(36, 36)
_VEINS = 13.6 + 1.6 * _noise(12, 11) - 3.6 * np.exp(-5 * abs(np.sin((_X + _Y) / 17 + _SWIRL)))
_RINGS = 11.6 + 1.5 * np.sin(_Y / 1.3 + 5 * _noise(4, 8)) + 1.7 * _noise(7, 90) + _noise(4, 5)


def draw_backdrop(screen: Screen) -> None:
    screen.copy(_table(screen.display), 0, 0)
    if screen.display.shades > 4:
        screen.gradient(BACKDROP, _COPPER, top=screen.height * 12 // 200)


@lru_cache(maxsize=16)
def _table(display: Display) -> Surface:
    layout, table = layout_of(display), Surface(display.width, display.height)
    table.clear(BACKDROP)
    _rim(table, display, layout)
    for area in ALL_AREAS:
        x, y, width, height = layout.area_rect(area)
        table.pixels[y : y + height, x : x + width] = _inlay(display, layout, area)
    x, y, width, height = layout.board
    for line in range(AREAS + 1):
        left, top, _, _ = layout.area_rect((line, line))
        table.fill_rect(left, y, 1, height + 1, RULE)
        table.fill_rect(x, top, width + 1, 1, RULE)
    for area in ALL_AREAS:
        _stud(table, display, layout, middle(layout.area_rect(area)))
    _coordinates(table, layout)
    return table


@lru_cache(maxsize=32)
def _slab(display: Display, light: bool) -> NDArray[np.intp]:
    """Grains to cut areas from."""
    rows = np.arange(0, _SLAB, 1 / display.aspect).astype(int)
    grain = (_VEINS if light else _RINGS)[rows]
    if display.shades <= 16:
        grain = np.full_like(grain, PLAIN)
    return np.array(np.rint(grain), np.intp)


def _inlay(display: Display, layout: Layout, area: Point) -> NDArray[np.intp]:
    width, height = layout.square
    light = sum(area) % 2 == 0
    if is_stark(display):
        return _stark_inlay(display, width, height, light)
    slab = _slab(display, light)
    left = (area[0] * 37 + area[1] * 53) % (slab.shape[1] - 2 * width)
    top = (area[0] * 29 + area[1] * 17) % (slab.shape[0] - 2 * height)
    grain = slab[top : top + 2 * height, left : left + 2 * width] + _relief(display, width, height)
    return np.array((MARBLE if light else WOOD)[0] + grain.clip(0, GRAINS - 1), np.intp)


@lru_cache(maxsize=16)
def _relief(display: Display, width: int, height: int) -> NDArray[np.intp]:
    """Grooves between the squares, and a lit edge to each."""
    square = np.zeros((height, width), np.intp)
    if display.shades > 16:
        square[1], square[:, 1], square[-1], square[:, -1] = 2, 2, -2, -2
    square[0] = square[:, 0] = -6 if display.shades > 16 else -8
    return np.tile(square, (2, 2))


@lru_cache(maxsize=32)
def _stark_inlay(display: Display, width: int, height: int, light: bool) -> NDArray[np.intp]:
    inks = np.full((2 * height, 2 * width), BLACK)
    if light and display.shades > 4:
        inks[:] = SLATE
    elif light and display.width > 320:
        inks[1::4, 1::8] = inks[3::4, 5::8] = FAINT
    step = 2 if display.width > 320 else 3
    inks[height, ::step] = inks[height % step :: step, width] = FAINT
    return inks


def _rim(table: Surface, display: Display, layout: Layout) -> None:
    """The board's thickness, seen along its near edge, and its shadow."""
    if is_stark(display):
        return
    (x, y, width, height), (across, down) = layout.board, layout.dot
    table.fill_rect(x + across, y + down, width + 1, height + 2 * down + 2, BLACK)
    table.fill_rect(x, y + height, width + 1, 2 * down + 1, GOLD[STOP])
    table.fill_rect(x, y + height, width + 1, down + 1, OCHRE)


def _stud(table: Surface, display: Display, layout: Layout, centre: Point) -> None:
    """The brass pin by which a group is picked up."""
    (x, y), (across, down) = centre, layout.dot
    if across > 1:
        table.fill_ellipse(x, y, across + 1, down + 1, BLACK)
    table.fill_ellipse(x, y, across, down, FAINT if is_stark(display) else OCHRE)
    table.pixel(x, y, YELLOW)
    if across > 1:
        table.pixel(x - 1, y - 1, WHITE)


def _coordinates(table: Surface, layout: Layout) -> None:
    """Areas are named on the left and below; squares, where they fit, on the right and above."""

    def label(text: str, x: int, y: int, ink: int, font: Font) -> None:
        for step, shown in ((1, BLACK), (0, ink)):
            table.text(text, x + step, y + step - font.height // 2 + 1, shown, font, align="center")

    board, wide = layout.board, layout.dot[0] > 1
    font, below = FONT_8X8 if wide else FONT_6X6, board.bottom + 3 * layout.dot[1] + 5
    for n in range(AREAS):
        x, y = middle(layout.area_rect((n, n)))
        label(ascii_lowercase[n], x + 1, below, YELLOW, font)
        label(str(AREAS - n), board.x // 2, y, YELLOW, font)
    for n in range(SQUARES if wide else 0):
        x, y = middle(layout.square_rect((n, n)))
        label(ascii_lowercase[n], x + 1, board.y - 7, FAINT, FONT_6X6)
        label(str(SQUARES - n), board.right + 9, y, FAINT, FONT_6X6)
