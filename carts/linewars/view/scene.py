"""The battle as seen from one ship, at one moment between two steps."""

from collections.abc import Iterator
from math import exp, sin

import numpy as np

from vbios import Surface

from ..flight import Flight
from ..rules import Alien, Body, Event, Happening, Missile, Ship
from ..rules.space import METRE, SECOND
from ..rules.species import RADIUS
from . import effects, inks
from .camera import Camera, attitude, blended_poses
from .layout import SIGHTS, Layout
from .models import model
from .sky import draw_dust, draw_sky
from .solids import draw_solid

HIT_FLASH_TIME = 70
HURT_FLASH_TIME = 70
SHAKE_TIME = 300
SHAKE_SIZE = 3.0
DEATH_RETREAT = 260 * METRE


class Scene:
    """Worked out once a frame, and shared by the viewer, the head-up display and the radar."""

    def __init__(self, flight: Flight, layout: Layout, subtick: float) -> None:
        self.world, self.ship, self.layout = flight.world, flight.ship, layout
        blend = flight.blend(subtick)
        self.lag = (1 - blend) * self.world.step_time
        self.time = self.world.time - self.lag
        self._events: dict[Happening, list[Event]] = {}
        for event in flight.recent:
            self._events.setdefault(event.what, []).append(event)

        others = [body for body in self.world.bodies() if body is not self.ship and body.alive]
        positions, axes = blended_poses([self.ship, *others], blend)
        eye = positions[0]
        if not self.ship.alive:
            # The pilot is thrown clear, and sees the Cobra break up.
            retreat = DEATH_RETREAT * (1 - 0.7 * exp((self.ship.hurt_at - self.time) / 600))
            eye = eye + (0.15 * axes[0, 1] - axes[0, 2]) * retreat
        self.camera = Camera(layout, self._shaken_centre(), eye, axes[0])
        self.bodies, self.positions, self.axes = others, positions[1:], axes[1:]
        offsets = self.positions - eye
        self.viewed: list[list[float]] = (offsets @ self.camera.matrix).tolist()
        self.local: list[list[float]] = (offsets @ axes[0].T).tolist()

    def recent(
        self, what: Happening, span: float, own: bool = False
    ) -> Iterator[tuple[Event, float]]:
        """Events younger than `span`, newest first, with their ages."""
        for event in reversed(self._events.get(what, ())):
            # An event shows from the first picture after its step, not a step later.
            age = self.time + self.world.step_time - event.time
            if age >= span:
                return
            if not own or event.ship == self.ship.id:
                yield event, age

    def latest(self, what: Happening, span: float, own: bool = False) -> tuple[Event, float] | None:
        return next(self.recent(what, span, own), None)

    def blink(self, period: int = 400) -> bool:
        return self.time % period < period * 0.6

    def _shaken_centre(self) -> tuple[float, float]:
        blow = self.latest(Happening.HURT, SHAKE_TIME, own=True)
        if blow is None:
            return SIGHTS
        age = blow[1]
        size = SHAKE_SIZE * (1 - age / SHAKE_TIME)
        return SIGHTS[0] + size * sin(age / 13), SIGHTS[1] + size * sin(age / 9 + 1)


def draw_space(surface: Surface, scene: Scene) -> None:
    camera = scene.camera
    hurt = scene.latest(Happening.HURT, HURT_FLASH_TIME, own=True)
    if hurt:
        surface.clear(inks.HURT_GLOW)
    draw_sky(surface, camera)
    draw_dust(surface, camera, np.multiply(scene.ship.velocity, float(scene.ship.alive)))
    _draw_far_to_near(surface, scene)
    effects.draw_bolts(surface, camera, scene.world, scene.lag)
    for event, age in scene.recent(Happening.HIT, effects.SPARK_TIME):
        if event.body != scene.ship.id:
            effects.draw_impact(surface, camera, event, age)
    for event, age in scene.recent(Happening.ARRIVAL, effects.ARRIVAL_TIME):
        effects.draw_arrival(surface, camera, event, age)
    for event, _ in scene.recent(Happening.LASER, effects.BEAM_TIME):
        if event.ship != scene.ship.id:
            effects.draw_opponents_beam(surface, camera, event)


def _draw_far_to_near(surface: Surface, scene: Scene) -> None:
    camera = scene.camera
    struck = {event.body for event, _ in scene.recent(Happening.HIT, HIT_FLASH_TIME)}
    queue: list[tuple[float, int | tuple[Event, float]]] = []
    for index, (body, (x, y, depth)) in enumerate(zip(scene.bodies, scene.viewed, strict=True)):
        radius = RADIUS[body.kind]
        if depth > radius / 2 and camera.sees(x, y, depth, radius):
            queue.append((depth, index))
    for event, age in scene.recent(Happening.EXPLOSION, effects.EXPLOSION_TIME):
        x, y, depth = camera.view(effects.event_position(event, age)).tolist()
        if event.kind and camera.sees(x, y, depth, RADIUS[event.kind] * 2 * effects.WRECK_SPREAD):
            queue.append((depth, (event, age)))
    for _, item in sorted(queue, key=lambda entry: -entry[0]):
        if isinstance(item, int):
            _draw_body(surface, scene, item, scene.bodies[item].id in struck)
        else:
            effects.draw_explosion(surface, camera, *item)


def _draw_body(surface: Surface, scene: Scene, index: int, struck: bool) -> None:
    body: Body = scene.bodies[index]
    position, axes = scene.positions[index], scene.axes[index]
    if isinstance(body, Missile):
        effects.draw_trail(surface, scene.camera, position, np.array(body.velocity, np.float64))
    elif not isinstance(body, Alien | Ship):
        # Tumbling changes nothing in the rules, so it lives here.
        spin = scene.time / SECOND * (0.3 + body.id % 5 * 0.15)
        axes = attitude(spin + body.id, 0.6 * spin)
    draw_solid(surface, scene.camera, model(body.kind), position, axes, RADIUS[body.kind], struck)
