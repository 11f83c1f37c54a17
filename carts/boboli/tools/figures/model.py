"""Jointed figures, and a camera that renders them with a depth buffer, light and outlines.

A figure's x is to its right, y is ahead and z is up.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import atan2, ceil, cos, degrees, hypot, radians, sin
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...assets.formats import Pixels
from ...view import ramps
from ..banks import Anchored
from . import shapes
from .shapes import POLE_TO_POLE, ROUND, Cloud, Floats, Paint, Profile, Span, unit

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


Whole = NDArray[np.int64]

SLANT = 35
_LIGHT = unit(np.array([-0.55, -0.62, 0.58]))
"""In the picture's axes: right, down, and towards the viewer."""
_GLINT = unit(_LIGHT + np.array([0, 0, 1]))
_FAR = -1000.0
_MARGIN = 3
_INDEX_BITS = 24
_AIR = Paint(ramps.GREY, 0, weight=0.95, outlined=False)
_NEIGHBOURS = ((0, 1), (1, 0), (0, -1), (-1, 0))


class _Image(NamedTuple):
    paint: Whole
    shade: Floats
    depth: Floats


class Camera:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._paints = list(dict.fromkeys([_AIR, *(part.paint for part in model.parts)]))
        self._traits = Paint(*np.array(self._paints, float).T)._asdict()
        points = np.concatenate([part.points for part in model.parts])
        # The ground, or the water, hides whatever sinks into it.
        shown = points[:, 2] >= 0
        self._points = np.ascontiguousarray(points[shown].T)
        self._normals = np.concatenate([part.normals for part in model.parts])[shown]
        self._paint = np.repeat(
            [self._paints.index(part.paint) for part in model.parts],
            [len(part.points) for part in model.parts],
        )[shown]

    def shoot(self, heading: float, slant: float = SLANT) -> Anchored:
        """The figure facing `heading` degrees clockwise from north, seen from `slant` above."""
        view = (rotation(1, 2, slant) @ rotation(1, 0, heading))[[0, 2, 1]] * [[1], [-1], [-1]]
        places = (view * self._model.zoom) @ self._points
        corner = np.floor(places[:2].min(1)) - _MARGIN - 0.5
        image = self._vote(self._sample(places, corner, view))
        pixels = self._ink(image)
        for paint, point, width, height in self._model.dots:
            x, y, depth = view @ point * self._model.zoom - (*corner, 0)
            if not (0 <= y < len(pixels) and 0 <= x < pixels.shape[1]) or point[2] < 0:
                continue
            if depth + 1.1 > image.depth[int(y), int(x)] > _FAR:
                left, top = int(x - width / 2 + 0.5), int(y - height / 2 + 0.5)
                ink = ramps.ink(paint.ramp, round(paint.shade))
                pixels[top : top + height, left : left + width] = ink
        return pixels, int(-corner[0]), int(-corner[1])

    def _sample(self, places: Floats, corner: Floats, view: Floats) -> _Image:
        x, y = ((places[:2] - corner[:, None]) * 2).astype(np.int64)
        width, height = (int(axis.max()) // 2 + 1 + _MARGIN for axis in (x, y))
        # Depth goes above the point's number, so the greatest key names the nearest point.
        keys = ((places[2] - _FAR) * 64).astype(np.int64) << _INDEX_BITS | np.arange(len(x))
        buffer = np.zeros(4 * width * height, np.int64)
        np.maximum.at(buffer, y * 2 * width + x, keys)
        nearest = buffer.reshape(height, 2, width, 2).swapaxes(1, 2).reshape(height, width, 4)
        hit = nearest > 0
        seen = nearest[hit] & (1 << _INDEX_BITS) - 1
        image = _Image(np.zeros_like(nearest), np.zeros(hit.shape), np.full(hit.shape, _FAR))
        image.paint[hit] = self._paint[seen]
        image.shade[hit] = self._light(self._paint[seen], unit(self._normals[seen] @ view.T))
        image.depth[hit] = places[2, seen]
        return image

    def _light(self, paint: Whole, normals: Floats) -> Floats:
        normals = normals * np.where(normals[:, 2:] < 0, -1, 1)
        lit = np.maximum(normals @ _LIGHT, -0.15) * 1.75 - 0.8
        glint = np.maximum(normals @ _GLINT, 0) ** 36
        # Metal mirrors a bright sky, a dark horizon, and light from the ground.
        tilt = normals[:, 1] + 0.45 * normals[:, 0]
        mirrored = np.interp(tilt, (-1, -0.15, 0.1, 0.45, 0.9), (0, 0.5, -1, -0.3, 1.3))
        shade, contrast, gloss, metal = (
            self._traits[name][paint] for name in ("shade", "contrast", "gloss", "metal")
        )
        return np.asarray(shade + contrast * lit + gloss * glint + metal * mirrored)

    def _vote(self, samples: _Image) -> _Image:
        """Each pixel takes one paint, so that ramps never blend."""
        alike = samples.paint[..., None] == samples.paint[..., None, :]
        winner = (alike.sum(3) * self._traits["weight"][samples.paint]).argmax(2)
        paint = np.take_along_axis(samples.paint, winner[..., None], 2)
        own = samples.paint == paint
        shade, depth = ((values * own).sum(2) / own.sum(2) for values in samples[1:])
        return _Image(paint[..., 0], shade, depth)

    def _ink(self, image: _Image) -> Pixels:
        ramp = self._traits["ramp"][image.paint].astype(np.int64)
        outlined = self._traits["outlined"][image.paint] > 0
        solid = np.where(outlined, image.depth, _FAR)
        zoom = self._model.zoom
        # A line parts a limb from what is behind it, and each part shades those beneath it.
        step = np.max([np.roll(solid, shift, (0, 1)) for shift in _NEIGHBOURS], 0) - image.depth
        gloom = np.clip((step - 1.9 - 0.4 * zoom) * 1.6, 0, 3.4)
        reach = range(1, round(zoom * 1.5) + 1) if zoom > 1.6 else range(0)
        for far in reach:
            above = np.roll(solid, (far, (far + 1) // 2), (0, 1)) - image.depth
            gloom += np.clip((above - far * 1.2) / zoom, 0, 1) * 2.2 / len(reach)
        shade = image.shade - gloom * (self._traits["contrast"][image.paint] > 0)
        inks = np.where(image.paint > 0, 16 * ramp + np.clip(shade.round(), 1, 15), 0)
        for shift in _NEIGHBOURS:
            edge = np.roll(np.where(outlined, 16 * ramp + 1 + (min(shift) < 0), 0), shift, (0, 1))
            inks = np.where(inks > 0, inks, edge)
        return inks.astype(np.uint8)
