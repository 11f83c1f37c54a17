"""What never changes: the copper gradient, and the inlaid board in its frame."""

from functools import lru_cache
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from vbios import FONT_6X6, FONT_8X8, Display, Screen, Surface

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
    WHITE,
    WOOD,
    YELLOW,
    is_stark,
)
from .layout import Layout, layout_of, middle

_COPPER = (0x50A0FF, 0x1830A8, 0x181060, 0x401060, 0x181050, 0x084058, 0x087840, 0x60E070)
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
    screen.gradient(BACKDROP, _COPPER, top=screen.height * 12 // 200)


@lru_cache(maxsize=16)
def _table(display: Display) -> Surface:
    layout, table = layout_of(display), Surface(display.width, display.height)
    table.clear(BACKDROP)
    _frame(table, display, layout)
    for area in ALL_AREAS:
        x, y, width, height = layout.area_rect(area)
        table.pixels[y : y + height, x : x + width] = _inlay(display, layout, area)
    x, y, width, height = layout.board
    for area in range(AREAS + 1):
        left, top, _, _ = layout.area_rect((area, area))
        table.fill_rect(left, y, 1, height + 1, RULE)
        table.fill_rect(x, top, width + 1, 1, RULE)
    for area in ALL_AREAS:
        _stud(table, layout, middle(layout.area_rect(area)))
    _coordinates(table, layout)
    return table


@lru_cache(maxsize=32)
def _slab(display: Display, light: bool) -> NDArray[np.intp]:
    """Grains to cut areas from."""
    rows = np.arange(0, _SLAB, 1 / display.aspect).astype(int)
    grain = (_VEINS if light else _RINGS)[rows]
    if display.shades <= 16:
        grain = np.where(grain > 14.4, 15, PLAIN) if display.width > 320 else grain * 0 + PLAIN
    return np.rint(grain).astype(np.intp)


def _inlay(display: Display, layout: Layout, area: Point) -> NDArray[np.intp]:
    width, height = layout.square
    light = sum(area) % 2 == 0
    if is_stark(display):
        return _stark_inlay(display, width, height, light)
    slab = _slab(display, light)
    left = (area[0] * 37 + area[1] * 53) % (slab.shape[1] - 2 * width)
    top = (area[0] * 29 + area[1] * 17) % (slab.shape[0] - 2 * height)
    grain = slab[top : top + 2 * height, left : left + 2 * width] + _relief(display, width, height)
    return (MARBLE if light else WOOD)[0] + grain.clip(0, GRAINS - 1)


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
    elif light:
        step = width // 6
        inks[1::4, 1 :: 2 * step] = inks[3::4, 1 + step :: 2 * step] = FAINT if step > 2 else BLACK
    inks[height, ::2] = inks[::2, width] = FAINT
    return inks


def _frame(table: Surface, display: Display, layout: Layout) -> None:
    x, y, width, height = layout.frame
    table.fill_rect(x + 2, y + 2, width, height + layout.dot[1], BLACK)
    if is_stark(display):
        table.rect(x, y, width, height, RULE)
        return
    table.fill_rect(x, y, width, height, WOOD[PLAIN])
    if display.shades > 16:
        timber = np.tile(WOOD[0] - 3 + _slab(display, False), (8, 4))
        table.pixels[y : y + height, x : x + width] = timber[:height, :width]
    table.rect(x, y, width, height, GOLD[6])
    table.fill_rect(x, y, width, 1, OCHRE)


def _stud(table: Surface, layout: Layout, centre: Point) -> None:
    """The brass pin by which a group is picked up."""
    (x, y), (across, down) = centre, layout.dot
    if across > 1:
        table.fill_ellipse(x, y, across + 1, down + 1, BLACK)
    table.fill_ellipse(x, y, across, down, OCHRE)
    table.pixel(x, y, YELLOW)
    if across > 1:
        table.pixel(x - 1, y - 1, WHITE)


def _coordinates(table: Surface, layout: Layout) -> None:
    """Areas are named on the left and below; squares, where they fit, on the right and above."""
    board, frame = layout.board, layout.frame
    font = FONT_8X8 if layout.dot[0] > 1 else FONT_6X6
    below = (board.bottom + frame.bottom - font.height + 1) // 2
    for n in range(AREAS):
        x, y = middle(layout.area_rect((n, n)))
        table.text(ascii_lowercase[n], x + 1, below, YELLOW, font, align="center")
        table.text(str(AREAS - n), board.x - font.width, y - font.height // 2 + 1, YELLOW, font)
    if frame.right - board.right < 2 * FONT_6X6.width:
        return
    above, right = (frame.y + board.y) // 2 - 2, (board.right + frame.right) // 2 + 1
    for n in range(SQUARES):
        x, y = middle(layout.square_rect((n, n)))
        table.text(ascii_lowercase[n], x + 1, above, FAINT, FONT_6X6, align="center")
        table.text(str(SQUARES - n), right, y - 2, FAINT, FONT_6X6, align="center")
