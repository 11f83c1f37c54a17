"""Two linked consoles, and a far end that a test plays byte by byte."""

from dataclasses import dataclass
from pathlib import Path

from vbios import Cart, System
from vconsole import Console

CART = Path(__file__).parents[3] / "carts" / "linewars"
SECOND = 60


class Probe(Cart):
    heard: bytes = b""
    to_send: bytes = b""

    def update(self, system: System) -> None:
        system.link.open(19200)
        self.heard += system.link.read()
        system.link.write(self.to_send)
        self.to_send = b""


@dataclass
class Pair:
    host: Console
    guest: Console

    def __iter__(self):
        return iter((self.host, self.guest))

    def run(self, ticks=1):
        for _ in range(ticks):
            self.host.run(1)
            self.guest.run(1)

    def until(self, condition, most=20 * SECOND):
        """Returns the ticks that it took."""
        for ticks in range(most + 1):
            if condition():
                return ticks
            self.run()
        raise AssertionError(f"it did not happen in {most} ticks")

    def tap(self, console, *keys):
        for key in keys:
            console.press(key)
            self.run()
            console.release(key)
            self.run()

    def frames_in(self, ticks):
        before = self.host.link_ticks
        self.run(ticks)
        return self.host.link_ticks - before

    def agree(self):
        step = min(console.link_ticks for console in self)
        return self.host.world_hash(step) == self.guest.world_hash(step)

    def send(self, data, ticks=4):
        """From the probe."""
        self.guest.cart.to_send += bytes(data)
        self.run(ticks)

    def heard(self):
        """What the probe has had since the last call."""
        data, self.guest.cart.heard = self.guest.cart.heard, b""
        return data


def linked(host=None, guest=None, machines=("vga", "st"), faults=None, **both):
    pair = Pair(
        Console(CART, machines[0], 1, {"codename": "ADDER"} | both | (host or {})),
        Console(CART, machines[1], 2, {"codename": "VIPER"} | both | (guest or {})),
    )
    pair.host.link(pair.guest, **(faults or {}))
    pair.run(2)
    return pair


def duelling(*args, **kwargs):
    pair = linked(*args, **kwargs)
    if kwargs.get("autoplay") != "on":
        pair.tap(pair.host, "return")
    pair.until(lambda: min(console.link_ticks for console in pair) > 4)
    return pair


def probed(**settings):
    pair = Pair(Console(CART, "st", 1, settings), Console(Probe, "cga"))
    pair.host.link(pair.guest)
    pair.run(3)
    return pair


def page(console):
    return console.cart.page.value


def stage(console):
    return console.cart.duel.stage.value


def match(console):
    return console.cart.duel.match


def shoot_down(pair, ship):
    """In both worlds, after the same frame."""
    for _ in range(SECOND):
        if pair.host.link_ticks != pair.guest.link_ticks:
            min(pair, key=lambda console: console.link_ticks).run(1)
    assert pair.host.link_ticks == pair.guest.link_ticks
    for console in pair:
        flight = match(console).flight
        flight.destroy(flight.world.ships[ship])
