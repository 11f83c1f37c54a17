"""Copper plasma: a MOVE takes 8 pixels, so the copper can recolour the backdrop 41 times a row."""

from functools import cache
from math import sin

import numpy as np

from vbios.registers import amiga

from .. import colours, copper, layouts
from ..art.painting import shade, twelve_bits
from ..copper import ROWS, Instructions
from ..frame import Frame, Part, per_mode
from ..layouts import Packed
from ..lettering import logo

_MOVES = 41
_STAGGER = np.arange(ROWS)[:, None] % 2
"""Odd rows begin 4 pixels later, which hides the steps."""
_X, _Y = 8.0 * np.arange(_MOVES) + 4 * _STAGGER, np.arange(ROWS)[:, None]
_HUES = (0x100040, 0x8010A0, 0xFF3060, 0xFFB020, 0xFFFFC0, 0x30D0B0, 0x1050D0, 0x100040)
_DITHER = 256 * (_Y % 4)
_LOGO_PLANE = 40 * 3 * ROWS // 2


def enter(frame: Frame) -> None:
    frame.machine.bus.load(copper.FREE, _logo(frame))


def show(frame: Frame) -> None:
    time = frame.age / 60
    bent = _X + 30 * np.sin(_Y / 23 + 1.7 * time)
    waves = np.sin((bent / 41 + time).astype(np.float32)) + np.sin(_Y / 31 - 1.3 * time)
    centre = 160 + 130 * sin(0.7 * time), 110 + 90 * sin(1.1 * time + 1)
    rings = np.sqrt((_X - centre[0]) ** 2 + (_Y - centre[1]) ** 2, dtype=np.float32)
    hues = ((waves + 1.2 * np.sin(rings / 27 - time)) * 48 + 50 * time).astype(int) & 255
    rows = _rows().copy()
    rows[:, 1:, 1] = _wheel(frame.light).take(hues + _DITHER)

    top = copper.FREE + 40 * round(ROWS / 4 + 46 * sin(1.4 * time))
    copper.run(
        frame,
        copper.moves({amiga.BPLCON0: 4 << 12 | copper.COLOUR_ON}),
        copper.pointers(amiga.BPL1PTH, [top + plane * _LOGO_PLANE for plane in range(4)]),
        copper.palette((_logo_colours() * (1 + 1.2 * frame.pulse)).clip(0, 255) * frame.light),
        rows.reshape(-1, 2),
    )


def caption(frame: Frame) -> tuple[str, str]:
    return (
        f"The copper changes one colour {_MOVES * ROWS} times a frame",
        frame.music_caption(),
    )


@cache
def _rows() -> Instructions:
    """A WAIT and the MOVEs, which last to the end of the line and so get past line 255."""
    rows = np.full((ROWS, 1 + _MOVES, 2), amiga.COLOR00 - amiga.CUSTOM)
    rows[:, :1, 0], rows[:, 0, 1] = (_Y + copper.TOP_LINE) % 256 << 8 | 0x3B + 2 * _STAGGER, 0xFFFE
    return rows


@cache
def _wheel(light: float) -> Instructions:
    """The 256 hues, rounded in four ways for four rows in turn."""
    exact = colours.gradient(_HUES, np.arange(256) / 256) * light
    return np.concatenate([twelve_bits(exact + bias) for bias in (-6, 2, 6, -2)])


@cache
def _logo_colours() -> colours.Colours:
    """The backdrop, then black, ice and fire."""
    ice = colours.gradient((0x102070, 0x48A8F0, 0xFFFFFF), np.linspace(0, 1, 7))
    fire = colours.gradient((0x501008, 0xF08018, 0xFFF0A0), np.linspace(0, 1, 7))
    return np.concatenate([np.zeros((2, 3)), ice, fire])


@per_mode
def _logo(frame: Frame) -> Packed:
    """With room above and below, for the plane pointers to move in."""
    inks = logo(frame).pixels
    light = (inks % 64 - 10) / 53
    values = np.where(inks < colours.FIRE, shade(light, range(2, 9)), shade(light, range(9, 16)))
    sheet = np.zeros((_LOGO_PLANE // 40, 320), np.uint8)
    sheet[ROWS // 2 :][: len(inks)] = np.where(inks >= colours.ROSE, 1, values) * (inks > 0)
    return layouts.separate_planes(sheet, 4)


PART = Part("COPPER PLASMA", show, caption, ("lores",), enter, chips=copper.CHIPSET, chip="COPPER")
