"""Draws what never changes: the gradient, and the marble and wood board with its coordinates."""

from functools import cache, lru_cache
from random import Random
from string import ascii_lowercase, ascii_uppercase

import numpy as np
from numpy.typing import NDArray

from vbios import FONT_6X6, FONT_8X8, Display, Font, Screen, Surface

from ..rules.board import ALL_AREAS, AREAS, SQUARES
from ..ui.layout import Layout, layout_of, middle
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
    has_few_colours,
)
from .pieces import Field

SLAB = 128
"""The width and height of a texture."""
_SLAB_PLACES = np.arange(SLAB, dtype=np.float32)


@cache
def marble() -> Field:
    swirl = 2.2 * _noise(6, 6) + 0.9 * _noise(14, 14) + 0.4 * _noise(36, 36)
    veins = np.exp(-5 * abs(np.sin((_SLAB_PLACES + _SLAB_PLACES[:, None]) / 17 + swirl)))
    return np.asarray(13.6 + 1.6 * _noise(12, 11) - 3.6 * veins)


@cache
def wood() -> Field:
    rings = np.sin(_SLAB_PLACES[:, None] / 1.3 + 5 * _noise(4, 8))
    return np.asarray(11.6 + 1.5 * rings + 1.7 * _noise(7, 90) + _noise(4, 5))


def scatter(columns: int, rows: int) -> Field:
    """Numbers from 0 to 1, the same at every run. Importing numpy.random would slow the start."""
    words = np.frombuffer(Random(columns * SLAB + rows).randbytes(2 * columns * rows), "<u2")
    return np.asarray(words.reshape(rows, columns) / 65536, np.float32)


def _noise(across: int, down: int) -> Field:
    """Smooth noise from -1 to 1, with so many peaks each way."""
    return _blend(_blend(2 * scatter(across, down) - 1).T).T


def _blend(rows: Field) -> Field:
    """Eases from each row to the next, to make SLAB of them."""
    places = _SLAB_PLACES * ((len(rows) - 1) / SLAB)
    before, share = places.astype(np.intp), (places % 1)[:, None]
    low, high = rows[before], rows[before + 1]
    return np.asarray(low + (high - low) * (share * share * (3 - 2 * share)))


_SKY = (0x2060B8, 0x001868, 0x680830, 0x002830, 0x008000)
_SHEEN = (0x001040, 0x100830, 0x001818, 0x002408)
_PIN_REACH = 4


def draw_backdrop(screen: Screen, flipped: bool) -> None:
    screen.copy(_picture(screen.display, flipped), 0, 0)
    screen.glow([BACKDROP], _SKY, top=screen.height * 12 // 200)
    if screen.display.family != "pc":  # there the whole board would pulse
        screen.glow(WOOD if screen.display.shades > 16 else [WOOD[PLAIN]], _SHEEN)


@lru_cache(maxsize=16)
def _picture(display: Display, flipped: bool) -> Surface:
    picture = Surface.from_array(_bare_board(display).pixels)
    _coordinates(picture, layout_of(display, flipped))
    return picture


@lru_cache(maxsize=16)
def _bare_board(display: Display) -> Surface:
    layout, picture = layout_of(display), Surface(display.width, display.height)
    picture.clear(BACKDROP)
    _rim(picture, display, layout)
    inlays = {light: _inlays(display, layout, light) for light in (False, True)}
    for number, area in enumerate(ALL_AREAS):
        x, y, _, _ = layout.area_rect(area)
        choice = inlays[sum(area) % 2 == 0]
        picture.copy(choice[number // 2 % len(choice)], x, y)
    x, y, width, height = layout.board
    for line in range(AREAS + 1):
        left, top, _, _ = layout.area_rect((line, line))
        picture.fill_rect(left, y, 1, height + 1, RULE)
        picture.fill_rect(x, top, width + 1, 1, RULE)
    centres = [middle(layout.area_rect(area)) for area in ALL_AREAS]
    picture.blit_many(_centre_pin(display, layout), np.subtract(centres, _PIN_REACH))
    return picture


def _inlays(display: Display, layout: Layout, light: bool) -> list[Surface]:
    """The light areas or the dark. Only with over 16 colours is there more than one."""
    width, height = layout.square
    if has_few_colours(display):
        return [Surface.from_array(_few_colour_inlay(display, width, height, light))]
    grains = np.full((1, 2 * height, 2 * width), PLAIN, np.int8)
    if display.shades > 16:
        grains = _texture_patches(display, marble() if light else wood(), 2 * width, 2 * height)
    grains = (grains + _relief(display, width, height)).clip(0, GRAINS - 1)
    inks = (MARBLE if light else WOOD)[0] + grains.astype(np.uint8)
    return [Surface.from_array(each) for each in inks]


def _texture_patches(
    display: Display, material: Field, width: int, height: int
) -> NDArray[np.int8]:
    """A different piece of the texture for each area of one colour."""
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


def _few_colour_inlay(display: Display, width: int, height: int, light: bool) -> NDArray[np.intp]:
    inks = np.full((2 * height, 2 * width), BLACK)
    if light and display.shades > 4:
        inks[:] = SLATE
    elif light and display.width > 320:
        inks[1::4, 1::8] = inks[3::4, 5::8] = FAINT
    step = 2 if display.width > 320 else 3
    inks[height, ::step] = inks[height % step :: step, width] = FAINT
    return inks


def _rim(picture: Surface, display: Display, layout: Layout) -> None:
    """The board's thickness, seen along its near edge, and its shadow."""
    if has_few_colours(display):
        return
    (x, y, width, height), (across, down) = layout.board, layout.dot
    picture.fill_rect(x + across, y + down, width + 1, height + 2 * down + 2, BLACK)
    picture.fill_rect(x, y + height, width + 1, 2 * down + 1, GOLD[STOP])
    picture.fill_rect(x, y + height, width + 1, down + 1, OCHRE)


def _centre_pin(display: Display, layout: Layout) -> Surface:
    """The brass pin by which a group is picked up."""
    pin, (across, down) = Surface(2 * _PIN_REACH + 1, 2 * _PIN_REACH + 1), layout.dot
    pin.camera(-_PIN_REACH, -_PIN_REACH)
    if across > 1:
        pin.fill_ellipse(0, 0, across + 1, down + 1, BLACK)
    pin.fill_ellipse(0, 0, across, down, FAINT if has_few_colours(display) else OCHRE)
    pin.pixel(0, 0, YELLOW)
    if across > 1:
        pin.pixel(-1, -1, WHITE)
    return pin


def _coordinates(picture: Surface, layout: Layout) -> None:
    """Areas are named on the left and below; squares, where they fit, on the right and above."""

    def label(text: str, x: int, y: int, ink: int, font: Font) -> None:
        for step, shown in ((1, BLACK), (0, ink)):
            picture.text(
                text, x + step, y + step - font.height // 2 + 1, shown, font, align="center"
            )

    board, wide = layout.board, layout.dot[0] > 1
    font, below = FONT_8X8 if wide else FONT_6X6, board.bottom + 3 * layout.dot[1] + 5
    for n in range(AREAS):
        x, y = middle(layout.area_rect((n, n)))
        label(ascii_uppercase[n], x + 1, below, YELLOW, font)
        label(str(AREAS - n), board.x // 2, y, YELLOW, font)
    for n in range(SQUARES if wide else 0):
        x, y = middle(layout.square_rect((n, n)))
        label(ascii_lowercase[n], x + 1, board.y - 7, FAINT, FONT_6X6)
        label(str(SQUARES - n), board.right + 9, y, FAINT, FONT_6X6)
