"""True colour: three plasmas, one on each gun, which mix more colours than a palette holds."""

from math import prod, sin

import numpy as np

from .. import colours, rgb
from ..frame import HEIGHT, WIDTH, Frame, Part, per_mode
from ..layouts import Pixels
from .hold_and_modify import HAM_MODES

_MARGIN = 120
"""How much larger than the screen the field of waves is."""
_GLOW = (
    ((0.5 - 0.5 * np.cos(np.arange(256) * np.pi / 128)) ** 1.3 * 255.9).astype(np.uint8).tobytes()
)


def enter(frame: Frame) -> None:
    if _uses_cube(frame):
        frame.video.palette[:] = rgb.cube_registers(frame)
    else:
        colours.load_inks(frame)


def show(frame: Frame) -> None:
    if frame.mode.mono:
        pixels = colours.dither_inks(frame, _enlarged(frame, _plasma(frame, 1) >> 2))
    else:
        pixels = _in_colour(frame, np.array([_plasma(frame, gun) for gun in range(3)]))
    packed = frame.pack(pixels)
    frame.put(packed.repeat(2, axis=1) if len(pixels) < frame.rows else packed)


def caption(frame: Frame) -> tuple[str, str]:
    hint = "F2: a Falcon has 65,536 colours, anywhere"
    if not len(frame.video.palette):
        return (
            "No palette: each pixel is its own 16-bit colour",
            "F2: all the others have to fake it",
        )
    if frame.mode.name in HAM_MODES:
        return "Faked in HAM: red, green and blue take turns", hint
    if frame.mode.mono:
        return "One gun of the three, in shades of grey", hint
    count = prod(rgb.cube_sides(frame)) if _uses_cube(frame) else frame.mode.shades
    return f"Faked with a dither of {count} colours", hint


def _uses_cube(frame: Frame) -> bool:
    mode = frame.mode
    return len(frame.video.palette) > 1 and not mode.mono and mode.name not in HAM_MODES


def _in_colour(frame: Frame, guns: Pixels) -> Pixels:
    if _uses_cube(frame):
        return rgb.in_cube(frame, guns)
    if frame.mode.name in HAM_MODES:
        return rgb.in_ham_by_turns(guns, frame.mode.depth)
    return rgb.in_red_and_cyan(frame, guns) if frame.one_register else colours.words(*guns)


def _enlarged(frame: Frame, pixels: Pixels) -> Pixels:
    """In a mode of 640 columns, each byte twice."""
    return (pixels * np.uint16(0x0101)).view(np.uint8) if frame.across == 2 else pixels


def _rows(frame: Frame) -> int:
    """Tall modes show each row twice."""
    return frame.rows // round(frame.down)


@per_mode
def _waves(frame: Frame) -> tuple[Pixels, Pixels]:
    """Two fields of phases, in 256ths of a turn: rings, and a swell."""
    x = np.arange(WIDTH + _MARGIN, dtype=np.float32) - (WIDTH + _MARGIN) / 2
    rows = _rows(frame) + _MARGIN
    y = (np.arange(rows, dtype=np.float32)[:, None] - rows / 2) * 1.2 * HEIGHT / _rows(frame)
    rings = 2.1 * np.sqrt(x * x + y * y + 200)
    swell = 62 * np.sin(x / 37 + np.sin(y / 53)) + 58 * np.sin(y / 29 + np.sin(x / 71))
    return rings.astype(int).astype(np.uint8), swell.astype(int).astype(np.uint8)


def _plasma(frame: Frame, gun: int) -> Pixels:
    """Two windows wander over the fields, and their sum wraps round."""
    time, rows = frame.age / 60, _rows(frame)
    phase = np.full((rows, WIDTH), -(2 + gun) * frame.age // 2 % 256, np.uint8)
    for number, field in enumerate(_waves(frame)):
        left = int(_MARGIN / 2 * (1 + sin(time * (0.7 + 0.3 * number) + 2.1 * gun)))
        top = int(_MARGIN / 2 * (1 + sin(time * (0.9 - 0.4 * number) + 2.1 * gun + 1.6)))
        phase += field[top : top + rows, left : left + WIDTH]
    return colours.look_up(_GLOW, phase)


PART = Part("TRUE COLOUR", show, caption, (*HAM_MODES, *rgb.MODES), enter, ticks_per_frame=2)
