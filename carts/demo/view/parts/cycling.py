"""Palette cycling: the tunnel is drawn once, and moves because the palette rotates."""

import numpy as np

from .. import colours
from ..colours import MONO_BLACK, MONO_GREY, MONO_WHITE, Register
from ..frame import HEIGHT, PALETTE_MODES, WIDTH, Frame, Part, per_mode
from ..layouts import Packed, Pixels

_WHEEL = (0x100858, 0x1060E0, 0x50E0FF, 0xFFFFFF, 0xFFD030, 0xF04818, 0x901078, 0x100858)
_FIXED_WHEEL = "1199bbffeecc4d5"
_CGA_WHEEL = bytes((0, 1, 3, 2)[phase // 16 % 4] for phase in range(256))
_TURN_TICKS = 60


def enter(frame: Frame) -> None:
    frame.video.palette[:] = (
        [colours.CGA_BRIGHT] if frame.one_register else colours.encode(frame, np.zeros((1, 3)))
    )


def show(frame: Frame) -> None:
    if frame.one_register:  # nothing to cycle, so every pixel has to be written again
        phase, lit = _cga_tunnel(frame)
        turned = phase + np.uint8(frame.age * 64 // _TURN_TICKS % 64)
        frame.put(frame.pack(colours.look_up(_CGA_WHEEL, turned) * lit))
        return
    if frame.fresh:
        frame.put(_picture(frame))
    values: list[Register] = []
    for wheel in _wheels(frame):
        turn = frame.age * len(wheel) // _TURN_TICKS % len(wheel)
        values += wheel[turn:] + wheel[:turn]
    registers = colours.MONO_REGISTERS[1:] if colours.has_three_shades(frame) else range(1, 256)
    palette = frame.video.palette
    for register, value in zip(registers, values, strict=False):
        palette[register] = value


def caption(frame: Frame) -> tuple[str, str]:
    steps, depths = _size(frame)
    fact = f"{steps * depths} registers rotate. Not one pixel is redrawn"
    if frame.one_register:
        fact = "No palette to rotate, so every pixel is redrawn"
    if depths > 1:
        return fact, "F2: an ST has 15 to turn, and a CGA has none"
    return fact, "F2: a VGA has registers to spare for the shadows"


def _size(frame: Frame) -> tuple[int, int]:
    """The colours in a wheel, and how many wheels there are, each brighter than the last."""
    if frame.mode.depth == 8:
        return 30, 3
    return (1 << frame.mode.depth) - 1, 1


@per_mode
def _wheels(frame: Frame) -> list[list[Register]]:
    if colours.has_three_shades(frame):
        return [[MONO_BLACK, MONO_GREY, MONO_WHITE]]
    if colours.has_fixed_colours(frame):
        return [colours.rgbi(frame, _FIXED_WHEEL)]
    steps, depths = _size(frame)
    wheel = colours.gradient(_WHEEL, np.arange(steps) / steps)
    return [colours.encode(frame, wheel * (depth + 1) / depths) for depth in range(depths)]


def _tunnel(frame: Frame) -> tuple[Pixels, Pixels]:
    """For each pixel, its place on the wheel in turns, and its light from 0 to 1."""
    x = np.linspace(-WIDTH / 2.4, WIDTH / 2.4, WIDTH, dtype=np.float32) - 14
    y = np.linspace(-HEIGHT / 2, HEIGHT / 2, frame.rows, dtype=np.float32)[:, None] + 5
    radius, angle = np.sqrt(x * x + y * y) + 1, np.arctan2(y, x)
    depth = np.log(radius)
    fluting = np.sin(6 * angle + 4.5 * depth)
    turns = 40 - 1.7 * depth + angle / np.pi + 0.2 * fluting
    return turns, np.clip((radius - 5) / 42 * (1 + 0.2 * fluting), 0, 1)


def _dithered(frame: Frame, exact: Pixels) -> Pixels:
    sixteenths = (exact * 16).astype(np.uint16).repeat(frame.across, axis=1)
    return np.asarray(sixteenths + colours.thresholds(frame)[: frame.rows] >> 4)


@per_mode
def _picture(frame: Frame) -> Packed:
    (turns, light), (steps, depths) = _tunnel(frame), _size(frame)
    step = _dithered(frame, (turns - np.floor(turns)) * steps) % steps
    depth = _dithered(frame, light * depths)
    return frame.pack(((1 + (depth - 1) * steps + step) * (depth > 0)).astype(np.uint8))


@per_mode
def _cga_tunnel(frame: Frame) -> tuple[Pixels, Pixels]:
    turns, light = _tunnel(frame)
    phase = turns % 1 * 64 + colours.thresholds(frame)[: frame.rows]
    return phase.astype(np.uint8), _dithered(frame, light).astype(np.uint8)


_MODES = ("vga256", "modex", "10h", *PALETTE_MODES)
PART = Part("PALETTE CYCLING", show, caption, _MODES, enter, ticks_per_frame=2)
