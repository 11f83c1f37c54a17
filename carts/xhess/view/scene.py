"""All that the table shows in one frame."""

from collections.abc import Sequence
from typing import NamedTuple

from ..rules import Kind, Move, Piece, Point
from ..rules.board import Board

BURST_TICKS = 30


class Motion(NamedTuple):
    """A move that is already on the board, shown on its way there."""

    move: Move
    taken: dict[Point, Piece]
    """These stay in sight until it lands."""
    progress: float
    """From 0 to 1."""


class Scene(NamedTuple):
    board: Board
    player: int
    ticks: int
    cursor: Point | None = None
    """A square, even when `cursor_on_area` widens it to that square's area."""
    cursor_on_area: bool = False
    selected_square: Point | None = None
    selected_area: Point | None = None
    target_squares: Sequence[Point] = ()
    target_areas: Sequence[Point] = ()
    hint_squares: Sequence[Point] = ()
    """Where the tutorial points."""
    last_move: Move | None = None
    placing: Kind | None = None
    """Shown as a ghost under the cursor."""
    motion: Motion | None = None
    burst: tuple[Point, int] | None = None
    """An area just taken, and how many ticks ago, up to BURST_TICKS."""
