"""The rules of LineWars: integers only, so that two machines in a duel compute one world."""

from .bodies import Alien, Body, Kind, Missile, Ship
from .ship import opponent_in_sights
from .stepping import check_world, step
from .world import STICK_LIMIT, Controls, Event, EventType, Kills, World, new_world

__all__ = [
    "STICK_LIMIT",
    "Alien",
    "Body",
    "Controls",
    "Event",
    "EventType",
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
