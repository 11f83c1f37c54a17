"""Mode X: the start address and pel panning fly over a map, while line compare holds a panel still.

The part below the split always comes from address 0, so the panel lies there and the map after it.
"""

from math import atan2, cos, pi, sin

import numpy as np

from vbios import Bus, Surface
from vbios.registers import pc

from .. import overlays, vga
from ..art import islands
from ..colours import Colours
from ..frame import WIDTH, Chips, Frame, Part
from ..layouts import Pixels

_PITCH = islands.WIDTH // 4
_SPLIT = 172
_MAP_ROW = 240 - _SPLIT
_SPLIT_STOPS_PAN, _GRAPHICS_256 = 0x20, 0x41
_BAND = 76
"""Rows around the airship, enough to cover it and its shadow as they were a tick ago."""


def enter(frame: Frame) -> None:
    bus = frame.machine.bus
    vga.write(bus, pc.CRTC_INDEX, pc.OFFSET, _PITCH // 2)
    vga.write_attribute(bus, pc.ATTRIBUTE_MODE, _GRAPHICS_256 | _SPLIT_STOPS_PAN)
    vga.split(bus, 2 * _SPLIT)  # each row is scanned twice
    _put(bus, islands.picture().pixels, _MAP_ROW)
    _set_colours(bus, 0, overlays.CAPTION_COLOURS)


def show(frame: Frame) -> None:
    bus, age = frame.machine.bus, frame.age
    x, y = _camera(age)
    vga.scroll(bus, _start(x, y), 2 * (x % 4))
    if frame.fresh:
        _set_colours(bus, islands.SEA, islands.COLOURS * frame.light)
    if frame.fresh or age % 4 == 0:
        surf = np.roll(islands.COLOURS[islands.SURF - islands.SEA :], -(age // 4), axis=0)
        _set_colours(bus, islands.SURF, surf * frame.light)
    if frame.fresh or age % 2:
        _show_instruments(bus, age - 1 | 1)

    top = y + _SPLIT // 2 - 32
    band = Surface.from_array(islands.picture().pixels[top : top + _BAND])
    heading = atan2(82 * 2 * cos(age / 53.5), -159 * sin(age / 107))
    ship = islands.airship(round(heading * 64 / pi) % 128)
    band.shade(ship, x + 144, 16, islands.DARKER)
    band.blit(ship, x + 132, 4)
    _put(bus, band.pixels, _MAP_ROW + top)


def caption(frame: Frame) -> tuple[str, str]:
    return (
        f"A {islands.WIDTH}x{islands.HEIGHT} map pans by start address and pel pan",
        "Line compare holds this panel still, at address 0",
    )


def _camera(age: int) -> tuple[int, int]:
    """A figure of eight."""
    return round(160 + 159 * cos(age / 107)), round(84 + 82 * sin(age / 53.5))


def _start(x: int, y: int) -> int:
    return (_MAP_ROW + y) * _PITCH + x // 4


def _show_instruments(bus: Bus, age: int) -> None:
    x, y = _camera(age)
    _put(bus, islands.instruments(_start(x, y), x % 4, (x, y, WIDTH, _SPLIT)), 0)


def _put(bus: Bus, pixels: Pixels, row: int) -> None:
    """Column x is in plane x % 4, and the map mask chooses the plane."""
    rows = np.zeros((len(pixels), _PITCH), np.uint8)
    for plane in range(4):
        rows[:, : pixels.shape[1] // 4] = pixels[:, plane::4]
        vga.write(bus, pc.SC_INDEX, pc.MAP_MASK, 1 << plane)
        bus.load(pc.GRAPHICS_MEMORY + row * _PITCH, rows)


def _set_colours(bus: Bus, first: int, colours: Colours) -> None:
    bus.outb(pc.DAC_WRITE_INDEX, first)
    for level in (colours.astype(int) >> 2).ravel().tolist():
        bus.outb(pc.DAC_DATA, level)


def _put_caption(frame: Frame, title: str, fact: str, hint: str) -> None:
    _put(frame.machine.bus, overlays.caption_strip(frame, title, fact, hint), islands.PANEL_HEIGHT)


_VGA = Chips("A VGA", lambda system: "modex" in system.machine.video.modes, _put_caption)
PART = Part("SPLIT SCREEN", show, caption, ("modex",), enter, chips=_VGA, chip="MODE X")
