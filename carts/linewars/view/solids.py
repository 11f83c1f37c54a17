"""Draws one mesh: shaded faces, with only the edges that can be seen."""

from functools import lru_cache

import numpy as np

from vbios import Surface

from .camera import NEAR, Basis, Camera, Point
from .inks import STRUCK
from .layout import Floats
from .mesh import Indices, Mesh

SUNLIGHT: Point = (-0.62, 0.66, -0.42)  # a unit vector towards the sun
AMBIENT, SUNSHINE = 0.6, 0.55


def draw_solid(
    surface: Surface,
    camera: Camera,
    mesh: Mesh,
    origin: Point,
    axes: Basis,
    radius: float,
    struck: bool = False,
) -> None:
    """`origin` and `axes` are local to the camera."""
    (a, b, c), (d, e, f), (g, h, i) = axes
    x, y, z = origin
    # The origin as seen from the eye, in the model's axes: negative past a plane that faces it.
    offset = a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z, radius
    corners, lighting = _shapes_in_view(mesh, np.signbit(mesh.planes.dot(offset)).tobytes(), struck)
    viewed = camera.frame(axes, radius, origin).dot(mesh.columns)
    depth = viewed[2]
    if z - radius * mesh.reach < NEAR:
        np.maximum(depth, NEAR, out=depth)
    x, y, z = camera.turn(SUNLIGHT)
    sun = a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z, 1.0
    surface.fill_triangle_many((viewed[:2] / depth).take(corners), lighting.dot(sun))


@lru_cache(maxsize=256)
def _shapes_in_view(mesh: Mesh, sides: bytes, struck: bool) -> tuple[Indices, Floats]:
    """`sides` says which of the mesh's planes the eye is outside, which seldom changes."""
    joints = sides[len(mesh.triangles) :]
    corners, lighting, left, right = _painting_order(mesh, joints, struck)
    facing = np.frombuffer(sides, np.bool_)
    seen = (facing.take(left) | facing.take(right)).nonzero()[0]
    return corners.take(seen, 0), lighting.take(seen, 0)


@lru_cache(maxsize=256)
def _painting_order(
    mesh: Mesh, joints: bytes, struck: bool
) -> tuple[Indices, Floats, Indices, Indices]:
    """The whole mesh as one list of triangles, in which an edge is a triangle with no width.

    `joints` says for each part whether the eye is beyond its joint. For each shape this gives
    where its six numbers are among the vertices' xs and then ys, the weights that turn (sun, 1)
    into its ink, and the face on each side of it.
    """
    behind = [span for span, beyond in zip(mesh.spans, joints, strict=True) if not beyond]
    in_front = [span for span, beyond in zip(mesh.spans, joints, strict=True) if beyond]
    face_count, edge_count = len(mesh.triangles), len(mesh.edges)
    faces, edges = np.arange(face_count), face_count + np.arange(edge_count)
    runs = [(faces[span.triangles], edges[span.edges]) for span in (*behind[::-1], *in_front)]
    order = np.concatenate([run for pair in runs for run in pair])

    lighting = np.zeros((face_count + edge_count, 4))
    lighting[faces, :3] = mesh.planes[faces, :3] * SUNSHINE * mesh.shades[:, None]
    lighting[faces, 3] = AMBIENT * mesh.shades + (STRUCK.faces.start if struck else mesh.darkest)
    lighting[edges, 3] = STRUCK.edge if struck else mesh.edge_inks
    corners = np.concatenate((mesh.triangles, mesh.edges[:, (0, 1, 1)])).repeat(2, axis=1)
    corners[:, 1::2] += len(mesh.vertices)
    left, right = np.concatenate((faces, mesh.left)), np.concatenate((faces, mesh.right))
    return corners[order], lighting[order], left[order], right[order]
