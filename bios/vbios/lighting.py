"""Light on rounded things, for art that is worked out at each display's own size."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

_LIGHT = (-0.48, -0.58, 0.66)
_HALFWAY = (-0.30, -0.36, 0.883)  # between the light and the eye, a little to the side


def lighting(across: ArrayLike, down: ArrayLike) -> NDArray[np.float32]:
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
    brightness: NDArray[np.float32] = np.minimum(light, 1) * (lean <= 1)
    return brightness
