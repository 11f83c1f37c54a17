"""Palette cycling: the tunnel is drawn once, and flies because the registers pass colours on."""

import numpy as np

from ..video import colours
from ..video.colours import MONO_BLACK, MONO_GREY, MONO_WHITE, Register
from ..video.layouts import Packed, Pixels
from ..video.stage import HEIGHT, PALETTE_MODES, WIDTH, Stage, per_mode
from .part import Part

_WHEEL = (0x100858, 0x1060E0, 0x50E0FF, 0xFFFFFF, 0xFFD030, 0xF04818, 0x901078, 0x100858)
_FIXED_WHEEL = "1199bbffeecc4d5"
_CGA_WHEEL = bytes((0, 1, 3, 2)[phase // 16 % 4] for phase in range(256))
_TURN_TICKS = 60


def enter(stage: Stage) -> None:
    stage.video.palette[:] = (
        [colours.CGA_BRIGHT] if stage.one_register else colours.encode(stage, np.zeros((1, 3)))
    )


def show(stage: Stage) -> None:
    if stage.one_register:  # nothing to cycle, so every pixel has to be written again
        phase, lit = _cga_tunnel(stage)
        turned = phase + np.uint8(stage.age * 64 // _TURN_TICKS % 64)
        stage.put(stage.pack(colours.look_up(_CGA_WHEEL, turned) * lit))
        return
    if stage.fresh:
        stage.put(_picture(stage))
    values: list[Register] = []
    for wheel in _wheels(stage):
        turn = stage.age * len(wheel) // _TURN_TICKS % len(wheel)
        values += wheel[turn:] + wheel[:turn]
    registers = colours.MONO_REGISTERS[1:] if colours.has_three_shades(stage) else range(1, 256)
    palette = stage.video.palette
    for register, value in zip(registers, values, strict=False):
        palette[register] = value


def caption(stage: Stage) -> tuple[str, str]:
    steps, depths = _size(stage)
    fact = f"{steps * depths} registers rotate. Not one pixel is redrawn"
    if stage.one_register:
        fact = "No palette to rotate, so every pixel is redrawn"
    if depths > 1:
        return fact, "F2: an ST has 15 to turn, and a CGA has none"
    return fact, "F2: a VGA has registers to spare for the shadows"


def _size(stage: Stage) -> tuple[int, int]:
    """The colours in a wheel, and how many wheels there are, each brighter than the last."""
    if stage.mode.depth == 8:
        return 30, 3
    return (1 << stage.mode.depth) - 1, 1


@per_mode
def _wheels(stage: Stage) -> list[list[Register]]:
    if colours.has_three_shades(stage):
        return [[MONO_BLACK, MONO_GREY, MONO_WHITE]]
    if colours.has_fixed_colours(stage):
        return [colours.rgbi(stage, _FIXED_WHEEL)]
    steps, depths = _size(stage)
    wheel = colours.gradient(_WHEEL, np.arange(steps) / steps)
    return [colours.encode(stage, wheel * (depth + 1) / depths) for depth in range(depths)]


def _tunnel(stage: Stage) -> tuple[Pixels, Pixels]:
    """For each pixel, its place on the wheel in turns, and its light from 0 to 1."""
    x = np.linspace(-WIDTH / 2.4, WIDTH / 2.4, WIDTH, dtype=np.float32) - 14
    y = np.linspace(-HEIGHT / 2, HEIGHT / 2, stage.rows, dtype=np.float32)[:, None] + 5
    radius, angle = np.sqrt(x * x + y * y) + 1, np.arctan2(y, x)
    depth = np.log(radius)
    fluting = np.sin(6 * angle + 4.5 * depth)
    turns = 40 - 1.7 * depth + angle / np.pi + 0.2 * fluting
    return turns, np.clip((radius - 5) / 42 * (1 + 0.2 * fluting), 0, 1)


def _dithered(stage: Stage, exact: Pixels) -> Pixels:
    sixteenths = (exact * 16).astype(np.uint16).repeat(stage.across, axis=1)
    return np.asarray(sixteenths + colours.thresholds(stage)[: stage.rows] >> 4)


@per_mode
def _picture(stage: Stage) -> Packed:
    (turns, light), (steps, depths) = _tunnel(stage), _size(stage)
    step = _dithered(stage, (turns - np.floor(turns)) * steps) % steps
    depth = _dithered(stage, light * depths)
    return stage.pack(((1 + (depth - 1) * steps + step) * (depth > 0)).astype(np.uint8))


@per_mode
def _cga_tunnel(stage: Stage) -> tuple[Pixels, Pixels]:
    turns, light = _tunnel(stage)
    phase = turns % 1 * 64 + colours.thresholds(stage)[: stage.rows]
    return phase.astype(np.uint8), _dithered(stage, light).astype(np.uint8)


_MODES = ("vga256", "modex", "10h", *PALETTE_MODES)
PART = Part("PALETTE CYCLING", show, caption, _MODES, enter, ticks_a_frame=2)
