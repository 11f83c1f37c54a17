"""Lit spheres and tubes, worked out per pixel so that they are round on any display."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from vbios import Surface

from .inks import BLACK

Field = NDArray[np.float64]
Point = tuple[float, float]

_LIGHT = (-0.48, -0.58, 0.66)
_HALFWAY = (-0.30, -0.36, 0.883)  # between the light and the eye, a little to the side


def lit(across: Field, down: Field, shades: range) -> NDArray[np.int64]:
    """Inks for a rounded surface whose normals lean so far; 0 where they lean past its edge."""
    lean = across**2 + down**2
    out = np.sqrt(np.clip(1 - lean, 0, 1))
    diffuse = np.clip(across * _LIGHT[0] + down * _LIGHT[1] + out * _LIGHT[2], 0, 1)
    gleam = np.clip(across * _HALFWAY[0] + down * _HALFWAY[1] + out * _HALFWAY[2], 0, 1) ** 28
    bounce = np.clip(0.6 * across + 0.8 * down, 0, 1) ** 4
    brightness = np.clip(0.13 + 0.56 * diffuse + 0.42 * gleam + 0.2 * bounce, 0, 1)
    inks = shades[0] + np.rint(brightness * (len(shades) - 1)).astype(np.int64)
    return np.where(lean <= 1, inks, 0)


def outlined(inks: NDArray[np.int64]) -> NDArray[np.int64]:
    """With a black line around it, which makes it a pixel larger on each side."""
    padded = np.pad(inks, 1)
    filled = padded > 0
    near = [np.roll(filled, step, axis) for step in (-1, 1) for axis in (0, 1)]
    return np.where(~filled & np.any(near, axis=0), BLACK, padded)


def disc(width: int, height: int) -> tuple[Field, Field]:
    """For each pixel of a box, its place in the ellipse that fills it, from -1 to 1."""
    across = (np.arange(width) + 0.5) * 2 / width - 1
    down = (np.arange(height) + 0.5) * 2 / height - 1
    return across[None, :], down[:, None]


@lru_cache(maxsize=512)
def sphere(shades: range, width: int, height: int) -> Surface:
    return Surface.from_array(outlined(lit(*disc(width, height), shades)))


def tubes(
    strokes: Sequence[Sequence[Point]], radius: float, size: tuple[int, int], scale: Point,
    shades: range,
) -> NDArray[np.int64]:  # fmt: skip
    """Round tubes along these lines. `scale` is the pixels to one of their units, each way."""
    x, y = np.meshgrid((np.arange(size[0]) + 0.5) / scale[0], (np.arange(size[1]) + 0.5) / scale[1])
    across, down = np.full(x.shape, 2.0), np.full(x.shape, 2.0)
    for (x0, y0), (x1, y1) in (pair for stroke in strokes for pair in pairwise(stroke)):
        dx, dy = x1 - x0, y1 - y0
        along = np.clip(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy), 0, 1)
        off_x, off_y = (x - x0 - along * dx) / radius, (y - y0 - along * dy) / radius
        nearer = off_x**2 + off_y**2 < across**2 + down**2
        across, down = np.where(nearer, off_x, across), np.where(nearer, off_y, down)
    return lit(across, down, shades)


def centred(surface: Surface, sprite: Surface, x: float, y: float) -> None:
    surface.blit(sprite, x - sprite.width / 2 + 0.5, y - sprite.height / 2 + 0.5)
