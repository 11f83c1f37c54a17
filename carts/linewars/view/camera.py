"""Perspective, and the blending of poses between two steps of the world."""

from math import cos, sin

import numpy as np

from ..rules import Body
from ..rules.space import ONE
from .layout import Floats, Layout

FOCAL_LENGTH = 250  # units; about 65 degrees across the screen
NEAR = 4000.0


class Camera:
    def __init__(
        self, layout: Layout, centre: tuple[float, float], position: Floats, axes: Floats
    ) -> None:
        self.layout, self.position, self.axes = layout, position, axes
        self.x, self.y = centre[0] * layout.sx, centre[1] * layout.sy
        self.fx, self.fy = FOCAL_LENGTH * layout.sx, FOCAL_LENGTH * layout.sy
        lens = np.array(((self.fx, 0, self.x), (0, -self.fy, self.y), (0, 0, 1)))
        self.matrix: Floats = (lens @ axes).T
        """Takes an offset from the camera to (x * depth, y * depth, depth), in pixels."""

    def view(self, points: Floats) -> Floats:
        return (points - self.position) @ self.matrix

    def sees(self, x: float, y: float, depth: float, radius: float) -> bool:
        """Whether a sphere around a point from `view` may reach the screen."""
        margin_x, margin_y = 1.3 * radius * self.fx, 1.3 * radius * self.fy
        return (
            depth > NEAR
            and -margin_x < x < self.layout.width * depth + margin_x
            and -margin_y < y < self.layout.height * depth + margin_y
        )


def flatten(viewed: Floats) -> Floats:
    """Pixels for points from `view`. Those behind the camera become NaN, which is not drawn."""
    depth = viewed[..., 2:]
    return viewed[..., :2] / np.where(depth > NEAR, depth, np.nan)


def blended_poses(bodies: list[Body], blend: float) -> tuple[Floats, Floats]:
    """Positions (n, 3) and axes (n, 3, 3)."""
    numbers: list[int] = []
    for body in bodies:
        for vector in (body.last_position, *body.last_axes, body.position, *body.axes):
            numbers += vector
    poses = np.array(numbers, np.float64).reshape(-1, 2, 4, 3)
    mixed = poses[:, 0] * (1 - blend) + poses[:, 1] * blend
    return mixed[:, 0], mixed[:, 1:] / ONE


def attitude(yaw: float, pitch: float, roll: float = 0.0) -> Floats:
    """The axes of a body that has rolled, then turned, and is then tipped towards the viewer."""
    cy, sy, cp, sp, cr, sr = cos(yaw), sin(yaw), cos(pitch), sin(pitch), cos(roll), sin(roll)
    x, y, z = (cy, -sy * sp, -sy * cp), (0.0, cp, -sp), (sy, cy * sp, cy * cp)
    right = [a * cr - b * sr for a, b in zip(x, y, strict=True)]
    up = [a * sr + b * cr for a, b in zip(x, y, strict=True)]
    return np.array((right, up, z))
