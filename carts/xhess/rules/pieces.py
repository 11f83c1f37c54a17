"""The players, the five kinds of piece and their worth in money."""

from enum import StrEnum

BLUE, GREEN = PLAYERS = (1, 2)
"""Blue starts at the top and moves first."""


class Kind(StrEnum):
    BASIC = "basic"
    ORTHO = "ortho"
    DIAGO = "diago"
    JUMPR = "jumpr"
    KING = "king"


Piece = tuple[int, Kind]
"""Its owner and its kind."""

PRICES = {Kind.BASIC: 20, Kind.ORTHO: 25, Kind.DIAGO: 25, Kind.JUMPR: 30}
REWARDS = {Kind.BASIC: 6, Kind.ORTHO: 8, Kind.DIAGO: 8, Kind.JUMPR: 10, Kind.KING: 20}
FINES = {Kind.BASIC: 3, Kind.ORTHO: 4, Kind.DIAGO: 4, Kind.JUMPR: 5, Kind.KING: 10}
"""For taking a piece of one's own."""
GROUP_MOVE_WAGE = 1


def other(player: int) -> int:
    return BLUE + GREEN - player
