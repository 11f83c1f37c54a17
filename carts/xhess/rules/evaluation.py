"""Scores moves in points, by the change they make, and picks those worth searching."""

from collections.abc import Iterator
from functools import cache

from vbios.state import Random, Record

from .board import (
    ALL_AREAS,
    AREAS,
    PRICES,
    Board,
    Kind,
    Point,
    area_of,
    count_kings,
    distance,
    half_of,
    index_of,
    kings_in,
    members,
    other,
    piece_at,
    pieces_of,
    put,
    squares_of,
)
from .game import Game
from .groups import Power, area_moves, capture_money, may_select, powers
from .moves import (
    GroupMove,
    Move,
    Position,
    Purchase,
    SingleMove,
    affordable,
    after,
    single_targets,
)

WIN = 1_000_000
POINTS_PER_COIN = 3

_PIECE_POINTS = {Kind.BASIC: 25, Kind.ORTHO: 90, Kind.DIAGO: 80, Kind.JUMPR: 60, Kind.KING: 2000}
_POWER_POINTS = {
    Power.PAWN: 30,
    Power.ROOK: 400,
    Power.BISHOP: 240,
    Power.KNIGHT: 180,
    Power.KING: 150,
}
_MAJOR_POWERS = (Power.ROOK, Power.BISHOP, Power.KNIGHT)
_HYBRID_POINTS = 70
"""For each major power after the first: one group that attacks many ways can trap a King."""
_CENTRE_POINTS = 4
_CENTRALITY = tuple(min(x, AREAS - 1 - x) + min(y, AREAS - 1 - y) for x, y in ALL_AREAS)


@cache
def worth(group: int, player: int) -> int:
    """The pieces count for their owners, and the powers for whoever may move the group."""
    material = sum(
        _PIECE_POINTS[kind] * (1 if owner == player else -1) for owner, kind in members(group)
    )
    able = powers(group)
    majors = sum(power in _MAJOR_POWERS for power in able)
    power_points = sum(_POWER_POINTS[power] for power in able) + _HYBRID_POINTS * max(0, majors - 1)
    return material + power_points * (may_select(group, player) - may_select(group, other(player)))


def group_gain(board: Board, source: int, target: int, player: int) -> int:
    """What a group move gains at once: -WIN for one's own last King, else WIN for the enemy's."""
    gain = _pull_to_centre(board[source]) * (_CENTRALITY[target] - _CENTRALITY[source])
    taken = board[target]
    if not taken:
        return gain
    if _has_king(taken):
        for owner, outcome in ((player, -WIN), (other(player), WIN)):
            kings = kings_in(taken, owner)
            if kings and kings == count_kings(board, owner):
                return outcome
    return gain + _capture_gain(taken, player)


def threats(board: Board, player: int) -> list[tuple[Point, Point]]:
    """The other side's moves that would gain by taking pieces of this player."""
    return [
        (source, target)
        for source, target in area_moves(board, other(player))
        if any(owner == player for owner, _ in members(board[index_of(target)]))
        and group_gain(board, index_of(source), index_of(target), other(player)) > 0
    ]


@cache
def _capture_gain(taken: int, player: int) -> int:
    return POINTS_PER_COIN * capture_money(taken, player) - worth(taken, player)


@cache
def _has_king(group: int) -> bool:
    return any(kind is Kind.KING for _, kind in members(group))


@cache
def _pull_to_centre(group: int) -> int:
    return -_CENTRE_POINTS if _has_king(group) else _CENTRE_POINTS


SINGLE_MOVES_KEPT, PURCHASES_KEPT = 6, 4
_APPROACH_POINTS = 5
"""For each area nearer the enemy's King, without which a won game drifts into a draw."""
_REPETITION_POINTS = 60


class Candidate(Record):
    move: Move
    gain: int
    """What it is worth before any reply."""


def candidates(game: Game, noise: int, random: Random) -> list[Candidate]:
    """Every group move and the best few others, the best first. Not empty if a move is legal."""
    position = game.position
    pieces, player = pieces_of(position.board), position.player
    own = [square for square, (owner, _) in pieces.items() if owner == player]
    enemy_king = next(
        area_of(at) for at, piece in pieces.items() if piece == (other(player), Kind.KING)
    )
    found = [
        *_group_moves(position, enemy_king),
        *_best(list(_single_moves(position, own)), SINGLE_MOVES_KEPT, random),
        *_best(list(_purchases(position)), PURCHASES_KEPT, random),
    ]
    for candidate in found:
        if abs(candidate.gain) < WIN:
            repeats = game.times_seen(after(position, candidate.move))
            candidate.gain += random.randint(0, noise) - _REPETITION_POINTS * repeats
    return sorted(found, key=lambda candidate: -candidate.gain)


def _best(found: list[Candidate], most: int, random: Random) -> list[Candidate]:
    """Ties start from a random place, so that no corner of the board is favoured."""
    start = random.randrange(len(found)) if found else 0
    return sorted(found[start:] + found[:start], key=lambda candidate: -candidate.gain)[:most]


def _group_moves(position: Position, enemy_king: Point) -> Iterator[Candidate]:
    for source, target in area_moves(position.board, position.player):
        gain = group_gain(position.board, index_of(source), index_of(target), position.player)
        if abs(gain) < WIN:
            gain += _APPROACH_POINTS * (distance(source, enemy_king) - distance(target, enemy_king))
        yield Candidate(GroupMove(source, target), gain)


def _single_moves(position: Position, own: list[Point]) -> Iterator[Candidate]:
    board, player = position.board, position.player
    for source in own:
        left, piece = index_of(area_of(source)), piece_at(board, source)
        for target in single_targets(position, source):
            changed = board.copy()
            put(changed, source, None)
            put(changed, target, piece)
            touched = {left, index_of(area_of(target))}
            gain = sum(worth(changed[at], player) - worth(board[at], player) for at in touched)
            yield Candidate(SingleMove(source, target), gain)


def _purchases(position: Position) -> Iterator[Candidate]:
    """One square of each area, since a group's powers do not depend on its arrangement."""
    board, player, kinds = position.board, position.player, affordable(position)
    changed = board.copy()
    for index, area in enumerate(ALL_AREAS if kinds else ()):
        home = (at for at in squares_of(area) if half_of(at) == player)
        square = next((at for at in home if not piece_at(board, at)), None)
        if square is None:
            continue
        for kind in kinds:
            put(changed, square, (player, kind))
            gain = worth(changed[index], player) - worth(board[index], player)
            yield Candidate(Purchase(kind, square), gain - POINTS_PER_COIN * PRICES[kind])
