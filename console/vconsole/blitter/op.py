"""The logic operations of the Atari ST's blitter."""

from enum import IntEnum


class Op(IntEnum):
    """How each bit of a source ink S combines with that of the destination D, by ST number."""

    ZEROS = 0
    AND = 1
    S_AND_NOT_D = 2
    COPY = 3
    NOT_S_AND_D = 4
    KEEP = 5
    XOR = 6
    OR = 7
    NOR = 8
    XNOR = 9
    NOT_D = 10
    S_OR_NOT_D = 11
    NOT_S = 12
    NOT_S_OR_D = 13
    NAND = 14
    ONES = 15
