"""A shot rises up a column, passes lettered atoms and stops under the lowest solid one."""

from vbios.state import Record

from .board import BOARD_SIZE, column_of, mask_of
from .game import Game, Status
from .scoring import PENALTIES, Outcome


class Shot(Record, frozen=True):
    element: str
    column: int
    outcome: Outcome
    stop_row: int
    """The row under the lowest solid atom: 0 if there is none, 9 if it is in the bottom row."""
    atom: int | None = None
    """The atom that became solid, or None if the shot went back to the supply."""
    dock_row: int | None = None
    """That atom's row, which is `stop_row` or lower on the board."""

    @property
    def penalty(self) -> int:
        return PENALTIES[self.outcome]


def aim(game: Game, column: int, element: str) -> Shot:
    """What such a shot would do, without firing it."""
    if not 0 <= column < BOARD_SIZE:
        raise ValueError(f"a column is 0 to {BOARD_SIZE - 1}, not {column}")
    solid, in_column = mask_of(game.solid), column_of(game.level, game.rotation, column)
    stop_row = max((view.row + 1 for atom, view in in_column if solid >> atom & 1), default=0)
    # Highest first. Only the highest can be bonded up to a solid atom, so it wins over side docks.
    dockable = [
        (atom, view)
        for atom, view in in_column
        if view.row >= stop_row and (view.bonded_up | view.bonded_sideways) & solid
    ]
    for atom, view in dockable:
        if game.element(atom) == element:
            outcome = Outcome.DOCKED if view.bonded_up & solid else Outcome.SIDE_DOCKED
            return Shot(element, column, outcome, stop_row, atom, view.row)
    if not in_column:
        return Shot(element, column, Outcome.EMPTY_COLUMN, stop_row)
    if stop_row > 0 and not dockable:
        return Shot(element, column, Outcome.BLOCKED_COLUMN, stop_row)
    return Shot(element, column, Outcome.WRONG_ATOM, stop_row)


def shoot(game: Game, column: int, slot: int) -> Shot | None:
    """Fires `game.supply[slot]`, which leaves the supply only if it docks. None after the end."""
    if game.status is not Status.PLAYING:
        return None
    shot = aim(game, column, game.supply[slot])
    game.penalty += shot.penalty
    if shot.atom is not None:
        del game.supply[slot]
        game.solid.append(shot.atom)
        game.last_change = game.ticks
        if not game.supply:
            game.status = Status.SOLVED
    return shot
