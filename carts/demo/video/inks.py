"""The house colours: three ramps from black to white, in as many steps as a mode can spare."""

from typing import NamedTuple

import numpy as np

from . import colours
from .colours import MONO_BLACK, MONO_GREY, MONO_WHITE, Register
from .layouts import Packed, Pixels
from .stage import Stage, per_mode

ICE, FIRE, ROSE = 0, 64, 128
"""Add a level to one of these to make an ink."""
BRIGHTEST = 63
BACKDROP = 255
"""An ink with a register to itself, for the raster list."""


class Ramp(NamedTuple):
    stops: tuple[int, ...]
    ega: str
    """Its steps between black and white, among the fixed sixteen."""
    cga: tuple[int, ...]
    """All its steps, as pixel values."""


_RAMPS = (
    Ramp((0x000000, 0x102070, 0x2460C8, 0x48A8F0, 0xA8E8FF, 0xFFFFFF), "19b", (0, 1, 3)),
    Ramp((0x000000, 0x701410, 0xD04810, 0xFF9820, 0xFFE060, 0xFFFFFF), "4ce", (0, 2, 3)),
    Ramp((0x000000, 0x401060, 0x9020A0, 0xE048B0, 0xFFA0D0, 0xFFFFFF), "15d", (0, 2, 2, 3)),
)


class _Fitting(NamedTuple):
    registers: list[Register]
    table: Pixels
    """The pixel value for 16 * ink + threshold."""


def load(stage: Stage) -> None:
    stage.video.palette[:] = _fitting(stage).registers


def backdrop_register(stage: Stage) -> int:
    return 0 if stage.one_register else 4 if colours.has_three_shades(stage) else 2


def shade(stage: Stage, inks: Pixels, top: int = 0) -> Pixels:
    """Rows of inks as dithered pixel values."""
    table = _fitting(stage).table
    if stage.mode.depth == 8:  # enough steps to need no dither, and this way is quicker
        return colours.look_up(table[8::16].tobytes(), inks)
    places = inks * np.uint16(16)
    places += colours.thresholds(stage)[top % 4 :][: len(inks)]
    return table.take(places)


def pack(stage: Stage, inks: Pixels, top: int = 0) -> Packed:
    return stage.pack(shade(stage, inks, top))


@per_mode
def _fitting(stage: Stage) -> _Fitting:
    registers, ramps = _share_out(stage)
    table = np.zeros((256, 16), np.uint8 if registers else np.uint16)
    for first, steps in zip((ICE, FIRE, ROSE), ramps, strict=True):
        exact = np.linspace(0, len(steps) - 1, BRIGHTEST + 1)[:, None]
        dithered = (exact + (np.arange(16) + 0.5) / 16).astype(int)
        table[first : first + BRIGHTEST + 1] = np.array(steps)[dithered]
    table[BACKDROP] = 0 if stage.one_register else 2
    return _Fitting(registers, table.ravel())


def _share_out(stage: Stage) -> tuple[list[Register], list[list[int]]]:
    """The registers, and the pixel values of each ramp from dark to light."""
    if not len(stage.video.palette):
        smooth = [colours.gradient(ramp.stops, np.linspace(0, 1, 64)) for ramp in _RAMPS]
        return [], [colours.words(*each.T).tolist() for each in smooth]
    if stage.one_register:
        return [colours.CGA_BRIGHT], [list(ramp.cga) for ramp in _RAMPS]
    if colours.has_three_shades(stage):
        return [MONO_BLACK, MONO_GREY, 0, 0, MONO_BLACK, MONO_WHITE], [[0, 1, 3]] * 3

    count = min((stage.mode.shades - 3) // 3, 36)
    registers = colours.encode(stage, np.array([[0] * 3, [255] * 3, [0] * 3]))
    ramps = []
    for ramp in _RAMPS:
        if colours.has_fixed_colours(stage):
            steps = colours.rgbi(stage, ramp.ega)
        else:
            places = np.linspace(0, 1, count + 2)[1:-1]
            steps = colours.encode(stage, colours.gradient(ramp.stops, places))
        ramps.append([0, *range(len(registers), len(registers) + len(steps)), 1])
        registers += steps
    return registers, ramps
