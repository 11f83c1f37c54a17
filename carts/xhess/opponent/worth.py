"""What the computer thinks things are worth, in points. A move is judged by the change it makes."""

from functools import cache

from ..rules import Kind, Power, other
from ..rules.board import ALL_AREAS, AREAS, Board, count_kings, kings_in, members
from ..rules.groups import commands, powers, takings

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
_OFFICERS = (Power.ROOK, Power.BISHOP, Power.KNIGHT)
_HYBRID_POINTS = 70
"""For each officer's power after the first: one group that attacks many ways can trap a King."""
_CENTRE_POINTS = 4
_CENTRALITY = tuple(min(x, AREAS - 1 - x) + min(y, AREAS - 1 - y) for x, y in ALL_AREAS)


@cache
def worth(group: int, player: int) -> int:
    """The pieces count for their owners, and the powers for whoever may move the group."""
    material = sum(
        _PIECE_POINTS[kind] * (1 if owner == player else -1) for owner, kind in members(group)
    )
    able = powers(group)
    officers = sum(power in _OFFICERS for power in able)
    might = sum(_POWER_POINTS[power] for power in able) + _HYBRID_POINTS * max(0, officers - 1)
    return material + might * (commands(group, player) - commands(group, other(player)))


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
    return gain + _booty(taken, player)


@cache
def _booty(taken: int, player: int) -> int:
    return POINTS_PER_COIN * takings(taken, player) - worth(taken, player)


@cache
def _has_king(group: int) -> bool:
    return any(kind is Kind.KING for _, kind in members(group))


@cache
def _pull_to_centre(group: int) -> int:
    return -_CENTRE_POINTS if _has_king(group) else _CENTRE_POINTS
