"""What never changes: the copper gradient, and the inlaid board with its coordinates."""

from functools import lru_cache
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from vbios import FONT_6X6, FONT_8X8, Display, Font, Screen, Surface

from ..rules import AREAS, SQUARES
from ..rules.board import ALL_AREAS
from .gems import Field
from .grain import SLAB, marble, wood
from .inks import (
    BACKDROP,
    BLACK,
    FAINT,
    GOLD,
    GRAINS,
    MARBLE,
    OCHRE,
    PLAIN,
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
_STUD_REACH = 4


def draw_backdrop(screen: Screen) -> None:
    screen.copy(_table(screen.display), 0, 0)
    if screen.display.shades > 4:
        screen.gradient(BACKDROP, _COPPER, top=screen.height * 12 // 200)


@lru_cache(maxsize=16)
def _table(display: Display) -> Surface:
    layout, table = layout_of(display), Surface(display.width, display.height)
    table.clear(BACKDROP)
    _rim(table, display, layout)
    inlays = {light: _inlays(display, layout, light) for light in (False, True)}
    for number, area in enumerate(ALL_AREAS):
        x, y, _, _ = layout.area_rect(area)
        choice = inlays[sum(area) % 2 == 0]
        table.copy(choice[number // 2 % len(choice)], x, y)
    x, y, width, height = layout.board
    for line in range(AREAS + 1):
        left, top, _, _ = layout.area_rect((line, line))
        table.fill_rect(left, y, 1, height + 1, RULE)
        table.fill_rect(x, top, width + 1, 1, RULE)
    centres = [middle(layout.area_rect(area)) for area in ALL_AREAS]
    table.blit_many(_stud(display, layout), np.subtract(centres, _STUD_REACH))
    _coordinates(table, layout)
    return table


def _inlays(display: Display, layout: Layout, light: bool) -> list[Surface]:
    """The light areas or the dark. Only with over 16 colours is there more than one."""
    width, height = layout.square
    if is_stark(display):
        return [Surface.from_array(_stark_inlay(display, width, height, light))]
    grains = np.full((1, 2 * height, 2 * width), PLAIN, np.int8)
    if display.shades > 16:
        grains = _cuts(display, marble() if light else wood(), 2 * width, 2 * height)
    grains = (grains + _relief(display, width, height)).clip(0, GRAINS - 1)
    inks = (MARBLE if light else WOOD)[0] + grains.astype(np.uint8)
    return [Surface.from_array(each) for each in inks]


def _cuts(display: Display, material: Field, width: int, height: int) -> NDArray[np.int8]:
    """A different piece of the slab for each area of one colour."""
    slab = np.rint(material).astype(np.int8)[np.arange(0, SLAB, 1 / display.aspect).astype(int)]
    corners = ((n * 37 % (SLAB - width), n * 29 % (len(slab) - height)) for n in range(32))
    return np.array([slab[y : y + height, x : x + width] for x, y in corners])


def _relief(display: Display, width: int, height: int) -> NDArray[np.int8]:
    """Grooves between the squares, and a lit edge to each."""
    square = np.zeros((height, width), np.int8)
    if display.shades > 16:
        square[1], square[:, 1], square[-1], square[:, -1] = 2, 2, -2, -2
    square[0] = square[:, 0] = -6 if display.shades > 16 else -8
    return np.tile(square, (2, 2))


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


def _stud(display: Display, layout: Layout) -> Surface:
    """The brass pin by which a group is picked up."""
    stud, (across, down) = Surface(2 * _STUD_REACH + 1, 2 * _STUD_REACH + 1), layout.dot
    stud.camera(-_STUD_REACH, -_STUD_REACH)
    if across > 1:
        stud.fill_ellipse(0, 0, across + 1, down + 1, BLACK)
    stud.fill_ellipse(0, 0, across, down, FAINT if is_stark(display) else OCHRE)
    stud.pixel(0, 0, YELLOW)
    if across > 1:
        stud.pixel(-1, -1, WHITE)
    return stud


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
