"""Text mode: pel panning and the preset row scan move the characters by single pixels.

The gears are 112 characters whose shapes are loaded again on every tick. They are shifted against
the scroll as well as turned, so that they seem to be a second layer.
"""

from math import sin

import numpy as np

from vbios import Bus, System
from vbios.registers import pc

from .. import colours, overlays, vga
from ..art import clockwork
from ..frame import Chips, Frame, Part
from ..layouts import Pixels

_COLUMNS, _SPLIT = 82, 21
_START = (25 - _SPLIT) * _COLUMNS
_ROW, _COLUMN = np.arange(_SPLIT + 1)[:, None], np.arange(_COLUMNS)
_BEAD, _GEARS, _RULE = 128, 130, 1
"""Character codes."""
_GEAR_COLOUR, _BEAD_COLOUR = 4, 10
_EIGHT_DOTS, _SLOWER_CLOCK, _SPLIT_STOPS_PAN = 1, 4, 0x20


def enter(frame: Frame) -> None:
    bus = frame.machine.bus
    if frame.mode.width > 640:  # a ninth dot would leave a gap between characters
        bus.outb(pc.MISC_OUTPUT, bus.inb(pc.MISC_READ) & ~_SLOWER_CLOCK)
        vga.write(bus, pc.SC_INDEX, pc.CLOCKING_MODE, _EIGHT_DOTS)
    vga.write_attribute(bus, pc.ATTRIBUTE_MODE, _SPLIT_STOPS_PAN)  # and no blink: 16 backgrounds
    vga.write(bus, pc.CRTC_INDEX, pc.OFFSET, _COLUMNS // 2)
    vga.write(bus, pc.CRTC_INDEX, pc.CURSOR_START, 0x1F)  # below its end, which hides it
    vga.write(bus, pc.CRTC_INDEX, pc.UNDERLINE_LOCATION, 0x1F)
    height = frame.mode.height // 25
    vga.split(bus, _SPLIT * height)
    _load_glyphs(bus, _RULE, np.arange(height)[:, None].repeat(8, axis=1) < 2, height)
    _load_glyphs(bus, _BEAD, clockwork.bead(height), height)


def show(frame: Frame) -> None:
    bus, age, height = frame.machine.bus, frame.age, frame.mode.height // 25
    if frame.fresh:
        shown = np.concatenate([overlays.CAPTION_COLOURS, clockwork.COLOURS * frame.light])
        frame.video.palette[:] = colours.encode(frame, shown)
    column, pan = divmod(5 * age, 8)
    row, scan = divmod(round(height * (1 + 10 * abs(sin(age * np.pi / 112)))), height)
    vga.scroll(bus, _START, pan)
    vga.write(bus, pc.CRTC_INDEX, pc.PRESET_ROW_SCAN, scan)
    gears = clockwork.gears(age % clockwork.POSES, height)
    _load_glyphs(bus, _GEARS, np.roll(gears, (scan, pan - age), (0, 1)), height)

    cells = np.empty((_SPLIT + 1, _COLUMNS, 2), np.uint8)
    codes, attributes = cells[..., 0], cells[..., 1]
    codes[:] = _GEARS + _ROW % clockwork.ROWS * clockwork.COLUMNS + _COLUMN % clockwork.COLUMNS
    glow = np.sin(_COLUMN / 13 + age / 31 + np.sin(_ROW / 6 + age / 47)) + np.sin(
        _ROW / 4 - age / 23
    )
    dimmed = abs(_ROW + row - 16) / 2.2 - 0.4  # behind the words, so that they can be read
    attributes[:] = _GEAR_COLOUR + np.minimum(3.7 + 1.1 * glow, dimmed.clip(1, None))
    words, message = np.zeros(codes.shape, bool), clockwork.message()
    words[13 - row :][:8] = message.take(column + _COLUMN - 40, axis=1, mode="wrap")
    np.copyto(codes, _BEAD + (column + _COLUMN) % 2, "unsafe", words)
    np.copyto(attributes, _BEAD_COLOUR + (_ROW + row - 13).clip(0, 5), "unsafe", words)
    bus.load(pc.TEXT_MEMORY + 2 * _START, cells)


def caption(frame: Frame) -> tuple[str, str]:
    return (
        "Only characters: the font changes on every frame",
        "Pel panning and the row scan move them smoothly",
    )


def _load_glyphs(bus: Bus, first: int, picture: Pixels, height: int) -> None:
    """Cuts a picture into characters. The font is in plane 2, with 32 bytes for each."""
    rows = np.packbits(picture, axis=1).reshape(len(picture) // height, height, -1)
    glyphs = np.zeros((rows.size // height, 32), np.uint8)
    glyphs[:, :height] = rows.transpose(0, 2, 1).reshape(-1, height)
    _address(bus, planes=0b0100, odd_even=False)
    bus.load(pc.TEXT_MEMORY + 32 * first, glyphs)
    _address(bus, planes=0b0011, odd_even=True)


def _address(bus: Bus, planes: int, odd_even: bool) -> None:
    vga.write(bus, pc.SC_INDEX, pc.MAP_MASK, planes)
    vga.write(bus, pc.SC_INDEX, pc.MEMORY_MODE, 3 if odd_even else 7)
    vga.write(bus, pc.GC_INDEX, pc.MISCELLANEOUS, 0x0E if odd_even else 0x0C)


def _put_caption(frame: Frame, title: str, fact: str, hint: str) -> None:
    machine = overlays.machine_and_mode(frame)
    lines = (chr(_RULE) * 80, 1), (f" {title}{machine:>{78 - len(title)}}", 3), (f" {fact}", 1)
    for row, (text, colour) in enumerate((*lines, (f" {hint}", 2))):
        cells = bytes(byte for code in text.encode() for byte in (code, colour))
        frame.machine.bus.load(pc.TEXT_MEMORY + 2 * row * _COLUMNS, cells)


def _has_font_plane(system: System) -> bool:
    return {"03h", "0dh"} <= system.machine.video.modes.keys()


_EGA = Chips("VGA OR COLOUR EGA", _has_font_plane, _put_caption)
PART = Part("TEXT MODE", show, caption, ("03h",), enter, chips=_EGA, chip="FONT RAM")
