"""Draws in units, on a surface of any resolution."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from vbios import Surface
from vbios.widgets import Box

from ..assets.font import ADVANCES, HEIGHT, STROKES, drawable, text_width
from .inks import BLACK, CASE, DISPLAY, EDGE_DARK, EDGE_LIGHT

UNIT_ASPECT = 5 / 6
Point: TypeAlias = tuple[float, float]
Align: TypeAlias = Literal["left", "center", "right"]


class Scale(NamedTuple):
    """Pixels to a unit. All cached art is kept by it."""

    x: float
    y: float

    @property
    def dot(self) -> tuple[int, int]:
        """The size of the thinnest line."""
        return round(self.x), round(self.y)

    def blank(self) -> "Pen":
        return Pen(Surface(round(320 * self.x), round(200 * self.y)))


class Pen:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.scale = Scale(surface.width / 320, surface.height / 200)
        self.dot = self.scale.dot

    def pixels(self, box: Box) -> Box:
        width, height = self.surface.width, self.surface.height
        left, top = box.x * width // 320, box.y * height // 200
        return Box(left, top, box.right * width // 320 - left, box.bottom * height // 200 - top)

    def fill(self, box: Box, ink: int) -> None:
        self.surface.fill_rect(*self.pixels(box), ink)

    def bevel(self, box: Box, face: range, light: int, dark: int, rim: int | None = BLACK) -> None:
        """A bevelled rectangle, lit from the top left."""
        x, y, width, height = self.pixels(box)
        self.surface.copy(_bevelled(width, height, self.dot, face, light, dark, rim), x, y)

    def raised(self, box: Box) -> None:
        self.bevel(box, CASE, EDGE_LIGHT, EDGE_DARK)

    def sunken(self, box: Box) -> None:
        self.bevel(box, DISPLAY, EDGE_DARK, EDGE_LIGHT, rim=None)

    def blit(self, sprite: Surface, at: Point) -> None:
        """Centres a sprite on a point."""
        x = (at[0] * self.scale.x - sprite.width / 2) + 0.5
        self.surface.blit(sprite, x, at[1] * self.scale.y - sprite.height / 2 + 0.5)

    def stroke(self, points: Sequence[Point], ink: int, weight: int = 1) -> None:
        width, height = self.dot[0] * weight, self.dot[1] * weight
        placed = [
            (x * self.scale.x - (width - 1) / 2, y * self.scale.y - (height - 1) / 2)
            for x, y in points
        ]
        for start, end in pairwise(placed):
            _line(self.surface, start, end, width, height, ink)

    def text(
        self, text: str, x: float, y: float, ink: int, align: Align = "left", size: int = 1
    ) -> None:
        """Capitals, seven units high times `size`, from `y` down."""
        sprite = _text_sprite(self.scale, text, ink, size)
        shift = {"left": 0, "center": sprite.width // 2, "right": sprite.width}[align]
        self.surface.blit(sprite, x * self.scale.x - shift, y * self.scale.y + 0.5)

    def label(self, text: str, box: Box, ink: int, size: int = 1) -> None:
        self.blit(_text_sprite(self.scale, text, ink, size), centre(box))


def centre(box: Box) -> Point:
    return box.x + box.width / 2, box.y + box.height / 2


def _line(surface: Surface, start: Point, end: Point, width: int, height: int, ink: int) -> None:
    (x0, y0), (x1, y1) = sorted(((int(start[0]), int(start[1])), (int(end[0]), int(end[1]))))
    if x0 == x1 or y0 == y1:
        surface.fill_rect(x0, min(y0, y1), x1 - x0 + width, abs(y1 - y0) + height, ink)
        return
    for dx in range(width):
        for dy in range(height):
            surface.line(x0 + dx, y0 + dy, x1 + dx, y1 + dy, ink)


@lru_cache(maxsize=128)
def _bevelled(
    width: int, height: int, dot: tuple[int, int], face: range, light: int, dark: int,
    rim: int | None,
) -> Surface:  # fmt: skip
    sprite, area, (across, down) = Surface(width, height), Box(0, 0, width, height), dot
    if rim is not None:
        sprite.clear(rim)
        area = area.inset(across, down)
    sprite.fill_rect(*area, dark)
    sprite.fill_rect(area.x, area.y, area.width - across, area.height - down, light)
    area = area.inset(across, down)
    gradient = face[-1] - np.arange(area.height) * len(face) // area.height
    sprite.pixels[area.y : area.bottom, area.x : area.right] = gradient.astype(np.uint8)[:, None]
    return sprite


@lru_cache(maxsize=256)
def _text_sprite(scale: Scale, text: str, ink: int, size: int) -> Surface:
    across, down = scale.x * size, scale.y * size
    width, height = scale.dot[0] * size, scale.dot[1] * size
    sprite = Surface(
        max(round((text_width(text) - 2) * across) + width, 1), round((HEIGHT - 1) * down) + height
    )
    left = 0
    for character in drawable(text):
        for stroke in STROKES[character]:
            points = [(round((left + x) * across), round(y * down)) for x, y in stroke]
            for start, end in pairwise(points):
                _line(sprite, start, end, width, height, ink)
        left += ADVANCES[character]
    return sprite
