"""Fire and wreckage. Each effect is worked out afresh from an event and its age."""

from functools import cache
from math import cos, sin

import numpy as np

from vbios import Random, Surface

from ..rules import Event, Kind, World
from ..rules.asteroids import HULL
from ..rules.space import METRE, ONE
from ..rules.species import RADIUS
from ..rules.weapons import LASER_RANGE
from . import inks
from .camera import NEAR, Camera, flatten
from .layout import Floats
from .models import model

EXPLOSION_TIME = 1700
FIREBALL_SHARE = 0.22
BIGGEST_FIREBALL = 0.12  # of the focal length
FLAME_LAYERS = ((1.0, inks.FIRE[3]), (0.78, inks.FIRE[8]), (0.55, inks.FIRE[11]), (0.3, inks.WHITE))
WRECK_SPREAD = 2.4  # radii
WRECK_MOMENTUM = 0.4
SPARK_COUNT = 44
SPARK_TIME = 260
ARRIVAL_TIME = 450
BEAM_TIME = 110
BEAM_POINTS = np.linspace(0, LASER_RANGE, 24)[:, None]
BOLT_LENGTH = 70  # milliseconds of flight
BOLT_WIDTH = 3.2 * METRE
BIGGEST_BOLT = 0.022  # of the focal length
TRAIL_PUFFS = np.linspace(40, 420, 9)[:, None]


def event_position(event: Event, age: float) -> Floats:
    coast = age * WRECK_MOMENTUM
    return np.array(
        [at + speed * coast for at, speed in zip(event.position, event.velocity, strict=True)]
    )


def draw_explosion(surface: Surface, camera: Camera, event: Event, age: float) -> None:
    """The body's own edges tumble outwards and cool, around a short fireball."""
    assert event.kind is not None
    share, radius = age / EXPLOSION_TIME, RADIUS[event.kind]
    centre = camera.view(event_position(event, age))
    frame = np.array(event.axes) @ camera.matrix * (radius / ONE)
    spread = WRECK_SPREAD * (1 - (1 - share) ** 2)
    stone = event.kind in HULL
    if share < FIREBALL_SHARE and centre[2] > 2 * radius:
        _draw_fireball(
            surface, camera, centre, radius * (0.35 if stone else 0.7), share / FIREBALL_SHARE
        )

    middles, halves, swings, flights = _wreckage(event.kind)
    middles = middles + flights * spread
    halves = (halves * cos(7 * share) + swings * sin(7 * share)) * (1 - share**2)
    ends = np.concatenate((middles - halves, middles + halves), axis=1).reshape(-1, 3)
    lines = flatten(ends @ frame + centre).reshape(-1, 4)
    ember = inks.FIRE[int((1 - share) * (len(inks.FIRE) - 1))]
    keeps_paint = stone or 0.08 < share < 0.5
    surface.line_many(lines, model(event.kind).edge_inks if keeps_paint else ember)
    _draw_sparks(surface, centre, frame * (1.7 * spread), inks.STEEL if stone else ember)


def draw_impact(surface: Surface, camera: Camera, event: Event, age: float) -> None:
    assert event.kind is not None
    share = age / SPARK_TIME
    centre = camera.view(event_position(event, age))
    size = min(RADIUS[event.kind], 60 * METRE) * (0.4 + 1.2 * share)
    _draw_sparks(surface, centre, camera.matrix * size, inks.YELLOW if share < 0.5 else inks.ORANGE)


def draw_arrival(surface: Surface, camera: Camera, event: Event, age: float) -> None:
    """The flash of a ship dropping out of hyperspace."""
    x, y, depth = camera.view(np.array(event.position, np.float64)).tolist()
    if depth > NEAR:
        x, y, left = x / depth, y / depth, 1 - age / ARRIVAL_TIME
        across, down = 0.12 * left * camera.fx, 0.12 * left * camera.fy
        surface.ellipse(x, y, across / 2, down / 2, inks.CYAN)
        surface.line(x - across, y, x + across, y, inks.WHITE)
        surface.line(x, y - down, x, y + down, inks.WHITE)


def draw_bolts(surface: Surface, camera: Camera, world: World, lag: float) -> None:
    """`lag` is how far the picture is behind the world, in milliseconds."""
    if not world.bolts:
        return
    bolts = np.array([bolt.position + bolt.velocity for bolt in world.bolts], np.float64)
    heads = camera.view(bolts[:, :3] - bolts[:, 3:] * lag)
    tails = heads - bolts[:, 3:] @ camera.matrix * BOLT_LENGTH
    surface.line_many(np.concatenate((flatten(heads), flatten(tails)), axis=1), inks.ORANGE)
    for x, y, depth in heads.tolist():
        if camera.sees(x, y, depth, BOLT_WIDTH):
            size = min(BIGGEST_BOLT, BOLT_WIDTH / depth)
            across, down = size * camera.fx + 1, size * camera.fy + 1
            surface.fill_ellipse(x / depth, y / depth, across, down, inks.RED)
            surface.fill_ellipse(x / depth, y / depth, across / 2, down / 2, inks.YELLOW)


def draw_opponents_beam(surface: Surface, camera: Camera, event: Event) -> None:
    """In pieces, so that the part in front of the camera shows when the rest has passed it."""
    points = flatten(camera.view(BEAM_POINTS * event.axes[2] / ONE + event.position))
    surface.line_many(np.concatenate((points[:-1], points[1:]), axis=1), inks.RED)


def draw_trail(surface: Surface, camera: Camera, position: Floats, velocity: Floats) -> None:
    puffs = flatten(camera.view(position - velocity * TRAIL_PUFFS))
    cooling = np.linspace(inks.FIRE[-1], inks.FIRE[0], len(puffs) - 1)
    surface.line_many(np.concatenate((puffs[:-1], puffs[1:]), axis=1), cooling)


def _draw_fireball(
    surface: Surface, camera: Camera, centre: Floats, radius: float, share: float
) -> None:
    x, y, depth = centre.tolist()
    x, y = x / depth, y / depth
    size = min(BIGGEST_FIREBALL, radius / depth)
    across, down = size * camera.fx, size * camera.fy
    shock = 1.0 + 3.0 * share
    surface.ellipse(x, y, across * shock, down * shock, inks.WHITE if share < 0.5 else inks.BLUE)
    swell = 0.9 * sin(0.6 + 2.5 * share)
    for layer, ink in FLAME_LAYERS:
        surface.fill_polygon(
            _flames() * (across * swell * layer, down * swell * layer) + (x, y), ink
        )


def _draw_sparks(surface: Surface, centre: Floats, frame: Floats, ink: int) -> None:
    surface.line_many(flatten(_sparks() @ frame + centre).reshape(-1, 4), ink)


def _scatter(seed: int, count: int) -> Floats:
    random = Random(seed)
    points = np.array([random.uniform(-1, 1) for _ in range(3 * count)]).reshape(-1, 3)
    lengths: Floats = np.linalg.norm(points, axis=1, keepdims=True)
    return points / np.sqrt(lengths)


@cache
def _flames() -> Floats:
    angles = np.linspace(0, 2 * np.pi, 22, endpoint=False)
    reach = np.resize((1.25, 0.72), len(angles)) + 0.25 * _scatter(5, len(angles))[:, 0]
    outline: Floats = np.column_stack((np.cos(angles), np.sin(angles))) * reach[:, None]
    return outline


@cache
def _sparks() -> Floats:
    """The two ends of each spark, in turn."""
    tips = _scatter(3, SPARK_COUNT)
    return np.concatenate((tips, tips * 0.93), axis=1).reshape(-1, 3)


@cache
def _wreckage(kind: Kind) -> tuple[Floats, Floats, Floats, Floats]:
    """For each edge: its middle, half its length, that half after a quarter turn, its flight."""
    mesh = model(kind)
    start, end = mesh.vertices[mesh.edges].transpose(1, 0, 2)
    middles, halves, noise = (start + end) / 2, (end - start) / 2, _scatter(4, len(start))
    return middles, halves, np.cross(halves, noise), 0.8 * middles + 0.5 * noise
