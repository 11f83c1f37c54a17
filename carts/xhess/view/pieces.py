"""Draws the pieces as jewels, per pixel for any display; in few colours, hollow against solid."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from vbios import Display, Surface

from ..rules.board import BLUE, Kind
from ..ui.layout import layout_of
from .inks import BLACK, GOLD, JEWELS, STOP, WHITE, has_few_colours

Field = NDArray[np.float32]
Mask = NDArray[np.bool_]

_ARM = 0.33
# The right half of each outline, clockwise from the top, in a box from -1 to 1.
_HALVES = {
    Kind.ORTHO: [(0, -0.82), (0.82, -0.82), (0.82, 0.82), (0, 0.82)],
    Kind.DIAGO: [(0, -1.06), (1.06, 0), (0, 1.06)],
    Kind.JUMPR: [
        (0, -0.95), (_ARM, -0.95), (_ARM, -_ARM), (0.95, -_ARM),
        (0.95, _ARM), (_ARM, _ARM), (_ARM, 0.95), (0, 0.95),
    ],
    Kind.KING: [(0, -1.08), (0.4, -0.1), (1.02, -0.85), (0.74, 0.86), (0, 0.86)],
}  # fmt: skip
_RADIUS = 0.85
_BEVELS = {Kind.ORTHO: 0.3, Kind.DIAGO: 0.36, Kind.JUMPR: 0.19, Kind.KING: 0.17}
CROWN_BAND = 0.46
"""How far below the middle a crown's band begins."""


def places(count: int) -> Field:
    """The middles of so many pixels, from -1 to 1."""
    return ((np.arange(count) + 0.5) * 2 / count - 1).astype(np.float32)


@lru_cache(maxsize=64)
def cut(kind: Kind, width: int, height: int) -> tuple[Mask, Field]:
    """Which pixels the jewel covers, and how bright each is, from 0 to 1."""
    x, y = np.meshgrid(places(width), places(height))
    if kind is Kind.BASIC:
        return x * x + y * y <= _RADIUS**2, _ball(x / _RADIUS, y / _RADIUS)
    inside, depth, facing = _edges(kind, x, y)
    streak = np.exp(-(((x + y + 0.3) * 5) ** 2))
    table = 0.56 + 0.13 * (x + y) + 0.22 * streak
    facet = 0.56 + 0.36 * facing - 0.06 * (x + y)
    return inside, np.where(depth < _BEVELS[kind], facet, table)


def in_inks(brightness: Field, ramp: range, shades: int) -> NDArray[np.uint8]:
    """Sixteen colours get flat facets, as dither would blur a small shape."""
    step = 1 if shades > 16 else STOP
    levels = np.rint(np.clip(brightness, 0, 1) * (len(ramp) - 1) / step) * step
    inks: NDArray[np.uint8] = (ramp[0] + levels).astype(np.uint8)
    return inks


def grown(mask: Mask) -> Mask:
    """By a pixel each way."""
    larger = mask.copy()
    larger[1:] |= mask[:-1]
    larger[:-1] |= mask[1:]
    larger[:, 1:] |= mask[:, :-1]
    larger[:, :-1] |= mask[:, 1:]
    return larger


def _ball(x: Field, y: Field) -> Field:
    out = np.sqrt(np.clip(1 - x * x - y * y, 0, 1))
    diffuse = np.clip(0.66 * out - 0.48 * x - 0.58 * y, 0, 1)
    gleam = np.exp(-((x + 0.33) ** 2 + (y + 0.38) ** 2) * 14)
    glow = np.exp(-((x - 0.42) ** 2 + (y - 0.55) ** 2) * 7)
    brightness: Field = 0.24 + 0.42 * diffuse + 0.42 * gleam + 0.34 * glow
    return brightness


def _edges(kind: Kind, x: Field, y: Field) -> tuple[Mask, Field, Field]:
    """Whether a pixel is inside, how far from the nearest edge, and how that faces the light."""
    corners = np.array(_HALVES[kind], np.float32)[:, :, None, None]
    (x0, y0), (dx, dy) = corners[:-1].swapaxes(0, 1), np.diff(corners, axis=0).swapaxes(0, 1)
    off_x, off_y, length = np.abs(x) - x0, y - y0, np.hypot(dx, dy)
    along = np.clip((off_x * dx + off_y * dy) / length**2, 0, 1)
    distances = (off_x - along * dx) ** 2 + (off_y - along * dy) ** 2
    crossed = ((off_y >= 0) != (off_y >= dy)) & ((off_x * dy - off_y * dx) * dy < 0)
    nearest = distances.argmin(axis=0)
    out_x, out_y = (dy / length).ravel()[nearest], (-dx / length).ravel()[nearest]
    facing = -0.5 * out_x * np.where(x < 0, -1, 1) - 0.87 * out_y
    return crossed.sum(axis=0) % 2 == 1, np.sqrt(distances.min(axis=0)), facing.astype(np.float32)


# At 320x200 every pixel counts. The digits are quarters of full brightness.
_SMALL = """
    ..33322.. .4444443. ....4.... ...443... 4...4...3
    334432221 .4333321. ...432... ...432... 43.432.32
    .3443222. .4322221. ..43322.. 444332332 433332221
    333322221 .4322221. .4334221. 432222221 .3222221.
    222222231 .4222231. ..22211.. 211221111 .2222211.
    .2222331. .4222331. ...211... ...321... .4333332.
    ..11111.. .2111111. ....1.... ...211... .3222221.
"""
_SMALL_SIZE = (9, 7)


@lru_cache(maxsize=160)
def piece_sprite(display: Display, player: int, kind: Kind) -> Surface:
    """The size of a square."""
    width, height = layout_of(display).square
    picture = Surface(width, height)
    picture.blit(jewel(display, player, kind, width - 3, height - 3), 1, 1)
    return picture


def jewel(display: Display, player: int, kind: Kind, width: int, height: int) -> Surface:
    """A piece of any size, with a black line around it that adds a pixel on each side."""
    shape, light = _small(kind) if (width, height) == _SMALL_SIZE else cut(kind, width, height)
    inks = in_inks(light, JEWELS[player], display.shades)
    if kind is Kind.KING and not has_few_colours(display):
        band = places(height) > CROWN_BAND
        inks[band] = in_inks(light[band] + 0.15, GOLD, display.shades)
    if width > layout_of(display).square[0] and display.shades == 4:
        _hatch(inks, light)
    framed = np.zeros((height + 2, width + 2), bool)
    framed[1:-1, 1:-1] = shape
    if has_few_colours(display) and width < layout_of(display).square[0]:
        if display.mono:
            inks[:] = WHITE
        if player == BLUE:
            inks[_core(framed, layout_of(display).dot[0])[1:-1, 1:-1]] = BLACK
    elif player == BLUE and width < layout_of(display).square[0]:  # an eye: not by colour alone
        across, down = layout_of(display).dot
        inks[
            (height - down) // 2 : (height + down + 1) // 2,
            width // 2 - across : (width + 1) // 2 + across,
        ] = WHITE
    pixels = grown(framed) * np.uint8(BLACK)
    np.copyto(pixels[1:-1, 1:-1], inks, where=shape)
    return Surface.from_array(pixels)


def _hatch(inks: NDArray[np.uint8], light: Field) -> None:
    """With one colour to a side, a large jewel shows its facets by black dots."""
    for y, x, below in ((0, 0, 0.62), (1, 1, 0.45), (0, 1, 0.3)):
        inks[y::2, x::2][light[y::2, x::2] < below] = BLACK


def _core(shape: Mask, wall: int) -> Mask:
    outside = ~shape
    for _ in range(wall):
        outside = grown(outside)
    return ~outside


def _small(kind: Kind) -> tuple[Mask, Field]:
    column = list(Kind).index(kind)
    marks = np.array([list(row.split()[column]) for row in _SMALL.strip().splitlines()])
    shape = marks != "."
    return shape, (np.where(shape, marks, "0").astype(int) / 4).astype(np.float32)
