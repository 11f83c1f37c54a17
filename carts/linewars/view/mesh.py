"""Builds a mesh from convex parts, each given only as a cloud of points.

A convex part hides its own back edges by the way its faces point. Parts then hide each other
by being painted in order, according to the side of their joint on which the eye lies.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, compress, pairwise
from math import atan2
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .camera import Point, columns
from .inks import EXHAUST, Paint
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
        return atan2(u * across[0] + v * across[1] + w * across[2], u * p + v * q + w * r)

    return sorted(corners, key=angle)
