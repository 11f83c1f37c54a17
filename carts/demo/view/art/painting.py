"""What the pictures share: seamless noise, dithered shading, and sprites written as text."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..colours import BAYER, Colours
from ..layouts import Pixels

Field = NDArray[np.float64]


def noise(size: tuple[int, int], cells: tuple[int, int], seed: int, octaves: int = 4) -> Field:
    """From about 0 to 1, and seamless. `size` and `cells` are each (down, across)."""
    total = np.zeros(size)
    for octave in range(octaves):
        down, across = cells[0] << octave, cells[1] << octave
        hashed = (np.arange(down * across, dtype=np.uint32) + 7919 * (seed + octave)) * 0x9E3779B1
        hashed = (hashed ^ hashed >> 15) * 0x85EBCA6B
        grid = ((hashed ^ hashed >> 13) % 1024 / 1024).reshape(down, across)
        total += _stretched(_stretched(grid.T, size[1]).T, size[0]) / 2**octave
    return total / (2 - 2.0 ** (1 - octaves))


def _stretched(grid: Field, rows: int) -> Field:
    share, row = np.modf(np.arange(rows) * len(grid) / rows)
    eased, first = (share * share * (3 - 2 * share))[:, None], row.astype(int)
    return np.asarray(grid[first] * (1 - eased) + grid[(first + 1) % len(grid)] * eased)


def shade(light: Field, ramp: Sequence[int], grain: float = 0.6) -> Pixels:
    """Light from 0 to 1 as the values of `ramp`. `grain` is how much of each step is dithered."""
    rows, width = light.shape
    dither = np.tile(BAYER, (rows // 4 + 1, width // 4 + 1))[:rows, :width] / 16 - 0.47
    steps = np.rint(light * (len(ramp) - 1) + grain * dither).clip(0, len(ramp) - 1)
    return np.asarray(np.array(ramp, np.uint8)[steps.astype(int)])


def paint(picture: Pixels, where: Pixels, values: Pixels | int) -> None:
    picture[:] = np.where(where, values, picture)


def relief(height: Field) -> Field:
    """How far each point faces the top left."""
    return height - np.roll(height, (1, 1), (0, 1))


def drawn(text: str) -> list[Pixels]:
    """Sprites side by side: a hex digit is a pixel value, and a dot is 0."""
    rows = [line.replace(".", "0").split() for line in text.strip().splitlines()]
    return [
        np.array([[int(digit, 16) for digit in row] for row in sprite], np.uint8)
        for sprite in zip(*rows, strict=True)
    ]


def guns(colours: str) -> Colours:
    """From three hex digits a colour."""
    return np.array([[17.0 * int(digit, 16) for digit in each] for each in colours.split()])


def twelve_bits(colours: Colours) -> NDArray[np.int_]:
    """As 0x0RGB."""
    return np.asarray(np.rint(colours / 17).clip(0, 15).astype(int) @ (256, 16, 1))
