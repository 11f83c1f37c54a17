"""Painting with arrays: noise, stencils, and dithering along a run of inks."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from ...assets.formats import Pixels
from ...view.ramps import BAYER, ink

Field = NDArray[np.float64]
Mask = NDArray[np.bool_]
Point = tuple[float, float]

WIDTH, HEIGHT = 320, 200
Y, X = np.mgrid[:HEIGHT, :WIDTH].astype(float)
_BAYER = BAYER / 16 + 1 / 32
THRESHOLD = np.tile(_BAYER, (HEIGHT // 4, WIDTH // 4))


def blank() -> Pixels:
    return np.zeros((HEIGHT, WIDTH), np.uint8)


def run(ramp: int, first: int, last: int) -> list[int]:
    step = 1 if last >= first else -1
    return [ink(ramp, shade) for shade in range(first, last + step, step)]


def paint(canvas: Pixels, where: Mask, inks: Sequence[int], light: Field) -> None:
    """`light` goes from 0, the first ink, to 1, the last."""
    places = np.clip(light * (len(inks) - 1) + THRESHOLD, 0, len(inks) - 1).astype(int)
    canvas[where] = np.array(inks, np.uint8)[places][where]


def noise(seed: int, across: float, down: float, octaves: int = 3, x: Field = X) -> Field:
    """From about -1 to 1, with lumps of about this size."""
    grid, total = np.random.default_rng(seed).uniform(-1, 1, (64, 64)), np.zeros(X.shape)
    for octave in range(octaves):
        (u, left), (v, top) = (
            np.modf(each * 2**octave + 640 + 7 * octave) for each in (x / across, Y / down)
        )
        u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
        for dx, dy in np.ndindex(2, 2):
            corner = grid[(top.astype(int) + dy) % 64, (left.astype(int) + dx) % 64]
            total += corner * (u if dx else 1 - u) * (v if dy else 1 - v) / 2**octave
    return total / 1.3


def skyline(points: Sequence[Point], seed: int, roughness: float, lump: float = 12) -> Field:
    """How far each pixel is below a rough line through the points."""
    xs, ys = zip(*points, strict=True)
    below: Field = Y - np.interp(X, xs, ys) - roughness * noise(seed, lump, 1e9)
    return below


def polygon(*points: Point) -> Mask:
    image = Image.new("1", (WIDTH, HEIGHT))
    ImageDraw.Draw(image).polygon(points, fill=1)
    return np.array(image)


def box(left: float, top: float, width: float, height: float) -> Mask:
    inside: Mask = (left <= X) & (left + width > X) & (top <= Y) & (top + height > Y)
    return inside


def moved(mask: Mask, dx: int, dy: int) -> Mask:
    margin = max(abs(dx), abs(dy))
    height, width = mask.shape
    padded = np.pad(mask, margin, mode="edge")
    return padded[margin - dy : margin - dy + height, margin - dx : margin - dx + width]


def grown(mask: Mask) -> Mask:
    return mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)


def relief(height: Field) -> Field:
    """How much a surface leans towards the upper left."""
    return np.asarray(np.gradient(height, axis=1) + 0.7 * np.gradient(height, axis=0))
