"""What is drawn over every part: the caption at the bottom, and the blinds between parts."""

import numpy as np

from vbios import FONT_6X6, FONT_8X8, FONT_8X16, Surface

from . import colours
from .colours import MONO_BLACK, MONO_GREY, MONO_WHITE, Register
from .frame import Frame, per_mode
from .layouts import Packed, Pixels

_PAPER, _FACT, _HINT, _TITLE = range(4)
CAPTION_COLOURS = np.array([(0, 0, 0), (110, 220, 255), (255, 180, 70), (255, 255, 255)])


def draw_caption(frame: Frame, title: str, fact: str, hint: str) -> None:
    texts, painted = (title, fact, hint), _painted(frame)
    if texts not in painted:
        painted[texts] = _pack(frame, caption_strip(frame, *texts))
    frame.put(painted[texts], frame.rows)


def machine_and_mode(frame: Frame) -> str:
    mode = frame.video.mode
    return f"{frame.machine.title}, {mode.name} {mode.width}x{mode.height}"


@per_mode
def _painted(frame: Frame) -> dict[tuple[str, str, str], Packed]:
    return {}


@per_mode
def caption_raster(frame: Frame) -> list[tuple[int, int, Register]]:
    """The raster writes that give the caption four colours of its own."""
    writes: list[tuple[int, Register]] = []
    if frame.one_register:
        writes = [(0, colours.CGA_BRIGHT)]
    elif colours.has_three_shades(frame):
        shades = (MONO_BLACK, MONO_GREY, MONO_GREY, MONO_WHITE)
        writes = list(zip(colours.MONO_REGISTERS, shades, strict=True))
    elif colours.has_fixed_colours(frame):
        writes = list(enumerate(colours.rgbi(frame, "0bef")))
    elif len(frame.video.palette):
        writes = list(enumerate(colours.encode(frame, CAPTION_COLOURS)))
    return [(frame.rows, register, value) for register, value in writes]


def caption_strip(frame: Frame, title: str, fact: str, hint: str) -> Pixels:
    """Its values stand for `CAPTION_COLOURS`."""
    height, machine = frame.mode.height - frame.rows, machine_and_mode(frame)
    font, scale = (FONT_8X16, (1, 1)) if frame.across > 1 else (FONT_6X6, (1, height // 28))
    if frame.across > 1 and height < 52:
        font = FONT_8X8
    strip, margin, line = Surface(frame.width, height), 4 * frame.across, (height - 4) // 3
    top = 4 + (line - font.height * scale[1]) // 2
    strip.fill_rect(0, 0, frame.width, 1, _FACT)
    strip.text(title, margin, top, _TITLE, font, scale=scale)
    strip.text(machine, frame.width - margin, top, _TITLE, font, scale=scale, align="right")
    strip.text(fact, margin, top + line, _FACT, font, scale=scale)
    strip.text(hint, margin, top + 2 * line, _HINT, font, scale=scale)
    return strip.pixels


def _pack(frame: Frame, strip: Pixels) -> Packed:
    if not len(frame.video.palette):
        return frame.pack(colours.words(*CAPTION_COLOURS.T)[strip])
    # In HAM8 the palette entry is in the top six bits.
    return frame.pack(strip << 2 if frame.mode.name == "ham8" else strip)


_SLATS = 9


def draw_blinds(frame: Frame, shut: float) -> None:
    """Blacks out rows of VRAM in slats, the top ones first. `shut` goes from 0 to 1."""
    black, height = _black(frame), -(-frame.rows // _SLATS)
    for slat, top in enumerate(range(0, frame.rows, height)):
        share = min(max(1.5 * shut - 0.5 * slat / _SLATS, 0), 1)
        if rows := min(round(share * height), frame.rows - top):
            frame.put(black[:, :rows], top)
    if frame.one_register and shut > 0.4:  # there, pixel value 0 is the raster bars themselves
        frame.video.raster = []


@per_mode
def _black(frame: Frame) -> Packed:
    return frame.pack(np.zeros((frame.rows // _SLATS + 1, frame.width), np.uint8))
