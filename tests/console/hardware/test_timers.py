from collections import Counter

import pytest

from vconsole import Machine
from vconsole.hardware.timers.cia8520 import COUNT_A, LOAD, ONE_SHOT, START

SECOND = 10**9


def interrupts(machine, seconds):
    counts, end = Counter(), machine.time + seconds * SECOND
    while True:
        source = machine.next_interrupt()
        if machine.time > end:
            return counts
        counts[source] += 1


def test_mfp_gives_200_hz_for_an_hour():
    machine = Machine("st")
    machine.timers.set_data("C", 192)
    machine.timers.set_control("C", 5)
    assert interrupts(machine, 3600) == {"C": 720_000, "vblank": 8_021_247 * 3600 // (512 * 313)}


def test_cia_counts_one_more_than_its_latch_for_an_hour():
    machine = Machine("ecs")
    machine.timers.set_latch("A", 14187)
    machine.timers.set_control("A", START)
    assert interrupts(machine, 3600)["A"] == 709_379 * 3600 // 14188 == 179_994


def test_pit_count_of_zero_gives_the_dos_clock_for_an_hour():
    machine = Machine("vga")
    machine.timers.set_count("0", 0)
    assert interrupts(machine, 3600)["0"] == 65_543  # 18.2065 Hz


@pytest.mark.parametrize(("control", "rate"), [*enumerate([2400, 960, 600, 192, 150, 96, 48], 1)])
def test_mfp_prescalers_with_data_of_zero(control, rate):
    machine = Machine("falcon")
    machine.timers.set_control("A", control)
    assert interrupts(machine, 1)["A"] == rate


def test_mfp_takes_new_data_at_the_next_reload_and_holds_its_count_when_stopped():
    machine = Machine("st")
    timers = machine.timers
    timers.set_data("A", 96)
    timers.set_control("A", 5)
    timers.set_data("A", 48)
    timers.set_data("B", 200)
    timers.set_control("B", 5)
    times = [machine.next_interrupt() and machine.time for _ in range(2)]
    assert times == [2_500_000, 3_750_000]
    timers.stop("B")
    machine.next_interrupt()
    assert timers.read("B") == 200 - 96 - 48


def test_cia_one_shot_reloads_and_stops():
    machine = Machine("aga")
    machine.timers.set_latch("B", 1000)
    machine.timers.set_control("B", START | ONE_SHOT)
    assert interrupts(machine, 1)["B"] == 1
    assert machine.timers.read("B") == 1000


def test_a_latch_write_starts_a_one_shot_cia_timer_whatever_its_start_bit():
    """As the Amiga Hardware Reference Manual says of a write to timer-high."""
    machine = Machine("aga")
    machine.timers.set_control("B", ONE_SHOT)
    machine.timers.set_latch("B", 60000)
    machine.timers.set_latch("B", 1000)
    assert machine.timers.read("B") == 1000
    assert interrupts(machine, 1)["B"] == 1
    machine.timers.set_latch("B", 1000)
    assert interrupts(machine, 1)["B"] == 1


def test_cia_timer_b_counts_underflows_of_a():
    machine = Machine("aga")
    machine.timers.start("A", 1000)
    machine.timers.set_latch("B", 9)
    machine.timers.set_control("B", START | LOAD | COUNT_A)
    counts = interrupts(machine, 1)
    assert (counts["A"], counts["B"]) == (1000, 100)


def test_pit_mode_0_interrupts_once():
    machine = Machine("cga")
    machine.timers.set_count("1", 5000, mode=0)
    assert machine.timers.read("1") == 5000
    assert interrupts(machine, 1)["1"] == 1


@pytest.mark.parametrize("name", ["st", "ecs", "vga"])
@pytest.mark.parametrize("wanted", [50, 440, 20_000])
def test_start_comes_near_any_rate_and_says_the_true_one(name, wanted):
    machine = Machine(name)
    spare = machine.timers.spare[0]
    rate = machine.timers.start(spare, wanted)
    assert float(rate) == pytest.approx(wanted, rel=0.02)
    assert interrupts(machine, 2)[spare] == int(2 * rate)
    machine.timers.stop(spare)
    assert spare not in interrupts(machine, 1)


@pytest.mark.parametrize(
    ("name", "call", "message"),
    [
        ("st", lambda timers: timers.start("A", 10), "48.0 to 20000"),
        ("st", lambda timers: timers.start("Z", 100), "choose from: A, B, C, D"),
        ("st", lambda timers: timers.set_data("A", 256), "0 to 255"),
        ("ecs", lambda timers: timers.set_control("B", START), "limit of 20000"),
        ("vga", lambda timers: timers.set_count("1", 2), "limit of 20000"),
        ("vga", lambda timers: timers.start("1", float("nan")), "not nan"),
    ],
)
def test_wrong_programming_is_refused(name, call, message):
    with pytest.raises(ValueError, match=message):
        call(Machine(name).timers)
