"""Groups: who may move one, the chess pieces it moves as, where it can go and what it pays."""

from collections.abc import Iterator, Mapping
from enum import Enum
from functools import cache, lru_cache

from .board import (
    ALL_AREAS,
    AREAS,
    BLUE,
    FINES,
    GREEN,
    PLAYERS,
    REWARDS,
    Board,
    Kind,
    Point,
    board_of,
    index_of,
    members,
    on_board,
)


class Power(Enum):
    PAWN = "pawn"
    ROOK = "rook"
    BISHOP = "bishop"
    KNIGHT = "knight"
    KING = "king"


RECIPES = {
    Power.PAWN: (Kind.BASIC, 2),
    Power.ROOK: (Kind.ORTHO, 1),
    Power.BISHOP: (Kind.DIAGO, 1),
    Power.KNIGHT: (Kind.JUMPR, 2),
    Power.KING: (Kind.KING, 2),
}
"""The kind of piece that gives each power, and how many it takes."""

STRAIGHT = ((0, -1), (1, 0), (0, 1), (-1, 0))
DIAGONAL = ((1, -1), (1, 1), (-1, 1), (-1, -1))
_LEAPS = ((1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2))
_STEPS_AND_REACH = {
    Power.ROOK: (STRAIGHT, AREAS),
    Power.BISHOP: (DIAGONAL, AREAS),
    Power.KNIGHT: (_LEAPS, 1),
    Power.KING: (STRAIGHT + DIAGONAL, 1),
}
_FORWARD = {BLUE: 1, GREEN: -1}
_SECOND_RANK = {BLUE: 1, GREEN: AREAS - 2}

_Ray = tuple[int, ...]


@cache
def powers(group: int) -> tuple[Power, ...]:
    """Every piece counts, whoever owns it."""
    kinds = [kind for _, kind in members(group)]
    return tuple(power for power, (kind, least) in RECIPES.items() if kinds.count(kind) >= least)


@cache
def may_select(group: int, player: int) -> bool:
    """Whether the player owns at least half of the pieces, and so may select the group."""
    owners = [owner for owner, _ in members(group)]
    return player in owners and 2 * owners.count(player) >= len(owners)


@cache
def capture_money(group: int, player: int) -> int:
    """What the player earns by taking the group, less the fines for their own pieces."""
    return sum(-FINES[kind] if owner == player else REWARDS[kind] for owner, kind in members(group))


def targets(board: Board, source: int, player: int) -> list[int]:
    """The indexes of the areas to which the player may move the group at index `source`."""
    group = board[source]
    if not may_select(group, player):
        return []
    rays, pawn_steps, pawn_takes = _paths(group, source, player)
    found = []
    for ray in rays:
        for target in ray:
            found.append(target)
            if board[target]:
                break
    # A hybrid's other powers may have reached the same areas already.
    for target in pawn_steps:
        if board[target]:
            break
        if target not in found:
            found.append(target)
    for target in pawn_takes:
        if board[target] and target not in found:
            found.append(target)
    return found


def area_moves(board: Board, player: int) -> Iterator[tuple[Point, Point]]:
    for source, group in enumerate(board):
        if group:
            for target in targets(board, source, player):
                yield ALL_AREAS[source], ALL_AREAS[target]


def group_moves(
    pieces: Mapping[Point, tuple[int, str]], player: int
) -> Iterator[tuple[Point, Point]]:
    """Each move between 8x8 areas, once, for `{square: (owner, kind)}` on the 16x16 board."""
    if player not in PLAYERS:
        raise ValueError(f"a player is {BLUE} or {GREEN}, not {player!r}")
    return area_moves(board_of(pieces), player)


_Paths = tuple[tuple[_Ray, ...], _Ray, _Ray]


@lru_cache(maxsize=8192)
def _paths(group: int, source: int, player: int) -> _Paths:
    """On an empty board: the rays along which it moves or takes, and a pawn's steps and takes."""
    area, able = ALL_AREAS[source], powers(group)
    reaches: dict[Point, int] = {}
    for power, (steps, reach) in _STEPS_AND_REACH.items():
        if power in able:
            reaches |= {step: max(reach, reaches.get(step, 0)) for step in steps}
    rays = tuple(_ray(area, step, reach) for step, reach in reaches.items())
    if Power.PAWN not in able:
        return rays, (), ()
    forward, stride = _FORWARD[player], 2 if area[1] == _SECOND_RANK[player] else 1
    takes = _ray(area, (-1, forward), 1) + _ray(area, (1, forward), 1)
    return rays, _ray(area, (0, forward), stride), takes


@cache
def _ray(area: Point, step: Point, reach: int) -> _Ray:
    line = ((area[0] + step[0] * n, area[1] + step[1] * n) for n in range(1, reach + 1))
    return tuple(index_of(point) for point in line if on_board(point, AREAS))
