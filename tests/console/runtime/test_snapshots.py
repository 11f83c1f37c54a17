import zlib

import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.mutation import mutated
from tests.support import BOUNCE, KEEPSAKE, MACHINES, play_a_little, write_cart
from vbios import Cart
from vconsole import Console, ConsoleError
from vconsole.runtime.stored.replay import REPLAY
from vconsole.runtime.stored.snapshot import SNAPSHOT


def played(machine="vga"):
    console = Console(KEEPSAKE, machine, seed=3, settings={"stride": 2})
    play_a_little(console)
    return console


@pytest.mark.parametrize("machine", ["st", "aga", "vga"])
def test_a_restore_is_exact_down_to_the_timers(machine):
    console = played(machine)
    snapshot = console.snapshot()
    console.run(50)
    later, frame = console.snapshot(), console.frame()
    fresh = Console(KEEPSAKE, machine)
    fresh.restore(snapshot)
    fresh.run(50)
    assert (fresh.ticks, fresh.machine.time) == (console.ticks, console.machine.time)
    assert fresh.state_hash() == console.state_hash()
    assert np.array_equal(fresh.frame(), frame)
    assert later != snapshot


@pytest.mark.parametrize("machine", MACHINES)
def test_a_snapshot_resumes_on_any_machine(machine):
    console = Console("linewars", "ecs", seed=2, settings={"autoplay": "on"})
    console.run(300)
    other = Console("linewars", machine)
    other.restore(console.snapshot())
    for each in (console, other):
        each.run(100)
    console.switch(machine)
    assert (other.machine.name, other.state_hash()) == (machine, console.state_hash())
    assert np.array_equal(other.frame(), console.frame(captions=False))


def test_vram_and_registers_come_back_for_a_cart_that_writes_them():
    class Direct(Cart, present=False):
        def on_machine(self, system):
            system.machine.video.set_mode("ehb")

        def update(self, system):
            video = system.machine.video
            video.vram[system.random.randrange(60000)] = 255
            video.palette[1] = video.start = system.ticks
            video.raster = [(system.ticks, 0, 0xF00)]

    console, other = Console(Direct, "ecs"), Console(Direct, "ecs")
    console.run(100)
    other.restore(console.snapshot())
    assert np.array_equal(other.frame(), console.frame())


def test_a_cart_may_gain_fields_and_migrate_the_rest(tmp_path):
    path = tmp_path / "game.py"
    first = "class Unit(Record):\n hp: int = 7\n"
    first += "class Game(Cart):\n gold: int = 5\n unit: Unit = Unit()\n"
    old = Console(write_cart(path, first)).snapshot()

    grown = first.replace("= 7", "= 0\n mana: int = 3").replace("= 5", "= 0") + " level: int = 1"
    console = Console(write_cart(path, grown))
    console.cart.level = 9
    console.restore(old)
    assert msgspec.to_builtins(console.cart) == {
        "$": "Game",
        "gold": 5,
        "unit": {"$": "Unit", "hp": 7, "mana": 3},
        "level": 1,
    }

    renamed = first.replace("gold: int = 5", "coins: int = 0")
    with pytest.raises(ConsoleError, match=r"Game\.gold does not fit.*on_migrate"):
        Console(write_cart(path, renamed)).restore(old)

    hook = (
        " @classmethod\n def on_migrate(cls, f, version): f['coins'] = f.pop('gold') * 10 + version"
    )
    console = Console(write_cart(path, renamed.replace("(Cart)", "(Cart, state_version=2)") + hook))
    console.restore(old)
    assert console.cart.coins == 51
    with pytest.raises(ConsoleError, match="newer version of the cart"):
        Console(write_cart(path, first)).restore(console.snapshot())


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "empty"),
        (lambda data: data[:10], "truncated"),
        (lambda data: data[:-5], "truncated"),
        (lambda data: data + b"x", "damaged"),
        (lambda data: data[:60] + bytes([data[60] ^ 1]) + data[61:], "damaged"),
        (lambda data: b"\x89PNG" + data, "not a snapshot"),
        (lambda data: REPLAY.pack({}), "a replay, not a snapshot"),
        (lambda data: data[:12] + b"\0\77" + data[14:], "newer vconsole"),
        (lambda data: data[:18] + b"\x7f\0\0\0" + data[22:], "limit of 16 MB"),
        (lambda data: data[:22] + zlib.compress(bytes(10**7)), "damaged"),
        (lambda data: Console(BOUNCE).snapshot(), "of the cart 'bounce', not of 'keepsake'"),
    ],
)
def test_a_bad_snapshot_is_refused_and_changes_nothing(spoil, message):
    console = played()
    bad = spoil(console.snapshot())
    console.run(5)
    before = console.snapshot()
    with pytest.raises(ConsoleError, match=message):
        console.restore(bad)
    assert console.snapshot() == before


@settings(max_examples=400)
@given(st.sampled_from(["st", "ecs", "vga"]), st.data())
def test_a_well_packed_but_wrong_snapshot_is_refused_or_runs(machine, data):
    console = Console(BOUNCE, machine)
    console.press("left")
    console.run(3)
    console.click(1, 2)
    before = console.snapshot()
    try:
        console.restore(SNAPSHOT.pack(mutated(SNAPSHOT.unpack(before, dict), data)))
    except ConsoleError:
        assert console.snapshot() == before
        return
    console.run(3)
    assert console.frame().ndim == 3


def test_a_snapshot_that_could_never_tick_is_refused():
    console = Console(BOUNCE, "st")
    snapshot = SNAPSHOT.unpack(console.snapshot(), dict)
    snapshot["machine"]["timers"] = {}
    with pytest.raises(ConsoleError, match="timer"):
        console.restore(SNAPSHOT.pack(snapshot))


@given(st.binary(max_size=60), st.integers(0, 22))
def test_arbitrary_bytes_are_refused(junk, kept):
    console = Console(BOUNCE)
    for data in (console.snapshot()[:kept] + junk, SNAPSHOT.pack(msgspec.Raw(junk))):
        with pytest.raises(ConsoleError):
            console.restore(data)
