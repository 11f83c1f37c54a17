"""The level being played: turns the player's actions into moves, animations and sounds.

The rules act at once, and the animations follow.
"""

from enum import Enum

from vbios import Effect, Record, field

from .. import sound
from ..controls import Action, Command
from ..rules.board import BOARD_SIZE, ROTATIONS
from ..rules.game import (
    FALLOUT_PENALTY,
    SECOND,
    Game,
    Shot,
    Status,
    shoot,
    take_back,
    tick,
    turn,
    walled_in,
)
from ..rules.solver import Move, hint

FLIGHT_TICKS = 8
RETURN_TICKS = 12
BURST_TICKS = 36
REMARK_TICKS = 150
QUARTER = 90


class Remark(Enum):
    """What the professor has to say. The first five share their values with `Outcome`."""

    DOCKED = "docked"
    SIDE_DOCKED = "side docked"
    WRONG_ATOM = "wrong atom"
    BLOCKED_COLUMN = "blocked column"
    EMPTY_COLUMN = "empty column"
    FELL_OUT = "fell out"
    TAKEN_BACK = "taken back"
    DEAD_END = "dead end"
    NONE = "none"


class Flight(Record):
    shot: Shot
    age: int = 0


class Fall(Record):
    """An atom on its way back to the window."""

    element: str
    column: int
    row: int
    age: int = 0


class Burst(Record):
    """Sparks in a cell, or a penalty that floats up from it."""

    column: int
    row: int
    penalty: int
    age: int = 0


class Animations(Record, tag="Show"):
    flights: list[Flight] = []
    falls: list[Fall] = []
    bursts: list[Burst] = []
    swing: int = 0
    """The degrees that the board has still to turn."""
    remark: Remark = Remark.NONE
    remark_age: int = 0

    def say(self, remark: Remark) -> None:
        self.remark, self.remark_age = remark, 0

    def advance(self) -> list[Shot]:
        """Moves everything on by a tick, and returns the shots that arrive."""
        moving: list[Flight | Fall | Burst] = [*self.flights, *self.falls, *self.bursts]
        for each in moving:
            each.age += 1
        arrived = [flight.shot for flight in self.flights if flight.age >= FLIGHT_TICKS]
        self.flights = [flight for flight in self.flights if flight.age < FLIGHT_TICKS]
        self.falls = [fall for fall in self.falls if fall.age < RETURN_TICKS]
        self.bursts = [burst for burst in self.bursts if burst.age < BURST_TICKS]
        self.swing = max(0, self.swing * 4 // 5 - 2)
        self.remark_age += 1
        if self.remark_age >= REMARK_TICKS:
            self.say(Remark.NONE)
        return arrived


STEP = 16
"""A cell, in the sixteenths that sliding is measured in."""


class AtomPicker(Record, tag="Tray"):
    """The ring of atoms still to be fired, of which one is always framed. `count` is its size."""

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

    def move_frame(self, column: int, count: int) -> None:
        """Moves the frame. Over the gap, it pulls the nearest atom along."""
        distances = sorted(range(-BOARD_SIZE, BOARD_SIZE), key=abs)
        for distance in distances:
            if (slot := self.slot_at(column + distance, count)) is not None:
                self.column, self.slot, self.slide = column, slot, distance * STEP
                return

    def close_gap(self, count: int) -> None:
        """After the framed atom has left: its right-hand neighbour takes its place."""
        self.slide = STEP
        if self.slot >= count:
            whole_ring = count >= BOARD_SIZE
            self.slot, self.slide = (0, STEP) if whole_ring else (max(0, count - 1), -STEP)

    def ease(self) -> None:
        eased = abs(self.slide) * 5 // 8
        self.slide = eased if self.slide > 0 else -eased


WARNING_TICKS = 3 * SECOND
_LESSONS = ((0, 4), (1, 4), (2, 2))
"""For each guided level, the turns that it needs and the column in which the frame starts."""


class LevelPlay(Record, tag="Bench"):
    """Its methods return the effects to play."""

    number: int
    game: Game
    picker: AtomPicker = field(default=AtomPicker(), name="tray")
    animations: Animations = field(default=Animations(), name="show")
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

    @property
    def guided(self) -> bool:
        return self.number < len(_LESSONS) and self.game.mode.is_solitaire()

    def set_up_lesson(self) -> None:
        """A guided level needs one more control than the last. Its advice is no hint."""
        if self.guided and (move := hint(self.game)):
            turns, self.picker.column = _LESSONS[self.number]
            self.advice, self.game.rotation = move, (move.rotation - turns) % ROTATIONS

    def allows(self, action: Action) -> bool:
        if action is Action.HINT:
            return self.playing and self.game.mode.is_solitaire()
        if action is Action.TAKE_BACK:
            return self.playing and len(self.game.solid) > 1
        return self.playing

    def apply(self, command: Command) -> list[Effect]:
        if isinstance(command, int):
            return self._move_frame(command) if self.playing else []
        if not self.allows(command):
            return []
        match command:
            case Action.SCROLL_LEFT | Action.SCROLL_RIGHT:
                self.picker.scroll(
                    1 if command is Action.SCROLL_RIGHT else -1, len(self.game.supply)
                )
                return [sound.SCROLL]
            case Action.FRAME_LEFT | Action.FRAME_RIGHT:
                return self._move_frame(
                    self.picker.column + (1 if command is Action.FRAME_RIGHT else -1)
                )
            case Action.ROTATE:
                return self._rotate()
            case Action.DOCK:
                return self._dock()
            case Action.HINT:
                return self._hint()
            case Action.TAKE_BACK:
                return self._atom_removed(take_back(self.game), Remark.TAKEN_BACK)

    def tick(self) -> list[Effect]:
        self.picker.ease()
        effects = [self._arrive(shot) for shot in self.animations.advance()]
        if self.playing:
            effects += self._atom_removed(tick(self.game), Remark.FELL_OUT)
            left = self.game.ticks_left()
            if left and left <= WARNING_TICKS and left % SECOND == 0:
                effects.append(sound.TICK)
        elif not self.animations.flights:
            if self.ticks_over == 0:
                effects.append(sound.TIME_UP if self.game.supply else sound.SOLVED)
            self.ticks_over += 1
        return effects

    def check(self) -> None:
        game = self.game
        missing = [game.element(n) for n in range(len(game.level.atoms)) if n not in game.solid]
        assert sorted(missing) == sorted(game.supply)
        assert (game.status is Status.SOLVED) == (not missing)
        assert 0 <= self.picker.column < BOARD_SIZE
        assert 0 <= self.picker.slot < max(1, len(missing))

    def _move_frame(self, column: int) -> list[Effect]:
        if not 0 <= column < BOARD_SIZE:
            return []
        self.picker.move_frame(column, len(self.game.supply))
        return [sound.FRAME]

    def _rotate(self) -> list[Effect]:
        # Shots in flight arrive now, before their targets move.
        effects = [self._arrive(flight.shot) for flight in self.animations.flights]
        self.animations.flights = []
        self.animations.bursts = [burst for burst in self.animations.bursts if burst.penalty]
        self.animations.swing += QUARTER
        turn(self.game)
        return [*effects, sound.TURN]

    def _dock(self) -> list[Effect]:
        shot = shoot(self.game, self.picker.column, self.picker.slot)
        assert shot
        self.animations.flights.append(Flight(shot))
        self.animations.swing = 0
        if shot.atom is None:
            return [sound.LAUNCH]
        self.picker.close_gap(len(self.game.supply))
        self._after_change()
        return [sound.WALLED_IN if self.walled_in else sound.LAUNCH]

    def _arrive(self, shot: Shot) -> Effect:
        row = end_row(shot)
        self.animations.bursts.append(Burst(shot.column, row, shot.penalty))
        self.animations.say(Remark(shot.outcome.value))
        if shot.atom is None:
            self.animations.falls.append(Fall(shot.element, shot.column, row))
        self.streak = 0 if shot.penalty else self.streak + 1
        return sound.DOCKS[(self.streak - 1) % len(sound.DOCKS)] if self.streak else sound.BELL

    def _hint(self) -> list[Effect]:
        self.advice, self.hinted = hint(self.game), True
        self.animations.say(Remark.NONE if self.advice else Remark.DEAD_END)
        return [sound.HINT]

    def _atom_removed(self, atom: int | None, remark: Remark) -> list[Effect]:
        if atom is None:
            return []
        animations, cell = self.animations, self.game.cell(atom)
        animations.flights = [flight for flight in animations.flights if flight.shot.atom != atom]
        animations.falls.append(Fall(self.game.element(atom), *cell))
        animations.bursts.append(Burst(*cell, FALLOUT_PENALTY))
        animations.say(remark)
        self.streak = 0
        self._after_change()
        return [sound.FALL, sound.BELL]

    def _after_change(self) -> None:
        self.advice, self.walled_in = None, walled_in(self.game)


def end_row(shot: Shot) -> int:
    """Where a shot docks or turns back."""
    return shot.stop_row if shot.dock_row is None else shot.dock_row
