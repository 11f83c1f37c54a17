"""Par, which is the solver's way played at a steady pace, and the medals."""

from enum import IntEnum

from .board import BOARD_SIZE, ROTATIONS, Level
from .game import PENALTIES, Outcome, levelscore
from .solver import solve

# In quarters of a second. A shot includes picking its atom.
_FIRST_LOOK, _SHOT, _TURN, _FRAME_STEP = 12, 6, 2, 1


class Medal(IntEnum):
    NONE, BRONZE, SILVER, GOLD = range(4)


def medal_for(score: int, par: int) -> Medal:
    return Medal.GOLD if score <= par else Medal.SILVER if score <= 2 * par else Medal.BRONZE


def par_of(level: Level) -> int:
    """From the worst starting atom, so that luck never puts gold out of reach."""
    return max(_score_from(level, start) for start in range(len(level.atoms)))


def _score_from(level: Level, start: int) -> int:
    moves = solve(level, [start])
    assert moves
    quarters, column, rotation = _FIRST_LOOK, BOARD_SIZE // 2, moves[0].rotation + 1
    for move in moves:
        turns = (move.rotation - rotation) % ROTATIONS
        quarters += _SHOT + _TURN * turns + _FRAME_STEP * abs(move.column - column)
        column, rotation = move.column, move.rotation
    penalty = PENALTIES[Outcome.SIDE_DOCKED] * sum(move.sideways for move in moves)
    return levelscore(len(level.atoms), 0, quarters // 4, penalty)
