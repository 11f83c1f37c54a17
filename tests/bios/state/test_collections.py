import enum
import os
import subprocess
import sys
from collections import deque

import pytest

from tests.support import write_cart
from vbios import Cart, Record
from vconsole import Console, StateError


class Key(enum.Enum):
    RED, BLUE = "red", "blue"


class Room(Record):
    seen: set[tuple[int, int]] = set()
    trail: deque[float] = deque(maxlen=2)


class Game(Cart):
    numbers: set[int] = {64, 8, 0}
    keys: frozenset[Key] = frozenset(Key)
    rooms: list[Room] = [Room()]
    queue: deque[Room] = deque(maxlen=3)
    taken: list[int] = []

    def update(self, system):
        self.taken += [*self.numbers | {1024, 512}, self.numbers.pop()]
        self.numbers = {system.random.randrange(5000) for _ in range(6)}
        self.rooms[0].seen.add((system.random.randrange(99), 0))
        self.rooms[0].trail.append(system.ticks)
        self.queue.appendleft(Room(trail=deque([system.ticks])))


def test_a_set_goes_in_sorted_order():
    console = Console(Game)
    console.run(2)
    assert console.cart.taken[:6] == [0, 8, 64, 512, 1024, 0]
    assert console.cart.taken[6:-1] == sorted(console.cart.taken[6:-1])


def test_sets_and_deques_go_on_alike_after_a_restore():
    first, second = Console(Game), Console(Game, machine="st")
    first.run(7)
    second.restore(first.snapshot())
    assert second.state_hash() == first.state_hash()
    for console in first, second:
        console.run(7)
    assert second.state_hash() == first.state_hash()
    assert second.cart.rooms[0].trail == deque([12, 13])
    assert [room.trail[0] for room in second.cart.queue] == [13, 12, 11]


def test_a_wrong_item_in_a_deque_is_named():
    console = Console(Game)
    console.cart.queue.append(5)
    with pytest.raises(StateError, match=r"Game\.queue"):
        console.state_hash()


def test_the_world_does_not_depend_on_how_python_hashes_text(tmp_path):
    source = """
class Game(Cart):
    bag: set[str] = set("abcdefgh")
    order: str = ""
    def update(self, system):
        self.order += "".join(self.bag)
        self.bag = {name + "x" for name in self.bag}
"""
    cart = write_cart(tmp_path / "bag.py", source)
    script = f"import vconsole;c=vconsole.Console({str(cart)!r});c.run(3);print(c.state_hash())"
    hashes = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(hashes) == 1
