"""Hold and modify: thousands of colours from six bitplanes, against everyone else's palette."""

import numpy as np

from ..art import spheres
from ..video import colours, ham, inks, rgb
from ..video.colours import Register
from ..video.layouts import Packed
from ..video.stage import Stage, per_mode
from .part import Part

HAM_MODES = ("ham8", "ham6")


def enter(stage: Stage) -> None:
    if registers := _picture(stage)[0]:
        stage.video.palette[:] = registers
    else:
        inks.load(stage)


def show(stage: Stage) -> None:
    picture, shore = _picture(stage)[1], int(spheres.HORIZON * stage.down) + 1
    if stage.fresh:
        stage.put(picture)
    # A HAM pixel depends on those to its left, but whole rows can be moved about freely.
    depth = np.arange(stage.rows - shore)
    swell = np.sin(30 * np.log(depth / stage.down + 24) - stage.age / 9) * (0.8 + depth / 14)
    step = 2 if stage.mode.depth <= 4 else 1  # which keeps a dither in step
    rows = np.clip(depth + step * np.rint(swell / step).astype(int), 0, depth[-1])
    stage.put(picture[:, shore + rows], shore)


def caption(stage: Stage) -> tuple[str, str]:
    mode = stage.mode
    if mode.name == "ham8":
        return (
            "Each pixel changes one gun: 262,144 colours",
            "F2: a VGA gets 256 from the same 8 bits",
        )
    if mode.name == "ham6":
        return (
            "Each pixel changes one gun: 4096 colours in 6 bits",
            "F2: HAM8 on the AGA smooths the sky",
        )
    hint = "F2: on an Amiga this has 4096 colours, or more"
    if not len(stage.video.palette):
        return "No HAM, and no need: 16 bits a pixel", "F2: an Amiga gets this from 6 bits a pixel"
    if mode.mono:
        return "No HAM here, and no colour: only shades of grey", hint
    kind = "fixed" if colours.has_fixed_colours(stage) else "well-chosen"
    return f"No HAM here: {mode.shades} {kind} colours and a dither", hint


@per_mode
def _picture(stage: Stage) -> tuple[list[Register], Packed]:
    """Any registers that it needs, and the picture."""
    tall = int(stage.down)
    guns = spheres.picture(stage.rows // tall).repeat(tall, axis=1).repeat(stage.across, axis=2)
    registers: list[Register] = []
    if stage.mode.name in HAM_MODES:
        registers = colours.encode(stage, np.zeros((1, 3)))
        pixels = ham.encode(guns, stage.mode.depth)
    elif not len(stage.video.palette):
        pixels = colours.words(*guns)
    elif stage.mode.mono:
        pixels = rgb.in_grey(stage, guns)
    elif stage.one_register:
        pixels = rgb.in_red_and_cyan(stage, guns)
    else:
        registers, pixels = rgb.in_own_palette(stage, guns)
    return registers, stage.pack(pixels)


PART = Part("HOLD AND MODIFY", show, caption, (*HAM_MODES, "modex", "10h", *rgb.MODES), enter)
