"""Hardware scrolling: `start` moves down a tall picture, and only the new rows are written.

Addresses wrap, so VRAM is a loop and even 16 KB is endless. No machine here can split the screen,
so the caption strip is written again at each new address.
"""

import numpy as np

from vbios import Surface

from ..art.lettering import headline
from ..sound.score import PART_TICKS
from ..video import inks
from ..video.layouts import CGA_MODES, Packed, Pixels
from ..video.stage import Stage, per_mode
from .part import Part

_TEXT = """
*GREETINGS
FLY OUT TO

*THE SHIFTER
AND THE GLUE

*AGNUS, DENISE
AND PAULA

*THE 6845
STILL COUNTING

*BOBOLI
*LINEWARS
*MOLECULE
*VALENCY
*XHESS

AND TO YOU:
*READ THE
*SOURCE!
"""
_BAND = 64
"""The picture is painted this many rows at a time, as it is needed."""
_COLUMN = 44


def show(stage: Stage) -> None:
    top, rows_a_pitch = _top(stage, stage.age), _rows_a_pitch(stage)
    stage.video.start = top // rows_a_pitch * stage.video.pitch
    row = top if stage.fresh else _top(stage, stage.age - 1) + stage.rows
    while row < top + stage.rows:
        rows = _band(stage, row // _BAND)[:, row % _BAND :][:, : top + stage.rows - row]
        stage.put(rows, row - top)
        row += rows.shape[1]


def caption(stage: Stage) -> tuple[str, str]:
    size = stage.mode.frame_bytes // stage.mode.height * _speed(stage)
    fact = f"The start address moves: {size} new bytes a tick"
    if _rows_a_pitch(stage) == 2:
        return fact, "F2: all but the CGA can move by a single line"
    return fact, "F2: a CGA's two banks make it step two lines at once"


def _rows_a_pitch(stage: Stage) -> int:
    return 2 if stage.mode.name in CGA_MODES else 1


def _speed(stage: Stage) -> int:
    return round(stage.down)


def _top(stage: Stage, age: int) -> int:
    return (age - age % _rows_a_pitch(stage)) * _speed(stage)


@per_mode
def _bands(stage: Stage) -> dict[int, Packed]:
    return {}


def _band(stage: Stage, number: int) -> Packed:
    bands = _bands(stage)
    if number not in bands:
        bands[number] = inks.pack(stage, _paint(stage, number * _BAND))
    return bands[number]


def _paint(stage: Stage, top: int) -> Pixels:
    across, down = stage.across, _speed(stage)
    y = (top + np.arange(_BAND, dtype=np.float32)[:, None]) / down
    band = Surface.from_array(_wall(np.arange(stage.width, dtype=np.float32) / across, y))
    if stage.mode.shades <= 4:  # dither behind the text would drown it
        band.fill_rect(_COLUMN * across, 0, stage.width - 2 * _COLUMN * across, _BAND, 0)
    column = Surface.from_array(_twisted_column(np.linspace(-1, 1, _COLUMN * across), y))
    band.blit(column, 0, 0)
    band.blit(column, stage.width - column.width, 0, flip_x=True)

    lines = _TEXT.splitlines()
    spacing = (PART_TICKS - 30) // len(lines)
    for number, line in enumerate(lines):
        row = (80 + number * spacing) * down - top
        if line and -18 * down < row < _BAND:
            words = headline(line.lstrip("*"), inks.FIRE if line[0] == "*" else inks.ICE)
            band.blit(words, (stage.width - words.width * across) // 2, row, scale=(across, down))
    return band.pixels


def _wall(x: Pixels, y: Pixels) -> Pixels:
    """Quilted diamonds, lit from above."""
    one, other = (y + (x - 160) * 0.8) / 40, (y - (x - 160) * 0.8) / 40
    slope = one - np.floor(one) + other - np.floor(other)
    return np.asarray(inks.ROSE + 17 - 8 * slope, np.uint8)


def _twisted_column(x: Pixels, y: Pixels) -> Pixels:
    column = np.zeros((len(y), len(x)), np.uint8)
    twist = y / 34 + 1.6 * np.sin(y / 75)
    for side, ramp in enumerate((inks.ICE, inks.FIRE, inks.ICE, inks.FIRE)):
        left, right = (np.sin(twist + corner * np.pi / 2) for corner in (side, side + 1))
        bulge = np.clip((x - left) * (right - x), 0, 1)
        light = 4 + 26 * (right - left) + 32 * bulge
        column = np.where((left <= x) & (x < right), ramp + light, column)
    return column.astype(np.uint8)


PART = Part("HARDWARE SCROLL", show, caption)
