"""The records of the things in space."""

from vbios.state import Record

from .space import LEVEL, ORIGIN, Axes, Vector, add, closest_approach, subtract, times
from .species import Kind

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
