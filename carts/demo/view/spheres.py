"""The still picture: mirrored balls at sunset, over a flooded chessboard."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .colours import gradient
from .frame import HEIGHT, WIDTH

Light = NDArray[np.floating[Any]]
"""Three guns, from 0 to 255 and beyond, as (3, rows, width)."""

HORIZON = 120
_SKY = (0xFFD070, 0xFF7048, 0xB83880, 0x502890, 0x182868, 0x081030)
_SKY_TABLE = gradient(_SKY, np.linspace(0, 1, 256)).T.astype(np.float32)
_BALLS = (  # x, y, radius and tint, the furthest first
    (96, 27, 15, (1.0, 0.9, 0.1)),
    (224, 27, 15, (0.1, 0.9, 1.0)),
    (58, 51, 20, (1.0, 0.45, 0.05)),
    (262, 51, 20, (0.2, 0.35, 1.0)),
    (160, 15, 12, (0.15, 1.0, 0.2)),
    (42, 93, 27, (1.0, 0.1, 0.15)),
    (278, 93, 27, (0.8, 0.15, 1.0)),
    (160, 76, 44, None),
)
_PIXEL_SHAPE = 5 / 6


@lru_cache(maxsize=4)
def picture(rows: int) -> NDArray[np.uint8]:
    """Three guns of `rows` by 320."""
    x = np.arange(WIDTH, dtype=np.float32)[None]
    y = np.arange(rows, dtype=np.float32)[:, None] * HEIGHT / rows
    above, below = y[y[:, 0] < HORIZON], y[y[:, 0] >= HORIZON]
    scene = _sky(1 - above / HORIZON) + _tint((-20, 36, 70)) * ((x - 110) / WIDTH)
    for ball in _BALLS:
        _add_ball(scene, x, above, *ball)

    mirrored = np.linspace(len(above) - 1, len(above) * 0.25, len(below)).astype(int)
    distance = 40 / (below - HORIZON + 6)
    squares = _chessboard((x - 160) * distance / 52, distance * 2.2)
    water = scene[:, mirrored] * (0.6 + 0.2 * squares / np.maximum(distance / 2, 1))
    whole = np.concatenate([scene, water + _tint((0, 8, 24))], axis=1)
    return np.asarray(np.clip(whole, 0, 255), np.uint8)


def _tint(guns: tuple[float, float, float]) -> Light:
    return np.array(guns, np.float32)[:, None, None]


def _sky(height: Light) -> Light:
    return _SKY_TABLE.take((np.clip(height, 0, 1) * 255).astype(np.intp), axis=1)


def _chessboard(x: Light, z: Light) -> Light:
    """From -1 to 1, with soft edges."""
    return np.asarray(np.clip(np.sin(np.pi * x) * np.sin(np.pi * z) * 5, -1, 1))


def _add_ball(
    scene: Light,
    x: Light,
    y: Light,
    centre_x: int,
    centre_y: int,
    radius: int,
    tint: tuple[float, float, float] | None,
) -> None:
    half = radius / _PIXEL_SHAPE
    columns = slice(int(centre_x - half), int(centre_x + half) + 2)
    rows = slice(*np.searchsorted(y[:, 0], (centre_y - radius, centre_y + radius + 1)))
    right, up = (x[:, columns] - centre_x) / half, (centre_y - y[rows]) / radius
    off_centre = right**2 + up**2
    out = np.sqrt(np.maximum(1 - off_centre, 0))
    # Where a ray from the eye goes after it has bounced.
    ray_x, ray_y, ray_z = 2 * out * right, 2 * out * up, 2 * out**2 - 1
    reach = 1 / np.maximum(-ray_y, 0.02)
    squares = _chessboard(ray_x * reach, ray_z * reach) * np.clip(1.3 - reach / 5, 0, 1)
    ground = _tint((120, 84, 130)) + _tint((100, 76, 70)) * squares
    light = np.where(ray_y > 0, _sky(ray_y * 0.85), ground)
    lamp = np.maximum(-0.45 * right + 0.55 * up + 0.704 * out, 0)
    if tint:
        light = light * 0.28 + _tint(tint) * (30 + 205 * lamp)
    light += 255 * np.maximum(lamp, 0.8) ** 60
    cover = np.clip((1 - off_centre) * radius / 2, 0, 1)
    scene[:, rows, columns] += (light - scene[:, rows, columns]) * cover
