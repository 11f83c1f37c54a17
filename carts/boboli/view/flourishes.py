"""Effects whose size or course the rules decide. Each is given its spark's place in pixels."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from math import cos, hypot, sin, tau

import numpy as np
from numpy.typing import NDArray

from vbios import Surface

from ..ramps import BLUE, GOLD, ICE, RED, WHITE, ink
from ..rules.geometry import UNIT
from ..rules.world import Spark, SparkKind
from . import tints
from .banks import Picture, bank
from .catalogue import BLAST_RADIUS, FRAMES, Reel
from .poses import height_of
from .wares import FLIGHT, pickup_frames


def reel_frame(reel: Reel, age: int, ticks: int) -> Picture:
    return bank("effects")[FRAMES * reel + FRAMES * age // ticks]


@lru_cache(maxsize=256)
def _circuit(radius: int, count: int) -> NDArray[np.int32]:
    """Places round a circle, the farthest first."""
    angles = sorted((tau * (at + 0.3) / count for at in range(count)), key=sin)
    return np.array([(radius * cos(angle), radius * sin(angle)) for angle in angles], np.int32)


def _ring_of(surface: Surface, picture: Picture, x: int, y: int, radius: int, count: int) -> None:
    places = _circuit(radius, max(count, 1))
    surface.blit_many(picture.sprite, np.add(places, (x - picture.x, y - picture.y)))


def _pound(surface: Surface, spark: Spark, x: int, y: int) -> None:
    radius = spark.amount * min(spark.age + 5, 8) // 8
    if spark.age < 6:
        surface.circle(x, y, radius, WHITE)
        surface.circle(x, y, radius - 3, ink(GOLD, 13))
    if spark.age < 24:
        _ring_of(surface, reel_frame(Reel.DUST, spark.age, 24), x, y, radius, spark.amount * 2 // 3)


def _frost(surface: Surface, spark: Spark, x: int, y: int) -> None:
    radius = spark.amount * min(spark.age + 2, 10) // 10
    if spark.age < 14:
        for inset, colour in ((0, WHITE), (1, ink(ICE, 13)), (4, ink(ICE, 11))):
            surface.circle(x, y, radius - inset, colour)
    if spark.age < 32:
        snow = reel_frame(Reel.TWINKLE, spark.age, 32)
        for across, down in _circuit(radius * 3 // 5, 6).tolist():
            snow.draw(surface, x + across, y + down, tints.dyed(GOLD, ICE))
        _ring_of(surface, reel_frame(Reel.CRYSTAL, spark.age, 32), x, y, radius, spark.amount // 3)


def _blast(surface: Surface, spark: Spark, x: int, y: int) -> None:
    if spark.age < 24:
        picture, scale = reel_frame(Reel.BLAST, spark.age, 24), spark.amount / BLAST_RADIUS
        left, top = x - picture.x * scale, y - FLIGHT // 2 - picture.y * scale
        tint = tints.RUBBLE if spark.about == "rock" else None
        surface.blit(picture.sprite, left, top, scale=scale, remap=tint)


def _lightning(surface: Surface, spark: Spark, x: int, y: int) -> None:
    if spark.age >= 18:
        return
    dx, dy = spark.to_x // UNIT - x, spark.to_y // UNIT - y
    trunk, forks = _jagged(dx, dy, spark.age // 3)
    start = np.array((x, y - 12) * 2)
    if spark.age < 12:
        for offset in ((-1, 0), (0, 1), (1, 0), (0, -1)):
            surface.line_many(trunk + start + offset * 2, ink(BLUE, 11))
        surface.line_many(forks + start, ink(GOLD, 14))
    surface.line_many(trunk + start, WHITE)


@lru_cache(maxsize=32)
def _jagged(dx: int, dy: int, flicker: int) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """The lines of a bolt and of its forks."""
    length = hypot(dx, dy) or 1
    joints = max(int(length) // 8, 3)

    def point(along: float, aside: float) -> tuple[float, float]:
        return dx * along / joints - dy * aside / length, dy * along / joints + dx * aside / length

    sways = [(-1) ** (at + flicker) * (1 + (at * at * 7 + flicker * 3) % 5) for at in range(joints)]
    trunk = [point(at, sway) for at, sway in enumerate([0, *sways[1:], 0])]
    forks = [
        (*near, *far)
        for at in range(1, joints, 3)
        for side in (9 if sways[at] > 0 else -9,)
        for near, far in pairwise((trunk[at], point(at + 0.3, side), point(at + 1.3, 1.4 * side)))
    ]
    lines = [(*near, *far) for near, far in pairwise(trunk)]
    return np.array(lines, np.int32), np.array(forks, np.int32)


def _roar(surface: Surface, spark: Spark, x: int, y: int) -> None:
    if spark.age < 30:
        near = 20 + 2 * (spark.age % 15)
        rays = np.hstack((_circuit(near, 14), _circuit(near + 7, 14)))
        rays += (x, y - height_of(spark.about) * 2 // 3) * 2
        surface.line_many(rays + 1, ink(RED, 9))
        surface.line_many(rays, WHITE)


def _triumph(surface: Surface, spark: Spark, x: int, y: int) -> None:
    for at, (across, down) in enumerate(((0, -14), (-16, -26), (15, -4), (12, -32), (-13, 0))):
        if 0 <= (age := spark.age - 5 * at) < 20:
            reel_frame(Reel.BLAST, age, 20).draw(surface, x + across, y + down)
    _ring_of(surface, reel_frame(Reel.GLINT, spark.age % 8, 8), x, y - 14, 3 * spark.age, 12)


def _treasure(surface: Surface, spark: Spark, x: int, y: int) -> None:
    y -= 34 * spark.age // (spark.age + 4)
    _ring_of(surface, reel_frame(Reel.GLINT, spark.age % 16, 16), x, y - 7, 10 + spark.age // 3, 5)
    pickup_frames(spark.about)[spark.age // 2 % FRAMES].draw(surface, x, y)


FLOURISHES: dict[SparkKind, Callable[[Surface, Spark, int, int], None]] = {
    "pound": _pound,
    "frost": _frost,
    "blast": _blast,
    "lightning": _lightning,
    "roar": _roar,
    "triumph": _triumph,
    "treasure": _treasure,
}
