"""Penalties, the levelscore and the Valency-IQ. Lower is better throughout."""

from collections.abc import Collection
from enum import Enum

POINTS_A_SECOND = 100
DISCOUNT_A_TIME_LEVEL = 5
CREDIT_AN_ATOM = 80


class Outcome(Enum):
    """What became of a shot."""

    DOCKED = "docked"
    SIDE_DOCKED = "side docked"
    WRONG_ATOM = "wrong atom"
    BLOCKED_COLUMN = "blocked column"
    EMPTY_COLUMN = "empty column"


PENALTIES = {
    Outcome.DOCKED: 0,
    Outcome.SIDE_DOCKED: 1000,
    Outcome.WRONG_ATOM: 300,
    Outcome.BLOCKED_COLUMN: 400,
    Outcome.EMPTY_COLUMN: 1000,
}
FALLOUT_PENALTY = 1000


def levelscore(atoms: int, time_level: int, seconds: int, penalty: int) -> int:
    """Rounded down. Less than 0.8 seconds an atom makes it negative."""
    rate = POINTS_A_SECOND - DISCOUNT_A_TIME_LEVEL * time_level
    return (rate * seconds - CREDIT_AN_ATOM * atoms + penalty) // atoms


def valency_iq(levelscores: Collection[int]) -> int | None:
    """The mean over the solved levels, rounded down; None before the first."""
    return sum(levelscores) // len(levelscores) if levelscores else None
