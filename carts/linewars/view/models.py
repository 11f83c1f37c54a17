"""The 3D models. Each has a radius of about 1, with x right, y up and z ahead."""

from collections.abc import Callable
from functools import cache
from math import cos, sin, sqrt, tau

from vbios import Random

from ..rules import Kind
from . import inks
from .camera import Point
from .inks import Paint
from .mesh import Mesh, Part, build

RIGHT, UP, DOWN, AHEAD, ASTERN = (1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)
STONE_CORNERS = 12


def _both_sides(*points: Point) -> list[Point]:
    return [*points, *((-x, y, z) for x, y, z in points if x)]


def _pair(part: Part) -> list[Part]:
    return [part, part.mirrored()]


def _ring(sides: int, radius: float, z: float, x: float = 0, y: float = 0) -> list[Point]:
    angles = (tau * (side + 0.5) / sides for side in range(sides))
    return [(x + radius * sin(angle), y + radius * cos(angle), z) for angle in angles]


def _deck(sides: int, radius: float, y: float) -> list[Point]:
    return [(x, y, z) for x, z, _ in _ring(sides, radius, 0)]


def _cobra() -> list[Part]:
    """A hooded wedge between two engine nacelles."""
    hull = _both_sides(
        (0.14, -0.02, 1.05), (0.62, 0, 0.1), (0.62, 0, -0.6), (0.26, 0.17, 0.25),
        (0.32, 0.17, -0.6), (0.3, -0.16, 0.1), (0.3, -0.16, -0.6),
    )  # fmt: skip
    canopy = _both_sides(
        (0.1, 0.17, 0.25), (0.17, 0.17, -0.05), (0.08, 0.3, -0.05), (0, 0.17, -0.55)
    )
    nacelle = [*_ring(4, 0.17, -0.8, 0.74), *_ring(4, 0.17, 0.0, 0.74), (0.74, 0, 0.62)]
    wing = [
        (0.86, 0, -0.05),
        (0.86, 0.05, -0.7),
        (0.86, -0.05, -0.7),
        (1.25, 0.26, -0.95),
        (1.25, 0.26, -0.68),
    ]
    return [
        Part(hull, inks.HULL_WHITE),
        Part(canopy, inks.HULL_YELLOW, UP),
        *_pair(Part(nacelle, inks.HULL_BLUE, RIGHT, engine=True)),
        *_pair(Part(wing, inks.HULL_RED, RIGHT)),
    ]


def _dart() -> list[Part]:
    """An arrowhead with drooping wings and a tall fin."""
    hull = _both_sides(
        (0, 0, 1.15),
        (0.3, 0, -0.35),
        (0, 0.24, -0.3),
        (0, -0.2, -0.3),
        (0.18, 0, -0.7),
        (0, 0.14, -0.7),
        (0, -0.14, -0.7),
    )
    wing = [(0.2, 0, 0.2), (0.2, 0.07, -0.55), (0.2, -0.07, -0.55), (1.0, -0.32, -0.9)]
    fin = _both_sides((0, 0.2, -0.15), (0.05, 0.15, -0.65), (0, 0.7, -0.92))
    paint = inks.HULL_GREEN
    return [Part(hull, paint, engine=True), Part(fin, paint, UP), *_pair(Part(wing, paint, RIGHT))]


def _hornet() -> list[Part]:
    """A small body with four blades swept forward."""
    hull = [(0, 0, 0.75), *_ring(4, 0.36, 0.05), *_ring(4, 0.2, -0.7)]
    parts = [Part(hull, inks.HULL_YELLOW, engine=True)]
    for y in (1, -1):
        blade = [
            (0.25, 0.25 * y, 0.05),
            (0.22, 0.1 * y, -0.55),
            (0.1, 0.22 * y, -0.55),
            (0.85, 0.7 * y, 0.55),
            (0.7, 0.55 * y, -0.25),
        ]
        parts += _pair(Part(blade, inks.HULL_YELLOW, (1, y, 0)))
    return parts


def _manta() -> list[Part]:
    """A flying wing with two horns and a sting."""
    hull = _both_sides(
        (0.3, 0, 0.55),
        (0.3, 0, -0.5),
        (0, 0.24, 0.1),
        (0, -0.16, 0.1),
        (0.16, 0.12, -0.5),
        (0.16, -0.1, -0.5),
    )
    wing = [(0.3, 0, 0.55), (0.3, 0, -0.5), (0.3, 0.1, 0), (0.85, 0.16, 0.12), (1.2, -0.12, -0.45)]
    horn = [(0.3, 0, 0.55), (0.12, 0.05, 0.55), (0.12, -0.05, 0.55), (0.2, -0.08, 1.0)]
    sting = [*_ring(3, 0.06, -0.5), (0, 0.2, -1.3)]
    paint = inks.HULL_VIOLET
    return [
        Part(hull, paint, engine=True),
        Part(sting, paint, ASTERN),
        *_pair(Part(horn, paint, AHEAD)),
        *_pair(Part(wing, paint, RIGHT)),
    ]


def _lancer() -> list[Part]:
    """A long spar that carries a missile tube on each side."""
    hull = [(0, 0, 1.2), *_ring(6, 0.24, 0.2), *_ring(6, 0.24, -0.8)]
    pylon = [
        (0.24, 0, 0),
        (0.24, 0.06, -0.6),
        (0.24, -0.06, -0.6),
        (0.58, 0, -0.2),
        (0.58, 0, -0.5),
    ]
    tube = [*_ring(4, 0.2, -0.7, 0.72), *_ring(4, 0.2, 0.25, 0.72), (0.72, 0, 0.6)]
    paint = inks.HULL_BLUE
    return [
        Part(hull, paint, engine=True),
        *_pair(Part(pylon, paint, RIGHT)),
        *_pair(Part(tube, inks.HULL_WHITE, RIGHT)),
    ]


def _bastion() -> list[Part]:
    """An eight-sided fortress with a tower, a keel and two gun spikes."""
    hull = [*_deck(8, 0.85, 0), *_deck(8, 0.55, 0.22), *_deck(8, 0.5, -0.22)]
    tower = [*_deck(4, 0.34, 0.22), *_deck(4, 0.18, 0.52)]
    keel = [*_deck(4, 0.3, -0.22), (0, -0.8, 0)]
    spike = [*_ring(4, 0.14, -0.45, 0.88), *_ring(4, 0.14, 0.2, 0.88), (0.88, 0, 0.95)]
    return [
        Part(hull, inks.HULL_RED),
        *_pair(Part(spike, inks.HULL_WHITE, RIGHT, engine=True)),
        Part(tower, inks.HULL_YELLOW, UP),
        Part(keel, inks.HULL_RED, DOWN),
    ]


def _freighter() -> list[Part]:
    """A spine with a bridge, between two long cargo tanks."""
    spine = [(0, 0, 1.15), *_ring(4, 0.24, 0.8), *_ring(4, 0.24, -1.0)]
    bridge = _both_sides((0.14, 0.17, 0.8), (0.14, 0.17, 0.35), (0.1, 0.38, 0.6), (0.1, 0.38, 0.4))
    tank = [*_ring(6, 0.26, 0.3, 0.43), *_ring(6, 0.26, -0.75, 0.43), (0.43, 0, 0.5)]
    return [
        Part(spine, inks.HULL_WHITE, engine=True),
        Part(bridge, inks.HULL_BLUE, UP),
        *_pair(Part(tank, inks.HULL_YELLOW, RIGHT)),
    ]


def _station() -> list[Part]:
    """A drum with a lantern on top, a mast below and two solar wings."""
    drum = [*_deck(8, 0.55, 0.14), *_deck(8, 0.55, -0.14)]
    lantern = [*_deck(4, 0.14, 0.14), *_deck(4, 0.26, 0.55), (0, 0.85, 0)]
    wing = [(x, y, z) for x in (0.52, 1.2) for y, z in ((0.3, 0.1), (-0.3, -0.1), (0, 0.04))]
    return [
        Part(drum, inks.HULL_WHITE),
        Part(lantern, inks.HULL_YELLOW, UP),
        Part([*_deck(4, 0.22, -0.14), (0, -0.95, 0)], inks.HULL_WHITE, DOWN),
        *_pair(Part(wing, inks.HULL_BLUE, RIGHT)),
    ]


def _courier() -> list[Part]:
    """A needle that is mostly engine."""
    booster = [*_ring(5, 0.26, -0.9, 0.45), *_ring(5, 0.2, -0.2, 0.45), (0.45, 0, 0.3)]
    return [
        Part([(0, 0, 1.3), *_ring(4, 0.3, -0.1), (0, 0, -0.8)], inks.HULL_YELLOW),
        *_pair(Part(booster, inks.HULL_VIOLET, RIGHT, engine=True)),
    ]


def _carrier() -> list[Part]:
    """A long wedge with a tower aft and a flight deck on each side."""
    hull = _both_sides(
        (0.08, 0, 1.15), (0.16, 0.23, 0.55), (0.16, -0.23, 0.55), (0.36, 0, 0.3),
        (0.36, 0, -0.95), (0.22, 0.26, -0.95), (0.22, -0.26, -0.95),
    )  # fmt: skip
    tower = _both_sides((0.14, 0.26, -0.35), (0.14, 0.26, -0.9), (0.2, 0.55, -0.7), (0, 0.6, -0.9))
    deck = [*_ring(4, 0.17, -0.85, 0.48), *_ring(4, 0.17, 0.05, 0.48), (0.4, 0, 0.45)]
    return [
        Part(hull, inks.HULL_VIOLET, engine=True),
        Part(tower, inks.HULL_WHITE, UP),
        *_pair(Part(deck, inks.HULL_RED, RIGHT, engine=True)),
    ]


def _turret() -> list[Part]:
    barrel = [*_ring(3, 0.14, 0.2, 0.25), *_ring(3, 0.1, 1.1, 0.25)]
    dome = [*_ring(6, 0.9, -0.7), *_ring(6, 0.55, 0.2)]
    return [Part(dome, inks.HULL_YELLOW), *_pair(Part(barrel, inks.HULL_WHITE, AHEAD))]


def _gate() -> list[Part]:
    """Six bars in a ring."""
    outer, front, back = _ring(6, 1.15, 0), _ring(6, 0.95, 0.1), _ring(6, 0.95, -0.1)
    return [
        Part(
            [ring[end] for ring in (outer, front, back) for end in (side - 1, side)],
            inks.HULL_BLUE if side % 2 else inks.HULL_WHITE,
        )
        for side in range(6)
    ]


def _missile() -> list[Part]:
    body = [(0, 0, 1.1), *_ring(6, 0.17, 0.6), *_ring(6, 0.13, -0.9)]
    parts = [Part(body, inks.HULL_WHITE, engine=True)]
    for y in (1, -1):
        root = [(0.1, 0.1 * y, -0.2), (0.12, 0.07 * y, -0.85), (0.07, 0.12 * y, -0.85)]
        parts += _pair(Part([*root, (0.4, 0.4 * y, -1.0)], inks.HULL_RED, (1, y, 0)))
    return parts


def _pod(paint: Paint) -> list[Part]:
    return [Part([(0, 0, 1.1), *_ring(5, 0.6, 0.5), *_ring(5, 0.6, -0.5), (0, 0, -1.1)], paint)]


def _missile_pod() -> list[Part]:
    """Two missiles side by side."""
    corners = [(0, 0, 1.1), *_ring(4, 0.3, 0.5), *_ring(4, 0.3, -0.9)]
    return [
        Part([(x + side, y, z) for x, y, z in corners], inks.HULL_YELLOW) for side in (-0.45, 0.45)
    ]


def _stone(seed: int) -> list[Part]:
    """Points on a golden spiral cover a ball evenly; jitter makes it a rock."""
    random, points = Random(seed), []
    for index in range(STONE_CORNERS):
        y = 1 - (2 * index + 1) / STONE_CORNERS
        angle = index * tau * 0.382 + random.uniform(-0.3, 0.3)
        size = random.uniform(0.8, 1.12)
        girth = size * sqrt(1 - y * y)
        points.append((girth * cos(angle), size * y * 0.85, girth * sin(angle) * 1.1))
    return [Part(points, inks.STONE)]


_BUILDERS: dict[Kind, Callable[[], list[Part]]] = {
    Kind.COBRA: _cobra,
    Kind.DART: _dart,
    Kind.HORNET: _hornet,
    Kind.MANTA: _manta,
    Kind.LANCER: _lancer,
    Kind.BASTION: _bastion,
    Kind.MISSILE: _missile,
    Kind.FREIGHTER: _freighter,
    Kind.STATION: _station,
    Kind.COURIER: _courier,
    Kind.CARRIER: _carrier,
    Kind.TURRET: _turret,
    Kind.REACTOR: lambda: _pod(inks.HULL_GREEN),
    Kind.GATE: _gate,
    Kind.BOULDER: lambda: _stone(1),
    Kind.ROCK: lambda: _stone(2),
    Kind.PEBBLE: lambda: _stone(3),
    Kind.SHIELD_POD: lambda: _pod(inks.HULL_BLUE),
    Kind.MISSILE_POD: _missile_pod,
}


@cache
def model(kind: Kind) -> Mesh:
    return build(_BUILDERS[kind]())
