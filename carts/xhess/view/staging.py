"""What the board shows of a table."""

from ..rules import describe_group, purchase_targets, single_targets
from ..table import Table
from ..tutorial import LESSONS
from .scene import BURST_TICKS, Motion, Scene


def scene_of(table: Table, helping: bool, ticks: int) -> Scene:
    game, hand, flight = table.game, table.hand, table.flight
    position = game.position
    squares, areas, hints = [], [], []
    if helping and hand.buying:
        squares = purchase_targets(position, hand.kind)
    elif helping and hand.square:
        squares = single_targets(position, hand.square)
    elif helping and hand.area:
        areas = describe_group(position, hand.area).targets
    if table.lesson is not None and not game.turns:
        hints = LESSONS[table.lesson].hint_squares
    return Scene(
        position.board,
        position.player,
        ticks,
        cursor=hand.cursor if table.humans_turn else None,
        cursor_on_area=bool(hand.area) or (hand.on_centre and not hand.buying),
        selected_square=hand.square,
        selected_area=hand.area,
        target_squares=squares,
        target_areas=areas,
        hint_squares=hints,
        last_move=game.turns[-1].move if game.turns else None,
        placing=hand.kind if hand.buying else None,
        motion=Motion(flight.move, flight.taken, flight.age / flight.length) if flight else None,
        burst=(table.struck, table.still) if table.struck and table.still < BURST_TICKS else None,
    )
