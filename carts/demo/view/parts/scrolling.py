"""Hardware scrolling: `start` moves down a tall picture, and only the new rows are written.

Addresses wrap, so VRAM is a loop and even 16 KB is endless. Not every machine can split the
screen, so the caption strip is written again at each new address.
"""

import numpy as np

from vbios import Surface

from ...sound.score import PART_TICKS
from .. import colours
from ..frame import Frame, Part, per_mode
from ..layouts import CGA_MODES, Packed, Pixels
from ..lettering import headline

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


def show(frame: Frame) -> None:
    top, rows_per_pitch = _top(frame, frame.age), _rows_per_pitch(frame)
    frame.video.start = top // rows_per_pitch * frame.video.pitch
    row = top if frame.fresh else _top(frame, frame.age - 1) + frame.rows
    while row < top + frame.rows:
        rows = _band(frame, row // _BAND)[:, row % _BAND :][:, : top + frame.rows - row]
        frame.put(rows, row - top)
        row += rows.shape[1]


def caption(frame: Frame) -> tuple[str, str]:
    size = frame.mode.frame_bytes // frame.mode.height * _speed(frame)
    fact = f"The start address moves: {size} new bytes a tick"
    if _rows_per_pitch(frame) == 2:
        return fact, "F2: all but the CGA can move by a single line"
    return fact, "F2: a CGA's two banks make it step two lines at once"


def _rows_per_pitch(frame: Frame) -> int:
    return 2 if frame.mode.name in CGA_MODES else 1


def _speed(frame: Frame) -> int:
    return round(frame.down)


def _top(frame: Frame, age: int) -> int:
    return (age - age % _rows_per_pitch(frame)) * _speed(frame)


@per_mode
def _bands(frame: Frame) -> dict[int, Packed]:
    return {}


def _band(frame: Frame, number: int) -> Packed:
    bands = _bands(frame)
    if number not in bands:
        bands[number] = colours.pack_inks(frame, _paint(frame, number * _BAND))
    return bands[number]


def _paint(frame: Frame, top: int) -> Pixels:
    across, down = frame.across, _speed(frame)
    y = (top + np.arange(_BAND, dtype=np.float32)[:, None]) / down
    band = Surface.from_array(_wall(np.arange(frame.width, dtype=np.float32) / across, y))
    if frame.mode.shades <= 4:  # dither behind the text would make it unreadable
        band.fill_rect(_COLUMN * across, 0, frame.width - 2 * _COLUMN * across, _BAND, 0)
    column = Surface.from_array(_twisted_column(np.linspace(-1, 1, _COLUMN * across), y))
    band.blit(column, 0, 0)
    band.blit(column, frame.width - column.width, 0, flip_x=True)

    lines = _TEXT.splitlines()
    spacing = (PART_TICKS - 30) // len(lines)
    for number, line in enumerate(lines):
        row = (80 + number * spacing) * down - top
        if line and -18 * down < row < _BAND:
            words = headline(line.lstrip("*"), colours.FIRE if line[0] == "*" else colours.ICE)
            band.blit(words, (frame.width - words.width * across) // 2, row, scale=(across, down))
    return band.pixels


def _wall(x: Pixels, y: Pixels) -> Pixels:
    """Quilted diamonds, lit from above."""
    one, other = (y + (x - 160) * 0.8) / 40, (y - (x - 160) * 0.8) / 40
    slope = one - np.floor(one) + other - np.floor(other)
    return np.asarray(colours.ROSE + 17 - 8 * slope, np.uint8)


def _twisted_column(x: Pixels, y: Pixels) -> Pixels:
    column = np.zeros((len(y), len(x)), np.uint8)
    twist = y / 34 + 1.6 * np.sin(y / 75)
    for side, ramp in enumerate((colours.ICE, colours.FIRE, colours.ICE, colours.FIRE)):
        left, right = (np.sin(twist + corner * np.pi / 2) for corner in (side, side + 1))
        bulge = np.clip((x - left) * (right - x), 0, 1)
        light = 4 + 26 * (right - left) + 32 * bulge
        column = np.where((left <= x) & (x < right), ramp + light, column)
    return column.astype(np.uint8)


PART = Part("HARDWARE SCROLL", show, caption)
