"""The computer player. It works the pad at a human pace, and never sees the hidden atoms."""

from vbios import Button, Record

from .deduction import Deduction, deduce
from .desk import Desk
from .layout import Page, Spot, first_step
from .rules import CATEGORIES, CELLS, PORTS, SECOND, Cell, Shot

STEP_TICKS = 9
PRESS_TICKS = 28
PAGE_TICKS = SECOND
VERDICT_TICKS = 3 * SECOND
THOUGHTS_A_TICK = 3
_NOTHING = Button(0)


class Autoplayer(Record):
    wait: int = 0
    games: int = 0
    deduction: Deduction | None = None

    def browse(self, page: Page, desk: Desk) -> Button:
        """Gets from any other page into a game, taking the categories in turn."""
        self.deduction = None
        if self._resting():
            return _NOTHING
        if page is Page.MENU:
            return self._go(page, desk, ("category", CATEGORIES[self.games % len(CATEGORIES)]))
        self.games += page is Page.SIGN
        self.wait = PAGE_TICKS
        return Button.B if page is Page.HELP else Button.START

    def go_on(self, desk: Desk) -> Button:
        self.deduction = None
        if self._resting() or desk.now - desk.judged_at < VERDICT_TICKS:
            return _NOTHING
        self.wait = PAGE_TICKS
        return Button.START

    def solve(self, desk: Desk, count: int, shots: list[Shot], guess: list[Cell]) -> Button:
        """Rays cost only time, so it reads every port before it reasons."""
        if self.deduction:
            self.deduction.think(THOUGHTS_A_TICK)
        if self._resting():
            return _NOTHING
        read = {port for shot in shots for port in shot}
        if unread := [port for port in PORTS if port not in read]:
            self.deduction = None
            return self._go(Page.PLAY, desk, ("laser", unread[0]))
        self.deduction = self.deduction or deduce(count, shots)
        found = self.deduction.answer
        if not found:
            return _NOTHING
        to_lift = [cell for cell in guess if cell not in found]
        if to_press := to_lift or [cell for cell in found if cell not in guess]:
            return self._go(Page.PLAY, desk, ("tile", CELLS.index(to_press[0])))
        self.wait = PRESS_TICKS
        return Button.START

    def _resting(self) -> bool:
        resting, self.wait = self.wait > 0, max(self.wait - 1, 0)
        return resting

    def _go(self, page: Page, desk: Desk, goal: Spot) -> Button:
        if desk.focus == goal:
            self.wait = PRESS_TICKS
            return Button.A
        self.wait = STEP_TICKS
        return first_step(page, desk.focus, goal)
