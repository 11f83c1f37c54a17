"""What the pilot remembers. All of it is a hint: the world may have changed under it."""

from vbios.state import Record

from ..rules.world import NOBODY


class Pilot(Record):
    clock: int = 0
    """Its own ticks, since the world's stop under the map screen and go back in a rollback."""
    held: int = 0
    pressed_at: int = 0
    route: list[int] = []
    """The tiles to the next errand, last first."""
    replan_at: int = 0
    prayed: list[int] = []
    prey: int = NOBODY
    prey_life: int = 0
    chased_since: int = 0
    shunned: list[int] = []
    """Monsters that it could not get at, by id."""
    anchor: int = 0
    anchored_at: int = 0
    """The tile near which it has been, and since when."""
