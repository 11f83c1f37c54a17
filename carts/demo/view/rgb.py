"""Turns pictures of 8-bit guns, as (3, rows, width), into pixels for palette and HAM modes."""

import numpy as np
from numpy.typing import NDArray

from . import colours
from .colours import Register
from .frame import ANY_MODES, Frame, per_mode
from .layouts import Pixels

MODES = tuple("05h" if name == "04h" else name for name in ANY_MODES)
_CELLS = np.indices((16, 16, 16), np.float32).reshape(3, -1).T * 17
"""Every colour of four bits a gun."""


def in_grey(frame: Frame, guns: Pixels) -> Pixels:
    """Goes with `colours.load_inks`."""
    brightness = (guns[0] >> 2) + (guns[1] >> 1) + (guns[2] >> 2)
    return colours.dither_inks(frame, colours.ICE + (brightness >> 2))


def in_red_and_cyan(frame: Frame, guns: Pixels) -> Pixels:
    """Mode 05h mixes like two-colour film: bit 1 is red, bit 0 cyan, and both make white."""
    cyan = (guns[1] >> 1) + (guns[2] >> 1)
    red, cyan = (np.clip(gun, 64, 191) * 2 - 128 for gun in (guns[0], cyan))  # more contrast
    return np.asarray(_dither(frame, red, 2) * 2 + _dither(frame, cyan, 2), np.uint8)


def cube_sides(frame: Frame) -> tuple[int, int, int]:
    """The levels of each gun in an all-purpose palette."""
    if colours.has_fixed_colours(frame):
        return 2, 2, 2
    return (6, 7, 6) if frame.mode.shades == 256 else (2, 4, 2)


@per_mode
def cube_registers(frame: Frame) -> list[Register]:
    if colours.has_fixed_colours(frame):
        return colours.rgbi(frame, "09abcdef")
    sides = cube_sides(frame)
    return colours.encode(frame, np.indices(sides).reshape(3, -1).T * 255 / np.subtract(sides, 1))


def in_cube(frame: Frame, guns: Pixels) -> Pixels:
    """Goes with `cube_registers`. It suits any picture, so it suits one that changes."""
    sides = cube_sides(frame)
    red, green, blue = (_dither(frame, gun, side) for gun, side in zip(guns, sides, strict=True))
    return np.asarray((red * sides[1] + green) * sides[2] + blue, np.uint8)


def in_own_palette(frame: Frame, guns: Pixels) -> tuple[list[Register], Pixels]:
    """Registers that are chosen for this one picture, and its pixel values."""
    palette, count = frame.video.palette, frame.mode.shades
    if colours.has_fixed_colours(frame):
        registers = colours.rgbi(frame, "0123456789abcdef")
    else:
        registers = colours.encode(frame, _typical_colours(_cells(guns[:, ::2, ::2]), count))
    palette[:] = registers  # and see what the hardware makes of them
    shown = palette.colours().astype(np.float32)
    cells = _cells(guns, _noise(frame, 4 if count < 64 else 1)[: guns.shape[1]])
    used, nearest = np.flatnonzero(np.bincount(cells.ravel())), np.zeros(len(_CELLS), np.uint8)
    nearest[used] = _nearest(_CELLS[used], shown)
    return registers, nearest.take(cells)


def _noise(frame: Frame, strength: int) -> Pixels:
    return (colours.thresholds(frame).astype(np.int16) - 8) * strength


def _dither(frame: Frame, gun: Pixels, levels: int) -> Pixels:
    scaled = gun * np.uint16(levels - 1)
    scaled += _coarse_thresholds(frame)[: len(gun)]
    return scaled >> 8


@per_mode
def _coarse_thresholds(frame: Frame) -> Pixels:
    return colours.thresholds(frame) * 16 + 8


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


_HAM_CONTROLS = np.array([2, 3, 1], np.uint8)
"""The control bits that change red, green and blue."""


def in_ham(guns: Pixels, depth: int) -> Pixels:
    """Hold and modify: each pixel copies the one to its left and changes the gun most in error.

    A row depends on nothing above it, so all rows take each step together.
    """
    wanted = np.ascontiguousarray((guns >> 10 - depth).transpose(2, 1, 0), np.int16)
    held = np.zeros_like(wanted[0])  # a row starts from register 0, which is black
    changed = np.empty(wanted.shape[:2], np.intp)
    firsts = 3 * np.arange(len(held))
    for x, column in enumerate(wanted):
        changed[x] = np.abs(column - held).argmax(axis=1)
        places = firsts + changed[x]
        held.put(places, column.take(places))
    levels = np.take_along_axis(wanted, changed[..., None], axis=2)[..., 0]
    return _ham_pixels(_HAM_CONTROLS[changed.T], levels.T.astype(np.uint8), depth)


def in_ham_by_turns(guns: Pixels, depth: int) -> Pixels:
    """Changes red, green and blue in turn: quick enough for every frame, but it blurs edges."""
    pixels = np.empty(guns.shape[1:], np.uint8)
    for gun, control in enumerate(_HAM_CONTROLS):
        pixels[:, gun::3] = _ham_pixels(control, guns[gun, :, gun::3] >> 10 - depth, depth)
    return pixels


def _ham_pixels(controls: Pixels, levels: Pixels, depth: int) -> Pixels:
    return np.asarray(controls * 16 | levels if depth == 6 else levels * 4 | controls)
