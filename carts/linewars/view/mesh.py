"""Builds and draws meshes of convex parts, each part given only as a cloud of points.

A convex part hides its own back edges by the way its faces point. Parts then hide each other
by being painted in order, according to the side of their joint on which the eye lies.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, compress, pairwise
from math import atan2, tau
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vbios import Surface

from .camera import NEAR, Basis, Camera, Point, columns
from .inks import BLACK, EXHAUST, STRUCK, Paint
from .layout import Floats

Indices = NDArray[np.intp]
FLATNESS = 1e-6


class Part(NamedTuple):
    points: Sequence[Point]
    paint: Paint
    outward: Point = (0, 0, 0)  # from the hull to this part; the hull itself has none
    engine: bool = False  # its stern glows

    def mirrored(self) -> "Part":
        x, y, z = self.outward
        return self._replace(points=[(-x, y, z) for x, y, z in self.points], outward=(-x, y, z))


class Span(NamedTuple):
    """One part's share of a mesh's arrays."""

    triangles: slice
    edges: slice


@dataclass(frozen=True, eq=False)
class Mesh:
    vertices: Floats
    columns: Floats  # the vertices again, as `flatten` takes them
    triangles: Indices  # (n, 3) vertices
    planes: Floats  # the normal and offset of each triangle, then of each part's joint to the hull
    reach: float  # of the farthest vertex
    darkest: Floats  # each triangle's ink in shadow
    shades: Floats  # how many inks brighter it can get
    edges: Indices  # (n, 2) vertices
    left: Indices  # a triangle on each side of every edge
    right: Indices
    edge_inks: Floats
    spans: list[Span]
    ink: int  # of the hull's edges


def build(parts: Sequence[Part]) -> Mesh:
    vertices: list[Point] = []
    triangles: list[tuple[int, int, int]] = []
    planes: list[Floats] = []
    tones: list[tuple[int, int]] = []
    edges: list[tuple[int, ...]] = []
    spans, joints = [], []
    for part in parts:
        first_triangle, first_edge = len(triangles), len(edges)
        beside: dict[tuple[int, int], list[int]] = {}
        for plane, corners in _faces(np.array(part.points, np.float64)):
            ring = [len(vertices) + corner for corner in corners]
            for a, b in zip(ring, ring[1:] + ring[:1], strict=True):
                beside.setdefault((min(a, b), max(a, b)), []).append(len(triangles))
            glows = part.engine and plane[2] < FLATNESS - 1
            faces = part.paint.faces
            for b, c in pairwise(ring[1:]):
                triangles.append((ring[0], b, c))
                planes.append(plane)
                tones.append((EXHAUST, 0) if glows else (faces.start, len(faces) - 1))
        edges += [(*ends, *sides, part.paint.edge) for ends, sides in beside.items()]
        vertices += part.points
        joints.append((*part.outward, float((np.array(part.points) @ part.outward).min())))
        shares = slice(first_triangle, len(triangles)), slice(first_edge, len(edges))
        spans.append(Span(*shares))
    tone_table, edge_table = np.array(tones, float), np.array(edges)
    return Mesh(
        vertices=np.array(vertices, np.float64),
        columns=columns(np.array(vertices)),
        triangles=np.array(triangles),
        planes=np.vstack((planes, joints)),
        reach=float(np.linalg.norm(vertices, axis=1).max()),
        darkest=tone_table[:, 0].copy(),
        shades=tone_table[:, 1].copy(),
        edges=edge_table[:, :2].copy(),
        left=edge_table[:, 2].copy(),
        right=edge_table[:, 3].copy(),
        edge_inks=edge_table[:, 4].astype(np.float64),
        spans=spans,
        ink=parts[0].paint.edge,
    )


@cache
def _triples(count: int) -> Indices:
    return np.array(list(combinations(range(count), 3))).T


def _faces(points: Floats) -> list[tuple[Floats, list[int]]]:
    """The convex hull: each face's plane (normal and offset), and its corners in order."""
    a, b, c = points[_triples(len(points))]
    normals = np.cross(b - a, c - a)
    sizes = np.linalg.norm(normals, axis=1)
    proper = sizes > FLATNESS
    normals, a = normals[proper] / sizes[proper, None], a[proper]
    planes = np.column_stack((normals, (normals * a).sum(axis=1)))
    planes = np.concatenate((planes, -planes))
    heights = planes[:, :3] @ points.T - planes[:, 3:]
    outer = (heights < FLATNESS).all(axis=1)
    touching = (heights[outer] > -FLATNESS).tolist()
    faces = {
        tuple(compress(range(len(points)), on)): plane
        for plane, on in zip(planes[outer], touching, strict=True)
    }
    places = points.tolist()
    return [
        (plane, _in_order(places, corners, plane[:3].tolist())) for corners, plane in faces.items()
    ]


def _in_order(points: list[Point], corners: Sequence[int], normal: Point) -> list[int]:
    """Round the face's middle. Numpy would be ten times slower on so few points."""
    x, y, z = (sum(points[corner][axis] for corner in corners) / len(corners) for axis in range(3))
    spokes = {
        each: (points[each][0] - x, points[each][1] - y, points[each][2] - z) for each in corners
    }
    (a, b, c), (p, q, r) = normal, spokes[corners[0]]
    across = b * r - c * q, c * p - a * r, a * q - b * p

    def angle(corner: int) -> float:
        u, v, w = spokes[corner]
        turn = atan2(u * across[0] + v * across[1] + w * across[2], u * p + v * q + w * r)
        # Cut just before the first corner. Rounding could put one that is on the cut at either end.
        return (turn + FLATNESS) % tau

    return sorted(corners, key=angle)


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
    sides = np.signbit(mesh.planes.dot(offset)).tobytes()
    corners, lighting = _shapes_in_view(mesh, sides, struck, camera.layout.wireframe)
    viewed = camera.frame(axes, radius, origin).dot(mesh.columns)
    depth = viewed[2]
    if z - radius * mesh.reach < NEAR:
        np.maximum(depth, NEAR, out=depth)
    x, y, z = camera.turn(SUNLIGHT)
    sun = a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z, 1.0
    surface.fill_triangle_many((viewed[:2] / depth).take(corners), lighting.dot(sun))


@lru_cache(maxsize=256)
def _shapes_in_view(mesh: Mesh, sides: bytes, struck: bool, wire: bool) -> tuple[Indices, Floats]:
    """`sides` says which of the mesh's planes the eye is outside, which seldom changes."""
    joints = sides[len(mesh.triangles) :]
    corners, lighting, left, right = _painting_order(mesh, joints, struck, wire)
    facing = np.frombuffer(sides, np.bool_)
    seen = (facing.take(left) | facing.take(right)).nonzero()[0]
    return corners.take(seen, 0), lighting.take(seen, 0)


@lru_cache(maxsize=256)
def _painting_order(
    mesh: Mesh, joints: bytes, struck: bool, wire: bool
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
    if wire:  # black faces still hide the lines behind them
        lighting[faces] = 0, 0, 0, BLACK
    lighting[edges, 3] = STRUCK.edge if struck else mesh.edge_inks
    corners = np.concatenate((mesh.triangles, mesh.edges[:, (0, 1, 1)])).repeat(2, axis=1)
    corners[:, 1::2] += len(mesh.vertices)
    left, right = np.concatenate((faces, mesh.left)), np.concatenate((faces, mesh.right))
    return corners[order], lighting[order], left[order], right[order]
