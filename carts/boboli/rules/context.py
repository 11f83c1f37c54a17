"""What the rules share in one tick: the world, the cast, the map and the random numbers."""

from vbios.state import Random

from .cast import Cast
from .geometry import UNIT, length
from .mapfile import read_map
from .navigation import ground_of
from .world import MONSTERS, NOBODY, Actor, Event, EventKind, Knight, World

MAX_ACTORS, MAX_EVENTS = 120, 60


class Context:
    def __init__(self, world: World, cast: Cast, random: Random) -> None:
        self.world, self.cast, self.random = world, cast, random
        self.breed = cast.breed_of
        self.land = read_map(world.map_text, cast)
        self.ground = ground_of(self.land, world.opened)
        self.heroes = [actor for actor in world.actors if actor.side != MONSTERS]
        self.new_events: list[Event] = []

    def knight(self, actor: Actor) -> Knight | None:
        return self.world.knights[actor.id] if actor.id < len(self.world.knights) else None

    def foes(self, side: int) -> list[Actor]:
        """Those whom a side can hurt now."""
        others = self.heroes if side == MONSTERS else self.world.actors
        feud = side == MONSTERS or self.world.feud
        return [
            actor
            for actor in others
            if actor.life
            and actor.act != "dive"
            and actor.side != side
            and (feud or actor.side == MONSTERS)
        ]

    def gap(self, x: int, y: int, actor: Actor) -> int:
        """From a point to the edge of a body."""
        return length(actor.x - x, actor.y - y) - self.breed(actor).radius * UNIT

    def within(self, side: int, x: int, y: int, reach: int) -> list[Actor]:
        """The foes that are within `reach` of a point, with no wall between."""
        return [
            foe
            for foe in self.foes(side)
            if self.gap(x, y, foe) <= reach and self.ground.is_clear(x, y, foe.x, foe.y)
        ]

    def add_actor(self, kind: str, x: int, y: int, might: int = 100, side: int = MONSTERS) -> Actor:
        life = max(self.cast.forms[kind][0].life * might // 100, 1)
        actor = Actor(self.world.next_id, kind, x, y, life, life, side, might)
        self.world.next_id += 1
        self.world.actors.append(actor)
        return actor

    def add_near(self, kind: str, near: Actor, might: int, master: int = NOBODY) -> Actor | None:
        """A new character on `near`'s side and close by, if there is room for one."""
        barred = self.cast.forms[kind][0].barred
        place = self.free_place(near.x, near.y, 30 * UNIT, barred)
        if place is None or len(self.world.actors) >= MAX_ACTORS:
            return None
        actor = self.add_actor(kind, *place, might, near.side)
        actor.master, actor.alert, actor.rest = master, True, 40
        return actor

    def free_place(self, x: int, y: int, spread: int, barred: int) -> tuple[int, int] | None:
        """A place that can be reached in a straight line: never beyond a wall or a gate."""
        for _ in range(8):
            to_x = x + self.random.randint(-spread, spread)
            to_y = y + self.random.randint(-spread, spread)
            if self.ground.is_open(x, y, to_x, to_y, barred):
                return to_x, to_y
        return (x, y) if self.ground.fits(x, y, barred) else None

    def event(self, kind: EventKind, x: int, y: int, amount: int = 0, about: str = "") -> Event:
        event = Event(kind, x, y, amount, about)
        self.new_events.append(event)
        self.world.events.append(event)
        del self.world.events[:-MAX_EVENTS]
        return event

    def announce(self, notice: str) -> None:
        for knight in self.world.knights:
            knight.tell(notice)
