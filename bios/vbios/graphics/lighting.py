"""Light on rounded things, for art that is worked out at each display's own size."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray

_Field = NDArray[np.float32]
_FAR = 1e6
_LIGHT = (-0.48, -0.58, 0.66)
_HALFWAY = (-0.30, -0.36, 0.883)  # between the light and the eye, a little to the side


def lighting(across: ArrayLike, down: ArrayLike) -> _Field:
    """The brightness of a glossy surface lit from the upper left, where its normal leans so far.

    It is above 0 and up to 1, or 0 past the edge: for a ball, pass each pixel's place in radii.
    """
    x, y = np.asarray(across, np.float32), np.asarray(down, np.float32)
    lean = x * x + y * y
    out = np.sqrt(np.maximum(1 - lean, 0))
    diffuse = np.maximum(x * _LIGHT[0] + y * _LIGHT[1] + out * _LIGHT[2], 0)
    # Below the floor there is no gleam to see, and the power is slow to underflow.
    gleam = np.maximum(x * _HALFWAY[0] + y * _HALFWAY[1] + out * _HALFWAY[2], 0.5)
    bounce = np.square(np.square(np.maximum(0.6 * x + 0.8 * y, 0)))
    light = 0.13 + 0.56 * diffuse + 0.42 * np.minimum(gleam, 1) ** 28 + 0.2 * bounce
    brightness: _Field = np.minimum(light, 1) * (lean <= 1)
    return brightness


def stroke_offsets(
    strokes: Iterable[Sequence[tuple[float, float]]], x: ArrayLike, y: ArrayLike
) -> tuple[_Field, _Field]:
    """How far across and down each place lies from the nearest of some lines through points.

    Divided by a radius and given to `lighting`, they make the lines into tubes.
    """
    at_x, at_y = np.asarray(x, np.float32), np.asarray(y, np.float32)
    shape = np.broadcast_shapes(at_x.shape, at_y.shape)
    across, down, nearest = (np.full(shape, far, np.float32) for far in (_FAR, _FAR, np.inf))
    for (x0, y0), (x1, y1) in (pair for stroke in strokes for pair in pairwise(stroke)):
        dx, dy = x1 - x0, y1 - y0
        along = np.clip(((at_x - x0) * dx + (at_y - y0) * dy) / (dx * dx + dy * dy or 1), 0, 1)
        off_x, off_y = at_x - x0 - along * dx, at_y - y0 - along * dy
        squared = off_x * off_x + off_y * off_y
        nearer = squared < nearest
        for best, new in ((across, off_x), (down, off_y), (nearest, squared)):
            np.copyto(best, new, where=nearer)
    return across, down
