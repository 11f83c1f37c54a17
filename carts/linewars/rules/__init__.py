"""The rules of LineWars: integers only, so that two machines in a duel compute one world."""

from .bodies import Alien, Body, Missile, Ship
from .controls import STICK_LIMIT, Controls
from .events import Event, Happening, Kills
from .species import Kind
from .stepping import check_world, step
from .weapons import opponent_in_sights
from .world import World, new_world

__all__ = [
    "STICK_LIMIT",
    "Alien",
    "Body",
    "Controls",
    "Event",
    "Happening",
    "Kills",
    "Kind",
    "Missile",
    "Ship",
    "World",
    "check_world",
    "new_world",
    "opponent_in_sights",
    "step",
]
