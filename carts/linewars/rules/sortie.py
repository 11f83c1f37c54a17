"""One flight of a mission: sets each stage up, judges it, and applies skill and upgrades."""

from vbios.state import Record

from .aliens import add_alien, bring_alien
from .bodies import FRIENDS, FULL_SHIELD, MAX_SPEED, RADIUS, Alien, Body, Kind, Ship
from .damage import RAM_DAMAGE_TAKEN, strike
from .debris import add_asteroid, resupply
from .geometry import (
    DEGREE,
    METRE,
    SECOND,
    add,
    along,
    distance,
    facing,
    resized,
    scatter,
    steered,
    subtract,
)
from .missions import FOES, MISSIONS, Mission, Stage, Task
from .ship import LASER_DAMAGE
from .world import EventType, World

UPGRADES = LASER, ARMOUR, COOLER, RACK = range(4)
TOP_LEVEL = 3
# By skill, in per cent.
DAMAGE_TAKEN, TIME_ALLOWED = (45, 80, 125), (140, 100, 85)
FRIEND_DAMAGE = 30
LASER_GAIN, ARMOUR_GAIN, COOLER_GAIN = 4, 12, 55  # a level
RELOAD_TIME = 36 * SECOND  # over the rack's level
AT_ONCE = (3, 4, 5)
FREIGHTER_SPEED, COURIER_SPEED, COURIER_TURN = 45, 185, 22 * DEGREE
GATE_GAP, GATE_BEND = 1200, 520  # metres
# On the carrier's hull, in metres.
MOUNTS = ((0, 135, 230), (0, -135, 230), (-290, 0, -130), (290, 0, -130), (0, -150, -210),
          (0, 0, 520))  # fmt: skip
REACTOR_MOUNT = (0, 170, 20)
_LASER_HIT = EventType.HIT, 0, LASER_DAMAGE
_QUARRY = {Task.CHASE: Kind.COURIER, Task.TURRETS: Kind.TURRET, Task.REACTOR: Kind.REACTOR}


class Sortie(Record):
    number: int
    skill: int = 1
    levels: tuple[int, ...] = (0, 0, 0, 0)
    step: int = -1  # the stage in hand
    began: int = 0
    gates: int = 0
    scenery: Body | None = None  # a gate or a carrier's hull: shots pass through it
    ended: int = 0  # when, or 0
    failure: str = ""

    @property
    def mission(self) -> Mission:
        return MISSIONS[self.number]

    @property
    def stage(self) -> Stage:
        return self.mission.stages[max(0, self.step)]

    def quarry(self, world: World) -> list[Alien]:
        kind = _QUARRY.get(self.stage.task)
        return [alien for alien in world.aliens if alien.kind is kind and alien.alive]

    def remaining(self, world: World) -> int:
        if self.stage.task is Task.FIGHT:
            return len(world.aliens) + len(world.reserves)
        return self.gates or len(self.quarry(world))

    def time_left(self, world: World) -> int:
        allowed = self.stage.seconds * SECOND * TIME_ALLOWED[self.skill] // 100
        return max(0, self.began + allowed - world.time)

    def update(self, world: World) -> None:
        """Takes the place of the waves, at the end of each step."""
        self._apply_equipment(world)
        self._move(world)
        if self.ended:
            return
        self.failure = self._failure(world)
        if self.failure:
            self.ended = world.time
        elif self.step < 0 or self._stage_done(world):
            self._next_stage(world)
        else:
            self._reinforce(world)

    def _failure(self, world: World) -> str:
        for ship in world.ships:
            if not ship.alive:
                return f"The {ship.kind} was destroyed." if ship.id else "Your shield gave out."
        if self.step >= 0 and self.stage.seconds and not self.time_left(world):
            return "The courier got away." if self.quarry(world) else "The lane has closed."
        return ""

    def _apply_equipment(self, world: World) -> None:
        """Adjusts the step's damage afterwards, which leaves a duel's world as it is."""
        ship, boost = world.ships[0], LASER_GAIN * self.levels[LASER]
        for event in list(world.events):
            body = world.find(event.body)
            if isinstance(body, Ship) and event.what is EventType.HURT:
                share = FRIEND_DAMAGE if body.id else 100 - ARMOUR_GAIN * self.levels[ARMOUR]
                taken = 0 if self.ended else event.value * share * DAMAGE_TAKEN[self.skill] // 10000
                body.energy = max(1, min(FULL_SHIELD, body.energy + event.value - taken))
            elif body and boost and (event.what, event.ship, event.value) == _LASER_HIT:
                strike(world, body, boost, ship.position, ship.id)
        ship.heat = max(0, ship.heat - world.per_step(COOLER_GAIN * self.levels[COOLER]))
        rack = self.levels[RACK]
        if ship.alive and rack and world.time % (RELOAD_TIME // rack) < world.step_time:
            resupply(ship, missiles=1)

    def _move(self, world: World) -> None:
        ship = world.ships[0]
        for friend in world.ships[1:]:
            friend.drift(world.step_time)
            _keep_out(ship, friend)
        if self.scenery and self.scenery.kind is Kind.CARRIER and _keep_out(ship, self.scenery):
            strike(world, ship, world.per_step(RAM_DAMAGE_TAKEN), self.scenery.position)
        for alien in world.aliens:
            if alien.kind is Kind.COURIER:
                _flee(world, alien, ship)

    def _reinforce(self, world: World) -> None:
        ship = world.ships[0]
        if self.stage.task is Task.LAUNCH and not (world.aliens or world.reserves):
            world.reserves = [Kind.MANTA]
            resupply(ship, missiles=1)
        fighters = len(world.aliens) - len(self.quarry(world))
        if world.reserves and world.time >= world.arrival_at and fighters < AT_ONCE[self.skill]:
            bring_alien(world, world.reserves.pop(0))
        ahead = along(ship.position, ship.axes[2], 1300 * METRE)
        near = sum(distance(rock.position, ahead) < 1500 * METRE for rock in world.asteroids)
        if near < self.mission.rocks:
            place = add(ahead, scatter(world.random, world.random.randint(100, 650) * METRE))
            kind = world.random.choice((Kind.BOULDER, Kind.ROCK))
            add_asteroid(world, kind, place, scatter(world.random, 25))

    def _stage_done(self, world: World) -> bool:
        ship, task, gate = world.ships[0], self.stage.task, self.scenery
        if task is Task.SPEED:
            return ship.speed == MAX_SPEED
        if task is Task.LAUNCH:
            return any(missile.owner == ship.id for missile in world.missiles)
        if task is Task.CONVOY and gate:
            return world.ships[1].passed_within(gate, RADIUS[Kind.GATE] // 4)
        if task is Task.GATES and gate and ship.passed_within(gate, RADIUS[Kind.GATE]):
            self.gates -= 1
            world.report(EventType.GATE, gate, ship.id)
            self._place_gate(world)
        return not self.remaining(world)

    def _next_stage(self, world: World) -> None:
        if self.scenery and self.stage.task is Task.REACTOR:
            world.report(EventType.EXPLOSION, self.scenery)
        if self.stage.task is not Task.TURRETS:
            self.scenery = None
        if self.step + 1 == len(self.mission.stages):
            self.ended = world.time
            return
        self.step, self.began = self.step + 1, world.time
        world.reserves += [FOES[initial] for initial in self.stage.foes]
        world.arrival_at = world.time + 2 * SECOND
        self._set_up(world, self.stage)

    def _set_up(self, world: World, stage: Stage) -> None:
        ship = world.ships[0]
        if stage.task is Task.GATES:
            self.gates = stage.amount
            self._place_gate(world)
        elif stage.task is Task.CONVOY:
            self.scenery = _ahead_of(world, world.ships[1], Kind.GATE, (0, 0, 800))
        elif stage.task is Task.CHASE:
            start = _ahead_of(world, ship, Kind.COURIER, (150, 100, 1400))
            courier = add_alien(world, Kind.COURIER, start.position, ship)
            courier.axes, courier.station = start.axes, start.axes[2]
            world.report(EventType.ARRIVAL, courier)
        elif stage.task is Task.TURRETS:
            self.scenery = _ahead_of(world, ship, Kind.CARRIER, (0, -150, 2000))
            self.scenery.axes = facing(subtract(ship.axes[0], ship.axes[2]), ship.axes[1])
            self.scenery.remember_pose()
            for mount in MOUNTS[: stage.amount]:
                _mount(world, self.scenery, Kind.TURRET, mount)
        elif stage.task is Task.REACTOR and self.scenery:
            _mount(world, self.scenery, Kind.REACTOR, REACTOR_MOUNT)

    def _place_gate(self, world: World) -> None:
        right, up = self.stage.bend or scatter(world.random, GATE_BEND)[:2]
        self.scenery = _ahead_of(world, world.ships[0], Kind.GATE, (right, up, GATE_GAP))


def begin(world: World, sortie: Sortie) -> None:
    world.wave = 1 + sortie.number * sortie.skill // 2  # sets the aliens' pace and aim
    if (kind := sortie.mission.subject) in FRIENDS:
        friend = Ship(id=1, kind=kind, position=(260 * METRE, -90 * METRE, 900 * METRE))
        friend.energy = FULL_SHIELD
        friend.velocity = (0, 0, FREIGHTER_SPEED * (kind is Kind.FREIGHTER))
        friend.remember_pose()
        world.ships.append(friend)


def _ahead_of(world: World, body: Body, kind: Kind, metres: tuple[int, int, int]) -> Body:
    """A new body at an offset along another's own axes, facing away from it."""
    position = body.position
    for axis, length in zip(body.axes, metres, strict=True):
        position = along(position, axis, length * METRE)
    axes = facing(subtract(position, body.position), body.axes[1])
    placed = Body(id=world.new_id(), kind=kind, position=position, axes=axes)
    placed.remember_pose()
    return placed


def _mount(world: World, hull: Body, kind: Kind, metres: tuple[int, int, int]) -> None:
    place = _ahead_of(world, hull, kind, metres)
    part = add_alien(world, kind, place.position, world.ships[0])
    part.axes = part.last_axes = place.axes


def _keep_out(ship: Ship, hull: Body) -> bool:
    """Slides the ship round a large hull. Returns whether they touched."""
    reach = RADIUS[hull.kind] * 2 // 3
    touched = ship.alive and distance(ship.position, hull.position) < reach
    if touched:
        ship.position = add(hull.position, resized(subtract(ship.position, hull.position), reach))
    return touched


def _flee(world: World, courier: Alien, ship: Ship) -> None:
    if world.time >= courier.rethink_at:
        courier.rethink_at = world.time + 3 * SECOND
        away = resized(subtract(courier.position, ship.position), 10 * METRE)
        courier.station = add(away, scatter(world.random, 9 * METRE))
    courier.axes = steered(courier.axes, courier.station, world.per_step(COURIER_TURN))
    courier.velocity = resized(courier.axes[2], COURIER_SPEED)
    courier.drift(world.step_time)
