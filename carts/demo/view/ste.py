"""The STE's registers for scrolling, its colours, and its BLiTTER."""

import numpy as np

from vbios import Bus, System
from vbios.registers import atari

from .art.painting import twelve_bits
from .colours import Colours
from .layouts import Packed


def scroll(bus: Bus, low: int, address: int, left: int, pitch: int) -> None:
    """`low` says which address to set: the base, for the next frame, or the counter, for now."""
    address += left // 16 * 8
    high = atari.VBASEHI if low == atari.VBASELO else atari.VCOUNTHI
    for register, shift in ((high, 16), (high + 2, 8), (low, 0)):
        bus.poke8(register, address >> shift & 255)
    bus.poke8(atari.HSCROLL, left % 16)
    bus.poke8(atari.LINEWID, (pitch - 160) // 2 - 4 * bool(left % 16))  # it fetches 4 more words


def shape_blit(bus: Bus, words: int, source: tuple[int, int], target: tuple[int, int]) -> None:
    registers = atari.X_COUNT, atari.SRC_XINC, atari.SRC_YINC, atari.DST_XINC, atari.DST_YINC
    for register, value in zip(registers, (words, *source, *target), strict=True):
        bus.poke16(register, value)


def blit(bus: Bus, target: int, rows: int, skew: int) -> None:
    bus.poke32(atari.DST_ADDR, target)
    bus.poke16(atari.Y_COUNT, rows)
    bus.poke16(atari.LINE_NUM, (atari.BUSY | atari.HOG) << 8 | skew)


def colour_words(guns: Colours) -> Packed:
    """The STE added each gun's lowest bit at the top."""
    plain = twelve_bits(guns)
    return np.asarray((plain & 0xEEE) >> 1 | (plain & 0x111) << 3, ">u2")


def has_blitter(system: System) -> bool:
    """As TOS finds out: by whether reading it is a bus error."""
    try:
        system.machine.bus.peek16(atari.HALFTONE)
    except ValueError:
        return False
    return True
