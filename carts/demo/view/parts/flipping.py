"""Page flipping: each frame is drawn out of sight, and one write to `start` shows it."""

from functools import cache
from itertools import combinations
from math import cos, sin

import numpy as np
from numpy.typing import NDArray

from vbios import Random, Surface

from .. import colours
from ..frame import HEIGHT, WIDTH, Frame, Part

Points = NDArray[np.float64]

_LIGHT = np.array([-0.48, -0.6, -0.64])
_EYE, _STARS = 5.0, 150


def show(frame: Frame) -> None:
    picture = Surface(frame.width, frame.rows)
    _draw_stars(frame, picture)
    _draw_solid(frame, picture)
    hidden = frame.age % _pages(frame) * frame.mode.frame_bytes
    frame.put(colours.pack_inks(frame, picture.pixels), start=hidden)
    frame.video.start = hidden


def caption(frame: Frame) -> tuple[str, str]:
    size, memory = round(frame.mode.frame_bytes / 1024), len(frame.video.vram) // 1024
    if _pages(frame) == 1:
        return (
            f"A {size} KB page fills the {memory} KB: drawn in plain sight",
            "F2: an ST, an Amiga or a VGA has room to flip",
        )
    fact = f"Two {size} KB pages: one is shown, the other drawn"
    if frame.mode.shades < 256 and not frame.mode.mono:
        return fact, "F2: a Falcon lights the faces with no dither"
    return fact, "F2: a CGA or an MCGA has room for one page only"


def _pages(frame: Frame) -> int:
    return min(len(frame.video.vram) // frame.mode.frame_bytes, 2)


@cache
def _solid() -> tuple[Points, Points, NDArray[np.int_]]:
    """An icosahedron with a spike on every face: triangles, their normals and their ramps."""
    golden = (1 + 5**0.5) / 2
    flat = [(0, a, b * golden) for a in (-1, 1) for b in (-1, 1)]
    corners = np.array([each[turn:] + each[:turn] for each in flat for turn in range(3)]) * 0.5
    near = (np.linalg.norm(corners[:, None] - corners, axis=2) < 1.01).tolist()
    faces = [
        [a, b, c] for a, b, c in combinations(range(12), 3) if near[a][b] & near[b][c] & near[a][c]
    ]
    bases = corners[faces]
    tips = bases.mean(axis=1, keepdims=True).repeat(3, axis=1) * 2.15
    triangles = np.stack([bases, np.roll(bases, 1, axis=1), tips], axis=2).reshape(-1, 3, 3)
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    normals *= np.sign((normals * triangles[:, 0]).sum(axis=1, keepdims=True))
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    return triangles, normals, np.resize([colours.FIRE, colours.ICE, colours.ROSE], 20).repeat(3)


def _rotation(pitch: float, yaw: float) -> Points:
    about_x = [[1, 0, 0], [0, cos(pitch), sin(pitch)], [0, -sin(pitch), cos(pitch)]]
    about_y = [[cos(yaw), 0, sin(yaw)], [0, 1, 0], [-sin(yaw), 0, cos(yaw)]]
    return np.asarray(np.array(about_x) @ about_y)


def _project(frame: Frame, points: Points) -> Points:
    flat = points[..., :2] / points[..., 2:] * (290, 242) + (WIDTH / 2, HEIGHT / 2)
    return np.asarray(flat * (frame.across, frame.down))


def _draw_solid(frame: Frame, picture: Surface) -> None:
    (triangles, normals, ramps), age = _solid(), frame.age
    rotation = _rotation(age / 61, age / 43)
    place = (0.9 * sin(age / 70), 0, _EYE + 0.002 * max(90 - age, 0) ** 2)
    triangles, normals = triangles @ rotation + place, normals @ rotation
    facing = np.flatnonzero((normals * triangles[:, 0]).sum(axis=1) < 0)
    order = facing[np.argsort(-triangles[facing, :2, 2].sum(axis=1), kind="stable")]
    light = 10 + 46 * (0.5 + 0.5 * normals[order] @ _LIGHT) ** 2
    picture.fill_triangle_many(
        _project(frame, triangles[order]).reshape(-1, 6), ramps[order] + light
    )


@cache
def _stars() -> Points:
    random = Random(1992)
    return np.array([[random.uniform(-far, far) for far in (3, 2, 4)] for _ in range(_STARS)])


def _draw_stars(frame: Frame, picture: Surface) -> None:
    heads = _stars().copy()
    heads[:, 2] = (heads[:, 2] - frame.age / 16) % 8 + 0.5
    streaks = np.stack([heads, heads + np.array([0, 0, 0.14])], axis=1)
    picture.line_many(_project(frame, streaks).reshape(-1, 4), colours.ICE + 65 - 5 * heads[:, 2])


PART = Part("PAGE FLIPPING", show, caption)
