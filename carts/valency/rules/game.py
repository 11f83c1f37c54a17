"""One level in play: its state, its clocks, turning, and atoms that come off again."""

from enum import Enum

from vbios.state import Random, Record

from .board import ROTATIONS, mask_of, turned, views_of
from .level import Level
from .modes import SECOND, TIME_LEVELS, Mode, Variant
from .scoring import FALLOUT_PENALTY, levelscore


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
