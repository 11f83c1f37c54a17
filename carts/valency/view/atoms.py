"""Shaded spheres and tubes, round on any display, and the atoms and bonds made of them."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from vbios import FONT_8X8, FONT_8X16, Font, Surface, lighting, stroke_offsets

from ..rules.board import letter
from . import inks
from .inks import BLACK

Field = NDArray[np.float32]
InkMap = NDArray[np.uint8]
Point = tuple[float, float]

_ALL_BLACK = bytes([BLACK] * 256)


def lit(across: Field, down: Field, shades: range) -> InkMap:
    """Inks for a rounded surface whose normals lean so far; 0 where they lean past its edge."""
    return _in_shades(lighting(across, down), shades)


def _in_shades(brightness: Field, shades: range) -> InkMap:
    inks: InkMap = (brightness * (len(shades) - 1) + (shades[0] + 0.5)).astype(np.uint8)
    inks *= brightness > 0
    return inks


def outlined(inks: InkMap) -> Surface:
    """With a black line around it, which makes it a pixel larger on each side."""
    shape = Surface.from_array(inks)
    sprite = Surface(shape.width + 2, shape.height + 2)
    for x, y in ((1, 0), (0, 1), (2, 1), (1, 2)):
        sprite.shade(shape, x, y, _ALL_BLACK)
    sprite.blit(shape, 1, 1)
    return sprite


def disc(width: int, height: int) -> tuple[Field, Field]:
    """For each pixel of a box, its place in the ellipse that fills it, from -1 to 1."""
    across = np.arange(1 - width, width, 2, dtype=np.float32) / np.float32(width)
    down = np.arange(1 - height, height, 2, dtype=np.float32) / np.float32(height)
    return across[None, :], down[:, None]


@lru_cache(maxsize=256)
def _sphere_brightness(width: int, height: int) -> Field:
    return lighting(*disc(width, height))


@lru_cache(maxsize=512)
def sphere(shades: range, width: int, height: int) -> Surface:
    return outlined(_in_shades(_sphere_brightness(width, height), shades))


def tubes(
    strokes: Sequence[Sequence[Point]], radius: float, size: tuple[int, int], scale: Point,
    shades: range,
) -> InkMap:  # fmt: skip
    """Round tubes along these lines. `scale` is the pixels to one of their units, each way."""
    x = (np.arange(size[0], dtype=np.float32)[None, :] + 0.5) / scale[0]
    y = (np.arange(size[1], dtype=np.float32)[:, None] + 0.5) / scale[1]
    across, down = stroke_offsets(strokes, x, y)
    return lit(across / radius, down / radius, shades)


def centred(surface: Surface, sprite: Surface, x: float, y: float) -> None:
    surface.blit(sprite, x - sprite.width / 2 + 0.5, y - sprite.height / 2 + 0.5)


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


@lru_cache(maxsize=64)
def docked_ball(element: str, cell: Size) -> Surface:
    """Its letter is black, so that it looks neither like a loose ball nor like a ring."""
    sprite = Surface.from_array(ball(element, cell).pixels)
    centred(sprite, _glyph(element, cell, inks.BLACK), sprite.width / 2, sprite.height / 2)
    return sprite


def ball(element: str, cell: Size) -> Surface:
    share = _SMALL_BALL if element == "H" else _BALL
    return sphere(inks.ELEMENT_INKS[element].shades, *_even(cell, share))


@lru_cache(maxsize=64)
def ring(element: str, cell: Size) -> Surface:
    """A place still to be filled."""
    colours, (width, height) = inks.ELEMENT_INKS[element], _even(cell, _RING)
    across, down = disc(width, height)
    rim_x, rim_y = (2 if width > 20 else 1), (2 if height > 18 else 1)
    hole = np.hypot(across / (1 - 2 * rim_x / width), down / (1 - 2 * rim_y / height)) <= 1
    dots = np.where(hole, inks.BLACK, colours.ring) * (np.hypot(across, down) <= 1)
    sprite = Surface.from_array(dots.astype(np.uint8))
    centred(sprite, _glyph(element, cell, colours.letter), width / 2, height / 2)
    return sprite


def lettered_ball(element: str, cell: Size, shades: int) -> Surface:
    """An atom in the window or in flight: a ball with its letter on it."""
    return _ball_with_letter(element, cell, shades <= 4)


@lru_cache(maxsize=64)
def _ball_with_letter(element: str, cell: Size, few_colours: bool) -> Surface:
    sprite = Surface.from_array(
        sphere(inks.ELEMENT_INKS[element].shades, *_even(cell, _LOOSE_BALL)).pixels
    )
    x, y = sprite.width / 2, sprite.height / 2
    if few_colours:  # dither would blur the letter's edge
        across, down = disc(sprite.width, sprite.height)
        sprite.pixels[np.hypot(across, down) < 0.6] = inks.BLACK
    centred(sprite, outlined(_glyph(element, cell, inks.WHITE).pixels), x, y)
    return sprite


@lru_cache(maxsize=128)
def _strands(order: int, weight: int, shades: range | None) -> list[tuple[int, int]]:
    """A bond in cross-section: offsets and inks. Without `shades` it is faint."""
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
