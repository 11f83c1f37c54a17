"""A figure is parts hung on joints. Its x is to its right, y is ahead and z is up."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import atan2, ceil, cos, degrees, hypot, radians, sin
from typing import NamedTuple

import numpy as np

from . import shapes
from .paints import Paint
from .shapes import POLE_TO_POLE, ROUND, Cloud, Floats, Profile, Span

Point = Sequence[float] | Floats
ORIGIN = (0.0, 0.0, 0.0)
_POINTS_TO_A_PIXEL = 2.9


class Part(NamedTuple):
    paint: Paint
    points: Floats
    normals: Floats
    piece: int


class Dot(NamedTuple):
    """A detail too small to leave to chance, such as an eye: it is stamped in whole pixels."""

    paint: Paint
    point: Floats
    width: int
    height: int


@dataclass
class Model:
    zoom: float = 1
    """Pixels to a unit."""
    parts: list[Part] = field(default_factory=list)
    dots: list[Dot] = field(default_factory=list)
    pieces: int = 0

    def ground(self) -> "Joint":
        return Joint(self, np.eye(3), np.zeros(3))


def rotation(first: int, second: int, angle: float) -> Floats:
    """Turns the `first` axis towards the `second`, in degrees."""
    matrix = np.eye(3)
    matrix[first, first] = matrix[second, second] = cos(radians(angle))
    matrix[second, first] = sin(radians(angle))
    matrix[first, second] = -matrix[second, first]
    return matrix


@dataclass(frozen=True)
class Joint:
    model: Model
    axes: Floats
    origin: Floats
    stretch: float = 1
    piece: int = 0

    @property
    def close_up(self) -> bool:
        return self.model.zoom > 1.6

    def at(self, x: float, y: float, z: float) -> "Joint":
        return replace(self, origin=self.origin + self.axes @ (x, y, z))

    def turn(self, rightwards: float) -> "Joint":
        return replace(self, axes=self.axes @ rotation(1, 0, rightwards))

    def lean(self, forwards: float) -> "Joint":
        return replace(self, axes=self.axes @ rotation(2, 1, forwards))

    def roll(self, rightwards: float) -> "Joint":
        return replace(self, axes=self.axes @ rotation(2, 0, rightwards))

    def sized(self, *factors: float) -> "Joint":
        """By one factor, or by one for each axis."""
        return replace(self, axes=self.axes * factors, stretch=self.stretch * max(factors))

    def loose(self) -> "Joint":
        """Starts a piece that goes its own way when the figure crumbles."""
        self.model.pieces += 1
        return replace(self, piece=self.model.pieces)

    def find(self, other: "Joint") -> Floats:
        return np.asarray(np.linalg.solve(self.axes, other.origin - self.origin), float)

    def ball(
        self,
        paint: Paint,
        size: float | Point,
        at: Point = ORIGIN,
        around: Span = ROUND,
        up: Span = POLE_TO_POLE,
    ) -> None:
        radii = np.ones(3) * size
        self._add(paint, shapes.sphere(ceil(self._fine * radii.max()), around, up), at, radii)

    def rock(self, paint: Paint, radii: Point, at: Point = ORIGIN, seed: int = 0) -> None:
        self._add(paint, shapes.rock(ceil(self._fine * max(radii)), seed), at, radii)

    def lathe(self, paint: Paint, profile: Profile, around: Span = ROUND, folds: int = 0) -> None:
        self._add(paint, shapes.lathe(self._fine, profile, around, folds))

    def plate(self, paint: Paint, outline: Profile, ridge: float = 0) -> None:
        self._add(paint, shapes.plate(self._fine, outline, ridge))

    def facet(self, paint: Paint, *corners: Point) -> None:
        self._add(paint, shapes.triangle(self._fine, np.array(corners, float)))

    def sheet(self, paint: Paint, surface: shapes.Surface) -> None:
        self._add(paint, shapes.sheet(self._fine, surface))

    def cone(self, paint: Paint, base: Point, tip: Point, wide: float, narrow: float = 0) -> None:
        x, y, z = np.subtract(tip, base)
        aimed = self.at(*base).turn(degrees(atan2(x, y))).lean(degrees(atan2(hypot(x, y), z)))
        aimed.lathe(paint, ((round(wide, 1), 0), (round(narrow, 1), round(hypot(x, y, z), 1))))

    def limb(self, paint: Paint, path: Sequence[Point], radii: Sequence[float]) -> None:
        """A rounded rod through the points of `path`."""
        for point, radius in zip(path, radii, strict=True):
            self.ball(paint, radius, point)
        for (start, wide), (end, narrow) in pairwise(zip(path, radii, strict=True)):
            self.cone(paint, start, end, wide, narrow)

    def curl(self, paint: Paint, guide: Sequence[Point], radii: Sequence[float]) -> None:
        """A smooth limb along a Bezier curve."""
        shares = np.linspace(0, 1, 12 if self.close_up else 6)
        widths = np.interp(shares, np.linspace(0, 1, len(radii)), radii)
        self.limb(paint, [bezier(guide, share) for share in shares], widths.tolist())

    def dot(self, paint: Paint, at: Point, width: int = 1, height: int = 1) -> None:
        if self.close_up:
            self.ball(paint, (width * 0.55, 0.4, height * 0.5), at)
        else:
            self.model.dots.append(Dot(paint, self.at(*at).origin, width, height))

    @property
    def _fine(self) -> float:
        return ceil(_POINTS_TO_A_PIXEL * self.model.zoom * self.stretch * 4) / 4

    def _add(
        self, paint: Paint, cloud: Cloud, at: Point = ORIGIN, radii: Point = (1, 1, 1)
    ) -> None:
        axes = self.axes * radii
        points = cloud[0] @ axes.T + (self.origin + self.axes @ at)
        self.model.parts.append(Part(paint, points, cloud[1] @ np.linalg.inv(axes), self.piece))


def bezier(guide: Sequence[Point], share: float) -> Floats:
    points = np.array(guide, float)
    while len(points) > 1:
        points = points[:-1] * (1 - share) + points[1:] * share
    return np.asarray(points[0])
