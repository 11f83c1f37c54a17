"""The pieces: sapphires and emeralds, or hollow against solid on a mono screen."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from vbios import Display, Surface

from ..rules import BLUE, Kind
from .gems import CROWN_BAND, Field, Mask, cut, grown, in_inks, places
from .inks import BLACK, GOLD, JEWELS, WHITE, is_stark
from .layout import layout_of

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
    if kind is Kind.KING and not is_stark(display):
        band = places(height) > CROWN_BAND
        inks[band] = in_inks(light[band] + 0.15, GOLD, display.shades)
    if width > layout_of(display).square[0] and display.shades == 4:
        _hatch(inks, light)
    framed = np.zeros((height + 2, width + 2), bool)
    framed[1:-1, 1:-1] = shape
    if display.mono and width < layout_of(display).square[0]:
        inks[:] = WHITE
        if player == BLUE:
            inks[_core(framed, layout_of(display).dot[0])[1:-1, 1:-1]] = BLACK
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
