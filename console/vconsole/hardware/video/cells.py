"""A video chip's state as numbers that C can read, and what scanline interrupts have done to them.

A write from such an interrupt shows from its row down. Any other is taken for the whole frame.
"""

from array import array
from operator import itemgetter
from typing import Annotated, TypeAlias

import msgspec

from .kernels import CELLS

MAX_LINE_WRITES = 65536
BEFORE_THE_FRAME, AFTER_THE_FRAME = -1000, 10_000

LineWrite: TypeAlias = tuple[int, int, int]
"""A row, a cell and its value."""
_Cell = Annotated[int, msgspec.Meta(ge=0, lt=CELLS)]
Value = Annotated[int, msgspec.Meta(ge=-(1 << 62), le=1 << 62)]


class FrameWrites(msgspec.Struct):
    top: dict[_Cell, Value] = {}
    """What the cells that were written held when the frame began."""
    writes: list[tuple[Annotated[int, msgspec.Meta(ge=-999, le=9999)], _Cell, Value]] = []

    def copy(self) -> "FrameWrites":
        return FrameWrites({**self.top}, [*self.writes])


class Cells:
    def __init__(self) -> None:
        self.values = array("q", bytes(8 * CELLS))
        self.row: int | None = None
        """That of the scanline interrupt which is being served."""
        self.last, self.present = FrameWrites(), FrameWrites()

    def __getitem__(self, cell: int) -> int:
        return self.values[cell]

    def __setitem__(self, cell: int, value: int) -> None:
        present = self.present
        if self.row is None:
            if present.top or self.last.top:
                present.top.pop(cell, None)
                self.last.top.pop(cell, None)
        elif len(present.writes) < MAX_LINE_WRITES:
            present.top.setdefault(cell, self.values[cell])
            present.writes.append((self.row, cell, int(value)))
        else:
            raise ValueError(f"scanline interrupts can make {MAX_LINE_WRITES} changes in a frame")
        self.values[cell] = value

    def update(self, cell: int, value: int) -> None:
        """For what is worked out afresh from several registers, and is mostly the same."""
        if value != self.values[cell]:
            self[cell] = value

    def end_frame(self) -> None:
        if self.present.writes or self.last.writes:
            self.last, self.present = self.present, FrameWrites()

    def line_writes(self) -> list[LineWrite]:
        """Those of the last whole frame, or if it had none, of the present one so far.

        They end with the cells as they are now.
        """
        if not (writes := self.last.writes or self.present.writes):
            return []
        top = self.present.top | self.last.top
        written = dict.fromkeys([*top, *map(itemgetter(1), writes)])
        return [
            *((BEFORE_THE_FRAME, cell, value) for cell, value in top.items()),
            *writes,
            *((AFTER_THE_FRAME, cell, self.values[cell]) for cell in written),
        ]
