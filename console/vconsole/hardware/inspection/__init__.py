"""What a debugger shows. It reads cells and memory, never the bus, so looking changes nothing."""

from functools import cached_property

from ..machine import Board
from ..video.amiga import Chipset
from . import pictures, registers
from .amiga import AmigaFrame
from .pictures import Planes, Swatch
from .registers import Group


class Inspection:
    """Of one moment: make another after the next tick."""

    def __init__(self, board: Board) -> None:
        self._board, self.title, self.mode = board, board.profile.title, board.video.mode
        self.has_copper = isinstance(board.video, Chipset)

    @cached_property
    def amiga(self) -> AmigaFrame | None:
        chip = self._board.video
        return AmigaFrame(chip) if isinstance(chip, Chipset) else None

    def clocks(self) -> list[Group]:
        return registers.clocks(self._board)

    def registers(self) -> list[Group]:
        return [*registers.video(self._board.video, self.amiga), registers.sound(self._board)]

    def palette(self) -> list[Swatch]:
        return self.amiga.palette() if self.amiga else pictures.palette(self._board.video)

    def planes(self) -> Planes:
        return self.amiga.planes() if self.amiga else pictures.planes(self._board.video)
