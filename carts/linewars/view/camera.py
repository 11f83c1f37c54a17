"""Perspective, and the blending of poses between two steps of the world.

Single points are worked in plain floats, which beat numpy at that size; batches use `frame`.
"""

from collections.abc import Sequence
from math import cos, sin

import numpy as np

from ..rules import Body
from ..rules.geometry import ONE
from .layout import Floats, Layout

FOCAL_LENGTH = 250  # units; about 65 degrees across the screen
NEAR = 4000.0

Point = tuple[float, float, float]
Basis = Sequence[Point]
ZERO: Point = (0.0, 0.0, 0.0)
UPRIGHT: Basis = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))


class Camera:
    """Its own space has x right, y up and z ahead; points there are called local."""

    def __init__(
        self,
        layout: Layout,
        centre: tuple[float, float],
        position: Point = ZERO,
        axes: Basis = UPRIGHT,
    ) -> None:
        self.layout, self.position, self.axes = layout, position, axes
        self.x, self.y = centre[0] * layout.sx, centre[1] * layout.sy
        self.fx, self.fy = FOCAL_LENGTH * layout.sx, FOCAL_LENGTH * layout.sy
        (a, b, c), (d, e, f), (g, h, i) = axes
        cx, cy, fx, fy = self.x, self.y, self.fx, self.fy
        self.lens: Basis = (
            (a * fx + g * cx, b * fx + h * cx, c * fx + i * cx),
            (g * cy - d * fy, h * cy - e * fy, i * cy - f * fy),
            (g, h, i),
        )
        """The rows of the `frame` for offsets from the camera along the world's axes."""

    def turn(self, direction: Point) -> Point:
        """A direction in the world, made local."""
        x, y, z = direction
        (a, b, c), (d, e, f), (g, h, i) = self.axes
        return a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z

    def local(self, point: Point, velocity: Point = ZERO, time: float = 0.0) -> Point:
        """Where a point of the world is, after moving for a time."""
        (x, y, z), (dx, dy, dz), (px, py, pz) = point, velocity, self.position
        x, y, z = x + dx * time - px, y + dy * time - py, z + dz * time - pz
        (a, b, c), (d, e, f), (g, h, i) = self.axes
        return a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z

    def pixel(self, local: Point) -> tuple[float, float]:
        x, y, depth = local
        return self.x + x * self.fx / depth, self.y - y * self.fy / depth

    def sees(self, local: Point, radius: float) -> bool:
        """Whether a sphere may reach the screen."""
        x, y, depth = local
        if depth <= NEAR:
            return False
        left, reach = self.x * depth + x * self.fx, 1.3 * radius * self.fx
        if not -reach < left < self.layout.width * depth + reach:
            return False
        top, reach = self.y * depth - y * self.fy, 1.3 * radius * self.fy
        return -reach < top < self.layout.height * depth + reach

    def frame(self, axes: Basis, scale: float, origin: Point) -> Floats:
        """Takes a model's (x, y, z, 1) to what `flatten` wants, given its local axes and origin."""
        cx, cy, fx, fy = self.x, self.y, self.fx, self.fy
        (a, b, c), (d, e, f), (g, h, i) = axes
        x, y, z = origin
        sx, sy = fx * scale, fy * scale
        c, f, i = c * scale, f * scale, i * scale
        numbers = (
            a * sx + c * cx, d * sx + f * cx, g * sx + i * cx, x * fx + z * cx,
            c * cy - b * sy, f * cy - e * sy, i * cy - h * sy, z * cy - y * fy,
            c, f, i, z,
        )  # fmt: skip
        return np.array(numbers).reshape(3, 4)

    def turn_all(self, axes: Basis) -> Basis:
        x, y, z = axes
        return self.turn(x), self.turn(y), self.turn(z)


def flatten(points: Floats, frame: Floats, nearest: float = 0.0) -> Floats:
    """Pixels (n, 2) for points given as columns. The blitter skips the NaNs of those behind.

    A caller that knows the `nearest` depth any point can have may save the search for them.
    """
    viewed = frame.dot(points)
    depth = viewed[2]
    if nearest < NEAR:
        depth[depth < NEAR] = np.nan
    pixels: Floats = (viewed[:2] / depth).T
    return pixels


def columns(points: Floats) -> Floats:
    """Rows of (x, y, z) as columns of (x, y, z, 1)."""
    return np.ascontiguousarray(np.vstack((points.T, np.ones(len(points)))))


def blended(last: Point, now: Point, blend: float) -> Point:
    old = 1 - blend
    (a, b, c), (x, y, z) = last, now
    return a * old + x * blend, b * old + y * blend, c * old + z * blend


def blended_axes(body: Body, blend: float) -> Basis:
    old, new = (1 - blend) / ONE, blend / ONE
    return [
        (a * old + x * new, b * old + y * new, c * old + z * new)
        for (a, b, c), (x, y, z) in zip(body.last_axes, body.axes, strict=True)
    ]


def attitude(yaw: float, pitch: float, roll: float = 0.0) -> Basis:
    """The axes of a body that has rolled, then turned, and is then tipped towards the viewer."""
    cy, sy, cp, sp, cr, sr = cos(yaw), sin(yaw), cos(pitch), sin(pitch), cos(roll), sin(roll)
    return (
        (cy * cr, -sy * sp * cr - cp * sr, -sy * cp * cr + sp * sr),
        (cy * sr, -sy * sp * sr + cp * cr, -sy * cp * sr - sp * cr),
        (sy, cy * sp, cy * cp),
    )
