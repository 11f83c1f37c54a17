"""Glass vectors: the blitter draws edges with one dot a row, and fills between them.

Each of three planes is filled by itself, and the palette makes their overlaps look transparent.
The water is the same rows again, which a negative modulo fetches from the bottom up.
"""

from functools import cache

import numpy as np

from vbios import Bus
from vbios.registers import amiga

from .. import colours, copper, layouts
from ..art import night
from ..art.painting import twelve_bits
from ..frame import Frame, Part
from ..layouts import Packed

_PITCH, _SHORE = 40, night.HEIGHT
_PLANE = _PITCH * _SHORE
_BACKDROP, _PAGES, _SCRATCH = copper.FREE, 0x10000, 0x1FFFE
"""The pages and the scratch word share a high address word, so a line sets only the low ones."""
_WHOLE_PAGE = 3 * _SHORE << 6 | _PITCH // 2
_CLEAR, _COPY, _XOR_LINE = 0x0100, 0x09F0, 0x0B4A
_LINE, _ONE_DOT, _SIGN, _DESCENDING, _EXCLUSIVE_FILL = 1, 2, 0x40, 2, 0x10
_SKY = colours.gradient(night.SKY, np.linspace(0, 1, _SHORE))
_SKY += np.resize([-4, 4], _SHORE)[:, None]
_DEPTH = np.arange(copper.ROWS - _SHORE - 1)
_PALETTE, _WATER = night.palette(), (0.45, 0.55, 0.8)


def enter(frame: Frame) -> None:
    frame.machine.bus.load(_BACKDROP, _backdrop())


def show(frame: Frame) -> None:
    page, light = _PAGES + frame.age % 2 * 3 * _PLANE, frame.light
    _draw(frame.machine.bus, page, frame.age)
    planes = [page, page + _PLANE, page + 2 * _PLANE, _BACKDROP, _BACKDROP + _PLANE]
    ripple = np.rint(1.5 + 1.5 * np.sin(18 * np.log(_DEPTH + 8) - frame.age / 7)).astype(int)
    water = twelve_bits(_SKY[-1 - 3 * _DEPTH] * _WATER * light)
    shown = copper.moves({amiga.BPLCON0: 5 << 12 | copper.COLOUR_ON})
    copper.run(
        frame,
        shown,
        copper.pointers(amiga.BPL1PTH, planes),
        copper.palette(_PALETTE * light),
        copper.each_row(0, {amiga.COLOR00: twelve_bits(_SKY * light)}),
        copper.wait(_SHORE),  # a row with no planes leaves time to change all the colours
        copper.moves({amiga.BPLCON0: copper.COLOUR_ON}),
        copper.palette(_PALETTE * _WATER * light),
        copper.pointers(amiga.BPL1PTH, [plane + _PLANE - _PITCH for plane in planes]),
        copper.moves({amiga.BPL1MOD: -4 * _PITCH, amiga.BPL2MOD: -4 * _PITCH}),
        shown,
        copper.each_row(_SHORE + 1, {amiga.BPLCON1: 17 * ripple, amiga.COLOR00: water}),
    )


def caption(frame: Frame) -> tuple[str, str]:
    return (
        "The blitter draws the edges, then fills between them",
        "Two pages in turn; the water is a negative modulo",
    )


def _draw(bus: Bus, page: int, age: int) -> None:
    bus.poke32(amiga.BLTAFWM, 0xFFFFFFFF)
    _blit_page(bus, _CLEAR, 0, page)
    bus.poke16(amiga.BLTADAT, 0x8000)
    bus.poke16(amiga.BLTBDAT, 0xFFFF)
    bus.poke32(amiga.BLTCPTH, page)
    bus.poke16(amiga.BLTCMOD, _PITCH)
    for plane, one, other in night.outlines(age):
        _line(bus, page + plane * _PLANE, *one, *other)
    _blit_page(bus, _COPY, _DESCENDING | _EXCLUSIVE_FILL, page + 3 * _PLANE - 2)


def _blit_page(bus: Bus, operation: int, flags: int, address: int) -> None:
    bus.poke32(amiga.BLTCON0, operation << 16 | flags)
    bus.poke32(amiga.BLTAMOD, 0)  # and D's
    bus.poke32(amiga.BLTAPTH, address)
    bus.poke32(amiga.BLTDPTH, address)
    bus.poke16(amiga.BLTSIZE, _WHOLE_PAGE)


def _line(bus: Bus, plane: int, x: int, y: int, end_x: int, end_y: int) -> None:
    """Downwards. The first dot goes to D, and losing it keeps the fill in at the corners."""
    across, down = abs(end_x - x), end_y - y
    long, short = max(across, down), min(across, down)
    octant = (0x10 | 4 * (end_x < x)) if across > down else 8 * (end_x < x)
    error = 4 * short - 2 * long
    bus.poke16(amiga.BLTCON0, x % 16 << 12 | _XOR_LINE)
    bus.poke16(amiga.BLTCON1, octant | _SIGN * (error < 0) | _ONE_DOT | _LINE)
    bus.poke16(amiga.BLTBMOD, 4 * short)
    bus.poke16(amiga.BLTAMOD, 4 * (short - long))
    bus.poke16(amiga.BLTAPTL, error)
    bus.poke16(amiga.BLTCPTL, plane + y * _PITCH + x // 16 * 2 & 0xFFFF)
    bus.poke16(amiga.BLTDPTL, _SCRATCH & 0xFFFF)
    bus.poke16(amiga.BLTSIZE, long + 1 << 6 | 2)


@cache
def _backdrop() -> Packed:
    return layouts.separate_planes(night.backdrop(), 2)


PART = Part("GLASS VECTORS", show, caption, ("lores",), enter, chips=copper.CHIPSET, chip="BLITTER")
