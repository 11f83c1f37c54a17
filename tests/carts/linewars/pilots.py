"""Scripted players that stand in for people when the difficulty is measured.

`python -m tests.carts.linewars.pilots` prints the table in carts/linewars/README.md.
"""

from collections import deque
from collections.abc import Callable
from statistics import median

from vbios import Button, Random
from vcarts.linewars.autopilot import pilot
from vcarts.linewars.rules.flight import TICK_RATE, Flight, new_flight
from vcarts.linewars.rules.geometry import DEGREE, distance, resized, subtract, to_local

Player = Callable[[Flight], Button]


def idle(flight: Flight) -> Button:
    return Button(0)


class Sloppy:
    """Sees a quarter of a second late, misjudges, taps the arrows and sprays the laser."""

    REACTION_TICKS = 15
    GLANCE_TICKS = 8

    def __init__(self) -> None:
        self.random = Random(7)
        self.pending = deque([Button(0)] * self.REACTION_TICKS)

    def __call__(self, flight: Flight) -> Button:
        if len(self.pending) <= self.REACTION_TICKS:
            self.pending.extend([self.glance(flight)] * self.GLANCE_TICKS)
        return self.pending.popleft()

    def glance(self, flight: Flight) -> Button:
        ship, buttons = flight.ship, Button(0)
        foes = flight.world.foes(ship)
        if not foes:
            return buttons
        foe = min(foes, key=lambda f: (f.id != ship.target, distance(f.position, ship.position)))
        x, y, z = to_local(ship.axes, resized(subtract(foe.position, ship.position)))
        x, y = (angle // DEGREE + self.random.randint(-3, 3) for angle in (x, y))
        if abs(x) > self.random.randint(2, 12):
            buttons |= Button.RIGHT if x > 0 else Button.LEFT
        if abs(y) > self.random.randint(2, 16) or z < 0:
            buttons |= Button.DOWN if y > 0 else Button.UP
        if z > 0 and abs(x) + abs(y) < 18:
            buttons |= Button.A
        if ship.locked and self.random.randrange(12) == 0:
            buttons |= Button.B
        return buttons


def play(player: Player, seed: int, seconds: int, frame_rate: int = 20) -> Flight:
    flight = new_flight(seed, frame_rate)
    for _ in range(seconds * TICK_RATE):
        if not flight.ship.alive:
            break
        flight.tick(player(flight), key_damp=True)
    return flight


if __name__ == "__main__":
    for name, make in (("idle", lambda: idle), ("sloppy", Sloppy), ("autopilot", lambda: pilot)):
        worlds = [play(make(), seed, 1200).world for seed in range(9)]
        for what, values in (
            ("seconds", [world.time // 1000 for world in worlds]),
            ("wave", [world.wave for world in worlds]),
            ("kills", [world.ships[0].tally.aliens for world in worlds]),
            ("score", [world.ships[0].tally.score for world in worlds]),
        ):
            print(f"{name:10} {what:8} {median(values):6} ({min(values)} to {max(values)})")
