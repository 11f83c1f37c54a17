"""Solitaire, Tournament and Fallout, and the time that each allows."""

from enum import Enum

from vbios.state import Record

SECOND = 60
TIME_LEVELS = range(4)
SECONDS_AN_ATOM = {1: 8, 2: 6, 3: 4}


class Variant(Enum):
    SOLITAIRE = "solitaire"
    TOURNAMENT = "tournament"
    FALLOUT = "fallout"


class Mode(Record, frozen=True):
    variant: Variant = Variant.SOLITAIRE
    time_level: int = 0
    """0 to 3. Level 0 of any variant plays as Solitaire, and Solitaire ignores its level."""

    def is_solitaire(self) -> bool:
        return self.variant is Variant.SOLITAIRE or self.time_level == 0

    def ticks_allowed(self, atoms: int) -> int | None:
        """For the whole molecule in Tournament, for each dock in Fallout; None with no limit."""
        if self.is_solitaire():
            return None
        ticks = SECONDS_AN_ATOM[self.time_level] * SECOND
        return ticks * atoms if self.variant is Variant.TOURNAMENT else ticks
