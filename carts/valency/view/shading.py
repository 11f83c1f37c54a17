"""Lit spheres and tubes, worked out per pixel so that they are round on any display."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from vbios import Surface, lighting, stroke_offsets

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


@lru_cache(maxsize=1024)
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
