"""A battle as one pilot lives it: the world, the stick, the step clock and recent events."""

from copy import copy

from vbios import Button, Record

from .rules import Controls, Event, Ship, World, new_world, opponent_in_sights, step
from .rules.space import SECOND
from .stick import Stick

TICK_RATE = 60
EVENT_MEMORY = 3 * SECOND  # longer than any explosion or banner


class Flight(Record):
    world: World
    frame_rate: int
    local: int = 0  # the ship whose cockpit this is
    phase: int = 0  # sixtieths of a step since the last one
    stick: Stick = Stick()
    recent: list[Event] = []

    @property
    def ship(self) -> Ship:
        return self.world.ships[self.local]

    @property
    def time_dead(self) -> int:
        return 0 if self.ship.alive else self.world.time - self.ship.hurt_at

    def tick(self, buttons: Button, key_damp: bool) -> None:
        """One sixtieth of a second of a Single game."""
        self.stick.push(buttons, key_damp)
        self.phase += self.frame_rate
        if self.phase >= TICK_RATE:
            self.phase -= TICK_RATE
            self.advance([self.take_controls()])

    def take_controls(self) -> Controls:
        controls = self.stick.take_controls()
        controls.hit = controls.laser and opponent_in_sights(self.world, self.local)
        return controls

    def advance(self, controls: list[Controls]) -> None:
        step(self.world, controls)
        horizon = self.world.time - EVENT_MEMORY
        self.recent = [event for event in self.recent if event.time > horizon]
        self.recent += map(copy, self.world.events)

    def blend(self, subtick: float) -> float:
        """How far the picture is from the last pose to the present one, from 0 to 1."""
        return min(1.0, (self.phase + subtick * self.frame_rate) / TICK_RATE)


def new_flight(seed: int, frame_rate: int) -> Flight:
    return Flight(new_world(seed, frame_rate=frame_rate), frame_rate)
