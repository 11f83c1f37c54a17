"""Pictures in RGB to pictures in inks."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from .inks import Inks

_COLOURS_AT_A_TIME = 4096


def nearest_inks(rgb: NDArray[np.uint8], inks: Inks, allowed: Sequence[int]) -> NDArray[np.uint8]:
    packed, places = np.unique(rgb.astype(np.uint32) @ (1 << 16, 1 << 8, 1), return_inverse=True)
    colours = (packed[:, None] >> (16, 8, 0) & 255).astype(np.float32)
    choices = np.array([inks[ink] for ink in allowed], np.float32)
    nearest = [
        ((choices**2).sum(axis=1) - 2 * chunk @ choices.T).argmin(axis=1)
        for chunk in np.array_split(colours, len(colours) // _COLOURS_AT_A_TIME + 1)
    ]
    result: NDArray[np.uint8] = np.array(allowed, np.uint8)[np.concatenate(nearest)][places]
    return result.reshape(rgb.shape[:2])
