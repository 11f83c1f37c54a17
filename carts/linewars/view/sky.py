"""What lies beyond the battle: stars, a sun and two worlds to steer by, and dust for speed."""

from functools import cache
from itertools import pairwise
from math import hypot, pi, tau

import numpy as np

from vbios import Random, Surface

from ..rules.space import METRE
from . import inks
from .camera import Camera, flatten
from .layout import Floats
from .solids import SUNLIGHT

FAR = 1e7
STAR_COUNT, GALAXY_COUNT, BRIGHT_COUNT = 900, 900, 90
DUST_COUNT = 220
DUST_BOX = 520 * METRE
STREAK_TIME = 55
GIANT_DIRECTION, GIANT_SIZE = np.array((0.37, 0.13, 0.92)), 0.125
MOON_DIRECTION, MOON_SIZE = np.array((0.1, -0.8, -0.59)), 0.2
POLE = np.array((-0.36, 0.93, 0.0))
SUN_SIZE = 0.1
RING_TILT = 0.24
RINGS = ((1.3, 1.52, 4), (1.52, 1.72, 6), (1.8, 1.98, 3))  # inner and outer radius, shade
CLOUD_BANDS = (0, -2, 1, -1, -4, 0, 2, 0, -3, 1, 2, -1, -4, -1, 1, -2, 0, -1)
LONGITUDES = 18


def draw_sky(surface: Surface, camera: Camera) -> None:
    draw_stars(surface, camera)
    _draw_sun(surface, camera)
    draw_world(surface, camera, GIANT_DIRECTION, GIANT_SIZE, ringed_giant())
    draw_world(surface, camera, MOON_DIRECTION, MOON_SIZE, _desert_moon())


def draw_stars(surface: Surface, camera: Camera) -> None:
    directions, star_inks = _stars()
    stars = flatten(directions @ camera.matrix)
    # Big pixels make big stars, and a sky too busy to pick a far ship out of.
    stride = 1 if camera.layout.fine else 3
    surface.pixel_many(stars[::stride], star_inks[::stride])
    if camera.layout.fine:
        bright = np.tile(stars[:BRIGHT_COUNT], 2)
        arms = np.concatenate((bright + np.array((-1, 0, 1, 0)), bright + np.array((0, -1, 0, 1))))
        surface.line_many(arms, inks.SILVER)
        surface.pixel_many(stars[:BRIGHT_COUNT], inks.WHITE)


def draw_dust(surface: Surface, camera: Camera, velocity: Floats) -> None:
    motes = (_dust() - camera.position) % DUST_BOX - DUST_BOX / 2
    heads = motes @ camera.matrix
    tails = heads + velocity * STREAK_TIME @ camera.matrix
    streaks = np.concatenate((flatten(heads), flatten(tails)), axis=1)
    surface.line_many(streaks, np.where(heads[:, 2] < DUST_BOX / 4, inks.SILVER, inks.STEEL))


def draw_world(
    surface: Surface, camera: Camera, direction: Floats, size: float, art: tuple[Floats, Floats]
) -> None:
    """A flat picture of triangles, turned so that its pole stays put as the camera rolls."""
    x, y, depth = (direction * FAR @ camera.matrix).tolist()
    if depth < FAR / 2 or not camera.sees(x, y, depth, 2 * size * FAR):
        return
    pole_x, pole_y, _ = camera.axes @ (POLE - direction * (POLE @ direction))
    scale = size / hypot(pole_x, pole_y)
    across, down = scale * camera.fx, -scale * camera.fy
    turn = np.array(((pole_y * across, -pole_x * down), (pole_x * across, pole_y * down)))
    corners, triangle_inks = art
    pixels = corners @ turn + (x / depth, y / depth)
    surface.fill_triangle_many(pixels.reshape(-1, 6), triangle_inks)


def _draw_sun(surface: Surface, camera: Camera) -> None:
    x, y, depth = (SUNLIGHT * FAR @ camera.matrix).tolist()
    if depth < FAR / 2 or not camera.sees(x, y, depth, SUN_SIZE * FAR):
        return
    discs = (*inks.HALO[1:], inks.WHITE)
    for index, ink in enumerate(discs):
        size = SUN_SIZE * (0.4 + 0.6 * (1 - index / len(discs)) ** 2)
        surface.fill_ellipse(x / depth, y / depth, size * camera.fx, size * camera.fy, ink)


def _uniform(seed: int, count: int) -> Floats:
    random = Random(seed)
    return np.array([random.random() for _ in range(3 * count)]).reshape(-1, 3)


@cache
def _stars() -> tuple[Floats, Floats]:
    count = STAR_COUNT + GALAXY_COUNT
    turn, height, _ = _uniform(1, count).T
    height = 2 * height - 1
    height[STAR_COUNT:] *= 0.05 + 0.15 * height[STAR_COUNT:] ** 2
    girth = np.sqrt(1 - height**2)
    points = np.column_stack((girth * np.cos(turn * tau), height, girth * np.sin(turn * tau)))
    slant = np.array(((0.8, -0.6, 0), (0.6, 0.8, 0), (0, 0, 1)))
    near = (inks.WHITE, inks.SILVER, inks.CYAN, inks.SILVER, inks.BLUE, inks.SILVER, inks.ORANGE)
    far = (inks.STAR_FAINT, inks.STEEL, inks.PURPLE, inks.STAR_FAINT, inks.BLUE)
    star_inks = np.concatenate((np.resize(near, STAR_COUNT), np.resize(far, GALAXY_COUNT)))
    return points @ slant * FAR, star_inks.astype(np.float64)


@cache
def _dust() -> Floats:
    return _uniform(2, DUST_COUNT) * DUST_BOX


@cache
def ringed_giant() -> tuple[Floats, Floats]:
    return _triangles([*_ring_half(0), *_globe(inks.OCEAN), *_ring_half(pi)])


@cache
def _desert_moon() -> tuple[Floats, Floats]:
    return _triangles(_globe(inks.DESERT))


Quad = tuple[list[tuple[float, float]], int]


def _triangles(quads: list[Quad]) -> tuple[Floats, Floats]:
    corners = np.array([points for points, _ in quads])[:, (0, 1, 2, 0, 2, 3)]
    return corners.reshape(-1, 2), np.repeat([float(ink) for _, ink in quads], 2)


def _globe(ramp: range) -> list[Quad]:
    latitudes = np.linspace(-pi / 2, pi / 2, len(CLOUD_BANDS) + 1)
    longitudes = np.linspace(-pi / 2, pi / 2, LONGITUDES + 1)
    quads = []
    for band, (south, north) in zip(CLOUD_BANDS, pairwise(latitudes), strict=True):
        for west, east in pairwise(longitudes):
            corners = ((south, west), (south, east), (north, east), (north, west))
            points = [(np.cos(up) * np.sin(round_), _sagged(up, round_)) for up, round_ in corners]
            light = max(0.0, np.cos(west + 0.95)) * np.cos((south + north) / 2) ** 0.6
            shade = 0.12 + light * (0.72 + 0.05 * band)
            quads.append((points, ramp[int(shade * len(ramp))]))
    return quads


def _sagged(latitude: float, longitude: float) -> float:
    """The cloud bands curve as the rings do."""
    return float(np.sin(latitude) - RING_TILT * np.cos(latitude) ** 2 * np.cos(longitude))


def _ring_half(start: float) -> list[Quad]:
    angles = np.linspace(start, start + pi, 17)
    quads = []
    for inner, outer, shade in RINGS:
        for a, b in pairwise(angles):
            corners = ((inner, a), (outer, a), (outer, b), (inner, b))
            points = [(r * np.cos(angle), r * np.sin(angle) * RING_TILT) for r, angle in corners]
            quads.append((points, inks.DUSK[shade]))
    return quads
