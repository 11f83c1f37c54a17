"""Large title letters: slanted strokes, drawn in chrome or as outlines."""

from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from vbios import Surface

from . import inks
from .layout import Layout

# Each word is a stroke, and each pair of digits a point on a grid 6 wide and 6 high, y down.
STROKES = {
    "A": "060220406266 0464", "C": "601001051666", "D": "00406264460600", "E": "60000666 0343",
    "B": "06004051524303 4364655606", "F": "600006 0343", "H": "0006 6066 0363",
    "Y": "003360 3336",
    "G": "60100105166663 6333", "I": "0006", "L": "000656", "M": "0600336066", "N": "06006660",
    "O": "105061655616050110", "P": "06005061625303", "R": "06005061625303 3366",
    "S": "601001021353646556 5606", "T": "0060 3036", "U": "000516566560", "V": "000336 366360",
    "W": "0006336660", "0": "104051554616050110", "1": "011016", "2": "004051524313040656",
    "3": "004051524323 4354554606", "4": "000454 4046", "5": "5000034354554606",
    "6": "501001051646555443 4303", "7": "00505126", "8": "13020110405152431304051646555443",
    "9": "064655514010010213 1353", " ": "",
}  # fmt: skip
GRID_HEIGHT = 6
SLANT = 0.22
PEN = 0.72  # half a stroke's width, in grid steps
GAP = 2.3
HORIZON = 0.56  # where the chrome stops mirroring sky and starts mirroring ground

Mask = NDArray[np.bool_]


class Finish(Enum):
    CHROME = auto()
    WIRE = auto()


def draw_title(
    surface: Surface,
    layout: Layout,
    text: str,
    y: float,
    height: float,
    finish: Finish,
    opening: float = 1.0,
) -> None:
    """Centres a title on the height `y`. Below an `opening` of 1, only its middle shows."""
    art = _title(layout, text, height, finish)
    width = int(art.width * min(1.0, opening))
    area = ((art.width - width) // 2, 0, width, art.height)
    left = (layout.width - art.width) // 2 + area[0]
    surface.blit(art, left, y * layout.sy - art.height // 2, area=area)


@lru_cache(maxsize=16)
def _title(layout: Layout, text: str, height: float, finish: Finish) -> Surface:
    depth = max(1, round(height / 7 * layout.sy))
    face = _stencil(layout, text, height, margin=depth + 2)
    pixels = np.zeros(face.shape, np.uint8)
    layers = [
        np.roll(face, (step, round(step * layout.sx / layout.sy / 2)), (0, 1))
        for step in range(depth + 1)
    ]
    solid: Mask = np.logical_or.reduce(layers)
    pixels[~_shrunk(~solid)] = inks.BLACK
    if finish is Finish.CHROME:
        pixels[solid] = inks.EXTRUSION
        pixels[~_shrunk(~face)] = inks.BLACK
        rows = np.flatnonzero(face.any(axis=1))
        sky = round(len(rows) * HORIZON)
        tints = np.zeros(len(face), np.uint8)
        tints[rows[:sky]] = np.linspace(inks.CHROME[0], inks.CHROME[-1], sky).round()
        tints[rows[sky:]] = np.linspace(inks.FIRE[3], inks.FIRE[-4], len(rows) - sky).round()
        np.copyto(pixels, tints[:, None], where=face)
        pixels[face & ~np.roll(face, 1, 0)] = inks.WHITE
    else:
        pixels[solid & ~_shrunk(solid)] = inks.RED
        pixels[face] = inks.WHITE
        hollow = _shrunk(face)
        if layout.fine:  # two pixels wide, or the uprights would be hairlines
            hollow &= np.roll(hollow, 1, 1) & np.roll(hollow, round(layout.sy) - 1, 0)
        pixels[hollow] = inks.EMBER
    return Surface.from_array(pixels)


def _shrunk(mask: Mask) -> Mask:
    neighbours = [np.roll(mask, step, axis) for step in (-1, 1) for axis in (0, 1)]
    shrunk: Mask = np.logical_and.reduce([mask, *neighbours])
    return shrunk


def _stencil(layout: Layout, text: str, height: float, margin: int) -> Mask:
    """Drags an eight-sided pen along the strokes."""
    step = layout.points((height, height)) / (GRID_HEIGHT + 2 * PEN)
    across, down = np.maximum(1, np.floor(step * PEN + 0.15))  # thin, or small letters clog
    pen = Surface(2 * across + 1, 2 * down + 1)
    rows, columns = np.indices(pen.pixels.shape)
    pen.pixels[abs(columns - across) / across + abs(rows - down) / down <= 1.55] = 1
    dabs, left, along = [], 0.0, np.linspace(0, 1, int(8 * step.max()))[:, None]
    for letter in text:
        strokes = [np.array(list(word), float).reshape(-1, 2) for word in STROKES[letter].split()]
        for stroke in strokes:
            stroke[:, 0] += left + SLANT * (GRID_HEIGHT - stroke[:, 1])
            dabs += [a + (b - a) * along for a, b in pairwise(stroke * step)]
        left += max(map(int, STROKES[letter].replace(" ", "")[::2]), default=2) + GAP
    points = np.concatenate(dabs).round() + margin
    right, bottom = points.max(axis=0) + margin
    stencil = Surface(right + pen.width, bottom + pen.height)
    stencil.blit_many(pen, points)
    mask: Mask = stencil.pixels != 0
    return mask
