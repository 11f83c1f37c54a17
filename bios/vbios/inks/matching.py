"""Pictures in RGB to pictures in inks."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from vconsole.errors import ConsoleError

from .inks import Inks

_COLOURS_AT_A_TIME = 4096
_LAST_INK = 255
_NEAR, _FAR = 48, 128
"""How much farther from a colour than ink 0 another ink is, when it passes for it and when not."""


def nearest_inks(rgb: NDArray[np.uint8], inks: Inks, allowed: Sequence[int]) -> NDArray[np.uint8]:
    packed, places = np.unique(rgb.astype(np.uint32) @ (1 << 16, 1 << 8, 1), return_inverse=True)
    colours = (packed[:, None] >> (16, 8, 0) & 255).astype(np.float32)
    choices = np.array([inks[ink] for ink in allowed], np.float32)
    nearest = [
        ((choices**2).sum(axis=1) - 2 * chunk @ choices.T).argmin(axis=1)
        for chunk in np.array_split(colours, len(colours) // _COLOURS_AT_A_TIME + 1)
    ]
    result: NDArray[np.uint8] = np.array(allowed, np.uint8)[np.concatenate(nearest)][places]
    return result.reshape(rgb.shape[:-1])


def drawn_inks(colours: NDArray[np.uint8], inks: Inks) -> NDArray[np.uint8]:
    """The nearest but for ink 0, which `blit` leaves out. An ink past the last shows its colour."""
    if len(inks) == 1:
        return np.full(len(colours), _LAST_INK, np.uint8)
    matched = nearest_inks(colours, inks, range(1, len(inks)))
    table = np.array(inks._colours, np.float32)
    worse = np.linalg.norm(colours - table[matched], axis=1)
    worse -= np.linalg.norm(colours - table[0], axis=1)
    if len(inks) <= _LAST_INK and 0 not in inks._raster:
        matched[worse > _NEAR] = _LAST_INK
    elif (worse > _FAR).any():
        colour = f"#{colours[worse.argmax()].tobytes().hex()}"
        raise ConsoleError(
            f"only ink 0, which is not drawn, is near its solid colour {colour}: "
            f"give another ink that colour"
        )
    return matched
