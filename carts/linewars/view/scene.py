"""The battle as seen from one ship, at one moment between two steps."""

from collections.abc import Callable
from functools import partial
from math import exp, sin
from operator import itemgetter

from vbios import Surface

from ..controls import SIGHTS
from ..rules import Alien, Body, Event, EventType, Kind, Missile, Ship
from ..rules.bodies import RADIUS
from ..rules.flight import TICK_RATE, Flight
from ..rules.geometry import METRE, SECOND
from . import effects, inks
from .camera import ZERO, Basis, Camera, Point, attitude, blended, blended_axes
from .layout import Layout
from .mesh import draw_solid
from .models import model
from .sky import draw_dust, draw_sky

HIT_FLASH_TIME = 70
HURT_FLASH_TIME = 70
SHAKE_TIME = 300
SHAKE_SIZE = 3.0
DEATH_RETREAT = 260 * METRE

Aged = tuple[Event, float]


class Scene:
    """Worked out once a frame, and shared by the viewer, the head-up display and the radar."""

    def __init__(self, flight: Flight, layout: Layout, subtick: float) -> None:
        self.world = world = flight.world
        self.ship = ship = flight.ship
        self.layout, self.sortie = layout, flight.sortie
        scenery = [self.sortie.scenery] if self.sortie and self.sortie.scenery else []
        # How far the picture is from the last pose to the present one, from 0 to 1.
        self.blend = blend = min(1.0, (flight.phase + subtick * flight.frame_rate) / TICK_RATE)
        self.lag = (1 - blend) * world.step_time
        self.time = world.time - self.lag
        self._events: dict[EventType, list[Event]] = {}
        for event in flight.recent:
            self._events.setdefault(event.what, []).append(event)
        axes = blended_axes(ship, blend)
        self.camera = camera = Camera(layout, self._shaken_centre(), self._eye(axes), axes)
        self.bodies: list[tuple[Body, Point]] = [
            (body, camera.local(body.position, body.velocity, -self.lag))
            for body in world.bodies() + scenery
            if body is not ship and body.energy
        ]
        """Every other body, and where it is in the camera's space."""

    def recent(self, what: EventType, span: float) -> list[Aged]:
        """Events younger than `span`, oldest first, with their ages."""
        if what not in self._events:
            return []
        # An event shows from the first picture after its step, not a step later.
        now = self.time + self.world.step_time
        return [(e, now - e.time) for e in self._events[what] if now - e.time < span]

    def latest(self, what: EventType, span: float, own: bool = False) -> Aged | None:
        now = self.time + self.world.step_time
        for event in reversed(self._events.get(what, ())):
            if not own or event.ship == self.ship.id:
                return (event, now - event.time) if now - event.time < span else None
        return None

    def blink(self, period: int = 400) -> bool:
        return self.time % period < period * 0.6

    def _eye(self, axes: Basis) -> Point:
        ship = self.ship
        x, y, z = blended(ship.last_position, ship.position, self.blend)
        if ship.alive:
            return x, y, z
        # The pilot is thrown clear, and sees the Cobra break up.
        retreat = DEATH_RETREAT * (1 - 0.7 * exp((ship.hurt_at - self.time) / 600))
        dx, dy, dz = axes[2]
        return x - dx * retreat, y - dy * retreat, z - dz * retreat

    def _shaken_centre(self) -> tuple[float, float]:
        blow = self.latest(EventType.HURT, SHAKE_TIME, own=True)
        if blow is None:
            return SIGHTS
        age = blow[1]
        size = SHAKE_SIZE * (1 - age / SHAKE_TIME)
        return SIGHTS[0] + size * sin(age / 13), SIGHTS[1] + size * sin(age / 9 + 1)


def draw_space(surface: Surface, scene: Scene) -> None:
    camera, ship = scene.camera, scene.ship
    hurt = scene.latest(EventType.HURT, HURT_FLASH_TIME, own=True)
    sector = scene.sortie.mission.sector if scene.sortie else 0
    draw_sky(surface, camera, sector, inks.HURT_GLOW if hurt else None)
    draw_dust(surface, camera, ship.velocity if ship.alive else ZERO)
    _draw_far_to_near(surface, scene)
    for event, age in scene.recent(EventType.ARRIVAL, effects.ARRIVAL_TIME):
        effects.draw_arrival(surface, camera, event, age)
    for event, _ in scene.recent(EventType.LASER, effects.BEAM_TIME):
        if event.ship != ship.id:
            effects.draw_opponents_beam(surface, camera, event)


def _draw_far_to_near(surface: Surface, scene: Scene) -> None:
    camera = scene.camera
    queue: list[tuple[float, Callable[[], None]]] = []
    struck = []
    for event, age in scene.recent(EventType.HIT, effects.SPARK_TIME):
        if age < HIT_FLASH_TIME:
            struck.append(event.body)
        if event.kind and event.body != scene.ship.id:
            local = effects.wreck_centre(camera, event, age)
            sparks = partial(effects.draw_impact, surface, camera, event, age, local)
            queue.append((local[2] - RADIUS[event.kind], sparks))  # on the near side of the hull
    for body, local in scene.bodies:
        depth = local[2]
        if depth > 0 and depth > (radius := RADIUS[body.kind]) / 2 and camera.sees(local, radius):
            solid = partial(_draw_body, surface, scene, body, local, body.id in struck)
            queue.append((depth, solid))
    for event, age in scene.recent(EventType.EXPLOSION, effects.EXPLOSION_TIME):
        local = effects.wreck_centre(camera, event, age)
        if event.kind and camera.sees(local, RADIUS[event.kind] * effects.WRECK_SPREAD):
            wreck = partial(effects.draw_explosion, surface, camera, event, age, local)
            queue.append((local[2], wreck))
    for bolt in scene.world.bolts:
        local = camera.local(bolt.position, bolt.velocity, -scene.lag)
        if camera.sees(local, effects.BOLT_WIDTH):
            shot = partial(effects.draw_bolt, surface, camera, bolt, scene.lag, local)
            queue.append((local[2], shot))
    queue.sort(key=itemgetter(0), reverse=True)
    for _, draw in queue:
        draw()


def _draw_body(surface: Surface, scene: Scene, body: Body, local: Point, struck: bool) -> None:
    camera = scene.camera
    if isinstance(body, (Alien, Ship, Missile)) or body.kind in (Kind.GATE, Kind.CARRIER):
        axes = camera.turn_all(blended_axes(body, scene.blend))
    else:
        # Tumbling changes nothing in the rules, so it lives here.
        spin = scene.time / SECOND * (0.3 + body.id % 5 * 0.15)
        axes = camera.turn_all(attitude(spin + body.id, 0.6 * spin))
    if isinstance(body, Missile):
        effects.draw_trail(surface, camera, local, body.velocity)
    draw_solid(surface, camera, model(body.kind), local, axes, RADIUS[body.kind], struck)
