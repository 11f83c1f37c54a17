"""Hold and modify: thousands of colours from six bitplanes. Other machines use a palette."""

import numpy as np

from .. import colours, rgb, spheres
from ..colours import Register
from ..frame import Frame, Part, per_mode
from ..layouts import Packed

HAM_MODES = ("ham8", "ham6")


def enter(frame: Frame) -> None:
    if registers := _picture(frame)[0]:
        frame.video.palette[:] = registers
    else:
        colours.load_inks(frame)


def show(frame: Frame) -> None:
    picture, shore = _picture(frame)[1], int(spheres.HORIZON * frame.down) + 1
    if frame.fresh:
        frame.put(picture)
    # A HAM pixel depends on those to its left, but whole rows can be moved about freely.
    depth = np.arange(frame.rows - shore)
    swell = np.sin(30 * np.log(depth / frame.down + 24) - frame.age / 9) * (0.8 + depth / 14)
    step = 2 if frame.mode.depth <= 4 else 1  # which keeps a dither in step
    rows = np.clip(depth + step * np.rint(swell / step).astype(int), 0, depth[-1])
    frame.put(picture[:, shore + rows], shore)


def caption(frame: Frame) -> tuple[str, str]:
    mode = frame.mode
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
    if not len(frame.video.palette):
        return "No HAM, and no need: 16 bits a pixel", "F2: an Amiga gets this from 6 bits a pixel"
    if mode.mono:
        return "No HAM here, and no colour: only shades of grey", hint
    kind = "fixed" if colours.has_fixed_colours(frame) else "well-chosen"
    return f"No HAM here: {mode.shades} {kind} colours and a dither", hint


@per_mode
def _picture(frame: Frame) -> tuple[list[Register], Packed]:
    """Any registers that it needs, and the picture."""
    tall = int(frame.down)
    guns = spheres.picture(frame.rows // tall).repeat(tall, axis=1).repeat(frame.across, axis=2)
    registers: list[Register] = []
    if frame.mode.name in HAM_MODES:
        registers = colours.encode(frame, np.zeros((1, 3)))
        pixels = rgb.in_ham(guns, frame.mode.depth)
    elif not len(frame.video.palette):
        pixels = colours.words(*guns)
    elif frame.mode.mono:
        pixels = rgb.in_grey(frame, guns)
    elif frame.one_register:
        pixels = rgb.in_red_and_cyan(frame, guns)
    else:
        registers, pixels = rgb.in_own_palette(frame, guns)
    return registers, frame.pack(pixels)


PART = Part("HOLD AND MODIFY", show, caption, (*HAM_MODES, "modex", "10h", *rgb.MODES), enter)
