"""The atom window: a ring of the atoms still to be fired, and the frame that picks one."""

from vbios.state import Record

from .rules import BOARD_SIZE

STEP = 16
"""A cell, in the sixteenths that sliding is measured in."""


class Tray(Record):
    """An atom is always in the frame. Methods take `count`, the number of atoms in the ring."""

    column: int = BOARD_SIZE // 2
    slot: int = 0
    """The framed atom's place in the supply."""
    slide: int = 0
    """How far to the right of their places the atoms are still drawn."""

    def slot_at(self, column: int, count: int) -> int | None:
        """None in the gap that a ring shorter than the window has."""
        slot = (self.slot + column - self.column) % max(count, BOARD_SIZE)
        return slot if slot < count else None

    def scroll(self, step: int, count: int) -> None:
        """Moves the atoms to the right (1) or left (-1), skipping the gap."""
        wraps = not 0 <= self.slot - step < count
        cells = 1 + wraps * max(0, BOARD_SIZE - count)
        self.slot = (self.slot - step) % count
        self.slide = -step * cells * STEP

    def frame(self, column: int, count: int) -> None:
        """Moves the frame. Over the gap, it draws the nearest atom after it."""
        distances = sorted(range(-BOARD_SIZE, BOARD_SIZE), key=abs)
        for distance in distances:
            if (slot := self.slot_at(column + distance, count)) is not None:
                self.column, self.slot, self.slide = column, slot, distance * STEP
                return

    def close_up(self, count: int) -> None:
        """After the framed atom has left: its right-hand neighbour takes its place."""
        self.slide = STEP
        if self.slot >= count:
            whole_ring = count >= BOARD_SIZE
            self.slot, self.slide = (0, STEP) if whole_ring else (max(0, count - 1), -STEP)

    def settle(self) -> None:
        eased = abs(self.slide) * 5 // 8
        self.slide = eased if self.slide > 0 else -eased
