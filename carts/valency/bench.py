"""One level on the bench: turns the player's actions into moves, animations and sounds."""

from enum import Enum

from vbios import Effect, Record

from . import rules, sounds
from .rules import BOARD_SIZE, FALLOUT_PENALTY, SECOND, Game, Move, Shot, Status
from .show import QUARTER, Burst, Fall, Flight, Remark, Show
from .tray import Tray

WARNING_TICKS = 3 * SECOND


class Action(Enum):
    SCROLL_LEFT = "scroll left"
    SCROLL_RIGHT = "scroll right"
    FRAME_LEFT = "frame left"
    FRAME_RIGHT = "frame right"
    ROTATE = "rotate"
    DOCK = "dock"
    HINT = "hint"
    TAKE_BACK = "take back"


Order = Action | int
"""An action, or the column to put the frame in."""


class Bench(Record):
    """Its methods return the effects to play."""

    number: int
    game: Game
    tray: Tray = Tray()
    show: Show = Show()
    advice: Move | None = None
    hinted: bool = False
    walled_in: list[int] = []
    streak: int = 0
    """Clean docks in a row."""
    ticks_over: int = 0
    """Since the level ended and its last shot arrived."""

    @property
    def playing(self) -> bool:
        return self.game.status is Status.PLAYING

    def allows(self, action: Action) -> bool:
        if action is Action.HINT:
            return self.playing and self.game.mode.is_solitaire()
        if action is Action.TAKE_BACK:
            return self.playing and len(self.game.solid) > 1
        return self.playing

    def obey(self, order: Order) -> list[Effect]:
        if isinstance(order, int):
            return self._frame(order) if self.playing else []
        if not self.allows(order):
            return []
        match order:
            case Action.SCROLL_LEFT | Action.SCROLL_RIGHT:
                self.tray.scroll(1 if order is Action.SCROLL_RIGHT else -1, len(self.game.supply))
                return [sounds.SCROLL]
            case Action.FRAME_LEFT | Action.FRAME_RIGHT:
                return self._frame(self.tray.column + (1 if order is Action.FRAME_RIGHT else -1))
            case Action.ROTATE:
                return self._rotate()
            case Action.DOCK:
                return self._dock()
            case Action.HINT:
                return self._hint()
            case Action.TAKE_BACK:
                return self._come_off(rules.take_back(self.game), Remark.TAKEN_BACK)

    def tick(self) -> list[Effect]:
        self.tray.settle()
        effects = [self._arrive(shot) for shot in self.show.advance()]
        if self.playing:
            effects += self._come_off(rules.tick(self.game), Remark.FELL_OUT)
            left = self.game.ticks_left()
            if left and left <= WARNING_TICKS and left % SECOND == 0:
                effects.append(sounds.TICK)
        elif not self.show.flights:
            if self.ticks_over == 0:
                effects.append(sounds.TIME_UP if self.game.supply else sounds.SOLVED)
            self.ticks_over += 1
        return effects

    def check(self) -> None:
        game = self.game
        missing = [game.element(n) for n in range(len(game.level.atoms)) if n not in game.solid]
        assert sorted(missing) == sorted(game.supply)
        assert (game.status is Status.SOLVED) == (not missing)
        assert 0 <= self.tray.column < BOARD_SIZE
        assert 0 <= self.tray.slot < max(1, len(missing))

    def _frame(self, column: int) -> list[Effect]:
        if not 0 <= column < BOARD_SIZE:
            return []
        self.tray.frame(column, len(self.game.supply))
        return [sounds.FRAME]

    def _rotate(self) -> list[Effect]:
        # A shot cannot chase a turning board, so it arrives now.
        effects = [self._arrive(flight.shot) for flight in self.show.flights]
        self.show.flights = []
        self.show.bursts = [burst for burst in self.show.bursts if burst.penalty]
        self.show.swing += QUARTER
        rules.turn(self.game)
        return [*effects, sounds.TURN]

    def _dock(self) -> list[Effect]:
        shot = rules.shoot(self.game, self.tray.column, self.tray.slot)
        assert shot
        self.show.flights.append(Flight(shot))
        self.show.swing = 0
        if shot.atom is None:
            return [sounds.LAUNCH]
        self.tray.close_up(len(self.game.supply))
        self._take_stock()
        return [sounds.WALLED_IN if self.walled_in else sounds.LAUNCH]

    def _arrive(self, shot: Shot) -> Effect:
        row = end_row(shot)
        self.show.bursts.append(Burst(shot.column, row, shot.penalty))
        self.show.say(Remark(shot.outcome.value))
        if shot.atom is None:
            self.show.falls.append(Fall(shot.element, shot.column, row))
        self.streak = 0 if shot.penalty else self.streak + 1
        return sounds.DOCKS[(self.streak - 1) % len(sounds.DOCKS)] if self.streak else sounds.BELL

    def _hint(self) -> list[Effect]:
        self.advice, self.hinted = rules.hint(self.game), True
        self.show.say(Remark.NONE if self.advice else Remark.DEAD_END)
        return [sounds.HINT]

    def _come_off(self, atom: int | None, remark: Remark) -> list[Effect]:
        if atom is None:
            return []
        show, cell = self.show, self.game.cell(atom)
        show.flights = [flight for flight in show.flights if flight.shot.atom != atom]
        show.falls.append(Fall(self.game.element(atom), *cell))
        show.bursts.append(Burst(*cell, FALLOUT_PENALTY))
        show.say(remark)
        self.streak = 0
        self._take_stock()
        return [sounds.FALL, sounds.BELL]

    def _take_stock(self) -> None:
        self.advice, self.walled_in = None, rules.walled_in(self.game)


def end_row(shot: Shot) -> int:
    """Where a shot docks or turns back."""
    return shot.stop_row if shot.dock_row is None else shot.dock_row
