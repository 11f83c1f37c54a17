"""What the Amiga's three parts share: pieces of copper list, and the split for the caption."""

from collections.abc import Mapping
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from vbios.registers import amiga

from . import layouts, overlays
from .art.painting import twelve_bits
from .colours import Colours
from .frame import Chips, Frame

Instructions: TypeAlias = NDArray[np.int_]
"""Pairs of words."""

TOP_LINE, ROWS = 44, 220
"""The beam line of row 0, and the rows above the caption."""
COLOUR_ON = 0x200
"""In BPLCON0."""
_CAPTION, _LIST, FREE = 0, 0x1000, 0xB000
"""Chip RAM. A part may use everything from `FREE` up."""
_LAST_SHORT_ROW = 255 - TOP_LINE
"""A WAIT has eight bits for the line, so it must see this row out before it can name the next."""
_END_OF_LINE_255, _END = (0xFFDF, 0xFFFE), (0xFFFF, 0xFFFE)


def moves(values: Mapping[int, int]) -> Instructions:
    return np.array([(register - amiga.CUSTOM, value) for register, value in values.items()])


def pointers(first: int, addresses: list[int]) -> Instructions:
    halves = [half for address in addresses for half in divmod(address, 0x10000)]
    return moves({first + 2 * number: half for number, half in enumerate(halves)})


def palette(colours: Colours) -> Instructions:
    registers = amiga.COLOR00 - amiga.CUSTOM + 2 * np.arange(len(colours))
    return np.stack([registers, twelve_bits(colours)], axis=1)


def wait(row: int) -> Instructions:
    return np.array([((row + TOP_LINE) % 256 << 8 | 1, 0xFFFE)])


def each_row(first: int, columns: Mapping[int, NDArray[np.int_]]) -> Instructions:
    """From row `first` down, a WAIT and then a MOVE to each register, of its value for the row."""
    rows = first + np.arange(len(next(iter(columns.values()))))
    table = np.empty((len(rows), 1 + len(columns), 2), int)
    table[:, 0, 0], table[:, 0, 1] = (rows + TOP_LINE) % 256 << 8 | 1, 0xFFFE
    for place, (register, values) in enumerate(columns.items(), 1):
        table[:, place, 0], table[:, place, 1] = register - amiga.CUSTOM, values
    if rows[-1] <= _LAST_SHORT_ROW:
        return table.reshape(-1, 2)
    above, below = table[rows <= _LAST_SHORT_ROW], table[rows > _LAST_SHORT_ROW]
    return np.concatenate([above.reshape(-1, 2), [_END_OF_LINE_255], below.reshape(-1, 2)])


def run(frame: Frame, *pieces: Instructions) -> None:
    """Makes these the copper list, with the caption's after them."""
    bus = frame.machine.bus
    bus.load(_LIST, np.concatenate([*pieces, _caption_list()]).astype(">u2"))
    bus.poke32(amiga.COP1LCH, _LIST)
    bus.poke16(amiga.DMACON, amiga.SETCLR | amiga.COPEN)


@cache
def _caption_list() -> Instructions:
    plain = {amiga.BPLCON1: 0, amiga.DDFSTRT: 0x38, amiga.BPL1MOD: 0, amiga.BPL2MOD: 0}
    pieces = [
        wait(ROWS),
        moves({amiga.BPLCON0: 2 << 12 | COLOUR_ON, **plain}),
        pointers(amiga.BPL1PTH, [_CAPTION, _CAPTION + 40 * (256 - ROWS)]),
        palette(overlays.CAPTION_COLOURS),
    ]
    return np.concatenate([*pieces, [_END]])


def _put_caption(frame: Frame, title: str, fact: str, hint: str) -> None:
    strip = overlays.caption_strip(frame, title, fact, hint)
    frame.machine.bus.load(_CAPTION, layouts.separate_planes(strip, 2))


CHIPSET = Chips("AN AMIGA", lambda system: system.machine.family == "amiga", _put_caption)
