"""The kinds of things in space, their figures, and their records."""

from enum import StrEnum
from typing import NamedTuple

from vbios.state import Record

from .geometry import (
    DEGREE,
    LEVEL,
    METRE,
    ORIGIN,
    Axes,
    Vector,
    add,
    closest_approach,
    subtract,
    times,
)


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
    FREIGHTER = "freighter"
    STATION = "station"
    COURIER = "courier"
    CARRIER = "carrier"
    TURRET = "turret"
    REACTOR = "reactor"
    GATE = "gate"


FRIENDS = (Kind.FREIGHTER, Kind.STATION)  # among the ships, so that aliens hunt them
FIXED = (Kind.TURRET, Kind.REACTOR)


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
    Kind.FREIGHTER: 150 * METRE,
    Kind.STATION: 220 * METRE,
    Kind.COURIER: 55 * METRE,
    Kind.CARRIER: 420 * METRE,
    Kind.TURRET: 55 * METRE,
    Kind.REACTOR: 80 * METRE,
    Kind.GATE: 150 * METRE,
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
    Kind.COURIER: 800,
    Kind.TURRET: 400,
    Kind.REACTOR: 3000,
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
    # With no speed of their own, these are placed and moved by the mission.
    Kind.COURIER: Species(600, 0, 0, 2000, 20, 0, turrets=True),
    Kind.TURRET: Species(120, 0, 0, 1700, 30, 0, turrets=True),
    Kind.REACTOR: Species(520, 0, 0, 900, 30, 0, turrets=True),
}


FULL_SHIELD = 1000
LOW_SHIELD = 250
FULL_HEAT = 1000
MIN_SPEED = 30
CRUISE_SPEED = 100
MAX_SPEED = 230
MAX_MISSILES = 4
LOCK_TIME = 600
NOBODY = -1


class Body(Record, kw_only=True):
    """The last pose is kept for swept collisions, and for the view to blend from."""

    id: int
    kind: Kind
    position: Vector
    last_position: Vector = ORIGIN
    axes: Axes = LEVEL
    last_axes: Axes = LEVEL
    velocity: Vector = ORIGIN
    energy: int = 1  # a ship's shield, anything else's hull

    @property
    def alive(self) -> bool:
        return self.energy > 0

    def remember_pose(self) -> None:
        self.last_position, self.last_axes = self.position, self.axes

    def drift(self, duration: int) -> None:
        self.position = add(self.position, times(self.velocity, duration))

    def passed_within(self, other: "Body", reach: int) -> bool:
        """Whether the two came this near at any moment of the step."""
        before, after = (
            self.last_position[0] - other.last_position[0],
            self.position[0] - other.position[0],
        )
        if (before > reach and after > reach) or (before < -reach and after < -reach):
            return False  # the usual case, settled on one axis
        end = subtract(self.position, other.position)
        start = subtract(self.last_position, other.last_position)
        return closest_approach(start, end) <= reach


class Tally(Record):
    score: int = 0
    shots: int = 0
    hits: int = 0
    aliens: int = 0
    asteroids: int = 0
    chain: int = 0  # kills in quick succession, which multiply the points
    chain_ends: int = 0


class Ship(Body, kw_only=True):
    """A player's Cobra IV. Its id is its index in the world's ships."""

    speed: int = CRUISE_SPEED
    roll: int = 0
    dive: int = 0
    heat: int = 0
    overheated: bool = False
    laser_ready: int = 0
    missile_ready: int = 0
    missiles: int = 3
    target: int = NOBODY
    tracked: int = 0  # for how long the target has been held
    hurt_at: int = 0
    tally: Tally = Tally()

    @property
    def locked(self) -> bool:
        return self.tracked >= LOCK_TIME


class Alien(Body, kw_only=True):
    prey: int = 0
    attacking: bool = True
    rethink_at: int = 0
    station: Vector = ORIGIN  # where it breaks away to, measured from the prey
    gun_ready: int = 0


class Missile(Body, kw_only=True):
    owner: int  # a ship's id, or NOBODY for an alien's
    target: int
    damage: int
    expires: int


class Pod(Body, kw_only=True):
    expires: int


class Bolt(Record):
    """An alien's shot. It is slow enough to be seen coming, and dodged."""

    position: Vector
    velocity: Vector
    damage: int
    expires: int
