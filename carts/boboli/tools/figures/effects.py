"""Swooshes, magic and falling to bits."""

from math import cos, pi, sin, tau

import numpy as np

from ...view import ramps
from .model import Joint, Model, rotation
from .shapes import Floats, Paint, Span, glow


def swoosh(centre: Joint, ramp: int, reach: float, arc: Span, width: float) -> None:
    """A level crescent that thickens from the start of `arc` to its end."""
    for shade, outer, inner in ((15, 0, 0.5), (13, 0.5, 0.8), (11, 0.8, 1)):

        def band(
            u: Floats, v: Floats, outer: float = outer, inner: float = inner
        ) -> tuple[Floats, Floats, Floats]:
            turn = np.radians(arc[0] + (arc[1] - arc[0]) * u)
            radius = reach - width * (0.05 + u**1.3) * (outer + (inner - outer) * v)
            return radius * np.sin(turn), radius * np.cos(turn), u * 0

        centre.sheet(glow(ramp, shade), band)


def orb(centre: Joint, ramp: int, radius: float) -> None:
    centre.ball(Paint(ramp, 12.4, 2.6, gloss=6, weight=1.5, outlined=False), radius)


def burst(centre: Joint, ramp: int, near: float, far: float, rays: int = 8) -> None:
    """Rays of light, spread over a sphere so that they show from any side."""
    for ray in range(rays):
        rise = 1 - (2 * ray + 1) / rays
        level = (1 - rise * rise) ** 0.5
        way = np.array([level * sin(ray * 2.4), level * cos(ray * 2.4), rise])
        centre.cone(glow(ramp, 15 - ray % 3), way * near, way * far, 0.6, 0.1)


def magic(centre: Joint, ramp: int, power: float) -> None:
    """Motes close in while `power` rises to one; past that it bursts."""
    if power:
        orb(centre, ramp, 1 + 2 * power)
    if power > 1:
        burst(centre, ramp, 4, 9, 12)
    elif power:
        burst(centre.turn(power * 90), ramp, 7 - 2 * power, 8.5 - 2 * power, 7)


def spray(centre: Joint, paint: Paint, radius: float, size: float, drops: int = 9) -> None:
    for drop in range(drops):
        turn, far = drop * tau / drops + 0.3, radius * (1 + 0.15 * sin(drop * 5))
        place = far * sin(turn), far * cos(turn), size * (1 + drop % 3 * 0.7)
        centre.ball(paint, size * (1 - drop % 3 * 0.2), place)


def dust(centre: Joint, radius: float, size: float) -> None:
    spray(centre, Paint(ramps.WOOD, 14, 2, outlined=False), radius, size, 11)


def crumble(model: Model, share: float, spread: float, wear: float = 0) -> None:
    """Lets each loose piece fly out, tumble and land, as `share` runs from zero to one.

    On the way, a piece loses `wear` of its size.
    """
    if not share:
        return
    if share > 0.3:
        model.dots.clear()
    chance = np.random.RandomState(5)
    fall = min(share * 1.3, 1)
    bounce = 1.3 if 1 < share * 1.3 < 1.15 else 0
    for piece in sorted({part.piece for part in model.parts} - {0}):
        own = [n for n, part in enumerate(model.parts) if part.piece == piece]
        points = np.concatenate([model.parts[n].points for n in own])
        middle = (points.min(0) + points.max(0)) / 2
        way, (far, spin) = piece * 2.4, chance.uniform((0.6, -70), (1.4, 70))
        # Tall pieces end up lying down.
        wide, deep, high = np.ptp(points, axis=0)
        tip = 85 if high > 1.4 * min(wide, deep) else 25
        tumble = rotation(1, 0, spin * fall) @ rotation(1, 2, tip * fall)
        tumble *= 1 - wear * fall
        floor = ((points - middle) @ tumble[2]).min()
        drop = (middle[2] + floor) * fall**2 - 2 * sin(pi * fall) - bounce
        moved = middle + np.array(
            [sin(way) * far * spread * fall, cos(way) * far * spread * fall, -drop]
        )
        for n in own:
            part = model.parts[n]
            model.parts[n] = part._replace(
                points=(part.points - middle) @ tumble.T + moved, normals=part.normals @ tumble.T
            )
