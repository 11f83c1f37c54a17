"""Atoms as balls or lettered rings, and the sticks between them."""

from functools import lru_cache

import numpy as np

from vbios import FONT_8X8, FONT_8X16, Font, Surface

from ..rules import letter
from . import inks
from .shading import Point, centred, disc, outlined, sphere

Size = tuple[int, int]

# Narrow enough for a ring 14 pixels wide, where the console's fonts are too small or too fat.
_SMALL_LETTERS = {
    "C": ".####. ##..## ##.... ##.... ##..## .####.",
    "H": "##..## ##..## ###### ##..## ##..## ##..##",
    "O": ".####. ##..## ##..## ##..## ##..## .####.",
    "N": "##..## ###.## ###### ##.### ##..## ##..##",
    "S": ".##### ##.... .####. ....## ....## #####.",
    "J": "..#### ....## ....## ....## ##..## .####.",
}
_BALL, _SMALL_BALL, _RING, _LOOSE_BALL = 0.8, 0.68, 0.74, 0.88


def _even(cell: Size, share: float) -> Size:
    return 2 * round(cell[0] * share / 2), 2 * round(cell[1] * share / 2)


@lru_cache(maxsize=128)
def _glyph(element: str, cell: Size, ink: int) -> Surface:
    """The letter, trimmed so that it can be centred exactly."""
    if cell[1] < 24:
        rows = _SMALL_LETTERS[letter(element)].split()
        dots = np.array([[dot == "#" for dot in row] for row in rows])
        if cell[0] > 24:
            dots = dots.repeat(2, axis=1).repeat([1, 2, 1, 1, 2, 1], axis=0)
        return Surface.from_array(dots * ink)
    font, scale = (FONT_8X8, (2, 2)) if cell[1] > 32 else (FONT_8X16, (2, 1))
    return _trimmed(letter(element), font, scale, ink)


def _trimmed(text: str, font: Font, scale: Size, ink: int) -> Surface:
    sheet = Surface(*font.measure(text, scale))
    sheet.text(text, 0, 0, ink, font, scale=scale)
    rows, columns = np.nonzero(sheet.pixels)
    return Surface.from_array(
        sheet.pixels[min(rows) : max(rows) + 1, min(columns) : max(columns) + 1]
    )


def ball(element: str, cell: Size) -> Surface:
    share = _SMALL_BALL if element == "H" else _BALL
    return sphere(inks.PAINTS[element].shades, *_even(cell, share))


@lru_cache(maxsize=64)
def ring(element: str, cell: Size) -> Surface:
    """A place still to be filled."""
    paint, (width, height) = inks.PAINTS[element], _even(cell, _RING)
    across, down = disc(width, height)
    rim_x, rim_y = (2 if width > 20 else 1), (2 if height > 18 else 1)
    hole = np.hypot(across / (1 - 2 * rim_x / width), down / (1 - 2 * rim_y / height)) <= 1
    dots = np.where(hole, inks.BLACK, paint.ring) * (np.hypot(across, down) <= 1)
    sprite = Surface.from_array(dots.astype(np.uint8))
    centred(sprite, _glyph(element, cell, paint.letter), width / 2, height / 2)
    return sprite


def loose_ball(element: str, cell: Size, shades: int) -> Surface:
    """An atom in the window or in flight: a ball that wears its letter."""
    return _lettered_ball(element, cell, shades <= 4)


@lru_cache(maxsize=64)
def _lettered_ball(element: str, cell: Size, few_colours: bool) -> Surface:
    sprite = Surface.from_array(
        sphere(inks.PAINTS[element].shades, *_even(cell, _LOOSE_BALL)).pixels
    )
    x, y = sprite.width / 2, sprite.height / 2
    if few_colours:  # dither would blur the letter's edge
        across, down = disc(sprite.width, sprite.height)
        sprite.pixels[np.hypot(across, down) < 0.6] = inks.BLACK
    centred(sprite, outlined(_glyph(element, cell, inks.WHITE).pixels), x, y)
    return sprite


@lru_cache(maxsize=128)
def _strands(order: int, weight: int, shades: range | None) -> list[tuple[int, int]]:
    """A bond in cross-section: offsets and inks. Without `shades` it is only planned."""
    if shades is None:
        section = [inks.FAINT_BOND] * weight
    elif weight > 1:
        section = [shades[n] for n in ((12, 19, 15, 12, 8, 5) if order == 1 else (18, 14, 7))]
    else:
        section = [shades[n] for n in ((17, 10) if order == 1 else (16,))]
    pitch = len(section) + weight
    first = -((order * pitch - weight) // 2)
    return [(first + n * pitch + m, ink) for n in range(order) for m, ink in enumerate(section)]


def stick(
    surface: Surface, start: Point, end: Point, order: int, dot: Size, shades: range | None
) -> None:
    (x0, y0), (x1, y1) = start, end
    # Strands are stacked along one axis only, which leaves no holes at any slope.
    if abs(x1 - x0) > abs(y1 - y0):
        for offset, ink in _strands(order, dot[1], shades):
            surface.line(x0, y0 + offset, x1, y1 + offset, ink)
    else:
        for offset, ink in _strands(order, dot[0], shades):
            surface.line(x0 + offset, y0, x1 + offset, y1, ink)
