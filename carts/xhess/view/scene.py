"""Describes what the board shows in one frame."""

from collections.abc import Sequence
from typing import NamedTuple

from ..rules.board import Board, Kind, Piece, Point
from ..rules.evaluation import threats
from ..rules.moves import Move, describe_group, purchase_targets, single_targets
from ..rules.tutorial import LESSONS
from ..ui.session import GameSession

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
    flipped: bool = False
    hint: Move | None = None
    threats: Sequence[tuple[Point, Point]] = ()
    """From the attacker's area to its victim's."""


def scene_of(
    session: GameSession, show_moves: bool, ticks: int, show_threats: bool = False
) -> Scene:
    game, cursor, animation = session.game, session.cursor, session.animation
    position = game.position
    squares, areas, hints = [], [], []
    if show_moves and cursor.buying:
        squares = purchase_targets(position, cursor.kind)
    elif show_moves and cursor.square:
        squares = single_targets(position, cursor.square)
    elif show_moves and cursor.area:
        areas = describe_group(position, cursor.area).targets
    if cursor.confirming and not show_moves:
        areas = [cursor.confirming]
    if session.lesson is not None and not game.turns:
        hints = LESSONS[session.lesson].hint_squares
    return Scene(
        position.board,
        position.player,
        ticks,
        cursor=cursor.at if session.humans_turn else None,
        cursor_on_area=bool(cursor.area) or (cursor.on_centre and not cursor.buying),
        selected_square=cursor.square,
        selected_area=cursor.area,
        target_squares=squares,
        target_areas=areas,
        hint_squares=hints,
        last_move=game.turns[-1].move if game.turns else None,
        placing=cursor.kind if cursor.buying else None,
        motion=Motion(animation.move, animation.taken, animation.age / animation.length)
        if animation
        else None,
        burst=(session.taken_area, session.idle_ticks)
        if session.taken_area and session.idle_ticks < BURST_TICKS
        else None,
        flipped=session.flipped,
        hint=session.hint,
        threats=threats(position.board, position.player)
        if show_threats and session.humans_turn and not (animation or session.hint)
        else (),
    )
