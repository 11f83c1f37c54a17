"""One level in play: modes, clocks, scores, and the moves.

A shot rises up a column, passes lettered atoms and stops under the lowest solid one.
"""

from collections.abc import Collection
from enum import Enum

from vbios.state import Random, Record

from .board import BOARD_SIZE, ROTATIONS, Level, column_of, mask_of, turned, views_of

SECOND = 60
TIME_LEVELS = range(4)
SECONDS_AN_ATOM = {1: 8, 2: 6, 3: 4}


class Variant(Enum):
    SOLITAIRE = "solitaire"
    TOURNAMENT = "tournament"
    FALLOUT = "fallout"


class Mode(Record, frozen=True):
    variant: Variant = Variant.SOLITAIRE
    time_level: int = 0
    """0 to 3. Level 0 of any variant plays as Solitaire, and Solitaire ignores its level."""

    def is_solitaire(self) -> bool:
        return self.variant is Variant.SOLITAIRE or self.time_level == 0

    def ticks_allowed(self, atoms: int) -> int | None:
        """For the whole molecule in Tournament, for each dock in Fallout; None with no limit."""
        if self.is_solitaire():
            return None
        ticks = SECONDS_AN_ATOM[self.time_level] * SECOND
        return ticks * atoms if self.variant is Variant.TOURNAMENT else ticks


POINTS_A_SECOND = 100
DISCOUNT_A_TIME_LEVEL = 5
CREDIT_AN_ATOM = 80


class Outcome(Enum):
    """What became of a shot."""

    DOCKED = "docked"
    SIDE_DOCKED = "side docked"
    WRONG_ATOM = "wrong atom"
    BLOCKED_COLUMN = "blocked column"
    EMPTY_COLUMN = "empty column"


PENALTIES = {
    Outcome.DOCKED: 0,
    Outcome.SIDE_DOCKED: 1000,
    Outcome.WRONG_ATOM: 300,
    Outcome.BLOCKED_COLUMN: 400,
    Outcome.EMPTY_COLUMN: 1000,
}
FALLOUT_PENALTY = 1000


def levelscore(atoms: int, time_level: int, seconds: int, penalty: int) -> int:
    """Rounded down. Less than 0.8 seconds an atom makes it negative."""
    rate = POINTS_A_SECOND - DISCOUNT_A_TIME_LEVEL * time_level
    return (rate * seconds - CREDIT_AN_ATOM * atoms + penalty) // atoms


def valency_iq(levelscores: Collection[int]) -> int | None:
    """The mean over the solved levels, rounded down; None before the first."""
    return sum(levelscores) // len(levelscores) if levelscores else None


class Status(Enum):
    PLAYING = "playing"
    SOLVED = "solved"
    OUT_OF_TIME = "out of time"


class Game(Record):
    level: Level
    mode: Mode
    rotation: int
    """Quarter turns clockwise, 0 to 3."""
    solid: list[int]
    """The starting atom, then the others in the order in which they docked."""
    supply: list[str]
    """The elements still to be fired. One that comes off the board joins the end."""
    status: Status = Status.PLAYING
    penalty: int = 0
    ticks: int = 0
    last_change: int = 0
    """The tick at which an atom last docked or came off, from which Fallout counts."""

    def element(self, atom: int) -> str:
        return self.level.atoms[atom][0]

    def cell(self, atom: int) -> tuple[int, int]:
        """Column and row on the board as it is turned now."""
        _, x, y = self.level.atoms[atom]
        return turned(x, y, self.rotation)

    def seconds(self) -> int:
        return self.ticks // SECOND

    def time_allowed(self) -> int | None:
        """The ticks that `ticks_left` counts down from; None with no limit."""
        return self.mode.ticks_allowed(len(self.level.atoms))

    def ticks_left(self) -> int | None:
        """Until a Tournament ends or the next atom falls out; None with no limit."""
        allowed = self.time_allowed()
        if allowed is None:
            return None
        since = self.last_change if self.mode.variant is Variant.FALLOUT else 0
        return since + allowed - self.ticks

    def score(self) -> int:
        """The levelscore if the game ended now. Only a solved game's counts."""
        time_level = 0 if self.mode.is_solitaire() else self.mode.time_level
        return levelscore(len(self.level.atoms), time_level, self.seconds(), self.penalty)


def new_game(level: Level, mode: Mode, random: Random, start: int | None = None) -> Game:
    """Draws the rotation, the order of the supply and, unless given, the starting atom."""
    if mode.time_level not in TIME_LEVELS:
        raise ValueError(f"a time level is 0 to {TIME_LEVELS[-1]}, not {mode.time_level}")
    if start is None:
        start = random.randrange(len(level.atoms))
    supply = [element for element, _, _ in level.atoms]
    del supply[start]
    random.shuffle(supply)
    return Game(level, mode, random.randrange(ROTATIONS), [start], supply)


def turn(game: Game, quarters: int = 1) -> None:
    """Turns the board clockwise."""
    if game.status is Status.PLAYING:
        game.rotation = (game.rotation + quarters) % ROTATIONS


def tick(game: Game) -> int | None:
    """Lets a sixtieth of a second pass, and returns the atom that fell out, if one did."""
    if game.status is not Status.PLAYING:
        return None
    game.ticks += 1
    if game.ticks_left() != 0:
        return None
    if game.mode.variant is Variant.TOURNAMENT:
        game.status = Status.OUT_OF_TIME
        return None
    game.last_change = game.ticks
    return take_back(game)


def take_back(game: Game) -> int | None:
    """Undoes the last dock at the price of a fallout, and returns its atom.

    The starting atom stays, at no cost, and the answer is then None.
    """
    if game.status is not Status.PLAYING or len(game.solid) == 1:
        return None
    atom = game.solid.pop()
    game.supply.append(game.element(atom))
    game.penalty += FALLOUT_PENALTY
    game.last_change = game.ticks
    return atom


def walled_in(game: Game) -> list[int]:
    """The lettered atoms to which no rotation gives a clear line."""
    solid = mask_of(game.solid)
    return [
        atom
        for atom, views in enumerate(zip(*views_of(game.level), strict=True))
        if not solid >> atom & 1 and all(view.below & solid for view in views)
    ]


class Shot(Record, frozen=True):
    element: str
    column: int
    outcome: Outcome
    stop_row: int
    """The row under the lowest solid atom: 0 if there is none, 9 if it is in the bottom row."""
    atom: int | None = None
    """The atom that became solid, or None if the shot went back to the supply."""
    dock_row: int | None = None
    """That atom's row, which is `stop_row` or lower on the board."""

    @property
    def penalty(self) -> int:
        return PENALTIES[self.outcome]


def aim(game: Game, column: int, element: str) -> Shot:
    """What such a shot would do, without firing it."""
    if not 0 <= column < BOARD_SIZE:
        raise ValueError(f"a column is 0 to {BOARD_SIZE - 1}, not {column}")
    solid, in_column = mask_of(game.solid), column_of(game.level, game.rotation, column)
    stop_row = max((view.row + 1 for atom, view in in_column if solid >> atom & 1), default=0)
    # Highest first. Only the highest can be bonded up to a solid atom, so it wins over side docks.
    dockable = [
        (atom, view)
        for atom, view in in_column
        if view.row >= stop_row and (view.bonded_up | view.bonded_sideways) & solid
    ]
    for atom, view in dockable:
        if game.element(atom) == element:
            outcome = Outcome.DOCKED if view.bonded_up & solid else Outcome.SIDE_DOCKED
            return Shot(element, column, outcome, stop_row, atom, view.row)
    if not in_column:
        return Shot(element, column, Outcome.EMPTY_COLUMN, stop_row)
    if stop_row > 0 and not dockable:
        return Shot(element, column, Outcome.BLOCKED_COLUMN, stop_row)
    return Shot(element, column, Outcome.WRONG_ATOM, stop_row)


def shoot(game: Game, column: int, slot: int) -> Shot | None:
    """Fires `game.supply[slot]`, which leaves the supply only if it docks. None after the end."""
    if game.status is not Status.PLAYING:
        return None
    shot = aim(game, column, game.supply[slot])
    game.penalty += shot.penalty
    if shot.atom is not None:
        del game.supply[slot]
        game.solid.append(shot.atom)
        game.last_change = game.ticks
        if not game.supply:
            game.status = Status.SOLVED
    return shot
