"""The rules: a world and the players' orders in, the next world out. Integers only."""

from .cast import Cast, read_cast
from .game import check, new_world, step
from .knights import Orders
from .mapfile import MapError, read_map
from .world import World

__all__ = [
    "Cast",
    "MapError",
    "Orders",
    "World",
    "check",
    "new_world",
    "read_cast",
    "read_map",
    "step",
]
