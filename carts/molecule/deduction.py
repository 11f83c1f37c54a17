"""Works out a board from its rays alone, a few steps at a time.

A hypothesis is two bit masks: tiles that hold an atom, and tiles that are empty. Following a ray
takes every undecided tile beside it to be empty, and leaves "or else an atom" on a stack.
"""

from typing import NamedTuple, TypeAlias

from vbios.state import Record

from .rules import CELLS, LASERS, PORT_AT, Cell, Shot

_BIT = {cell: 1 << index for index, cell in enumerate(CELLS)}
_HEADINGS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # clockwise
_FIRST_ALLOWANCE = 2

Hypothesis: TypeAlias = tuple[int, int, int, int]
"""Atoms, empty tiles, the clue to explain next, and the atoms spent on that clue so far."""


class _Outlook(NamedTuple):
    ahead: int
    left: int
    right: int
    onward: Cell


_OUTLOOKS = {
    (x, y): [
        _Outlook(
            _BIT.get((x + dx, y + dy), 0),
            _BIT.get((x + dx + dy, y + dy - dx), 0),
            _BIT.get((x + dx - dy, y + dy + dx), 0),
            (x + dx, y + dy),
        )
        for dx, dy in _HEADINGS
    ]
    for x, y in (*CELLS, *PORT_AT)
}


class Deduction(Record):
    count: int = 0
    clues: list[Shot] = []
    stack: list[Hypothesis] = []
    allowance: int = _FIRST_ALLOWANCE - 1
    """New atoms that one clue may call for. Simple explanations are tried first."""
    answer: list[Cell] = []

    def think(self, steps: int) -> None:
        for _ in range(steps):
            if self.answer:
                return
            if not self.stack:
                self.allowance += 1
                self.stack.append((0, 0, 0, 0))
            hypothesis = self.stack.pop()
            if hypothesis[2] < len(self.clues):
                self._follow(*hypothesis)
            else:
                self._conclude(*hypothesis[:2])

    def _follow(self, atoms: int, empty: int, clue: int, spent: int) -> None:
        port, wanted = self.clues[clue]
        cell, heading = LASERS[port].cell, _HEADINGS.index(LASERS[port].heading)
        may_add = spent < self.allowance and atoms.bit_count() < self.count
        while True:
            ahead, left, right, onward = _OUTLOOKS[cell][heading]
            if ahead & atoms:
                result = None
                break
            for tile in (ahead, left, right):
                if tile & ~(atoms | empty):
                    if may_add and (tile != ahead or wanted is None):
                        self.stack.append((atoms | tile, empty, clue, spent + 1))
                    empty |= tile
            if not (left | right) & atoms:
                cell = onward
            elif left & atoms:
                heading = (heading + (2 if right & atoms else 1)) % 4
            else:
                heading = (heading - 1) % 4
            if cell in PORT_AT:
                result = PORT_AT[cell]
                break
        if result == wanted:
            self.stack.append((atoms, empty, clue + 1, 0))

    def _conclude(self, atoms: int, empty: int) -> None:
        """Atoms that no ray met can stand on any tile that no ray passed."""
        found = [cell for cell in CELLS if _BIT[cell] & atoms]
        unseen = [cell for cell in CELLS if not _BIT[cell] & (atoms | empty)]
        if len(found) + len(unseen) >= self.count:
            self.answer, self.stack = (found + unseen)[: self.count], []


def deduce(count: int, shots: list[Shot]) -> Deduction:
    return Deduction(count=count, clues=sorted(shots, key=_vagueness))


def _vagueness(shot: Shot) -> tuple[int, int]:
    """Rays that crossed the board say most, then short detours; an absorption says least."""
    port, end = shot
    if end is None:
        return 3, 0
    if end == port:
        return 2, 0
    (x, y), (end_x, end_y) = LASERS[port].cell, LASERS[end].cell
    dx, dy = LASERS[port].heading
    straight = LASERS[end].heading == (-dx, -dy) and (x == end_x or y == end_y)
    return (0 if straight else 1), abs(x - end_x) + abs(y - end_y)
