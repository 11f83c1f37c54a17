"""A battle as one pilot lives it: the world, the stick, the step clock and recent events."""

from copy import copy

from vbios import Button, Record

from .rules import Controls, Event, Kills, Ship, World, new_world, opponent_in_sights, step
from .rules.damage import strike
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
    def opponent(self) -> Ship:
        return self.world.ships[1 - self.local]

    @property
    def time_dead(self) -> int:
        return 0 if self.ship.alive else self.world.time - self.ship.hurt_at

    def tick(self, buttons: Button, key_damp: bool) -> None:
        """One sixtieth of a second of a Single game."""
        self.stick.push(buttons, key_damp)
        if self.frame_due():
            self.begin_frame()
            self.advance([self.take_controls()])

    def frame_due(self) -> bool:
        """Counts a tick. A frame stays due until it is begun, and the wait is not made up."""
        if self.phase < TICK_RATE:
            self.phase += self.frame_rate
        return self.phase >= TICK_RATE

    def begin_frame(self) -> None:
        self.phase -= TICK_RATE

    def take_controls(self) -> Controls:
        controls = self.stick.take_controls()
        controls.hit = controls.laser and opponent_in_sights(self.world, self.local)
        return controls

    def advance(self, controls: list[Controls]) -> list[Kills]:
        kills = step(self.world, controls)
        horizon = self.world.time - EVENT_MEMORY
        self.recent = [event for event in self.recent if event.time > horizon]
        self.recent += map(copy, self.world.events)
        return kills

    def destroy(self, ship: Ship) -> None:
        """Blows up a ship that the rules have left alive."""
        known = len(self.world.events)
        strike(self.world, ship, ship.energy, ship.position)
        self.recent += map(copy, self.world.events[known:])

    def blend(self, subtick: float) -> float:
        """How far the picture is from the last pose to the present one, from 0 to 1."""
        return min(1.0, (self.phase + subtick * self.frame_rate) / TICK_RATE)


def new_flight(seed: int, frame_rate: int) -> Flight:
    return Flight(new_world(seed, frame_rate=frame_rate), frame_rate)
