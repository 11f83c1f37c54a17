"""Fire and wreckage. Each effect is worked out afresh from an event and its age."""

from functools import cache
from math import cos, sin, tau

import numpy as np

from vbios import Random, Surface

from ..rules import Event, Kind
from ..rules.bodies import RADIUS, Bolt
from ..rules.debris import HULL
from ..rules.geometry import METRE, ONE
from ..rules.ship import LASER_RANGE
from . import inks
from .camera import NEAR, UPRIGHT, ZERO, Camera, Point, columns, flatten
from .layout import Floats
from .models import model

EXPLOSION_TIME = 1500
FIREBALL_SHARE = 0.24
BIGGEST_FIREBALL = 0.12  # of the focal length
FLAME_LAYERS = ((1.0, inks.FIRE[3]), (0.78, inks.FIRE[8]), (0.55, inks.FIRE[11]), (0.3, inks.WHITE))
WRECK_SPREAD = 2.4  # radii
WRECK_REACH = 3  # radii that no piece passes, for each radius of spread
WRECK_MOMENTUM = 0.4
WRECK_SPIN = 7  # radians in all
SPARK_COUNT = 40
SPARK_TIME = 200
ARRIVAL_TIME = 450
BEAM_TIME = 110
BOLT_LENGTH = 70  # milliseconds of flight
BOLT_WIDTH = 3.2 * METRE
BIGGEST_BOLT = 0.022  # of the focal length
TRAIL_LENGTH = 420  # milliseconds of flight
STREAK_PIECES = 16
_COOLING = np.linspace(inks.FIRE[-1], inks.FIRE[0], STREAK_PIECES)


def wreck_centre(camera: Camera, event: Event, age: float) -> Point:
    return camera.local(event.position, event.velocity, age * WRECK_MOMENTUM)


def draw_explosion(
    surface: Surface, camera: Camera, event: Event, age: float, centre: Point
) -> None:
    """The body's own edges tumble outwards and cool, around a short fireball."""
    assert event.kind is not None
    share, radius, stone = age / EXPLOSION_TIME, RADIUS[event.kind], event.kind in HULL
    if share < FIREBALL_SHARE and centre[2] > 2 * radius:
        size = min(BIGGEST_FIREBALL, radius * (0.35 if stone else 0.7) / centre[2])
        _draw_fireball(surface, camera, centre, size, share / FIREBALL_SHARE)
    spread, length, spin = WRECK_SPREAD * share * (2 - share), 1 - share**2, WRECK_SPIN * share
    motion = np.array((1.0, spread, length * cos(spin), length * sin(spin)))
    terms, paint = _wreckage(event.kind)
    frame = camera.frame(camera.turn_all(event.axes), radius / ONE, centre)
    nearest = centre[2] - radius * WRECK_REACH * (1 + spread)
    lines = flatten(motion.dot(terms).reshape(4, -1), frame, nearest).reshape(-1, 4)
    ember = inks.FIRE[int((1 - share) * (len(inks.FIRE) - 1))]
    surface.line_many(lines, paint if stone or 0.06 < share < 0.55 else ember)


def draw_impact(surface: Surface, camera: Camera, event: Event, age: float, centre: Point) -> None:
    assert event.kind is not None
    share = age / SPARK_TIME
    size = min(RADIUS[event.kind], 60 * METRE) * (0.4 + 1.2 * share)
    if camera.sees(centre, size):
        sparks = flatten(_sparks(), camera.frame(UPRIGHT, size, centre), centre[2] - 2 * size)
        surface.line_many(sparks.reshape(-1, 4), inks.YELLOW if share < 0.5 else inks.ORANGE)


def draw_arrival(surface: Surface, camera: Camera, event: Event, age: float) -> None:
    """The flash of a ship dropping out of hyperspace."""
    centre = camera.local(event.position)
    if camera.sees(centre, 0):
        (x, y), size = camera.pixel(centre), 0.12 * (1 - age / ARRIVAL_TIME)
        across, down = size * camera.fx, size * camera.fy
        surface.ellipse(x, y, across / 2, down / 2, inks.CYAN)
        surface.line(x - across, y, x + across, y, inks.WHITE)
        surface.line(x, y - down, x, y + down, inks.WHITE)


def draw_bolt(surface: Surface, camera: Camera, bolt: Bolt, lag: float, head: Point) -> None:
    """`lag` is how far the picture is behind the world, in milliseconds."""
    x, y = camera.pixel(head)
    tail = camera.local(bolt.position, bolt.velocity, -lag - BOLT_LENGTH)
    if tail[2] > NEAR:
        surface.line(x, y, *camera.pixel(tail), inks.ORANGE)
    size = min(BIGGEST_BOLT, BOLT_WIDTH / head[2])
    across, down = size * camera.fx + 1, size * camera.fy + 1
    surface.fill_ellipse(x, y, across, down, inks.RED)
    surface.fill_ellipse(x, y, across / 2, down / 2, inks.YELLOW)


def draw_opponents_beam(surface: Surface, camera: Camera, event: Event) -> None:
    muzzle = camera.local(event.position)
    surface.line_many(_streak(camera, muzzle, event.axes[2], LASER_RANGE / ONE), inks.RED)


def draw_trail(surface: Surface, camera: Camera, missile: Point, velocity: Point) -> None:
    surface.line_many(_streak(camera, missile, velocity, -TRAIL_LENGTH), _COOLING)


def _streak(camera: Camera, start: Point, direction: Point, scale: float) -> Floats:
    """A line in pieces, so that the part in front of the camera shows when the rest is behind."""
    frame = camera.frame((ZERO, ZERO, camera.turn(direction)), scale, start)
    return flatten(_streak_ends(), frame).reshape(-1, 4)


def _draw_fireball(
    surface: Surface, camera: Camera, centre: Point, size: float, share: float
) -> None:
    x, y = camera.pixel(centre)
    across, down = size * camera.fx, size * camera.fy
    shock = 1.0 + 3.0 * share
    surface.ellipse(x, y, across * shock, down * shock, inks.WHITE if share < 0.5 else inks.BLUE)
    swell = 0.9 * sin(0.6 + 2.5 * share)
    outlines = _flames().dot(np.array(((across * swell, 0), (0, down * swell), (x, y))))
    for outline, (_, ink) in zip(outlines, FLAME_LAYERS, strict=True):
        surface.fill_polygon(outline, ink)


def _scatter(seed: int, count: int) -> Floats:
    random = Random(seed)
    points = np.array([random.uniform(-1, 1) for _ in range(3 * count)]).reshape(-1, 3)
    evened: Floats = points / np.sqrt(np.linalg.norm(points, axis=1, keepdims=True))
    return evened


@cache
def _streak_ends() -> Floats:
    reach = np.linspace(0, 1, STREAK_PIECES + 1).repeat(2)[1:-1]
    return columns(np.outer(reach, (0, 0, 1)))


@cache
def _flames() -> Floats:
    """A ragged star for each layer, as rows of (x, y, 1)."""
    angles = np.linspace(0, tau, 22, endpoint=False)
    reach = np.resize((1.25, 0.72), len(angles)) + 0.25 * _scatter(5, len(angles))[:, 0]
    x, y, ones = reach * np.cos(angles), reach * np.sin(angles), np.ones(len(angles))
    return np.array([np.column_stack((x * size, y * size, ones)) for size, _ in FLAME_LAYERS])


@cache
def _sparks() -> Floats:
    """The two ends of each spark, in turn."""
    tips = _scatter(3, SPARK_COUNT)
    return columns(np.hstack((tips, tips * 0.93)).reshape(-1, 3))


@cache
def _wreckage(kind: Kind) -> tuple[Floats, Floats]:
    """The ends of the edges and sparks as a sum of four terms, and their inks.

    The terms: an edge's middle, its flight, its half, and that half after a quarter turn.
    """
    mesh = model(kind)
    start, end = mesh.vertices[mesh.edges].transpose(1, 0, 2)
    middles, halves, noise = (start + end) / 2, (end - start) / 2, _scatter(4, len(start))
    swings, flights = np.cross(halves, noise), 0.8 * middles + 0.5 * noise
    edge_ends = 2 * len(start)
    terms = np.zeros((4, 4, edge_ends + 2 * SPARK_COUNT))
    pairs = ((middles, middles), (flights, flights), (halves, -halves), (swings, -swings))
    for term, pair in zip(terms, pairs, strict=True):
        term[:3, :edge_ends] = np.hstack(pair).reshape(-1, 3).T
    terms[1, :3, edge_ends:] = 1.7 * _sparks()[:3]
    terms[0, 3] = 1
    sparks = np.full(SPARK_COUNT, inks.STEEL if kind in HULL else inks.ORANGE)
    return terms.reshape(4, -1), np.concatenate((mesh.edge_inks, sparks))
