"""The moves worth searching: every group move, and the best few of the hundreds of others."""

from collections.abc import Iterator

from vbios.state import Random, Record

from ..rules import (
    PRICES,
    Game,
    GroupMove,
    Kind,
    Move,
    Point,
    Position,
    Purchase,
    SingleMove,
    area_of,
    other,
    piece_at,
    pieces_of,
    single_targets,
    squares_of,
)
from ..rules.board import ALL_AREAS, distance, half_of, index_of, put
from ..rules.groups import area_moves
from ..rules.moves import affordable, after
from .worth import POINTS_PER_COIN, WIN, group_gain, worth

SINGLE_MOVES_KEPT, PURCHASES_KEPT = 6, 4
_APPROACH_POINTS = 5
"""For each area nearer the enemy's King, without which a won game drifts into a draw."""
_REPETITION_POINTS = 60


class Candidate(Record):
    move: Move
    gain: int
    """What it is worth before any reply."""


def candidates(game: Game, whim: int, random: Random) -> list[Candidate]:
    """The most promising first. There is one at least if any move is legal."""
    position = game.position
    pieces, player = pieces_of(position.board), position.player
    own = [square for square, (owner, _) in pieces.items() if owner == player]
    prey = next(area_of(at) for at, piece in pieces.items() if piece == (other(player), Kind.KING))
    found = [
        *_group_moves(position, prey),
        *_best(list(_single_moves(position, own)), SINGLE_MOVES_KEPT, random),
        *_best(list(_purchases(position)), PURCHASES_KEPT, random),
    ]
    for candidate in found:
        if abs(candidate.gain) < WIN:
            repeats = game.times_seen(after(position, candidate.move))
            candidate.gain += random.randint(0, whim) - _REPETITION_POINTS * repeats
    return sorted(found, key=lambda candidate: -candidate.gain)


def _best(found: list[Candidate], most: int, random: Random) -> list[Candidate]:
    """Ties start from a random place, so that no corner of the board is favoured."""
    start = random.randrange(len(found)) if found else 0
    return sorted(found[start:] + found[:start], key=lambda candidate: -candidate.gain)[:most]


def _group_moves(position: Position, prey: Point) -> Iterator[Candidate]:
    for source, target in area_moves(position.board, position.player):
        gain = group_gain(position.board, index_of(source), index_of(target), position.player)
        if abs(gain) < WIN:
            gain += _APPROACH_POINTS * (distance(source, prey) - distance(target, prey))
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
