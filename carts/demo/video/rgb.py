"""Pictures of 8-bit guns, as (3, rows, width), for modes that have a palette instead."""

import numpy as np
from numpy.typing import NDArray

from . import colours, inks
from .colours import Register
from .layouts import Pixels
from .stage import ANY_MODES, Stage, per_mode

MODES = tuple("05h" if name == "04h" else name for name in ANY_MODES)
_CELLS = np.indices((16, 16, 16), np.float32).reshape(3, -1).T * 17
"""Every colour of four bits a gun."""


def in_grey(stage: Stage, guns: Pixels) -> Pixels:
    """Goes with `inks.load`."""
    brightness = (guns[0] >> 2) + (guns[1] >> 1) + (guns[2] >> 2)
    return inks.shade(stage, inks.ICE + (brightness >> 2))


def in_red_and_cyan(stage: Stage, guns: Pixels) -> Pixels:
    """Mode 05h mixes like two-colour film: bit 1 is red, bit 0 cyan, and both make white."""
    cyan = (guns[1] >> 1) + (guns[2] >> 1)
    red, cyan = (np.clip(gun, 64, 191) * 2 - 128 for gun in (guns[0], cyan))  # more contrast
    return np.asarray(_dither(stage, red, 2) * 2 + _dither(stage, cyan, 2), np.uint8)


def cube_sides(stage: Stage) -> tuple[int, int, int]:
    """The levels of each gun in an all-purpose palette."""
    if colours.has_fixed_colours(stage):
        return 2, 2, 2
    return (6, 7, 6) if stage.mode.shades == 256 else (2, 4, 2)


@per_mode
def cube_registers(stage: Stage) -> list[Register]:
    if colours.has_fixed_colours(stage):
        return colours.rgbi(stage, "09abcdef")
    sides = cube_sides(stage)
    return colours.encode(stage, np.indices(sides).reshape(3, -1).T * 255 / np.subtract(sides, 1))


def in_cube(stage: Stage, guns: Pixels) -> Pixels:
    """Goes with `cube_registers`. It suits any picture, so it suits one that changes."""
    sides = cube_sides(stage)
    red, green, blue = (_dither(stage, gun, side) for gun, side in zip(guns, sides, strict=True))
    return np.asarray((red * sides[1] + green) * sides[2] + blue, np.uint8)


def in_own_palette(stage: Stage, guns: Pixels) -> tuple[list[Register], Pixels]:
    """Registers that are chosen for this one picture, and its pixel values."""
    palette, count = stage.video.palette, stage.mode.shades
    if colours.has_fixed_colours(stage):
        registers = colours.rgbi(stage, "0123456789abcdef")
    else:
        registers = colours.encode(stage, _typical_colours(_cells(guns[:, ::2, ::2]), count))
    palette[:] = registers  # and see what the hardware makes of them
    shown = palette.colours().astype(np.float32)
    cells = _cells(guns, _noise(stage, 4 if count < 64 else 1)[: guns.shape[1]])
    used, nearest = np.flatnonzero(np.bincount(cells.ravel())), np.zeros(len(_CELLS), np.uint8)
    nearest[used] = _nearest(_CELLS[used], shown)
    return registers, nearest.take(cells)


def _noise(stage: Stage, strength: int) -> Pixels:
    return (colours.thresholds(stage).astype(np.int16) - 8) * strength


def _dither(stage: Stage, gun: Pixels, levels: int) -> Pixels:
    scaled = gun * np.uint16(levels - 1)
    scaled += _coarse_thresholds(stage)[: len(gun)]
    return scaled >> 8


@per_mode
def _coarse_thresholds(stage: Stage) -> Pixels:
    return colours.thresholds(stage) * 16 + 8


def _cells(guns: Pixels, noise: Pixels | int = 0) -> Pixels:
    """Each pixel's row in `_CELLS`."""
    cells = np.zeros(guns.shape[1:], np.int16)
    for gun in guns:
        cells *= 16
        cells += (gun + np.asarray(noise, np.int16)).clip(0, 255) >> 4
    return cells


def _nearest(wanted: NDArray[np.float32], shown: NDArray[np.float32]) -> NDArray[np.intp]:
    """The squared distances, less the part that is the same for every choice."""
    distances = np.einsum("wg,gs->ws", wanted, np.ascontiguousarray(-2 * shown.T))
    distances += (shown * shown).sum(axis=1)
    return np.asarray(distances.argmin(axis=1))


def _typical_colours(cells: Pixels, count: int) -> NDArray[np.float64]:
    """K-means, from colours that lie far apart. The first is black."""
    tally = np.bincount(cells.ravel())
    points, weights = _CELLS[np.flatnonzero(tally)], np.sqrt(tally[tally > 0])
    centres = np.zeros((count, 3), np.float32)
    guns, gaps = points.T.copy(), np.full(len(points), np.inf, np.float32)
    squares, pull = (guns * guns).sum(axis=0), weights.astype(np.float32)
    for number in range(1, count):
        last = centres[number - 1]
        np.minimum(gaps, squares - (2 * last).dot(guns) + last.dot(last), out=gaps)
        centres[number] = points[(gaps * pull).argmax()]
    for _ in range(2 if count < 64 else 0):  # with many, each is near enough already
        owners = _nearest(points, centres)
        mass = np.maximum(np.bincount(owners, weights, count), 1e-9)
        for gun in range(3):
            centres[1:, gun] = (np.bincount(owners, weights * guns[gun], count) / mass)[1:]
    return centres.astype(np.float64)
