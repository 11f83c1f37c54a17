"""The computer player. It presses the pad at a human pace, and never sees the hidden atoms.

It deduces the board from its rays, a few steps a tick. A hypothesis is two bit masks: tiles that
hold an atom, and tiles that are empty. Following a ray assumes that every undecided tile beside it
is empty, and pushes the alternative, an atom there, on a stack.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple, TypeAlias

from vbios import Button, Record

from .rules.game import CATEGORIES, SECOND, Shot
from .rules.rays import CELLS, LASERS, PORT_AT, PORTS, Cell
from .ui.layout import Page, Spot, first_step
from .ui.state import UiState

_BIT = {cell: 1 << index for index, cell in enumerate(CELLS)}
_HEADINGS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # clockwise
_FIRST_ALLOWANCE = 2

Hypothesis: TypeAlias = tuple[int, int, int, int]
"""Atoms, empty tiles, the clue to explain next, and the atoms spent on that clue so far."""


class _Neighbours(NamedTuple):
    ahead: int
    left: int
    right: int
    onward: Cell


_NEIGHBOURS = {
    (x, y): [
        _Neighbours(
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
    """The most atoms that may be added to explain one clue. Simple explanations are tried first."""
    answer: list[Cell] = []

    def search(self, steps: int) -> None:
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

    def boards(self) -> Iterator[tuple[Cell, ...]]:
        """Every board that explains the clues."""
        self.allowance, self.stack = self.count, [(0, 0, 0, 0)]
        while self.stack:
            hypothesis = self.stack.pop()
            if hypothesis[2] < len(self.clues):
                self._follow(*hypothesis)
            else:
                found, unseen = _found_and_unseen(*hypothesis[:2])
                yield from (
                    (*found, *rest) for rest in combinations(unseen, self.count - len(found))
                )

    def _follow(self, atoms: int, empty: int, clue: int, spent: int) -> None:
        port, wanted = self.clues[clue]
        cell, heading = LASERS[port].cell, _HEADINGS.index(LASERS[port].heading)
        may_add = spent < self.allowance and atoms.bit_count() < self.count
        while True:
            ahead, left, right, onward = _NEIGHBOURS[cell][heading]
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
        found, unseen = _found_and_unseen(atoms, empty)
        if len(found) + len(unseen) >= self.count:
            self.answer, self.stack = (found + unseen)[: self.count], []


def _found_and_unseen(atoms: int, empty: int) -> tuple[list[Cell], list[Cell]]:
    found = [cell for cell in CELLS if _BIT[cell] & atoms]
    return found, [cell for cell in CELLS if not _BIT[cell] & (atoms | empty)]


def deduce(count: int, shots: list[Shot]) -> Deduction:
    return Deduction(count=count, clues=sorted(shots, key=_clue_order))


def _clue_order(shot: Shot) -> tuple[int, int]:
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


STEP_TICKS = 9
PRESS_TICKS = 28
PAGE_TICKS = SECOND
VERDICT_TICKS = 3 * SECOND
SEARCH_STEPS_A_TICK = 3
_NOTHING = Button(0)


class Autopilot(Record, tag="Autoplayer"):
    wait: int = 0
    games: int = 0
    deduction: Deduction | None = None

    def start_game(self, page: Page, ui: UiState) -> Button:
        """Gets from any other page into a game, taking the categories in turn."""
        self.deduction = None
        if self._waiting():
            return _NOTHING
        if page is Page.MENU:
            return self._go(page, ui, ("category", CATEGORIES[self.games % len(CATEGORIES)]))
        self.games += page is Page.NAME
        self.wait = PAGE_TICKS
        return Button.B if page is Page.HELP else Button.START

    def next_puzzle(self, ui: UiState) -> Button:
        self.deduction = None
        if self._waiting() or ui.now - ui.judged_at < VERDICT_TICKS:
            return _NOTHING
        self.wait = PAGE_TICKS
        return Button.START

    def solve(self, ui: UiState, count: int, shots: list[Shot], guess: list[Cell]) -> Button:
        """Rays cost only time, so it reads every port before it reasons."""
        if self.deduction:
            self.deduction.search(SEARCH_STEPS_A_TICK)
        if self._waiting():
            return _NOTHING
        read = {port for shot in shots for port in shot}
        if unread := [port for port in PORTS if port not in read]:
            self.deduction = None
            return self._go(Page.PLAY, ui, ("laser", unread[0]))
        self.deduction = self.deduction or deduce(count, shots)
        found = self.deduction.answer
        if not found:
            return _NOTHING
        to_lift = [cell for cell in guess if cell not in found]
        if to_press := to_lift or [cell for cell in found if cell not in guess]:
            return self._go(Page.PLAY, ui, ("tile", CELLS.index(to_press[0])))
        self.wait = PRESS_TICKS
        return Button.START

    def follow_lesson(self, ui: UiState, goal: Spot) -> Button:
        return _NOTHING if self._waiting() else self._go(Page.PLAY, ui, goal)

    def _waiting(self) -> bool:
        waiting, self.wait = self.wait > 0, max(self.wait - 1, 0)
        return waiting

    def _go(self, page: Page, ui: UiState, goal: Spot) -> Button:
        if ui.focus == goal:
            self.wait = PRESS_TICKS
            return Button.A
        self.wait = STEP_TICKS
        return first_step(page, ui.focus, goal)
