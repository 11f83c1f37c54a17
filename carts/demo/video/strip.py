"""The caption strip. The raster list gives it four colours of its own, whatever lies above."""

import numpy as np

from vbios import FONT_6X6, FONT_8X8, FONT_8X16, Surface

from . import colours
from .colours import MONO_BLACK, MONO_GREY, MONO_WHITE, Register
from .layouts import Packed
from .stage import Stage, per_mode

_PAPER, _FACT, _HINT, _TITLE = range(4)
_COLOURS = np.array([(0, 0, 0), (110, 220, 255), (255, 180, 70), (255, 255, 255)])


def show(stage: Stage, title: str, fact: str, hint: str) -> None:
    mode = stage.mode
    machine = f"{stage.machine.title}, {mode.name} {mode.width}x{mode.height}"
    texts, painted = (title, machine, fact, hint), _painted(stage)
    if texts not in painted:
        painted[texts] = _paint(stage, *texts)
    stage.put(painted[texts], stage.rows)


def split(stage: Stage) -> None:
    stage.video.raster += _split(stage)


@per_mode
def _painted(stage: Stage) -> dict[tuple[str, str, str, str], Packed]:
    return {}


@per_mode
def _split(stage: Stage) -> list[tuple[int, int, Register]]:
    writes: list[tuple[int, Register]] = []
    if stage.one_register:
        writes = [(0, colours.CGA_BRIGHT)]
    elif colours.has_three_shades(stage):
        shades = (MONO_BLACK, MONO_GREY, MONO_GREY, MONO_WHITE)
        writes = list(zip(colours.MONO_REGISTERS, shades, strict=True))
    elif colours.has_fixed_colours(stage):
        writes = list(enumerate(colours.rgbi(stage, "0bef")))
    elif len(stage.video.palette):
        writes = list(enumerate(colours.encode(stage, _COLOURS)))
    return [(stage.rows, register, value) for register, value in writes]


def _paint(stage: Stage, title: str, machine: str, fact: str, hint: str) -> Packed:
    height = stage.mode.height - stage.rows
    font, scale = (FONT_8X16, (1, 1)) if stage.across > 1 else (FONT_6X6, (1, height // 28))
    if stage.across > 1 and height < 52:
        font = FONT_8X8
    strip, margin, line = Surface(stage.width, height), 4 * stage.across, (height - 4) // 3
    top = 4 + (line - font.height * scale[1]) // 2
    strip.fill_rect(0, 0, stage.width, 1, _FACT)
    strip.text(title, margin, top, _TITLE, font, scale=scale)
    strip.text(machine, stage.width - margin, top, _TITLE, font, scale=scale, align="right")
    strip.text(fact, margin, top + line, _FACT, font, scale=scale)
    strip.text(hint, margin, top + 2 * line, _HINT, font, scale=scale)
    if not len(stage.video.palette):
        return stage.pack(colours.words(*_COLOURS.T)[strip.pixels])
    # In HAM8 the palette entry is in the top six bits.
    return stage.pack(strip.pixels << 2 if stage.mode.name == "ham8" else strip.pixels)
