"""What happened during a step, for pictures, sound and the line protocol."""

from enum import StrEnum

from vbios.state import Record

from .bodies import NOBODY
from .space import LEVEL, ORIGIN, Axes, Vector
from .species import Kind


class Happening(StrEnum):
    LASER = "laser"
    OVERHEAT = "overheat"
    ARRIVAL = "arrival"
    ALIEN_SHOT = "alien shot"
    LOCK = "lock"
    NO_LOCK = "no lock"
    LAUNCH = "launch"
    HIT = "hit"  # value: the damage
    HURT = "hurt"  # position: where the blow came from; value: the damage
    EXPLOSION = "explosion"  # value: the points won
    PICKUP = "pickup"
    WAVE_START = "wave start"  # value: its number
    WAVE_CLEAR = "wave clear"  # value: the bonus


class Event(Record):
    what: Happening
    time: int
    ship: int = NOBODY  # the player who did it or, for HURT, suffered it
    value: int = 0
    # The body that it happened to, which may be gone by now.
    body: int = NOBODY
    kind: Kind | None = None
    position: Vector = ORIGIN
    velocity: Vector = ORIGIN
    axes: Axes = LEVEL


class Kills(Record):
    """One ship's E and A bits."""

    alien: bool = False
    asteroid: bool = False
