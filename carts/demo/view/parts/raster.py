"""Raster bars: the backdrop is one pixel value, whose register changes from line to line."""

from math import cos, sin

import numpy as np

from vbios import Surface

from .. import colours
from ..colours import MONO_BLACK, MONO_GREY, MONO_WHITE, Register
from ..frame import HEIGHT, PALETTE_MODES, WIDTH, Frame, Part, per_mode
from ..layouts import Packed, Pixels
from ..lettering import headline, logo

_HORIZON, _BAR_HEIGHT = 126, 15
_BARS = (  # each with its steps among the PC's fixed sixteen
    (0xFF2030, "44cf"),
    (0xFF9010, "66ef"),
    (0x30E040, "22af"),
    (0x10D0E0, "33bf"),
    (0x3050FF, "119f"),
    (0xD030F0, "55df"),
)
_MESSAGE = (
    "VCONSOLE PRESENTS BARE METAL ★ 13 MACHINES, ONE PROGRAM ★ HIT F2 AND WATCH THE CHIPS CHANGE!"
)


def show(frame: Frame) -> None:
    lines, bars = list(_sky_and_floor(frame)), _bars(frame)
    horizon, turn = _horizon(frame), frame.age / 34
    swing = (horizon - len(bars[0])) / 2
    angles = [turn + 0.5 * number for number in range(len(bars))]
    for angle, bar in sorted(zip(angles, bars, strict=True), key=lambda pair: cos(pair[0])):
        top = int(swing * (1 + sin(angle)))
        lines[top : top + len(bar)] = bar
    for rung in range(1, 7):  # the floor's cross lines are raster bars too
        distance = rung - frame.age % 24 / 24 + 0.9
        if (row := horizon + int((frame.rows - horizon) * (1.2 / distance - 0.17))) < frame.rows:
            lines[row] = bars[-1][len(bars[-1]) // 4]
    register = colours.backdrop_register(frame)
    frame.video.raster += [
        (row, register, value)
        for row, value in enumerate(lines)
        if not row or value != lines[row - 1]
    ]

    if frame.fresh:
        frame.put(_title(frame))
    frame.put(colours.pack_inks(frame, _scroller(frame), horizon), horizon)


def caption(frame: Frame) -> tuple[str, str]:
    fact = "One colour register, rewritten as the beam goes down"
    if frame.one_register:
        fact = "Only the background can change: once every scanline"
    if frame.mode.depth == 8 and not frame.mode.mono:
        return fact, "F2: a CGA does this too, with its one free colour"
    return fact, "F2: an AGA Amiga picks each line from 16 million"


def _horizon(frame: Frame) -> int:
    return round(_HORIZON * frame.down)


@per_mode
def _bars(frame: Frame) -> list[list[Register]]:
    """The register values of each bar, from top to bottom."""
    height = round(_BAR_HEIGHT * frame.down)
    light = 1 - np.abs(np.linspace(-1, 1, height + 2)[1:-1])
    if colours.has_three_shades(frame):
        shades = [MONO_BLACK, MONO_GREY, MONO_WHITE]
        lit = light * 2 + np.arange(height) % 2 * 0.5
        return [[shades[int(each)] for each in lit]] * len(_BARS)
    if colours.has_fixed_colours(frame):
        steps = (light * 3.4).astype(int)
        digits = ["".join(fixed[step] for step in steps) for _, fixed in _BARS]
        if frame.one_register:  # the logo is bright cyan and magenta, and can have no black edge
            digits = [each.replace("b", "3").replace("d", "5") for each in digits]
        return [colours.rgbi(frame, each) for each in digits]
    tubes = [(0, hue >> 1 & 0x7F7F7F, hue, hue | 0xC0C0C0) for hue, _ in _BARS]
    return [colours.encode(frame, colours.gradient(tube, light)) for tube in tubes]


@per_mode
def _sky_and_floor(frame: Frame) -> list[Register]:
    if colours.has_three_shades(frame) or colours.has_fixed_colours(frame):
        return [frame.video.palette[0]] * frame.rows
    horizon = _horizon(frame)
    sky = colours.gradient((0, 0x000828, 0x201050, 0x882868), np.linspace(0, 1, horizon))
    floor = colours.gradient((0, 0x200850), np.linspace(0, 1, frame.rows - horizon))
    return colours.encode(frame, np.concatenate([sky, floor]))


@per_mode
def _title(frame: Frame) -> Packed:
    sky = Surface(frame.width, _horizon(frame))
    sky.clear(colours.BACKDROP)
    sky.blit(logo(frame), 0, 19 * frame.down)
    pixels = colours.dither_inks(frame, sky.pixels)
    if frame.one_register:  # its black is the backdrop, and bars would show through the chrome
        pixels[(pixels == 0) & (sky.pixels < colours.FIRE)] = 1
        pixels[(pixels == 0) & (sky.pixels < colours.ROSE)] = 2
    return frame.pack(pixels)


@per_mode
def _floor(frame: Frame) -> Surface:
    floor = Surface(frame.width, frame.rows - _horizon(frame))
    floor.clear(colours.BACKDROP)
    middle = frame.width / 2
    for lane in range(-12, 13):
        spread = lane * frame.across
        floor.line(middle + 13 * spread, 0, middle + 78 * spread, floor.height, colours.ROSE + 26)
    floor.fill_rect(0, 0, frame.width, 1, colours.ROSE + 44)
    return floor


def _scroller(frame: Frame) -> Pixels:
    letters, age = Surface(WIDTH, HEIGHT - _HORIZON), frame.age
    message, left = headline(_MESSAGE), 3 * age - WIDTH
    for x in range(0, WIDTH, 4):
        letters.blit(message, x, 14 + 11 * sin(x / 58 + age / 13), area=(left + x, 0, 4, 18))
    band = Surface(frame.width, frame.rows - _horizon(frame))
    band.copy(_floor(frame), 0, 0)
    band.blit(letters, 0, 0, scale=(frame.across, frame.down))
    return band.pixels


PART = Part("RASTER BARS", show, caption, ("vga256", *PALETTE_MODES))
