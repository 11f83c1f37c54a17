"""Draws one mesh: shaded faces, with only the edges that can be seen."""

import numpy as np

from vbios import Surface

from .camera import NEAR, Camera
from .inks import STRUCK
from .layout import Floats
from .mesh import Mesh, Span

SUNLIGHT = np.array((-0.62, 0.66, -0.42))  # a unit vector towards the sun
SPECK_SIZE = 9  # pixels of radius below which the order of the parts cannot be seen


def draw_solid(
    surface: Surface,
    camera: Camera,
    mesh: Mesh,
    position: Floats,
    axes: Floats,
    radius: float,
    struck: bool = False,
) -> None:
    offset = position - camera.position
    centre = offset @ camera.matrix
    viewed = mesh.vertices @ (axes @ camera.matrix * radius) + centre
    pixels = viewed[:, :2] / np.maximum(viewed[:, 2:], NEAR)
    eye = axes @ offset / -radius
    hidden = mesh.normals @ eye <= mesh.offsets

    # The blitter skips shapes with a NaN, which lets each part keep a fixed slice of the arrays.
    triangles = pixels.take(mesh.triangles, axis=0).reshape(-1, 6)
    triangles[hidden] = np.nan
    lines = pixels.take(mesh.edges, axis=0).reshape(-1, 4)
    lines[hidden[mesh.left] & hidden[mesh.right]] = np.nan
    light = mesh.normals @ (axes @ SUNLIGHT * 0.55) + 0.6
    face_inks = light * mesh.shades + (STRUCK.faces.start if struck else mesh.darkest)
    edge_inks = np.full(len(lines), STRUCK.edge) if struck else mesh.edge_inks

    if len(mesh.spans) == 1 or radius * camera.fy < SPECK_SIZE * centre[2]:
        surface.fill_triangle_many(triangles, face_inks)
        surface.line_many(lines, edge_inks)
        return
    x, y, z = eye.tolist()
    behind: list[Span] = []
    in_front: list[Span] = []
    for span in mesh.spans:
        a, b, c = span.outward
        (in_front if a * x + b * y + c * z >= span.joint else behind).append(span)
    for span in (*reversed(behind), *in_front):
        surface.fill_triangle_many(triangles[span.triangles], face_inks[span.triangles])
        surface.line_many(lines[span.edges], edge_inks[span.edges])
