"""The players, the pieces with their prices, and the board: 16x16 squares, kept as 8x8 areas.

An area's four squares are packed into one integer, a *group*, and 0 is an empty area. Moving a
group is then one assignment, and whatever depends only on its pieces can be cached.
"""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache

BLUE, GREEN = PLAYERS = (1, 2)
"""Blue starts at the top and moves first."""


class Kind(StrEnum):
    BASIC = "basic"
    ORTHO = "ortho"
    DIAGO = "diago"
    JUMPR = "jumpr"
    KING = "king"


Piece = tuple[int, Kind]
"""Its owner and its kind."""

PRICES = {Kind.BASIC: 20, Kind.ORTHO: 25, Kind.DIAGO: 25, Kind.JUMPR: 30}
REWARDS = {Kind.BASIC: 6, Kind.ORTHO: 8, Kind.DIAGO: 8, Kind.JUMPR: 10, Kind.KING: 20}
FINES = {Kind.BASIC: 3, Kind.ORTHO: 4, Kind.DIAGO: 4, Kind.JUMPR: 5, Kind.KING: 10}
"""For taking a piece of one's own."""
GROUP_MOVE_INCOME = 1


def other(player: int) -> int:
    return BLUE + GREEN - player


AREAS, AREA_SIZE = 8, 2
SQUARES = AREAS * AREA_SIZE
EMPTY = 0

Point = tuple[int, int]
"""The x and y of a square or an area, from the top left."""
Board = list[int]
"""The group in each area, row by row."""

ALL_AREAS = tuple((x, y) for y in range(AREAS) for x in range(AREAS))
ALL_SQUARES = tuple((x, y) for y in range(SQUARES) for x in range(SQUARES))

_PIECES: tuple[Piece | None, ...] = (None, *((owner, kind) for owner in PLAYERS for kind in Kind))
_CODES = {piece: code for code, piece in enumerate(_PIECES)}
_BITS = 4
_MASK = (1 << _BITS) - 1

_PAWN = (Kind.BASIC, Kind.BASIC)
_ROOK, _KNIGHT, _BISHOP = (Kind.ORTHO,), (Kind.JUMPR, Kind.JUMPR), (Kind.DIAGO,)
_QUEEN, _KING = (Kind.ORTHO, Kind.DIAGO), (Kind.KING, Kind.KING)
_BACK_RANK = (_ROOK, _KNIGHT, _BISHOP, _QUEEN, _KING, _BISHOP, _KNIGHT, _ROOK)


def on_board(point: Point, size: int) -> bool:
    return 0 <= point[0] < size and 0 <= point[1] < size


def distance(one: Point, another: Point) -> int:
    """In the steps of a chess king."""
    return max(abs(one[0] - another[0]), abs(one[1] - another[1]))


def area_of(square: Point) -> Point:
    return square[0] // AREA_SIZE, square[1] // AREA_SIZE


def squares_of(area: Point) -> list[Point]:
    left, top = area[0] * AREA_SIZE, area[1] * AREA_SIZE
    return [(left + x, top + y) for y in range(AREA_SIZE) for x in range(AREA_SIZE)]


def index_of(area: Point) -> int:
    return area[1] * AREAS + area[0]


def half_of(square: Point) -> int:
    """The player who may put a bought piece there."""
    return BLUE if square[1] < SQUARES // 2 else GREEN


def _locate(square: Point) -> tuple[int, int]:
    """The index of a square's area, and the square's lowest bit in the group."""
    x, y = square
    corner = y % AREA_SIZE * AREA_SIZE + x % AREA_SIZE
    return y // AREA_SIZE * AREAS + x // AREA_SIZE, corner * _BITS


def piece_at(board: Board, square: Point) -> Piece | None:
    index, shift = _locate(square)
    return _PIECES[board[index] >> shift & _MASK]


def put(board: Board, square: Point, piece: Piece | None) -> None:
    index, shift = _locate(square)
    board[index] = board[index] & ~(_MASK << shift) | _CODES[piece] << shift


@cache
def members(group: int) -> tuple[Piece, ...]:
    corners = (_PIECES[group >> corner * _BITS & _MASK] for corner in range(AREA_SIZE**2))
    return tuple(piece for piece in corners if piece)


def count_kings(board: Board, player: int) -> int:
    return sum([kings_in(group, player) for group in board if group])


@cache
def kings_in(group: int, player: int) -> int:
    return members(group).count((player, Kind.KING))


def pieces_of(board: Board) -> dict[Point, Piece]:
    return {
        (x * AREA_SIZE + right, y * AREA_SIZE + down): piece
        for (x, y), group in zip(ALL_AREAS, board, strict=True)
        if group
        for (right, down), piece in _placed(group)
    }


@cache
def _placed(group: int) -> tuple[tuple[Point, Piece], ...]:
    """Each piece with its square, were the group in the first area."""
    return tuple((at, piece) for at in squares_of((0, 0)) if (piece := piece_at([group], at)))


def board_of(pieces: Mapping[Point, tuple[int, str]]) -> Board:
    board = [EMPTY] * len(ALL_AREAS)
    for square, (owner, kind) in pieces.items():
        if not on_board(square, SQUARES):
            raise ValueError(f"{square} is not on the {SQUARES}x{SQUARES} board")
        if owner not in PLAYERS:
            raise ValueError(f"a player is {BLUE} or {GREEN}, not {owner!r}")
        put(board, square, (owner, Kind(kind)))
    return board


def starting_board() -> Board:
    """The chess array in the smallest groups, each on the row of its area nearer home."""
    pieces: dict[Point, Piece] = {}
    for file, rank_piece in enumerate(_BACK_RANK):
        for y, kinds in ((0, rank_piece), (AREA_SIZE, _PAWN)):
            for x, kind in enumerate(kinds, file * AREA_SIZE):
                pieces[x, y] = (BLUE, kind)
                pieces[x, SQUARES - 1 - y] = (GREEN, kind)
    return board_of(pieces)
