import pytest

from tests.support import MACHINES
from vbios import Cart, Local
from vconsole import Console


@pytest.mark.parametrize("machine", ["ecs", "vga"])  # the MFP divides to 240 Hz exactly
@pytest.mark.slow
def test_an_hour_of_ticks_takes_an_hour(machine):
    console = Console(Cart, machine)
    console.run(60 * 3600)
    assert 0 <= console.machine.time - 3600 * 10**9 < 10**9 / 239  # within one interrupt


def test_switching_carries_the_remainder():
    console = Console(Cart)
    for number in range(1200):
        console.switch(("st", "ecs", "cga")[number % 3])
        console.run(1)
    assert console.machine.time == pytest.approx(20 * 10**9, abs=10**9 / 239)


class Listener(Cart):
    heard: Local[dict[str, int]] = {}

    def on_machine(self, system):
        self.heard = {}
        system.machine.timers.start(system.machine.timers.spare[0], 100)

    def on_interrupt(self, system, source):
        self.heard[source] = self.heard.get(source, 0) + 1


@pytest.mark.parametrize("machine", MACHINES)
def test_a_cart_hears_its_spare_timer_and_the_vertical_blank(machine):
    console = Console(Listener, "cga")
    console.run(7)
    console.switch(machine)
    console.run(600)
    refresh, spare = float(console.machine.video.mode.refresh), console.machine.timers.spare[0]
    assert console.cart.heard == pytest.approx({"vblank": 10 * refresh, spare: 1000}, abs=1.3)


def test_ticks_come_from_the_timer():
    console = Console(Cart, "vga")
    console.machine.timers.set_count("0", 0)
    console.run(1)
    assert console.machine.time == pytest.approx(10**9 / 18.2065, rel=1e-4)
    console.machine.timers.stop("0")
    with pytest.raises(RuntimeError, match="stopped timer 0"):
        console.run(10)
