"""The STE: base, line width and fine scroll move over a wide picture, and the BLiTTER adds bobs.

Timer B counts rows. Its interrupt recolours the sky, and gives each strip its own address and
scroll. The bobs stay in the top strip, which `show` sets, so the two are always in step.
"""

from functools import cache
from math import sin

import numpy as np

from vbios import Bus, System
from vbios.registers import atari

from .. import colours, layouts, overlays, ste
from ..art import valley
from ..frame import HEIGHT, Chips, Frame, Part
from ..layouts import Packed

_PITCH = (valley.WIDTH + 416) // 2
_CAPTION, _BOBS, _CLEAN, _SHOWN = 0, 0x2000, 0x8000, 0x20000
_MARGIN = 48
"""Pixels to the left of the screen, where a bob can hide."""
_SPEEDS = dict(zip(valley.STRIPS, (0.5, 1, 1.5, 2.5, 4), strict=True))
_BALLOONS = (
    (7, 40, -0.2),
    (8, 62, 0.2),
    (10, 16, -0.45),
    (12, 50, 0.4),
    (16, 24, -0.8),
    (16, 52, 0.7),
)
"""The radius, height and speed of each."""
_BOB_BYTES = 8 * 48 * 6
_SOURCE, _COPY, _CUT_OUT, _OR = 0x200, 3, 4, 7


def enter(frame: Frame) -> None:
    for address, data in ((_CLEAN, _picture()), (_SHOWN, _picture()), (_BOBS, _bobs())):
        frame.machine.bus.load(address, data)


def show(frame: Frame) -> None:
    bus, left = frame.machine.bus, _left(0, frame.age)
    _begin_frame(bus, frame.age, frame.light)
    for register in (atari.ENDMASK1, atari.ENDMASK2, atari.ENDMASK3):
        bus.poke16(register, 0xFFFF)
    corner, skip = left // 16 * 8, _PITCH - 2 * 83
    ste.shape_blit(bus, 84, (2, skip), (2, skip))
    bus.poke32(atari.SRC_ADDR, _CLEAN + corner)
    bus.poke16(atari.HOP, _SOURCE | _COPY)
    ste.blit(bus, _SHOWN + corner, valley.STRIPS[1], 0)
    ste.shape_blit(bus, 3, (2, 2), (8, _PITCH - 16))
    for number, (_, height, speed) in enumerate(_BALLOONS):
        x = left + int(number * 131 + speed * frame.age) % 356 - 36
        y = round(height + 8 * sin(frame.age / 50 + 2 * number))
        bus.poke32(atari.SRC_ADDR, _BOBS + number * _BOB_BYTES)
        for operation in (_CUT_OUT, _OR):
            bus.poke16(atari.HOP, _SOURCE | operation)
            for plane in range(4):
                ste.blit(bus, _SHOWN + y * _PITCH + x // 16 * 8 + 2 * plane, 48, x % 16)


def interrupt(system: System, source: str, age: int, light: float) -> None:
    bus = system.machine.bus
    if source == "vblank":
        _begin_frame(bus, age, light)
        # Rows 4, 12, 20 and so on: a running timer takes new data at its next reload.
        for register, value in ((atari.TBCR, 0), (atari.TBDR, 4), (atari.TBCR, atari.EVENT_COUNT)):
            bus.poke8(register, value)
        bus.poke8(atari.TBDR, 8)
    elif (row := system.machine.video.row) in _SPEEDS:
        ste.scroll(bus, atari.VCOUNTLO, _SHOWN + row * _PITCH, _left(row, age), _PITCH)
    elif row < valley.STRIPS[1]:
        bus.poke16(atari.COLOR0, _palette(light)[16 + row // 8])
    elif row == HEIGHT:
        ste.scroll(bus, atari.VCOUNTLO, _CAPTION, 0, 160)
        bus.load(atari.COLOR0, ste.colour_words(overlays.CAPTION_COLOURS))
        bus.poke8(atari.TBCR, 0)


def caption(frame: Frame) -> tuple[str, str]:
    return (
        "Timer B splits the fine scroll into five speeds",
        "The balloons are bobs, masked in by the BLiTTER",
    )


def _left(strip: int, age: int) -> int:
    return int(_SPEEDS[strip] * age) % valley.WIDTH + _MARGIN


def _begin_frame(bus: Bus, age: int, light: float) -> None:
    ste.scroll(bus, atari.VBASELO, _SHOWN, _left(0, age), _PITCH)
    for number, value in enumerate(_palette(light)[:16]):
        bus.poke16(atari.COLOR0 + 2 * number, value)


@cache
def _palette(light: float) -> list[int]:
    """The sixteen colours, and then the sky's from top to bottom."""
    sky = colours.gradient(valley.SKY, np.linspace(0, 1.1, 14))
    return list(
        ste.colour_words(np.concatenate([sky[:1], valley.COLOURS[1:], sky[1:]]) * light).tolist()
    )


@cache
def _picture() -> Packed:
    return layouts.interleaved_words(np.tile(valley.picture(), 2)[:, : 2 * _PITCH], 4)


@cache
def _bobs() -> Packed:
    """For each, four planes of mask and four of image: the BLiTTER reads straight through them."""
    images = [valley.balloon(each[0], number) for number, each in enumerate(_BALLOONS)]
    both = [values for image in images for values in ((image > 0) * np.uint8(15), image)]
    return np.array([layouts.separate_planes(values, 4) for values in both])


def _put_caption(frame: Frame, title: str, fact: str, hint: str) -> None:
    frame.machine.bus.load(_CAPTION, frame.pack(overlays.caption_strip(frame, title, fact, hint)))


_STE = Chips("AN STE OR FALCON", ste.has_blitter, _put_caption, interrupt)
PART = Part("STE PARALLAX", show, caption, ("low",), enter, chips=_STE, chip="BLiTTER")
