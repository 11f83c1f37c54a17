"""Hold and modify: a pixel takes a palette entry, or changes one gun of the pixel to its left."""

import numpy as np

from .layouts import Pixels

_CONTROLS = np.array([2, 3, 1], np.uint8)
"""For red, green and blue."""


def encode(guns: Pixels, depth: int) -> Pixels:
    """Pixel values for (3, rows, width) of 8-bit guns. Each mends the gun that is most wrong.

    A row depends on nothing above it, so all rows take each step together.
    """
    wanted = np.ascontiguousarray((guns >> 10 - depth).transpose(2, 1, 0), np.int16)
    held = np.zeros_like(wanted[0])  # a row starts from register 0, which is black
    mended = np.empty(wanted.shape[:2], np.intp)
    firsts = 3 * np.arange(len(held))
    for x, column in enumerate(wanted):
        mended[x] = np.abs(column - held).argmax(axis=1)
        places = firsts + mended[x]
        held.put(places, column.take(places))
    levels = np.take_along_axis(wanted, mended[..., None], axis=2)[..., 0]
    return _pixels(_CONTROLS[mended.T], levels.T.astype(np.uint8), depth)


def encode_in_turn(guns: Pixels, depth: int) -> Pixels:
    """Changes red, green and blue in turn: quick enough for every frame, but it blurs edges."""
    pixels = np.empty(guns.shape[1:], np.uint8)
    for gun, control in enumerate(_CONTROLS):
        pixels[:, gun::3] = _pixels(control, guns[gun, :, gun::3] >> 10 - depth, depth)
    return pixels


def _pixels(controls: Pixels, levels: Pixels, depth: int) -> Pixels:
    return np.asarray(controls * 16 | levels if depth == 6 else levels * 4 | controls)
