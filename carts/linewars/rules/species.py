"""Everything that flies, and the figures that make each alien fight in its own way."""

from enum import StrEnum
from typing import NamedTuple

from .space import DEGREE, METRE


class Kind(StrEnum):
    COBRA = "cobra"
    DART = "dart"
    HORNET = "hornet"
    MANTA = "manta"
    LANCER = "lancer"
    BASTION = "bastion"
    BOULDER = "boulder"
    ROCK = "rock"
    PEBBLE = "pebble"
    MISSILE = "missile"
    SHIELD_POD = "shield pod"
    MISSILE_POD = "missile pod"


RADIUS = {
    Kind.COBRA: 40 * METRE,
    Kind.DART: 50 * METRE,
    Kind.HORNET: 46 * METRE,
    Kind.MANTA: 62 * METRE,
    Kind.LANCER: 68 * METRE,
    Kind.BASTION: 140 * METRE,
    Kind.BOULDER: 95 * METRE,
    Kind.ROCK: 56 * METRE,
    Kind.PEBBLE: 30 * METRE,
    Kind.MISSILE: 16 * METRE,
    Kind.SHIELD_POD: 18 * METRE,
    Kind.MISSILE_POD: 18 * METRE,
}

POINTS = {
    Kind.COBRA: 2000,
    Kind.DART: 100,
    Kind.HORNET: 150,
    Kind.MANTA: 250,
    Kind.LANCER: 300,
    Kind.BASTION: 1000,
    Kind.BOULDER: 20,
    Kind.ROCK: 30,
    Kind.PEBBLE: 50,
    Kind.MISSILE: 75,
}


class Species(NamedTuple):
    hull: int
    speed: int
    turn: int  # angle a second
    reload: int
    damage: int
    break_off: int  # an attack run ends this near to the prey
    weaves: bool = False  # corkscrews, and runs as soon as it is hit
    stalks: bool = False  # makes for the prey's tail and stays there
    missiles: bool = False
    turrets: bool = False  # fires in any direction


SPECIES = {
    Kind.DART: Species(30, 125, 75 * DEGREE, 800, 44, 340 * METRE),
    Kind.HORNET: Species(30, 185, 100 * DEGREE, 550, 20, 320 * METRE, weaves=True),
    Kind.MANTA: Species(70, 150, 85 * DEGREE, 900, 36, 240 * METRE, stalks=True),
    Kind.LANCER: Species(80, 105, 50 * DEGREE, 8000, 100, 520 * METRE, missiles=True),
    Kind.BASTION: Species(340, 60, 22 * DEGREE, 700, 30, 520 * METRE, turrets=True),
}
