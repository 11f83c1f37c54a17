"""Planets: flat pictures made of triangles, which turn as the camera rolls."""

from functools import cache
from itertools import pairwise
from math import cos, hypot, pi, sin

import numpy as np

from vbios import Surface

from . import inks
from .camera import Camera, Point
from .layout import Floats

FAR = 1e7
POLE: Point = (-0.36, 0.93, 0.0)
RING_TILT = 0.24
RINGS = ((1.3, 1.52, 4), (1.52, 1.72, 6), (1.8, 1.98, 3))  # inner and outer radius, shade
CLOUD_BANDS = (0, -2, 1, -1, -4, 0, 2, 0, -3, 1, 2, -1, -4, -1, 1, -2, 0, -1)
LONGITUDES = 14


def sighting(camera: Camera, direction: Point, size: float) -> Point | None:
    """The local direction of something very far away, if it can be seen."""
    x, y, z = camera.turn(direction)
    return (x, y, z) if z > 0.5 and camera.sees((x * FAR, y * FAR, z * FAR), size * FAR) else None


def draw_planet(
    surface: Surface, camera: Camera, direction: Point, size: float, art: tuple[Floats, Floats]
) -> None:
    if (local := sighting(camera, direction, 2 * size)) is None:
        return
    pole = camera.turn(POLE)
    pole_x, pole_y = (pole[axis] - pole[2] * local[axis] / local[2] for axis in (0, 1))
    scale = size / hypot(pole_x, pole_y)
    across, down = scale * camera.fx, -scale * camera.fy
    turn = (pole_y * across, -pole_x * down), (pole_x * across, pole_y * down), camera.pixel(local)
    corners, triangle_inks = art
    surface.fill_triangle_many(corners.dot(np.array(turn)).reshape(-1, 6), triangle_inks)


@cache
def ringed_giant() -> tuple[Floats, Floats]:
    return _triangles([*_ring_half(0), *_globe(inks.OCEAN), *_ring_half(pi)])


@cache
def desert_moon() -> tuple[Floats, Floats]:
    return _triangles(_globe(inks.DESERT))


Quad = tuple[list[tuple[float, float]], int]


def _triangles(quads: list[Quad]) -> tuple[Floats, Floats]:
    corners = np.array([points for points, _ in quads])[:, (0, 1, 2, 0, 2, 3)]
    rows = np.insert(corners.reshape(-1, 2), 2, 1, axis=1)
    return rows, np.repeat([float(ink) for _, ink in quads], 2)


def _globe(ramp: range) -> list[Quad]:
    latitudes = np.linspace(-pi / 2, pi / 2, len(CLOUD_BANDS) + 1).tolist()
    longitudes = np.linspace(-pi / 2, pi / 2, LONGITUDES + 1).tolist()
    quads = []
    for band, (south, north) in zip(CLOUD_BANDS, pairwise(latitudes), strict=True):
        for west, east in pairwise(longitudes):
            corners = ((south, west), (south, east), (north, east), (north, west))
            points = [(cos(up) * sin(round_), _sagged(up, round_)) for up, round_ in corners]
            light = max(0.0, cos(west + 0.95)) * cos((south + north) / 2) ** 0.6
            shade = 0.12 + light * (0.72 + 0.05 * band)
            quads.append((points, ramp[int(shade * len(ramp))]))
    return quads


def _sagged(latitude: float, longitude: float) -> float:
    """The cloud bands curve as the rings do."""
    return sin(latitude) - RING_TILT * cos(latitude) ** 2 * cos(longitude)


def _ring_half(start: float) -> list[Quad]:
    angles = np.linspace(start, start + pi, 17).tolist()
    quads = []
    for inner, outer, shade in RINGS:
        for a, b in pairwise(angles):
            corners = ((inner, a), (outer, a), (outer, b), (inner, b))
            points = [(r * cos(angle), r * sin(angle) * RING_TILT) for r, angle in corners]
            quads.append((points, inks.DUSK[shade]))
    return quads
