"""The whole state of a battle."""

from vbios.state import Random, Record

from .bodies import FULL_SHIELD, NOBODY, Alien, Body, Bolt, Missile, Pod, Ship
from .events import Event, Happening
from .space import METRE, ORIGIN, SECOND, facing
from .species import Kind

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

    def opponent(self, ship: Ship) -> Ship | None:
        return next((other for other in self.ships if other is not ship and other.alive), None)

    def foes(self, ship: Ship) -> list[Body]:
        return [body for body in (*self.ships, *self.aliens) if body is not ship and body.alive]

    def missiles_after(self, ship: Ship) -> list[Missile]:
        return [missile for missile in self.missiles if missile.target == ship.id]

    def report(
        self, what: Happening, body: Body | None = None, ship: int = NOBODY, value: int = 0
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
