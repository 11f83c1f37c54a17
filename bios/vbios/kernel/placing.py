"""Picks a mode for a cart's canvas, and places the canvas in that mode."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from vconsole.hardware.video.kernels import Decoding, Placement
from vconsole.hardware.video.modes import Mode

Size = tuple[int, int]

USUAL_CANVAS = (320, 200)
"""The largest that every machine shows row for row."""
_HELD = (Decoding.HAM6, Decoding.HAM8)
_PIXEL_SHAPE = 0.9
"""The width over height that a canvas's pixels aim for: between square and 320x200's."""
_ENOUGH_HEIGHT, _TOO_SQUASHED = 0.78, 1.5


def best_mode(modes: list[Mode], canvas: Size | None, true_colour: bool = False) -> Mode:
    """For a canvas, the most colours; at the mode's own size, the most lines that have colour."""

    def merit(mode: Mode) -> tuple[float, ...]:
        if canvas is None:
            wanted = true_colour and mode.palette is None
            return wanted, mode.shades > 2, mode.height, min(mode.shades, 16), mode.width
        if canvas[1] > USUAL_CANVAS[1]:
            rows = min(mode.height, canvas[1])
            return min(mode.shades, 16), rows, mode.shades, -mode.height, -mode.width
        (_, _, scale_x, scale_y), _ = place(canvas, mode)
        covered = scale_x * scale_y / (mode.width * mode.height)
        return mode.name != "modex256", mode.shades, covered, -mode.width

    return max((mode for mode in modes if mode.decoding not in _HELD and not mode.text), key=merit)


def with_rows(pixels: NDArray[np.uint8], count: int) -> NDArray[np.uint8]:
    """Repeats rows, or merges neighbours, to make `count` of them."""
    firsts = np.arange(count + 1) * len(pixels) // count
    shown = pixels[firsts[:-1]]
    merged = np.flatnonzero(np.diff(firsts) > 1)
    above, upper, lower = (pixels[np.maximum(firsts[merged] + step, 0)] for step in (-1, 0, 1))
    # What only repeats the row above can go, so thin lines and the strokes of letters stay.
    shown[merged] = np.where(upper == above, lower, upper)
    return shown


def place(canvas: Size, mode: Mode) -> tuple[Placement, int]:
    """Centres a canvas, as large as whole factors allow without squashing it too much.

    With it comes the number of rows that the canvas must be given first, where none will do.
    """
    width, height = canvas
    if canvas == (mode.width, mode.height):
        return Placement(), height
    aspect = float(mode.aspect) / _PIXEL_SHAPE

    def merit(scale: Size) -> float:
        shape = aspect * scale[0] / scale[1]
        return scale[0] * scale[1] * min(shape, 1 / shape) ** 2

    # In a mode that is too small, only presenting fails.
    across, down = max(mode.width // width, 1), max(mode.height // height, 1)
    scales = product(range(1, across + 1), range(1, down + 1))
    scale_x, scale_y = max(scales, key=merit)
    if height > USUAL_CANVAS[1]:
        if height * (mode.height // height) < _ENOUGH_HEIGHT * mode.height:
            height = mode.height
        scale_x, scale_y = max(mode.width // USUAL_CANVAS[0], 1), mode.height // height
    elif scale_y == 1 and aspect * scale_x > _TOO_SQUASHED:
        height = height * mode.height // USUAL_CANVAS[1]
    left, top = (mode.width - width * scale_x) // 2, (mode.height - height * scale_y) // 2
    return Placement(left, top, scale_x, scale_y), height
