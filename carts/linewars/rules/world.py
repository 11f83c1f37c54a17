"""The whole state of a battle, the controls that go into a step, and the events that come out."""

from enum import StrEnum

from vbios.state import Random, Record

from .bodies import FRIENDS, FULL_SHIELD, NOBODY, Alien, Body, Bolt, Kind, Missile, Pod, Ship
from .geometry import LEVEL, METRE, ORIGIN, SECOND, Axes, Vector, facing

NEVER = 1 << 48

STICK_LIMIT = 30


class Controls(Record):
    roll: int = 0  # -30 (left) to 30 (right)
    dive: int = 0  # -30 (nose up) to 30 (nose down)
    laser: bool = False
    hit: bool = False  # the laser is fired, and the shooter saw the opponent in the sights
    missile: bool = False
    faster: bool = False
    slower: bool = False


class EventType(StrEnum):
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
    GATE = "gate"
    WAVE_START = "wave start"  # value: its number
    WAVE_CLEAR = "wave clear"  # value: the bonus


class Event(Record):
    what: EventType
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


DEFAULT_FRAME_RATE = 20
FIRST_WAVE_AT = 1200
# Duellists start nose to nose, far enough aside not to ram each other.
STARTS = ((ORIGIN, (0, 0, 1)), ((200 * METRE, 0, 1800 * METRE), (0, 0, -1)))


class World(Record):
    random: Random
    step_time: int  # rates are per second, so the frame rate does not change the pace
    time: int = 0
    last_id: int = len(STARTS)
    ships: list[Ship] = []
    aliens: list[Alien] = []
    asteroids: list[Body] = []
    missiles: list[Missile] = []
    pods: list[Pod] = []
    bolts: list[Bolt] = []
    wave: int = 0
    resting: bool = True  # between two waves
    reserves: list[Kind] = []  # the wave's aliens that have yet to arrive
    arrival_at: int = FIRST_WAVE_AT
    wave_began: int = 0
    events: list[Event] = []  # of the latest step

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def per_step(self, per_second: int) -> int:
        return per_second * self.step_time // SECOND

    def bodies(self) -> list[Body]:
        return [*self.ships, *self.aliens, *self.asteroids, *self.missiles, *self.pods]

    def find(self, body_id: int) -> Body | None:
        for body in self.bodies():
            if body.id == body_id and body.alive:
                return body
        return None

    def survivors(self) -> list[Ship]:
        return [ship for ship in self.ships if ship.alive]

    def cobras(self) -> list[Ship]:
        return [ship for ship in self.ships if ship.alive and ship.kind not in FRIENDS]

    def opponent(self, ship: Ship) -> Ship | None:
        return next((other for other in self.cobras() if other is not ship), None)

    def foes(self, ship: Ship) -> list[Body]:
        return [body for body in (*self.cobras(), *self.aliens) if body is not ship and body.alive]

    def missiles_after(self, ship: Ship) -> list[Missile]:
        return [missile for missile in self.missiles if missile.target == ship.id]

    def cease_fire(self) -> None:
        """Removes the aliens and every shot, and lets no more come."""
        self.aliens, self.missiles, self.bolts, self.arrival_at = [], [], [], NEVER

    def report(
        self, what: EventType, body: Body | None = None, ship: int = NOBODY, value: int = 0
    ) -> Event:
        event = Event(what, self.time, ship, value)
        if body is not None:
            event.body, event.kind, event.axes = body.id, body.kind, body.axes
            event.position, event.velocity = body.position, body.velocity
        self.events.append(event)
        return event


def new_world(seed: int, players: int = 1, frame_rate: int = DEFAULT_FRAME_RATE) -> World:
    if not 1 <= players <= len(STARTS):
        raise ValueError(f"a battle has 1 or 2 players, not {players}")
    world = World(Random(seed), SECOND // frame_rate)
    for index, (position, heading) in enumerate(STARTS[:players]):
        ship = Ship(
            id=index, kind=Kind.COBRA, position=position, axes=facing(heading), energy=FULL_SHIELD
        )
        ship.remember_pose()
        world.ships.append(ship)
    return world
