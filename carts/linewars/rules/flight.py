"""A battle from one pilot's side: the stick, the world, the step clock and recent events."""

from copy import copy

from vbios import Button, Record

from . import STICK_LIMIT, Controls, Event, Kills, Ship, World, new_world, opponent_in_sights, step
from .aliens import run_waves
from .damage import strike
from .geometry import SECOND, clamp
from .sortie import Sortie, begin

LASER, MISSILE, FASTER, SLOWER = Button.A, Button.B, Button.Y, Button.X
DIVE, CLIMB = Button.UP, Button.DOWN

# As plain numbers, since this runs at every tick and a flag's operators are slow.
_ROLL_BITS, _DIVE_BITS = (Button.LEFT.value, Button.RIGHT.value), (CLIMB.value, DIVE.value)
_STEERING, _MISSILE_BIT = sum(_ROLL_BITS + _DIVE_BITS), MISSILE.value

# Movements in one tick. A tap nudges the nose, and 0.4 seconds gives full lock.
FIRST_NUDGE = 7
PUSH = 1
SPRING = 5
WHEEL_TICKS = 12  # one notch is worth this long a press of the throttle
MOST_WHEEL_TICKS = 90


class Stick(Record):
    roll: int = 0
    dive: int = 0
    by_mouse: bool = False  # the mouse or a gamepad placed it, so no spring pulls it back
    wheel: int = 0  # ticks of throttle still owed to the mouse wheel; negative for slower
    held: int = 0
    latched: int = 0  # every button seen since the last step: a tap between steps counts

    def push(self, buttons: Button, key_damp: bool) -> None:
        held = buttons.value
        if self.wheel:
            held |= (FASTER if self.wheel > 0 else SLOWER).value
            self.wheel -= clamp(self.wheel, -1, 1)
        if held & _STEERING:
            self.by_mouse = False
        damped = key_damp and not self.by_mouse
        self.roll = self._moved(self.roll, held, _ROLL_BITS, damped)
        self.dive = self._moved(self.dive, held, _DIVE_BITS, damped)
        # One press is one missile, however long it lasts.
        self.latched |= held & ~(self.held & _MISSILE_BIT)
        self.held = held

    def place(self, roll: int, dive: int) -> None:
        self.roll = clamp(roll, -STICK_LIMIT, STICK_LIMIT)
        self.dive = clamp(dive, -STICK_LIMIT, STICK_LIMIT)
        self.by_mouse = True

    def turn_wheel(self, notches: int) -> None:
        self.wheel = clamp(self.wheel + notches * WHEEL_TICKS, -MOST_WHEEL_TICKS, MOST_WHEEL_TICKS)

    def take_controls(self) -> Controls:
        buttons, self.latched = Button(self.latched), 0
        return Controls(
            self.roll,
            self.dive,
            laser=LASER in buttons,
            missile=MISSILE in buttons,
            faster=FASTER in buttons,
            slower=SLOWER in buttons,
        )

    def _moved(self, position: int, held: int, bits: tuple[int, int], damped: bool) -> int:
        less, more = bits
        push = bool(held & more) - bool(held & less)
        if not damped:
            position += push * PUSH
        elif push:
            position = push * max(FIRST_NUDGE, position * push + PUSH)
        elif not self.latched & (less | more):  # wait until a step has seen even a brief tap
            position -= clamp(position, -SPRING, SPRING)
        return clamp(position, -STICK_LIMIT, STICK_LIMIT)


TICK_RATE = 60
EVENT_MEMORY = 3 * SECOND  # longer than any explosion or banner


class Flight(Record):
    world: World
    frame_rate: int
    local: int = 0  # the ship whose cockpit this is
    phase: int = 0  # sixtieths of a step since the last one
    stick: Stick = Stick()
    recent: list[Event] = []
    sortie: Sortie | None = None  # in the campaign
    rival: Stick | None = None  # the computer's, in a duel against it

    @property
    def ship(self) -> Ship:
        return self.world.ships[self.local]

    @property
    def opponent(self) -> Ship:
        return self.world.ships[1 - self.local]

    @property
    def time_dead(self) -> int:
        return 0 if self.ship.alive else self.world.time - self.ship.hurt_at

    @property
    def time_decided(self) -> int:
        """For how long a mission, or a round against the computer, has been over."""
        if self.sortie:
            return self.world.time - (self.sortie.ended or self.world.time)
        return max(0 if ship.alive else self.world.time - ship.hurt_at for ship in self.world.ships)

    def from_rival(self) -> "Flight":
        """The same battle from the computer's cockpit."""
        return Flight(self.world, self.frame_rate, 1, self.phase, self.rival or Stick())

    def tick(self, buttons: Button, key_damp: bool) -> None:
        """One sixtieth of a second of a Single game."""
        self.stick.push(buttons, key_damp)
        if self.frame_due():
            self.begin_frame()
            # A duel that goes on alone has the other ship's wreck in it.
            controls = [self.take_controls()] * len(self.world.ships)
            if self.rival:
                controls[1] = self.from_rival().take_controls()
            self.advance(controls)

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
        kills = step(self.world, controls, self.sortie.update if self.sortie else run_waves)
        horizon = self.world.time - EVENT_MEMORY
        self.recent = [event for event in self.recent if event.time > horizon]
        self.recent += map(copy, self.world.events)
        return kills

    def destroy(self, ship: Ship) -> None:
        """Blows up a ship that the rules have left alive."""
        known = len(self.world.events)
        strike(self.world, ship, ship.energy, ship.position)
        self.recent += map(copy, self.world.events[known:])


def new_flight(seed: int, frame_rate: int) -> Flight:
    return Flight(new_world(seed, frame_rate=frame_rate), frame_rate)


def new_mission(seed: int, frame_rate: int, sortie: Sortie) -> Flight:
    world = new_world(seed, frame_rate=frame_rate)
    begin(world, sortie)
    return Flight(world, frame_rate, sortie=sortie)


def new_sparring(seed: int, frame_rate: int) -> Flight:
    return Flight(new_world(seed, 2, frame_rate), frame_rate, rival=Stick())
