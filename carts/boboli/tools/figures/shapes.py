"""Materials, and surfaces as clouds of points dense enough to cover every sample."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise, product
from math import ceil, dist, radians
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...view import ramps


class Paint(NamedTuple):
    ramp: int
    shade: float
    """Of a surface that is half lit."""
    contrast: float = 4.5
    """The shades between that and full light. Zero makes it glow."""
    gloss: float = 0
    metal: float = 0
    weight: float = 1
    """Its claim on a pixel that it shares: thin things need more, or they vanish."""
    outlined: bool = True

    def lighter(self, shades: float) -> "Paint":
        return self._replace(shade=self.shade + shades)

    def thin(self) -> "Paint":
        return self._replace(weight=1.7)


def glow(ramp: int, shade: float) -> Paint:
    return Paint(ramp, shade, 0, weight=1.4, outlined=False)


def flat(ramp: int, shade: float) -> Paint:
    return Paint(ramp, shade, 0, weight=1.4)


STEEL = Paint(ramps.GREY, 10, 3.6, gloss=6, metal=2.6)
IRON = Paint(ramps.GREY, 6.5, 3.2, gloss=5, metal=1.3)
BLADE = Paint(ramps.GREY, 13.8, 2, gloss=3, weight=1.7)
GOLD = Paint(ramps.GOLD, 10.3, 3.4, gloss=4, metal=1.3, weight=1.3)
BONE = Paint(ramps.GREY, 12.8, 3.4, weight=1.3)
IVORY = Paint(ramps.SKIN, 13.4, 2.8, weight=1.5)
SKIN = Paint(ramps.SKIN, 11.6, 2.8)
LEATHER = Paint(ramps.WOOD, 8, 4)
TIMBER = Paint(ramps.WOOD, 11, 3.5, weight=1.6)
SCARLET = Paint(ramps.RED, 8, 3.6)
RUBY = Paint(ramps.RED, 9, 3.5, gloss=7, weight=1.6)
BLACK = flat(ramps.GREY, 1)
WHITE = flat(ramps.GREY, 15)


Floats = NDArray[np.float64]
Cloud = tuple[Floats, Floats]
Span = tuple[float, float]
Profile = tuple[Span, ...]
Surface = Callable[[Floats, Floats], tuple[Floats, Floats, Floats]]

ROUND: Span = (-180, 180)
POLE_TO_POLE: Span = (-90, 90)


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / (np.sqrt((vectors * vectors).sum(-1, keepdims=True)) + 1e-9))


def _steps(start: float, end: float, count: float) -> Floats:
    return np.linspace(start, end, ceil(count) + 2)


@lru_cache(512)
def sphere(fine: int, around: Span = ROUND, up: Span = POLE_TO_POLE) -> Cloud:
    """A unit sphere, or a patch of one. Degrees `around` run clockwise from the front."""
    (west, east), (low, high) = map(radians, around), map(radians, up)
    rings = []
    for rise in _steps(low, high, (high - low) * fine):
        turn = _steps(west, east, (east - west) * fine * np.cos(rise))
        ring = np.sin(turn) * np.cos(rise), np.cos(turn) * np.cos(rise), turn * 0 + np.sin(rise)
        rings.append(np.stack(ring, 1))
    points = np.concatenate(rings)
    return points, points


@lru_cache(512)
def rock(fine: int, seed: int) -> Cloud:
    """A block with its corners and edges chipped off, differently for each seed."""
    faces = np.array([face for face in product((-1.0, 0.0, 1.0), repeat=3) if any(face)])
    chance = np.random.RandomState(seed)
    reach = 0.74 + 0.1 * np.abs(faces).sum(1) + chance.uniform(-0.07, 0.07, len(faces))
    faces = unit(faces + chance.uniform(-0.2, 0.2, faces.shape))
    rays = sphere(ceil(fine * 1.15))[0]
    nearness = rays @ faces.T / reach
    return rays / nearness.max(1, keepdims=True), faces[nearness.argmax(1)]


@lru_cache(2048)
def lathe(fine: float, profile: Profile, around: Span = ROUND, folds: int = 0) -> Cloud:
    """Spins (radius, height) points round the upright axis. `folds` pleats it like cloth."""
    west, east = map(radians, around)
    points, normals = [], []
    for (r0, z0), (r1, z1) in pairwise(profile):
        grid = np.meshgrid(
            _steps(0, 1, dist((r0, z0), (r1, z1)) * fine),
            _steps(west, east, (east - west) * max(r0, r1) * fine * (1.15 if folds else 1)),
        )
        along, turn = (axis.ravel() for axis in grid)
        radius = (r0 + (r1 - r0) * along) * (1 + 0.05 * np.sin(turn * folds))
        points.append([radius * np.sin(turn), radius * np.cos(turn), z0 + (z1 - z0) * along])
        turn = turn - 0.6 * np.cos(turn * folds) * bool(folds)
        normals.append([(z1 - z0) * np.sin(turn), (z1 - z0) * np.cos(turn), turn * 0 + r0 - r1])
    return np.concatenate(points, 1).T, unit(np.concatenate(normals, 1).T)


def triangle(fine: float, corners: Floats) -> Cloud:
    a, b, c = corners
    u, v = np.meshgrid(_steps(0, 1, dist(a, b) * fine), _steps(0, 1, dist(a, c) * fine))
    inside = u + v <= 1.001
    points = a + u[inside, None] * (b - a) + v[inside, None] * (c - a)
    return points, np.broadcast_to(unit(np.cross(b - a, c - a)), points.shape)


@lru_cache(512)
def plate(fine: float, outline: Profile, ridge: float) -> Cloud:
    """An (x, z) outline whose two faces rise to `ridge` at the origin, like a cut gem's."""
    facets = [
        triangle(fine, np.array([(0, y, 0), (x0, 0, z0), (x1, 0, z1)], float))
        for (x0, z0), (x1, z1) in pairwise((*outline, outline[0]))
        for y in sorted({ridge, -ridge})
    ]
    return np.concatenate([p for p, _ in facets]), np.concatenate([n for _, n in facets])


def sheet(fine: float, surface: Surface) -> Cloud:
    """A function of two numbers from 0 to 1."""

    def grid(across: float, down: float) -> Floats:
        u, v = np.meshgrid(_steps(0, 1, across), _steps(0, 1, down), indexing="ij")
        return np.stack(surface(u, v), -1)

    rough = grid(19, 19)
    across, down = (np.linalg.norm(np.diff(rough, axis=n), axis=2).max() * 20 for n in (0, 1))
    points = grid(across * fine, down * fine)
    normals = np.cross(np.gradient(points, axis=0), np.gradient(points, axis=1))
    return points.reshape(-1, 3), unit(normals.reshape(-1, 3))
