"""BOBOLI in chiselled gold, over a sword and a ribbon."""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw

from vbios import FONT_8X8, Surface

from ...assets.formats import Pixels
from ...view.ramps import BLACK, BLUE, GOLD, GREY, RED, WHITE, ink
from .brush import HEIGHT, WIDTH, Field, Mask, X, Y, blank, box, grown, moved, paint, polygon, run

_FINE = 4
_BEVEL = 3.2
_MIDDLE = 27
# Each letter's left edge and height. They stand on an arch, and are drawn in units of 1/40 of it.
_LETTERS = (("B", 44, 48), ("O", 89, 39), ("B", 129, 39), ("O", 166, 39), ("L", 206, 39))
_LAST = ("I", 243, 48)
_RIBBON_TOP = 52

Outline = list[tuple[float, float]]


def logo() -> Pixels:
    canvas = blank()
    _sword(canvas)
    _ribbon(canvas)
    face, light = _chiselled()
    side = face | moved(face, 1, 1) | moved(face, 1, 2) | moved(face, 2, 3)
    canvas[grown(side)] = BLACK
    paint(canvas, side, run(RED, 2, 5), 1 - Y / 60)
    canvas[grown(face)] = BLACK
    paint(canvas, face, [*run(GOLD, 3, 15), WHITE], light)
    canvas[grown(canvas > 0) & (canvas == 0)] = BLACK
    return canvas


def glint() -> Pixels:
    """The letters' faces in a brighter light, which the title sweeps across them."""
    canvas, (face, light) = blank(), _chiselled()
    paint(canvas, face, [*run(GOLD, 3, 15), WHITE], light + 0.3)
    return canvas


def _oval(x: float, y: float, rx: float, ry: float, lean: float = 0) -> Outline:
    angles = np.linspace(0, 2 * np.pi, 60)
    across, down = rx * np.cos(angles), ry * np.sin(angles)
    return list(zip(x + across + lean * down, y + down, strict=True))


def _stem(x: float) -> Outline:
    """Flared at both ends."""
    half = [(10.5, 0), (10.5, 3), (7, 4.5), (5.6, 8), (5, 20)]
    side = half + [(dx, 40 - y) for dx, y in reversed(half)]
    return [(x + dx, y) for dx, y in side] + [(x - dx, y) for dx, y in reversed(side)]


def _strokes(letter: str) -> list[tuple[Outline, int]]:
    """In order, what to fill (1) and what to cut away (0)."""
    if letter == "O":
        return [(_oval(19, 20, 19, 20.6), 1), (_oval(19, 20, 8, 13.5, 0.16), 0)]
    if letter == "B":
        bowls = [(_oval(19, 10.5, 14, 10.5), 1), (_oval(20, 28.5, 16, 11.5), 1)]
        holes = [(_oval(17.5, 11, 6, 5.6), 0), (_oval(18, 28, 7.5, 6.6), 0)]
        return [*bowls, *holes, (_stem(10), 1)]
    foot: Outline = [(10, 33.5), (25, 33.5), (30, 30), (32, 24), (35.5, 24), (34, 40), (10, 40)]
    return [(_stem(10.5), 1), *([(foot, 1)] if letter == "L" else [])]


@cache
def _chiselled() -> tuple[Mask, Field]:
    image = Image.new("1", (WIDTH * _FINE, HEIGHT * _FINE))
    for letter, left, height in (*_LETTERS, _LAST):
        for outline, fill in _strokes(letter):
            x, y = (np.array(outline) * height / 40 + (left + 3, _MIDDLE - height / 2)).T
            arched = np.column_stack([x, y + ((x - 160) / 62) ** 2]) * _FINE
            ImageDraw.Draw(image).polygon(arched.flatten().tolist(), fill=fill)
    outside = ~np.array(image)
    depth = np.zeros(outside.shape)
    for step in range(int(_BEVEL * _FINE)):
        depth += ~outside
        # Growing by turns as a diamond and as a square is nearly as a circle.
        wide = outside | moved(outside, 1, 0) | moved(outside, -1, 0)
        outside = grown(outside) if step % 2 else wide | moved(wide, 0, 1) | moved(wide, 0, -1)
    down, across = np.gradient(depth)
    face = _coarse((depth > 0).astype(float)) > 0.45
    sheen = np.interp(Y, (6, 25, 29, 52), (0.86, 0.66, 0.48, 0.7))
    return face, sheen + 0.36 * _coarse(0.6 * across + 0.9 * down)


def _coarse(fine: Field) -> Field:
    averaged: Field = fine.reshape(HEIGHT, _FINE, WIDTH, _FINE).mean(axis=(1, 3))
    return averaged


def _sword(canvas: Pixels) -> None:
    y = 31
    blade = polygon((34, y - 5), (296, y - 4), (313, y), (296, y + 4), (34, y + 5))
    paint(canvas, blade, run(GREY, 5, 15), np.where(y >= Y, 1 + (Y - y) / 14, 0.2 + (Y - y) / 16))
    paint(canvas, box(13, y - 2, 18, 5), run(RED, 3, 10), 0.8 - (Y - y + 2) / 7 - (X + Y) % 3 / 5)
    bend = 32 + ((Y - y) / 8) ** 2
    guard = (abs(X - bend) < 2.6) & (abs(Y - y) < 16)
    paint(canvas, guard, run(GOLD, 5, 15), 0.55 - (X - bend) / 5)
    for x, dy, radius, ramp in ((10, 0, 4.6, GOLD), (36, -16, 3, GOLD), (36, 16, 3, GOLD)):
        _ball(canvas, x, y + dy, radius, ramp)
    _ball(canvas, 32, y, 5, GOLD)
    _ball(canvas, 32, y, 3.2, BLUE)


def _ball(canvas: Pixels, x: int, y: int, radius: float, ramp: int) -> None:
    light = 1.05 - np.hypot(X - x + radius / 3, Y - y + radius / 3) / radius * 0.7
    paint(canvas, np.hypot(X - x, Y - y) < radius, run(ramp, 4, 15), light)


def _ribbon(canvas: Pixels) -> None:
    top = _RIBBON_TOP
    for sign in (-1, 1):
        tail = [(70, 4), (94, 4), (88, 10), (94, 16), (70, 16)]
        where = polygon(*((160 + sign * x, top + y) for x, y in tail))
        paint(canvas, where, run(RED, 2, 7), abs(X - 160) / 22 - 3.4)
    band = box(84, top, 153, 13)
    canvas[grown(band)] = BLACK
    paint(canvas, band, run(RED, 1, 2), 1.6 - abs(X - 160) / 50)
    canvas[band & ((top == Y) | (top + 12 == Y))] = ink(GOLD, 10)
    words = Surface(WIDTH, HEIGHT)
    words.text("THE MIGHTY KNIGHT", 161, top + 3, 1, FONT_8X8, align="center")
    letters = words.pixels > 0
    canvas[grown(letters) | moved(letters, 1, 1)] = BLACK
    canvas[letters] = ink(GOLD, 15)
