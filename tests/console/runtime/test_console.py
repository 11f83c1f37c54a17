import random

import numpy as np
import pytest

from tests.support import BOUNCE, MACHINES, colours_in
from vbios import Cart
from vconsole import Console, ConsoleError

KEYS = ["left", "right", "up", "down", "space", "tab", "return"]


def played(cart, machine, switches=False):
    """2000 ticks of the same key presses, drawing now and then."""
    keys, others = random.Random(5), random.Random(machine)
    console = Console(cart, machine, seed=7)
    console.press("return")
    for _ in range(200):
        console.run(10)
        keys.choice([console.press, console.release])(keys.choice(KEYS))
        if switches and others.random() < 0.3:
            console.switch(others.choice(MACHINES))
        if others.random() < 0.1:
            console.frame()
    assert console.ticks == 2000
    return console.state_hash()


def test_the_world_is_the_same_on_every_machine_and_across_switches():
    hashes = {played("linewars", machine) for machine in MACHINES}
    hashes |= {played("linewars", machine, switches=True) for machine in ("st", "vga", "aga")}
    idle = Console("linewars", seed=7)
    idle.run(2000)
    assert len(hashes) == 1
    assert idle.state_hash() not in hashes


@pytest.mark.parametrize("machine", MACHINES)
def test_bounce_runs(machine):
    console = Console(BOUNCE, machine)
    before = console.frame()
    console.press("left")
    console.run(ticks=8)
    shift = 16 * before.shape[1] // 320
    assert console.cart.x == 144
    assert colours_in(before) == {(0, 0, 0), (255, 255, 255)}
    assert np.array_equal(console.frame(), np.roll(before, -shift, axis=1))


def test_the_frame_comes_from_vram_and_the_palette():
    console = Console(BOUNCE, "st")
    console.machine.video.palette[0] = 0x700
    frame = console.frame()
    assert colours_in(frame) == {(255, 0, 0), (255, 255, 255)}
    assert np.array_equal(frame, console.machine.video.scanout())


def test_a_switch_shows_a_caption_for_a_while_and_keeps_it_out_of_vram():
    console = Console(BOUNCE, "vga")
    console.switch("cga")
    plain = Console(BOUNCE, "cga").frame()
    assert not np.array_equal(console.frame(), plain)
    assert np.array_equal(console.machine.video.scanout(), plain)
    console.run(120)
    assert np.array_equal(console.frame(), plain)


@pytest.mark.parametrize("machine", MACHINES)
def test_a_machine_that_comes_back_takes_no_more_memory_and_finds_it_clear(machine):
    console = Console(BOUNCE, machine)
    first = console.machine.video.vram
    first[:] = 255
    console.switch("cga" if machine == "aga" else "aga")
    console.switch(machine)
    again = console.machine.video.vram
    assert np.shares_memory(first, again)
    assert np.array_equal(again, Console(BOUNCE, machine).machine.video.vram)


def test_a_switch_to_an_unknown_machine_changes_nothing():
    console = Console(BOUNCE, "st")
    with pytest.raises(ConsoleError, match="choose from"):
        console.switch("c64")
    console.run()
    assert console.machine.name == "st"


def test_consoles_share_nothing():
    one, other = Console(BOUNCE), Console(BOUNCE)
    one.press("left")
    one.run()
    other.run()
    assert (one.cart.x, other.cart.x) == (158, 160)


def test_a_cart_that_quits_stops():
    class Quitter(Cart):
        def update(self, system):
            if system.ticks == 4:
                system.quit()

    console = Console(Quitter)
    console.run(100)
    assert (console.ticks, console.finished) == (5, True)
