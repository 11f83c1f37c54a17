"""True colour: three plasmas, one on each gun, which no palette could hold all the mixtures of."""

from math import prod, sin

import numpy as np

from ..video import colours, ham, inks, rgb
from ..video.layouts import Pixels
from ..video.stage import HEIGHT, WIDTH, Stage, per_mode
from .hold_and_modify import HAM_MODES
from .part import Part

_ROAM = 120
"""How much larger than the screen the field of waves is."""
_GLOW = (
    ((0.5 - 0.5 * np.cos(np.arange(256) * np.pi / 128)) ** 1.3 * 255.9).astype(np.uint8).tobytes()
)


def enter(stage: Stage) -> None:
    if _uses_cube(stage):
        stage.video.palette[:] = rgb.cube_registers(stage)
    else:
        inks.load(stage)


def show(stage: Stage) -> None:
    if stage.mode.mono:
        pixels = inks.shade(stage, _enlarged(stage, _plasma(stage, 1) >> 2))
    else:
        pixels = _in_colour(stage, np.array([_plasma(stage, gun) for gun in range(3)]))
    packed = stage.pack(pixels)
    stage.put(packed.repeat(2, axis=1) if len(pixels) < stage.rows else packed)


def caption(stage: Stage) -> tuple[str, str]:
    hint = "F2: a Falcon has 65,536 colours, anywhere"
    if not len(stage.video.palette):
        return (
            "No palette: each pixel is its own 16-bit colour",
            "F2: all the others have to fake it",
        )
    if stage.mode.name in HAM_MODES:
        return "Faked in HAM: red, green and blue take turns", hint
    if stage.mode.mono:
        return "One gun of the three, in shades of grey", hint
    count = prod(rgb.cube_sides(stage)) if _uses_cube(stage) else stage.mode.shades
    return f"Faked with a dither of {count} colours", hint


def _uses_cube(stage: Stage) -> bool:
    mode = stage.mode
    return len(stage.video.palette) > 1 and not mode.mono and mode.name not in HAM_MODES


def _in_colour(stage: Stage, guns: Pixels) -> Pixels:
    if _uses_cube(stage):
        return rgb.in_cube(stage, guns)
    if stage.mode.name in HAM_MODES:
        return ham.encode_in_turn(guns, stage.mode.depth)
    return rgb.in_red_and_cyan(stage, guns) if stage.one_register else colours.words(*guns)


def _enlarged(stage: Stage, pixels: Pixels) -> Pixels:
    """In a mode of 640 columns, each byte twice."""
    return (pixels * np.uint16(0x0101)).view(np.uint8) if stage.across == 2 else pixels


def _rows(stage: Stage) -> int:
    """Tall modes show each row twice."""
    return stage.rows // round(stage.down)


@per_mode
def _waves(stage: Stage) -> tuple[Pixels, Pixels]:
    """Two fields of phases, in 256ths of a turn: rings, and a swell."""
    x = np.arange(WIDTH + _ROAM, dtype=np.float32) - (WIDTH + _ROAM) / 2
    rows = _rows(stage) + _ROAM
    y = (np.arange(rows, dtype=np.float32)[:, None] - rows / 2) * 1.2 * HEIGHT / _rows(stage)
    rings = 2.1 * np.sqrt(x * x + y * y + 200)
    swell = 62 * np.sin(x / 37 + np.sin(y / 53)) + 58 * np.sin(y / 29 + np.sin(x / 71))
    return rings.astype(int).astype(np.uint8), swell.astype(int).astype(np.uint8)


def _plasma(stage: Stage, gun: int) -> Pixels:
    """Two windows wander over the fields, and their sum wraps round."""
    time, rows = stage.age / 60, _rows(stage)
    phase = np.full((rows, WIDTH), -(2 + gun) * stage.age // 2 % 256, np.uint8)
    for number, field in enumerate(_waves(stage)):
        left = int(_ROAM / 2 * (1 + sin(time * (0.7 + 0.3 * number) + 2.1 * gun)))
        top = int(_ROAM / 2 * (1 + sin(time * (0.9 - 0.4 * number) + 2.1 * gun + 1.6)))
        phase += field[top : top + rows, left : left + WIDTH]
    return colours.look_up(_GLOW, phase)


PART = Part("TRUE COLOUR", show, caption, (*HAM_MODES, *rgb.MODES), enter, ticks_a_frame=2)
