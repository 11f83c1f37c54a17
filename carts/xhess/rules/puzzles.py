"""Puzzles, in which green takes blue's last crown within so many moves, and their exact search."""

from typing import NamedTuple

from vbios.state import Record

from .board import BLUE, GREEN, SQUARES, Kind, Piece, Point, board_of, count_kings, kings_in
from .game import Game, game_from
from .groups import capture_money, targets
from .moves import Move, Position, after, moves_in, taken_by
from .notation import read_move, read_point

_KINDS = {kind[0]: kind for kind in Kind}


class Puzzle(NamedTuple):
    moves: int
    theme: str
    money: int
    key: Move
    """A first move that wins. It is stored, as finding it would take many ticks."""
    pieces: dict[Point, Piece]

    def start(self) -> Game:
        return game_from(Position(board_of(self.pieces), {BLUE: 0, GREEN: self.money}, GREEN))


def read_puzzles(text: str) -> tuple[Puzzle, ...]:
    return tuple(_read_puzzle(line) for line in text.splitlines() if not line.startswith("#"))


def _read_puzzle(line: str) -> Puzzle:
    moves, theme, money, key, placed = line.split("|")
    pieces = {
        read_point(word[1:], SQUARES): (BLUE if word[0] < "a" else GREEN, _KINDS[word[0].lower()])
        for word in placed.split()
    }
    return Puzzle(int(moves), theme.strip(), int(money), read_move(key), pieces)


def winning_move(position: Position, moves: int) -> Move | None:
    """One by which green wins within so many moves against every defence."""
    return next((move for move in moves_in(position) if wins(position, move, moves)), None)


def wins(position: Position, move: Move, moves: int) -> bool:
    position = after(position, move)
    if not count_kings(position.board, GREEN):
        return False
    if not count_kings(position.board, BLUE):
        return True
    if moves == 1 or not next(moves_in(position), None):
        return False
    return all(_loses(after(position, reply), moves - 1) for reply in moves_in(position))


def _loses(position: Position, moves: int) -> bool:
    """Whether blue, having moved, is beaten within so many of green's moves."""
    board = position.board
    own, crowns = count_kings(board, GREEN), count_kings(board, BLUE)
    if not (own and crowns):
        return bool(own)
    at_once = any(
        kings_in(board[target], BLUE) == crowns and kings_in(board[target], GREEN) < own
        for source, group in enumerate(board)
        if group
        for target in targets(board, source, GREEN)
    )
    return at_once or (moves > 1 and winning_move(position, moves) is not None)


class Defence(Record):
    """Blue's search for the reply that holds out longest, which tries one reply a tick."""

    tried: int = 0
    best: int = 0
    longest: int = 0

    def think(self, position: Position, moves: int) -> Move | None:
        """`moves` is how many green has left. Returns the reply once it is chosen."""
        replies = sorted(
            moves_in(position), key=lambda move: -capture_money(taken_by(position, move), BLUE)
        )
        reached = after(position, replies[self.tried])
        lasts = next((n for n in range(1, moves + 1) if _loses(reached, n)), moves + 1)
        if lasts > self.longest:
            self.best, self.longest = self.tried, lasts
        self.tried += 1
        return replies[self.best] if lasts > moves or self.tried == len(replies) else None
