"""Draws one mesh: shaded faces, with only the edges that can be seen."""

from functools import lru_cache

import numpy as np

from vbios import Surface

from .camera import NEAR, Basis, Camera, Point, flatten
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
    x, y, z = origin
    eye = [(a * x + b * y + c * z) / -radius for a, b, c in axes]
    x, y, z = eye
    sides = tuple([a * x + b * y + c * z >= joint for (a, b, c), joint in mesh.joints])
    x, y, z = camera.turn(SUNLIGHT)
    sun = [a * x + b * y + c * z for a, b, c in axes]
    corners, weights = _painting_order(mesh, sides, struck)
    values, count = weights.dot((*eye, *sun, 1.0)), len(corners)
    seen = (np.maximum(values[:count], values[count : 2 * count]) > 0).nonzero()[0]
    pixels = flatten(mesh.columns, camera.frame(axes, radius, origin), behind=NEAR)
    shapes = pixels.take(corners.take(seen, 0), 0).reshape(-1, 6)
    surface.fill_triangle_many(shapes, values[2 * count :].take(seen))


@lru_cache(maxsize=256)
def _painting_order(mesh: Mesh, sides: tuple[bool, ...], struck: bool) -> tuple[Indices, Floats]:
    """The whole mesh as one list of triangles, in which an edge is a triangle with no width.

    `sides` says for each part whether the eye is beyond its joint. The weights turn
    (eye, sun, 1) into three runs of numbers: how far the eye is above the face on each side of
    a shape, and the shape's ink.
    """
    behind = [span for span, beyond in zip(mesh.spans, sides, strict=True) if not beyond]
    in_front = [span for span, beyond in zip(mesh.spans, sides, strict=True) if beyond]
    face_count, edge_count = len(mesh.triangles), len(mesh.edges)
    faces, edges = np.arange(face_count), face_count + np.arange(edge_count)
    runs = [(faces[span.triangles], edges[span.edges]) for span in (*behind[::-1], *in_front)]
    order = np.concatenate([run for pair in runs for run in pair])

    weights = np.zeros((3, face_count + edge_count, 7))
    for row, beside in enumerate((mesh.left, mesh.right)):
        face = np.concatenate((faces, beside))
        weights[row, :, :3], weights[row, :, 6] = mesh.normals[face], -mesh.offsets[face]
    weights[2, faces, 3:6] = mesh.normals * SUNSHINE * mesh.shades[:, None]
    weights[2, faces, 6] = AMBIENT * mesh.shades + (STRUCK.faces.start if struck else mesh.darkest)
    weights[2, edges, 6] = STRUCK.edge if struck else mesh.edge_inks
    corners = np.concatenate((mesh.triangles, mesh.edges[:, (0, 1, 1)]))
    return corners[order], weights[:, order].reshape(-1, 7)
