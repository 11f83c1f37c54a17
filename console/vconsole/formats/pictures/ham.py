"""Hold-and-modify pixels, by the rules of the Amiga's own chips.

The top two bits of a code choose a palette entry (0), or new blue (1), red (2) or green (3).
"""

import numpy as np
from numpy.typing import NDArray

CONTROL_OF_GUN = (2, 3, 1)


def modified(held: NDArray[np.uint8], data: NDArray[np.uint8], bits: int) -> NDArray[np.uint8]:
    """A channel's level after a change. HAM8 keeps the two lowest bits."""
    return np.asarray(data * 17 if bits == 6 else data << 2 | held & 3, np.uint8)


def decode(codes: NDArray[np.uint8], palettes: NDArray[np.uint8], bits: int) -> NDArray[np.uint8]:
    """With a palette for each row."""
    control, data = np.divmod(codes, np.uint8(1 << bits - 2))
    rgb = np.empty((*codes.shape, 3), np.uint8)
    entries = np.where(control == 0, data, 0)  # a palette may be short
    held, rows = palettes[:, 0], np.arange(len(codes))
    for x in range(codes.shape[1]):
        choice, value = control[:, x, None], data[:, x, None]
        held = np.where(choice == CONTROL_OF_GUN, modified(held, value, bits), held)
        rgb[:, x] = held = np.where(choice == 0, palettes[rows, entries[:, x]], held)
    return rgb


def cropped(codes: NDArray[np.uint8], left: int, width: int, bits: int) -> NDArray[np.uint8]:
    """Columns from `left` on. The first four replay what the hidden ones left held."""
    window = codes[:, left : left + width].copy()
    if left:
        before = np.pad(codes[:, : left + 4], ((0, 0), (1, 0)))
        columns = np.arange(before.shape[1])
        latest = [((before >> bits - 2 == control) * columns).max(axis=1) for control in range(4)]
        window[:, :4] = np.take_along_axis(before, np.sort(latest, axis=0).T, axis=1)
    return window
