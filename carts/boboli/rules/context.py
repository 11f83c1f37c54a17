"""What the rules share in one tick, and how bodies move along walls and round each other."""

from collections import defaultdict

from vbios.state import Random

from .cast import Cast
from .geometry import UNIT, length, scaled, share
from .mapfile import read_map
from .navigation import Ground, ground_of
from .world import DIFFICULTIES, MONSTERS, NOBODY, Actor, Event, EventKind, Knight, World

MAX_ACTORS, MAX_EVENTS = 120, 60


class Context:
    def __init__(self, world: World, cast: Cast, random: Random, away: int = NOBODY) -> None:
        self.world, self.cast, self.random = world, cast, random
        self.breed = cast.breed_of
        self.land = read_map(world.map_text, cast)
        self.survey()
        self.away = away
        """The knight whose player has gone. He waits where he is, and nothing can hurt him."""
        self.heroes = [each for each in world.actors if each.side != MONSTERS and each.id != away]
        self.new_events: list[Event] = []

    def survey(self) -> None:
        """Takes note of what stands in the way now."""
        world = self.world
        done, blocks = tuple(world.done), tuple(world.blocks.values())
        self.ground = ground_of(self.land, world.opened, done, blocks)

    def knight(self, actor: Actor) -> Knight | None:
        return self.world.knights[actor.id] if actor.id < len(self.world.knights) else None

    def foes(self, side: int) -> list[Actor]:
        """Those whom a side can hurt now."""
        others = self.heroes if side == MONSTERS else self.world.actors
        feud = side == MONSTERS or self.world.feud
        exposed = (
            each for each in others if each.life and each.act != "dive" and each.id != self.away
        )
        return [each for each in exposed if each.side != side and (feud or each.side == MONSTERS)]

    def gap(self, x: int, y: int, actor: Actor) -> int:
        """From a point to the edge of a body."""
        return length(actor.x - x, actor.y - y) - self.breed(actor).radius * UNIT

    def within(self, side: int, x: int, y: int, reach: int) -> list[Actor]:
        """The foes that are within `reach` of a point, with no wall between."""
        near = (foe for foe in self.foes(side) if self.gap(x, y, foe) <= reach)
        return [foe for foe in near if self.ground.is_clear(x, y, foe.x, foe.y)]

    def add_actor(self, kind: str, x: int, y: int, might: int = 100, side: int = MONSTERS) -> Actor:
        hardiness = DIFFICULTIES[self.world.difficulty].life if side == MONSTERS else 100
        life = max(self.cast.forms[kind][0].life * might * hardiness // 10_000, 1)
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


FASTEST = 5 * UNIT
_SLIPS = (3 * UNIT, -3 * UNIT, 7 * UNIT, -7 * UNIT)
"""A corner that overlaps the feet by no more than one of these is walked round."""
_MOST_PUSH = 3 * UNIT

_Body = tuple[int, int, int, int, int, int]
"""Its left edge, x, y, radius, weight and number."""


def slide(ground: Ground, actor: Actor, dx: int, dy: int, barred: int) -> bool:
    """Moves as far as the ground allows. False if it could not move at all."""
    x, y = actor.x, actor.y
    if ground.fits(x + dx, y + dy, barred):
        actor.x, actor.y = x + dx, y + dy
    elif dx and ground.fits(x + dx, y, barred):
        actor.x += dx
    elif dy and ground.fits(x, y + dy, barred):
        actor.y += dy
    elif not (dx and dy):
        _slip(ground, actor, dx, dy, barred)
    return (x, y) != (actor.x, actor.y)


def _slip(ground: Ground, actor: Actor, dx: int, dy: int, barred: int) -> None:
    for slip in _SLIPS:
        aside_x, aside_y = (0, slip) if dx else (slip, 0)
        x, y = actor.x + aside_x * UNIT // abs(slip), actor.y + aside_y * UNIT // abs(slip)
        beyond = actor.x + dx + aside_x, actor.y + dy + aside_y
        if ground.fits(*beyond, barred) and ground.fits(x, y, barred):
            actor.x, actor.y = x, y
            return


def shove(actor: Actor, dx: int, dy: int, force: int) -> None:
    actor.push_x, actor.push_y = scaled(dx, dy, min(force, FASTEST))


def drift(ground: Ground, actor: Actor, barred: int) -> None:
    slide(ground, actor, actor.push_x, actor.push_y, barred)
    actor.push_x, actor.push_y = share(actor.push_x, 4, 5), share(actor.push_y, 4, 5)


def separate_actors(ctx: Context) -> None:
    """Overlapping bodies push each other apart, and the lighter gives way."""
    solid = (each for each in ctx.world.actors if each.life and each.act not in ("dive", "dash"))
    crowd = [(actor, ctx.breed(actor)) for actor in solid if actor.id != ctx.away]
    pushes: defaultdict[int, list[int]] = defaultdict(lambda: [0, 0])
    for flying in (False, True):  # those who fly push only each other
        bodies = [
            (
                actor.x - breed.radius * UNIT,
                actor.x,
                actor.y,
                breed.radius * UNIT,
                breed.weight,
                number,
            )
            for number, (actor, breed) in enumerate(crowd)
            if (breed.moves == "fly") == flying
        ]
        _push_apart(sorted(bodies), pushes)
    for number, (dx, dy) in pushes.items():
        actor, breed = crowd[number]
        if (dx or dy) and breed.speed:
            dx, dy = min(max(dx, -_MOST_PUSH), _MOST_PUSH), min(max(dy, -_MOST_PUSH), _MOST_PUSH)
            slide(ctx.ground, actor, dx, dy, breed.barred)


def _push_apart(bodies: list[_Body], pushes: defaultdict[int, list[int]]) -> None:
    """They come sorted by their left edges, so each need only be tried against the next few."""
    for after, (_, x, y, radius, weight, one) in enumerate(bodies, 1):
        right = x + radius
        for left, other_x, other_y, other_radius, other_weight, other in bodies[after:]:
            if left >= right:
                break
            if (tall := abs(y - other_y)) >= radius + other_radius:
                continue
            wide = abs(x - other_x)
            apart = wide + tall * 3 // 8 if wide > tall else tall + wide * 3 // 8  # an octagon
            if (overlap := min(radius + other_radius - apart, _MOST_PUSH)) <= 0:
                continue
            # The tie-break parts two who stand on the very same spot.
            dx, dy = x - other_x + (1 if one > other else -1), y - other_y
            for number, way, against in ((one, 1, other_weight), (other, -1, weight)):
                force, push = way * (overlap * against // (weight + other_weight)), pushes[number]
                push[0] += share(dx, force, apart + 1)
                push[1] += share(dy, force, apart + 1)
