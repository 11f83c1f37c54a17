"""The BLiTTER of the STE and Falcon: its registers. The work is in native/video/atari_blitter.c.

Modelled: the 16 operations, the halftone with its line number and smudge, end masks, skew with
FXSR and NFSR, and every direction. Omitted: its time and the sharing of the bus. A blit is done at
once, so BUSY reads as clear. Unverified: NFSR in a blit that is one word wide is ignored.
"""

from functools import partial

from ....native import lib
from ...registers import atari as r
from ...wiring import Register, Wiring
from ..chip import VideoChip
from ..kernels import REGISTERS

FIRST_CELL = REGISTERS + 288


def wire_blitter(chip: VideoChip, wiring: Wiring) -> None:
    values = chip.cells.values

    def read(address: int) -> int:
        return values[FIRST_CELL + (address - r.HALFTONE) // 2] & 0xFFFF

    def write(address: int, value: int) -> None:
        starts = address == r.LINE_NUM and value & r.BUSY << 8
        cell = FIRST_CELL + (address - r.HALFTONE) // 2
        values[cell] = value & 0x7FFF if starts else value
        if address == r.Y_COUNT:
            values[cell] = value or 0x10000
        # Programs set BUSY again until the count has run out, and that starts nothing.
        if starts and (rows := values[cell - 2]):
            if ((rows - 1 & 0xFFFF) + 1) * (read(r.X_COUNT) or 0x10000) > lib.VC_LARGEST_BLIT:
                raise ValueError(f"a blit is limited to {lib.VC_LARGEST_BLIT} words")
            lib.vc_atari_blit(chip.cell_pointer + FIRST_CELL, chip.memory_pointer, len(chip.memory))

    for address in range(r.HALFTONE, r.SKEW, 2):
        wiring.words[address] = Register(partial(read, address), partial(write, address))
