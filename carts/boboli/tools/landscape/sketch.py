"""Drawing helpers for the landscape: a sheet of ramps and shades, noise, and text art."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..banks import Anchored

Field = NDArray[Any]


class Sketch:
    """`x` and `y` are each pixel's place, measured from the anchor."""

    def __init__(self, width: int, height: int, left: int = 0, top: int = 0) -> None:
        self.y, self.x = np.mgrid[top : top + height, left : left + width]
        self.ramp = np.full((height, width), -1)
        self.shade = np.zeros((height, width))

    @property
    def painted(self) -> Field:
        return self.ramp >= 0

    def paint(self, where: Field | bool, ramp: int | Field, shade: float | Field) -> None:
        self.ramp = np.where(where, ramp, self.ramp)
        self.shade = np.where(where, shade, self.shade)

    def box(self, left: int, top: int, width: int, height: int) -> Field:
        x, y = self.x - left, self.y - top
        inside: Field = (x >= 0) & (x < width) & (y >= 0) & (y < height)
        return inside

    def oval(self, x: float, y: float, across: float, down: float) -> Field:
        """0 at the centre, and 1 on the edge."""
        reach: Field = np.hypot((self.x + 0.5 - x) / across, (self.y + 0.5 - y) / down)
        return reach

    def light(self, x: float, y: float, across: float, down: float) -> Field:
        """On a ball lit from the upper left, from -1 to 1."""
        u, v = (self.x + 0.5 - x) / across, (self.y + 0.5 - y) / down
        light: Field = -0.5 * u - 0.7 * v + 0.55 * np.sqrt(np.maximum(1 - u * u - v * v, 0)) - 0.15
        return np.clip(light, -1, 1)

    def stroke(self, x: float, y: float, to_x: float, to_y: float, width: float) -> Field:
        u, v, dx, dy = self.x + 0.5 - x, self.y + 0.5 - y, to_x - x, to_y - y
        along = np.clip((u * dx + v * dy) / (dx * dx + dy * dy), 0, 1)
        inside: Field = np.hypot(u - along * dx, v - along * dy) <= width / 2
        return inside

    def dab(self, x: int, y: int, shades: float) -> None:
        """Lightens a pixel of a sheet, wrapping at its edges."""
        self.shade[y % self.shade.shape[0], x % self.shade.shape[1]] += shades

    def outline(self, ramp: int, shade: float) -> None:
        body = self.painted
        near = moved(body, 1, 0) | moved(body, -1, 0) | moved(body, 0, 1) | moved(body, 0, -1)
        self.paint(near & ~body, ramp, shade)

    def done(self) -> Anchored:
        inks = np.maximum(16 * self.ramp + np.clip(np.floor(self.shade + 0.5), 0, 15), 1)
        pixels = np.where(self.painted, inks, 0).astype(np.uint8)
        return pixels, -int(self.x[0, 0]), -int(self.y[0, 0])


def moved(field: Field, dx: int, dy: int) -> Field:
    return np.roll(field, (dy, dx), (0, 1))


def noise(seed: int, side: int, size: float, tall: float = 1) -> Field:
    """Seamless blobs about `size` pixels across, with a mean of 0 and a deviation of 1."""
    waves = np.fft.fftfreq(side) * size
    softness = np.exp(-2 * (waves**2 + (waves[:, None] * tall) ** 2))
    white = np.random.default_rng(seed).normal(size=(side, side))
    blobs = np.fft.ifft2(np.fft.fft2(white) * softness).real
    even: Field = (blobs - blobs.mean()) / blobs.std()
    return even


def scatter(seed: int, side: int, across: int, down: int) -> list[tuple[int, int]]:
    """Points about evenly spread over a sheet, in staggered rows."""
    random = np.random.default_rng(seed)
    return [
        (
            int((column + row % 2 / 2 + random.uniform(0, 0.7)) * side / across),
            int((row + random.uniform(0, 0.7)) * side / down),
        )
        for row in range(down)
        for column in range(across)
    ]


def cells(points: list[tuple[int, int]], side: int, tall: float = 1) -> tuple[Field, Field]:
    """For each pixel of a seamless sheet, its nearest point, and how far it is from the next's."""
    xs, ys = np.array(points).T
    dx = (np.arange(side)[None, :, None] - xs + side / 2) % side - side / 2
    dy = (np.arange(side)[:, None, None] - ys + side / 2) % side - side / 2
    distances = np.hypot(dx, dy / tall)
    ranked = np.sort(distances, axis=2)
    return distances.argmin(axis=2), ranked[..., 1] - ranked[..., 0]


def drawn(art: str, key: Mapping[str, int]) -> Anchored:
    """Text art whose rows are words, anchored at the middle of its last row."""
    rows = art.split()
    width = max(map(len, rows))
    inks = [[0 if each == "." else key[each] for each in row.ljust(width, ".")] for row in rows]
    return np.array(inks, np.uint8), width // 2, len(rows) - 1
