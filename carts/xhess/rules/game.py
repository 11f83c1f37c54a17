"""One game: its move list, undo and redo, and how it ends."""

from copy import copy
from enum import Enum
from hashlib import blake2b
from struct import pack

from vbios.state import Record

from .board import BLUE, GREEN, PLAYERS, count_kings, starting_board
from .moves import Move, Position, Refusal, after, before, fault, moves_in, taken_by

MAX_STARTING_MONEY = 9999
REPETITIONS_TO_DRAW = 3
QUIET_TURNS_TO_DRAW = 100 * len(PLAYERS)
_FINGERPRINT_BYTES = 7  # The most that fits a signed 64-bit field.


class Status(Enum):
    PLAYING = "playing"
    BLUE_WON = "blue won"
    GREEN_WON = "green won"
    NO_KINGS = "drawn: no Kings left"
    NO_MOVE = "drawn: no legal move"
    REPETITION = "drawn: the same position three times"
    NOTHING_TAKEN = "drawn: 100 turns each with nothing taken"


class IllegalMoveError(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.value)
        self.refusal = refusal


class Turn(Record):
    move: Move
    taken: int
    """The group that it took, or EMPTY."""
    quiet: int
    """Turns in a row with nothing taken, this one included."""


class Game(Record):
    position: Position
    starting_money: int
    seen: dict[int, int]
    """How often each position has stood on the board, by its fingerprint."""
    turns: list[Turn] = []
    undone: list[Move] = []
    """The moves that `redo` plays, the next one last."""
    status: Status = Status.PLAYING

    def winner(self) -> int | None:
        return {Status.BLUE_WON: BLUE, Status.GREEN_WON: GREEN}.get(self.status)

    def quiet_turns(self) -> int:
        return self.turns[-1].quiet if self.turns else 0

    def times_seen(self, position: Position) -> int:
        return self.seen.get(_fingerprint(position), 0)


def new_game(starting_money: int = 0) -> Game:
    if not 0 <= starting_money <= MAX_STARTING_MONEY:
        raise ValueError(f"starting money is 0 to {MAX_STARTING_MONEY}, not {starting_money}")
    return game_from(Position(starting_board(), dict.fromkeys(PLAYERS, starting_money)))


def game_from(position: Position) -> Game:
    """A game that starts from any position, such as a lesson's."""
    game = Game(position, position.money[BLUE], {_fingerprint(position): 1})
    game.status = _status_of(game)
    return game


def legal_moves(game: Game) -> list[Move]:
    return list(moves_in(game.position)) if game.status is Status.PLAYING else []


def refusal(game: Game, move: Move) -> Refusal | None:
    """Why `play` would refuse the move, or None if it is legal."""
    return fault(game.position, move) if game.status is Status.PLAYING else Refusal.GAME_OVER


def play(game: Game, move: Move) -> None:
    """Makes a move and forgets what was undone. An illegal move raises and changes nothing."""
    if reason := refusal(game, move):
        raise IllegalMoveError(reason)
    game.undone.clear()
    _advance(game, move)


def undo(game: Game) -> Move | None:
    """Takes back the last move and returns it, if there is one."""
    if not game.turns:
        return None
    turn, fingerprint = game.turns.pop(), _fingerprint(game.position)
    game.seen[fingerprint] -= 1
    if not game.seen[fingerprint]:
        del game.seen[fingerprint]
    game.position = before(game.position, turn.move, turn.taken)
    game.status = Status.PLAYING
    game.undone.append(turn.move)
    return turn.move


def redo(game: Game) -> Move | None:
    """Plays the move last undone and returns it, if there is one."""
    if not game.undone:
        return None
    move = game.undone.pop()
    _advance(game, move)
    return move


def _advance(game: Game, move: Move) -> None:
    taken = taken_by(game.position, move)
    # Moves are copied, since state may not share an object with the caller's.
    game.turns.append(Turn(copy(move), taken, 0 if taken else game.quiet_turns() + 1))
    game.position = after(game.position, move)
    game.seen[_fingerprint(game.position)] = game.times_seen(game.position) + 1
    game.status = _status_of(game)


def _status_of(game: Game) -> Status:
    blue, green = (count_kings(game.position.board, player) for player in PLAYERS)
    if not blue:
        return Status.GREEN_WON if green else Status.NO_KINGS
    if not green:
        return Status.BLUE_WON
    if game.times_seen(game.position) >= REPETITIONS_TO_DRAW:
        return Status.REPETITION
    if game.quiet_turns() >= QUIET_TURNS_TO_DRAW:
        return Status.NOTHING_TAKEN
    return Status.PLAYING if next(moves_in(game.position), None) else Status.NO_MOVE


def _fingerprint(position: Position) -> int:
    """Of the board and the player, not the money. Whole boards would swell every snapshot."""
    packed = pack(f"<B{len(position.board)}H", position.player, *position.board)
    return int.from_bytes(blake2b(packed, digest_size=_FINGERPRINT_BYTES).digest())
