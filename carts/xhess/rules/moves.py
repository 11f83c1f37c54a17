"""The three things a player can do in a turn: which are legal, and the position they lead to."""

from collections.abc import Iterator
from enum import Enum

from vbios.state import Record

from .board import (
    ALL_AREAS,
    ALL_SQUARES,
    AREAS,
    BLUE,
    EMPTY,
    GROUP_MOVE_INCOME,
    PRICES,
    SQUARES,
    Board,
    Kind,
    Piece,
    Point,
    distance,
    half_of,
    index_of,
    members,
    on_board,
    other,
    piece_at,
    pieces_of,
    put,
)
from .groups import (
    DIAGONAL,
    STRAIGHT,
    Power,
    area_moves,
    capture_money,
    may_select,
    powers,
    targets,
)


class SingleMove(Record, frozen=True):
    """Between squares."""

    source: Point
    target: Point


class GroupMove(Record, frozen=True):
    """Between areas."""

    source: Point
    target: Point


class Purchase(Record, frozen=True):
    kind: Kind
    target: Point


Move = SingleMove | GroupMove | Purchase


class Position(Record):
    board: Board
    money: dict[int, int]
    """By player."""
    player: int = BLUE
    """Whose turn it is."""


class Refusal(Enum):
    GAME_OVER = "the game is over"
    OFF_BOARD = "that is off the board"
    NOT_YOURS = "the player has no piece there"
    NOT_ADJACENT = "a single piece moves one square"
    OCCUPIED = "that square is occupied"
    MINORITY = "the player does not own half of a group there"
    POWERLESS = "those pieces make no chess piece"
    OUT_OF_REACH = "the group cannot reach that area"
    NOT_FOR_SALE = "a King cannot be bought"
    TOO_EXPENSIVE = "the player has too little money"
    WRONG_HALF = "a bought piece goes in the player's own half"


def single_targets(position: Position, square: Point) -> list[Point]:
    """The squares to which the player may move the piece on `square`."""
    piece = piece_at(position.board, square) if on_board(square, SQUARES) else None
    if piece is None or piece[0] != position.player:
        return []
    around = ((square[0] + dx, square[1] + dy) for dx, dy in STRAIGHT + DIAGONAL)
    return [to for to in around if on_board(to, SQUARES) and not piece_at(position.board, to)]


def affordable(position: Position) -> list[Kind]:
    return [kind for kind, price in PRICES.items() if price <= position.money[position.player]]


def purchase_targets(position: Position, kind: Kind) -> list[Point]:
    """The squares on which the player may put a new piece of that kind."""
    if kind not in affordable(position):
        return []
    home = (square for square in ALL_SQUARES if half_of(square) == position.player)
    return [square for square in home if not piece_at(position.board, square)]


def moves_in(position: Position) -> Iterator[Move]:
    for source, target in area_moves(position.board, position.player):
        yield GroupMove(source, target)
    for source in pieces_of(position.board):
        for target in single_targets(position, source):
            yield SingleMove(source, target)
    for kind in PRICES:
        for target in purchase_targets(position, kind):
            yield Purchase(kind, target)


def fault(position: Position, move: Move) -> Refusal | None:
    """Why the move is not among `moves_in(position)`, or None if it is."""
    if isinstance(move, GroupMove):
        return _group_fault(position, move)
    if not on_board(move.target, SQUARES):
        return Refusal.OFF_BOARD
    if isinstance(move, SingleMove):
        refusal = _single_fault(position, move)
    else:
        refusal = _purchase_fault(position, move)
    return refusal or (Refusal.OCCUPIED if piece_at(position.board, move.target) else None)


def taken_by(position: Position, move: Move) -> int:
    """The group that a legal move takes, or EMPTY."""
    return position.board[index_of(move.target)] if isinstance(move, GroupMove) else EMPTY


def earnings(move: Move, taken: int, player: int) -> int:
    """The change in the mover's money."""
    if isinstance(move, GroupMove):
        return GROUP_MOVE_INCOME + capture_money(taken, player)
    return -PRICES[move.kind] if isinstance(move, Purchase) else 0


def after(position: Position, move: Move) -> Position:
    """The position to which a legal move leads."""
    board, money, player = position.board.copy(), position.money.copy(), position.player
    money[player] += earnings(move, taken_by(position, move), player)
    if isinstance(move, Purchase):
        put(board, move.target, (player, move.kind))
    elif isinstance(move, SingleMove):
        put(board, move.target, piece_at(board, move.source))
        put(board, move.source, None)
    else:
        source, target = index_of(move.source), index_of(move.target)
        board[source], board[target] = EMPTY, board[source]
    return Position(board, money, other(player))


def before(position: Position, move: Move, taken: int) -> Position:
    """The reverse of `after`, given what the move took."""
    board, money, player = position.board.copy(), position.money.copy(), other(position.player)
    money[player] -= earnings(move, taken, player)
    if isinstance(move, GroupMove):
        source, target = index_of(move.source), index_of(move.target)
        board[source], board[target] = board[target], taken
    else:
        if isinstance(move, SingleMove):
            put(board, move.source, piece_at(board, move.target))
        put(board, move.target, None)
    return Position(board, money, player)


def _single_fault(position: Position, move: SingleMove) -> Refusal | None:
    if not on_board(move.source, SQUARES):
        return Refusal.OFF_BOARD
    piece = piece_at(position.board, move.source)
    if piece is None or piece[0] != position.player:
        return Refusal.NOT_YOURS
    return None if distance(move.source, move.target) == 1 else Refusal.NOT_ADJACENT


def _group_fault(position: Position, move: GroupMove) -> Refusal | None:
    if not (on_board(move.source, AREAS) and on_board(move.target, AREAS)):
        return Refusal.OFF_BOARD
    board, source = position.board, index_of(move.source)
    if not may_select(board[source], position.player):
        return Refusal.MINORITY
    if not powers(board[source]):
        return Refusal.POWERLESS
    if index_of(move.target) not in targets(board, source, position.player):
        return Refusal.OUT_OF_REACH
    return None


def _purchase_fault(position: Position, move: Purchase) -> Refusal | None:
    if move.kind not in PRICES:
        return Refusal.NOT_FOR_SALE
    if move.kind not in affordable(position):
        return Refusal.TOO_EXPENSIVE
    return None if half_of(move.target) == position.player else Refusal.WRONG_HALF


class GroupReport(Record):
    pieces: tuple[Piece, ...]
    powers: tuple[Power, ...]
    selectable: bool
    """By the player whose turn it is."""
    targets: list[Point]
    """The areas to which that player may move it."""


def describe_group(position: Position, area: Point) -> GroupReport:
    if not on_board(area, AREAS):
        raise ValueError(f"{area} is not one of the {AREAS}x{AREAS} areas")
    board, source, player = position.board, index_of(area), position.player
    group = board[source]
    reached = [ALL_AREAS[target] for target in targets(board, source, player)]
    return GroupReport(members(group), powers(group), may_select(group, player), reached)
