"""What the BIOS programs an Amiga to show in one frame: a copper sky and a sprite pointer."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from vconsole.hardware.machine import DrawnMachine
from vconsole.hardware.registers import amiga as r
from vconsole.hardware.video.palettes import PaletteFormat, Register, nearest

from .glow import Bases, Glow, sky, tinted

_SPRITES, _LIST = 0x70000, 0x70400
"""In chip RAM, far above the bitplanes."""
_TOP_LINE, _LEFT_EDGE, _ROWS = 44, 0x80, 256
_PER_ROW = 8
"""Registers that the copper has time to write in a row. If there are more, they take turns."""
_USUAL_BPLCON3, _LOW_NIBBLES, _ATTACH = 0xC00, 0x200, 0x80
_ARROW = (
    "111111.....", "133331.....", "122231.....", "12231......", "122231.....", "1212231....",
    "11.12231...", "....12231..", ".....12231.", "......121..", ".......1...",
)  # fmt: skip
_ARROW_COLOURS = (0, 0, 0), (238, 68, 68), (238, 238, 204)


def show_skies(machine: DrawnMachine, glows: tuple[tuple[Glow, Bases], ...]) -> None:
    machine.bus.load(_LIST, _copper_list(glows, machine.video.mode.palette))
    machine.bus.poke32(r.COP1LCH, _LIST)
    machine.bus.poke16(r.DMACON, r.SETCLR | r.COPEN)


@lru_cache(maxsize=32)
def _copper_list(glows: tuple[tuple[Glow, Bases], ...], kind: PaletteFormat) -> bytes:
    rows: list[dict[int, bytes]] = [{} for _ in range(_ROWS + 1)]
    for glow, bases in glows:
        first, last = min(max(glow.top, 0), _ROWS), min(max(glow.bottom, 0), _ROWS)
        tints, turns = sky(glow.stops, glow.bottom - glow.top), -(-len(bases) // _PER_ROW)
        if kind.bits < 24:  # every other row rounds the other way, for twice the shades
            tints = np.rint(tints / 17 + np.resize((0.25, -0.25), len(tints))[:, None]) * 17
        for place, (register, base) in enumerate(bases):
            colours = np.vstack([tinted(kind, base, tints), kind.decode(base)])
            *moves, restore = _moves(register, colours @ (1 << 16, 1 << 8, 1), kind.bits == 24)
            for row in range(first + place % turns, last, turns):
                rows[row][register] = moves[row - glow.top]
            rows[last].setdefault(register, restore)
    program: list[bytes] = []
    for row, writes in enumerate(rows):
        if row + _TOP_LINE == 256:  # a WAIT has eight bits for the line, so it must see 255 out
            program.append(b"\xff\xdf\xff\xfe")
        program += b"%c\x01\xff\xfe" % ((row + _TOP_LINE) % 256), *writes.values()
    return b"".join([*program, b"\xff\xff\xff\xfe"])


def _moves(register: int, colour: NDArray[np.int_], aga: bool) -> list[bytes]:
    """For each colour, the instructions that write it."""
    address, control = r.COLOR00 - r.CUSTOM + 2 * (register % 32), r.BPLCON3 - r.CUSTOM
    high = colour >> 12 & 0xF00 | colour >> 8 & 0xF0 | colour >> 4 & 15
    low, bank = colour >> 8 & 0xF00 | colour >> 4 & 0xF0 | colour & 15, register // 32 << 13
    bank |= _USUAL_BPLCON3
    both = control, bank, address, high, control, bank | _LOW_NIBBLES, address, low
    words = np.column_stack(np.broadcast_arrays(*both if aga else (address, high))).astype(">u2")
    moves: list[bytes] = words.view(f"V{words[0].nbytes}").ravel().tolist()
    return moves


def show_pointer(machine: DrawnMachine, x: int, y: int, used: Collection[int]) -> None:
    """Sprites 0 and 1, attached, at a low-resolution pixel. Inks have the `used` registers."""
    video, bus, kind = machine.video, machine.bus, machine.video.mode.palette
    assert kind is not None
    last = kind.size - 3
    if last not in used:
        video.palette[last:] = [kind.encode(colour) for colour in _ARROW_COLOURS]
    bank, image = _arrow(kind, tuple(video.palette))
    left, top = x + _LEFT_EDGE, y + _TOP_LINE
    stop = top + len(_ARROW)
    control = (stop & 255) << 8 | _ATTACH | top >> 8 << 2 | stop >> 8 << 1 | left & 1
    lists = np.zeros((2, len(_ARROW) + 2, 2), ">u2")
    lists[:, 0], lists[:, 1:-1] = ((top & 255) << 8 | left >> 1, control), image
    bus.load(_SPRITES, lists)
    for sprite in range(8):  # the others get the zeros that end the second list
        bus.poke32(
            r.SPR0PTH + 4 * sprite, _SPRITES + min(sprite * lists[0].nbytes, lists.nbytes - 4)
        )
    if kind.size > 32:
        bus.poke16(r.BPLCON4, 0x11 * bank)
    bus.poke16(r.DMACON, r.SETCLR | r.SPREN)


@lru_cache(maxsize=16)
def _arrow(kind: PaletteFormat, palette: tuple[Register, ...]) -> tuple[int, NDArray[np.intp]]:
    """The bank of sixteen registers that has the best colours for it, and each sprite's words."""
    banks = np.array([kind.decode(value) for value in palette]).reshape(-1, 16, 3)[:, 1:]
    misses = ((banks[:, :, None] - _ARROW_COLOURS) ** 2).sum(axis=3).min(axis=1).sum(axis=1)
    bank = int(misses.argmin()) if kind.size > 32 else 1
    values = dict(zip("123", 1 + nearest(_ARROW_COLOURS, banks[bank]), strict=True))
    pixels = np.array([[values.get(each, 0) for each in row] for row in _ARROW])
    planes = (pixels >> np.arange(4)[:, None, None] & 1) @ (0x8000 >> np.arange(pixels.shape[1]))
    return bank, planes.reshape(2, 2, -1).transpose(0, 2, 1)
