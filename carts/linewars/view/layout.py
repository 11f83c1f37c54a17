"""Every screen is laid out on a 320x240 grid of square units, and scaled to the mode."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vbios import FONT_6X6, FONT_8X8, FONT_8X16, Font, Surface

from ..controls import HEIGHT, WIDTH
from .inks import BLACK

Floats = NDArray[np.float64]

MIDDLE = WIDTH // 2


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    def mirrored(self) -> "Box":
        return self._replace(x=WIDTH - self.x - self.w)


class Face(NamedTuple):  # a typeface at one size
    font: Font
    scale: tuple[int, int] = (1, 1)


@dataclass(frozen=True, eq=False)
class Layout:
    width: int
    height: int
    sx: float  # pixels a unit
    sy: float
    small: Face
    body: Face
    large: Face
    wireframe: bool = False

    @property
    def fine(self) -> bool:
        """Whether there are pixels to spare for small detail."""
        return self.width > WIDTH

    @property
    def compact(self) -> Face:
        return self.body if self.sy >= 2 else self.small

    def points(self, units: ArrayLike) -> Floats:
        return np.asarray(units, np.float64) * (self.sx, self.sy)

    def pixels(self, box: Box) -> tuple[int, int, int, int]:
        x, y = round(box.x * self.sx), round(box.y * self.sy)
        return x, y, round(box.w * self.sx), round(box.h * self.sy)

    def write(
        self,
        surface: Surface,
        text: str,
        x: float,
        y: float,
        ink: int,
        face: Face,
        align: str = "left",
    ) -> None:
        """Writes one line whose middle is at the height `y`, so that any font sits well."""
        top = self._top(y, face)
        surface.text(text, round(x * self.sx), top, ink, face.font, scale=face.scale, align=align)

    def tag(self, surface: Surface, text: str, x: float, y: float, ink: int, face: Face) -> None:
        """Centred text on a black strip, to be read against whatever flies behind it."""
        width, height = face.font.measure(text, face.scale)
        left, top = round(x * self.sx) - width // 2, self._top(y, face)
        surface.fill_rect(left - 2, top - 1, width + 3, height + 1, BLACK)
        surface.text(text, left, top, ink, face.font, scale=face.scale)

    def _top(self, y: float, face: Face) -> int:
        return round(y * self.sy - (face.font.height - 1) * face.scale[1] / 2)


@lru_cache(maxsize=16)
def layout_for(width: int, height: int, wireframe: bool = False) -> Layout:
    if width <= WIDTH:
        faces = Face(FONT_6X6), Face(FONT_6X6), Face(FONT_8X8)
    elif height < 350:
        faces = Face(FONT_8X8), Face(FONT_8X8), Face(FONT_8X8, (2, 1))
    elif height < 480:
        faces = Face(FONT_8X8), Face(FONT_8X16), Face(FONT_8X16, (2, 1))
    else:
        faces = Face(FONT_8X8), Face(FONT_8X16), Face(FONT_8X8, (2, 2))
    return Layout(width, height, width / WIDTH, height / HEIGHT, *faces, wireframe)
