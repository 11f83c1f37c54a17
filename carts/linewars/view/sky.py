"""The background: stars, each sector's sun, planets and nebula, and dust that shows speed."""

from functools import cache, lru_cache
from itertools import pairwise
from math import cos, hypot, pi, sin, tau
from typing import NamedTuple

import numpy as np

from vbios import Random, Screen, Surface

from ..controls import HEIGHT
from ..rules.geometry import METRE
from . import inks
from .camera import Camera, Point, flatten
from .layout import Floats, Layout
from .mesh import SUNLIGHT

STAR_COUNT, GALAXY_COUNT, BRIGHT_COUNT = 1300, 800, 110
SECTORS = 4  # steps along each axis; the stars in view are looked up by the nearest heading
SECTOR_CONE = 0.64  # the cosine of the screen's half diagonal plus the error of that heading
DUST_COUNT = 260
DUST_BOX = 520 * METRE
DUST_CELL = 65 * METRE
STREAK_TIME = 55
GIANT_DIRECTION, GIANT_SIZE = (0.37, 0.13, 0.92), 0.125
MOON_DIRECTION, MOON_SIZE = (0.1, -0.8, -0.59), 0.17
SUN_SIZE = 0.1
SUN_DISCS = [
    (SUN_SIZE * (0.4 + 0.6 * (1 - index / len(inks.HALO)) ** 2), ink)
    for index, ink in enumerate((*inks.HALO[1:], inks.WHITE))
]

Sector = tuple[int, int, int]


class Planet(NamedTuple):
    direction: Point
    size: float
    ramp: range
    ringed: bool = False


class Sky(NamedTuple):
    planets: tuple[Planet, ...]
    nebula: tuple[int, ...] = ()  # its inks


_MOON = Planet(MOON_DIRECTION, MOON_SIZE, inks.DESERT)
SKIES = (
    Sky((Planet(GIANT_DIRECTION, GIANT_SIZE, inks.OCEAN, True), _MOON)),
    Sky((Planet((0.4, 0.1, 0.91), 0.24, inks.DESERT), Planet((-0.8, 0, -0.6), 0.1, inks.METAL)),
        (inks.BROWN, inks.ORANGE, inks.BROWN)),
    Sky((Planet((0.42, 0.15, 0.9), 0.08, inks.DUSK, True), _MOON._replace(ramp=inks.DUSK)),
        (inks.PURPLE, inks.PURPLE, inks.MAGENTA)),
    Sky((Planet((0.42, 0.1, 0.9), 0.15, inks.CHROME), Planet((-0.3, 0.2, 0.93), 0.05, inks.METAL),
         _MOON._replace(ramp=inks.OCEAN)), (inks.BLUE, inks.NAVY, inks.STEEL)),
    Sky((Planet((0.45, 0.05, 0.89), 0.33, inks.HALO[:11]), _MOON), (inks.MAROON, inks.RED)),
    Sky((Planet((0.4, 0.14, 0.9), 0.16, inks.JUNGLE, True),
         _MOON._replace(ramp=inks.METAL)), (inks.FOREST, inks.FOREST, inks.GRID)),
)  # fmt: skip
CLOUDS, CLOUD_MOTES = 14, 400
GLOWS = (
    (0x000018, 0x081850, 0x301058, 0x681828),
    (0x100400, 0x301000, 0x583008, 0x300818),
    (0x080020, 0x280850, 0x581060, 0x101050),
    (0x000820, 0x002050, 0x084860, 0x082048),
    (0x100008, 0x400010, 0x682008, 0x381000),
    (0x001008, 0x003020, 0x204808, 0x003040),
)
TWINKLE = (0x000000, 0x6080C0, 0x000000, 0xA06040)


def draw_glow(screen: Screen, layout: Layout, sector: int = 0, bottom: float = HEIGHT) -> None:
    """A PC cannot change a colour part way down, so there stars, nebulae and rings shimmer."""
    if layout.wireframe:
        return
    if screen.display.family == "pc":
        screen.glow((inks.PURPLE, inks.MAGENTA, *inks.DUSK[1:5]), TWINKLE)
    else:
        space = inks.HAZES[sector - 1] if sector and screen.display.shades > 16 else inks.SPACE
        screen.glow([space], GLOWS[sector], bottom=bottom * layout.sy)


def draw_sky(surface: Surface, camera: Camera, sector: int = 0, glow: int | None = None) -> None:
    sky = SKIES[sector]
    if glow:
        surface.clear(glow)
    elif sky.nebula and not camera.layout.wireframe:
        surface.clear(inks.HAZES[sector - 1])
        motes, mote_inks = _nebula(sector, camera.layout.fine)
        surface.pixel_many(flatten(motes, np.array(camera.lens)), mote_inks)
    draw_stars(surface, camera)
    _draw_sun(surface, camera)
    for direction, size, ramp, ringed in sky.planets:
        draw_planet(surface, camera, direction, size, planet_art(ramp, ringed))


@cache
def _nebula(sector: int, fine: bool) -> tuple[Floats, Floats]:
    """Clouds of motes, each densest in its middle."""
    count = CLOUD_MOTES if fine else CLOUD_MOTES // 4
    centres = _uniform(10 + sector, CLOUDS) - 0.5
    centres[0] = -0.2, 0.1, 0.8  # one lies ahead at the start
    centres /= np.linalg.norm(centres, axis=1)[:, None]
    spread = (_uniform(20, 3 * count) - 0.5).reshape(3, count, 3).sum(axis=0) * (0.3, 0.12, 0.3)
    motes = (centres[:, None] + spread).reshape(-1, 3)
    return motes.T * FAR, np.resize(np.array(SKIES[sector].nebula, float), len(motes))


def draw_stars(surface: Surface, camera: Camera) -> None:
    x, y, z = camera.axes[2]
    sector = round(x * SECTORS), round(y * SECTORS), round(z * SECTORS)
    points, glints, star_inks = _stars_in(sector, camera.layout.fine)
    viewed = np.dot(camera.lens, points)  # all are ahead, so none needs `flatten`'s care
    surface.pixel_many((viewed[:2] / viewed[2] + glints).T, star_inks)


def draw_dust(surface: Surface, camera: Camera, velocity: Point) -> None:
    x, y, z = camera.position
    cell = round(x / DUST_CELL), round(y / DUST_CELL), round(z / DUST_CELL)
    ends, mote_inks = _dust_around(cell)
    dx, dy, dz = velocity
    frame = np.array(
        [
            (a, b, c, (a * dx + b * dy + c * dz) * STREAK_TIME, -(a * x + b * y + c * z))
            for a, b, c in camera.lens
        ]
    )
    surface.line_many(flatten(ends, frame).reshape(-1, 4), mote_inks)


def _draw_sun(surface: Surface, camera: Camera) -> None:
    if (local := visible_direction(camera, SUNLIGHT, SUN_SIZE)) is None:
        return
    x, y = camera.pixel(local)
    if camera.layout.wireframe:
        surface.ellipse(x, y, SUN_SIZE / 2 * camera.fx, SUN_SIZE / 2 * camera.fy, inks.YELLOW)
        return
    for size, ink in SUN_DISCS:
        surface.fill_ellipse(x, y, size * camera.fx, size * camera.fy, ink)


def _uniform(seed: int, count: int) -> Floats:
    """Rows of three numbers from 0 to 1, each from 16 bits of one draw."""
    random = Random(seed)
    draws = np.array([random.bits() for _ in range(count)], "<u8")
    rows: Floats = draws.view("<u2").reshape(-1, 4)[:, :3] / 0x10000
    return rows


@cache
def _stars(fine: bool) -> Floats:
    """A row for each pixel of a star: its direction, its offset on the screen and its ink."""
    turn, height, _ = _uniform(1, STAR_COUNT + GALAXY_COUNT).T
    height = 2 * height - 1
    height[STAR_COUNT:] *= 0.05 + 0.15 * height[STAR_COUNT:] ** 2
    girth = np.sqrt(1 - height**2)
    points = np.column_stack((girth * np.cos(turn * tau), height, girth * np.sin(turn * tau)))
    slant = np.array(((0.8, -0.6, 0), (0.6, 0.8, 0), (0, 0, 1)))
    near = (inks.WHITE, inks.SILVER, inks.CYAN, inks.SILVER, inks.BLUE, inks.SILVER, inks.ORANGE)
    far = (inks.STAR_FAINT, inks.STEEL, inks.PURPLE, inks.STAR_FAINT, inks.BLUE)
    star_inks = np.concatenate((np.resize(near, STAR_COUNT), np.resize(far, GALAXY_COUNT)))
    stars = np.column_stack((points @ slant, np.zeros((len(points), 2)), star_inks))
    if not fine:
        return stars[::2]  # big pixels make big stars, and a sky too busy to find a far ship in
    glints = np.tile(stars[:BRIGHT_COUNT], (4, 1))
    glints[:, 3:5] = np.repeat(((-1, 0), (1, 0), (0, -1), (0, 1)), BRIGHT_COUNT, axis=0)
    stars[:BRIGHT_COUNT, 5] = inks.WHITE
    return np.vstack((stars, glints))


@lru_cache(maxsize=256)
def _stars_in(sector: Sector, fine: bool) -> tuple[Floats, Floats, Floats]:
    stars = _stars(fine)
    table = stars[stars[:, :3].dot(sector) > SECTOR_CONE * np.linalg.norm(sector)].T.copy()
    return table[:3] * FAR, table[3:5], table[5]


@cache
def _dust() -> Floats:
    return _uniform(2, DUST_COUNT) * DUST_BOX


@lru_cache(maxsize=4)
def _dust_around(cell: Sector) -> tuple[Floats, Floats]:
    """The motes repeat through all space. Each end is (x, y, z, whether it is the tail, 1)."""
    centre = np.array(cell, np.float64) * DUST_CELL
    offsets = (_dust() - centre) % DUST_BOX - DUST_BOX / 2
    reach = np.linalg.norm(offsets, axis=1)
    offsets, reach = offsets[reach < DUST_BOX / 2], reach[reach < DUST_BOX / 2]
    ends = np.ones((5, 2 * len(offsets)))
    ends[:3], ends[3, ::2] = (offsets + centre).repeat(2, axis=0).T, 0
    return ends, np.where(reach < DUST_BOX / 3, float(inks.SILVER), inks.STEEL)


FAR = 1e7
POLE: Point = (-0.36, 0.93, 0.0)
RING_TILT = 0.24
RINGS = ((1.3, 1.52, 4), (1.52, 1.72, 6), (1.8, 1.98, 3))  # inner and outer radius, shade
CLOUD_BANDS = (0, -2, 1, -1, -4, 0, 2, 0, -3, 1, 2, -1, -4, -1, 1, -2, 0, -1)
LONGITUDES = 14


def visible_direction(camera: Camera, direction: Point, size: float) -> Point | None:
    """The local direction of something very far away, if it can be seen."""
    x, y, z = camera.turn(direction)
    return (x, y, z) if z > 0.5 and camera.sees((x * FAR, y * FAR, z * FAR), size * FAR) else None


def draw_planet(
    surface: Surface, camera: Camera, direction: Point, size: float, art: tuple[Floats, Floats]
) -> None:
    if (local := visible_direction(camera, direction, 2 * size)) is None:
        return
    if camera.layout.wireframe:
        x, y = camera.pixel(local)
        surface.fill_ellipse(x, y, size * camera.fx, size * camera.fy, inks.BLACK)
        surface.ellipse(x, y, size * camera.fx, size * camera.fy, inks.SILVER)
        return
    pole = camera.turn(POLE)
    pole_x, pole_y = (pole[axis] - pole[2] * local[axis] / local[2] for axis in (0, 1))
    scale = size / hypot(pole_x, pole_y)
    across, down = scale * camera.fx, -scale * camera.fy
    turn = (pole_y * across, -pole_x * down), (pole_x * across, pole_y * down), camera.pixel(local)
    corners, triangle_inks = art
    surface.fill_triangle_many(corners.dot(np.array(turn)).reshape(-1, 6), triangle_inks)


@cache
def planet_art(ramp: range, ringed: bool) -> tuple[Floats, Floats]:
    globe = _globe(ramp)
    return _triangles([*_ring_half(0), *globe, *_ring_half(pi)] if ringed else globe)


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
            points = [(cos(up) * sin(round_), _band_height(up, round_)) for up, round_ in corners]
            light = max(0.0, cos(west + 0.95)) * cos((south + north) / 2) ** 0.6
            shade = 0.12 + light * (0.72 + 0.05 * band)
            quads.append((points, ramp[int(shade * len(ramp))]))
    return quads


def _band_height(latitude: float, longitude: float) -> float:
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
