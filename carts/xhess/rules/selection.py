"""What a selected group is and can do, for the panel and the Help highlights."""

from vbios.state import Record

from .board import ALL_AREAS, AREAS, Point, index_of, members, on_board
from .groups import Power, commands, powers, targets
from .moves import Position
from .pieces import Piece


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
    return GroupReport(members(group), powers(group), commands(group, player), reached)
