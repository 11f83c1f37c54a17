"""A duel outlives a slow line, a cut, a restart and a stranger."""

import json
import socket
import subprocess
import time

import pytest

from tests.carts.linewars.duels import (
    CART,
    SECOND,
    Pair,
    Probe,
    duelling,
    match,
    page,
    shoot_down,
    stage,
)
from tests.carts.linewars.ui.test_rejoining import rematch, set_noise
from tests.support import COMMAND
from vcarts.linewars.link.codes import GOODBYE
from vcarts.linewars.link.handshake import IN_PROGRESS
from vcarts.linewars.ui.duel import new_duel
from vconsole import Console

either_way = pytest.mark.parametrize("correction", ["off", "on"])
either_end = pytest.mark.parametrize("end", ["host", "guest"])


def delays(pair):
    return [len(console.cart.duel.lockstep.pending) for console in pair]


def cut(pair):
    """Takes the cable and what is in it away, as the consoles see a broken connection."""
    for console in pair:
        console._core.line.cable.close()
        console._core.line.cable.configure = lambda *_: None
    set_noise(pair, loss=1)
    pair.run(2)


def join(pair, **faults):
    for console in pair:
        console._core.line = None
    pair.host.link(pair.guest, **faults)


def restart(pair, end, same_drive=True, **settings):
    old, new = getattr(pair, end), Console(CART, "cga", 7, settings)
    key = old.cart.duel.key
    cut(pair)
    setattr(pair, end, new)
    join(pair)
    for each in (b"an earlier duel", key if same_drive else b"another duel", b"a later duel"):
        new._core.program._system.link.keep_key(each)
    return old


def continued(snapshot, **settings):
    console = Console(CART, "st", 9, settings)
    console.restore(snapshot)
    return console


def one_up(**settings):
    pair = duelling(**settings)
    pair.run(SECOND)
    shoot_down(pair, ship=1)
    rematch(pair)
    pair.run(SECOND)
    return pair


def assert_goes_on(pair, round_number=1, wins=(0, 0)):
    pair.until(lambda: all(c.cart.duel and c.cart.duel.lockstep.silence < 3 for c in pair))
    pair.until(lambda: all(stage(c) == "fighting" and c.cart.duel.lockstep.connected for c in pair))
    pair.run(2 * SECOND)
    assert pair.frames_in(SECOND) >= 19
    assert pair.agree()
    for console in pair:
        assert (match(console).round, match(console).wins) == (round_number, list(wins))
        assert (console.cart.duel.comparison.parted, match(console).diverged) == (False, False)
        assert not console._core.program.link_report.failure


@either_way
@pytest.mark.parametrize("latency", [0, 150, 300])
def test_20_frames_a_second_on_a_long_line(latency, correction):
    pair = duelling(autoplay="on", error_correction=correction, faults={"latency": latency})
    pair.run(SECOND)
    assert pair.frames_in(10 * SECOND) >= 200
    assert (delays(pair) == [2, 2]) == (latency == 0)
    assert pair.agree()
    assert not any(match(console).diverged for console in pair)


def test_the_delay_follows_the_line_up_and_down_and_through_a_rematch():
    pair = duelling()
    set_noise(pair, latency=300, jitter=40)
    pair.run(6 * SECOND)
    assert pair.frames_in(2 * SECOND) >= 38
    shoot_down(pair, ship=0)
    rematch(pair)
    set_noise(pair, latency=0, jitter=0)
    pair.run(4 * SECOND)
    assert_goes_on(pair, 2, (0, 1))
    assert delays(pair) == [2, 2]


@either_way
@pytest.mark.parametrize(
    ("fault", "ticks"), [("stall", 1000), ("cut", 3), ("cut", 1000), ("loss", 30), ("loss", 400)]
)
def test_it_goes_on_from_the_same_frame(fault, ticks, correction):
    pair = duelling(autoplay="on", error_correction=correction, faults={"latency": 100})
    pair.run(2 * SECOND)
    world = match(pair.host).flight.world
    if fault == "stall":
        pair.host.run(ticks)
    elif fault == "cut":
        cut(pair)
        pair.run(ticks)
        join(pair, latency=100)
    else:
        set_noise(pair, loss=1)
        pair.run(ticks)
        set_noise(pair, loss=0)
    assert_goes_on(pair)
    assert match(pair.host).flight.world is world


@either_way
@either_end
def test_a_restarted_console_gets_the_round_and_the_score(end, correction):
    pair = one_up(error_correction=correction)
    restart(pair, end, error_correction=correction)
    assert_goes_on(pair, 2, (1, 0))


@either_end
def test_a_stranger_is_told_and_shown_nothing_and_the_pilot_still_gets_in(end):
    pair = one_up()
    pilot = restart(pair, end, same_drive=False)
    stranger = getattr(pair, end)
    pair.until(lambda: stranger.cart.duel and stranger.cart.duel.failure == IN_PROGRESS)
    assert (match(stranger), stranger.cart.duel.handshake.theirs.position) == (None, None)
    if end == "guest":
        pair.until(lambda: not stranger.cart.duel.carrier, most=6 * SECOND)
    cut(pair)
    setattr(pair, end, pilot)
    join(pair)
    assert_goes_on(pair, 2, (1, 0))


@pytest.mark.parametrize("swapped", [False, True])
@pytest.mark.parametrize("apart", [0, 5 * SECOND])
def test_a_duel_is_continued_another_day(apart, swapped):
    pair = one_up()
    first = pair.host.snapshot()
    pair.run(apart)
    ends = [continued(first), continued(pair.guest.snapshot())]
    pair = Pair(*(reversed(ends) if swapped else ends))
    join(pair)
    assert_goes_on(pair, 2, (0, 1) if swapped else (1, 0))


@either_end
def test_one_end_continues_and_the_other_starts_afresh(end):
    pair = one_up()
    snapshot = getattr(pair, end).snapshot()
    restart(pair, "guest" if end == "host" else "host")
    key = getattr(pair, end).cart.duel.key
    setattr(pair, end, continued(snapshot))
    join(pair)
    assert_goes_on(pair, 2, (1, 0))
    assert [console.cart.duel.key for console in pair] == [key, key]


def test_a_caller_that_only_babbles_is_hung_up_on_and_cannot_end_the_duel():
    pair = one_up()
    cut(pair)
    pair.guest = Console(Probe, "cga")
    join(pair)
    pair.run(3)
    pair.send(b"GET / HTTP/1.0\r\n" + GOODBYE)
    pair.until(lambda: not pair.guest._core.line.cable.connected, most=6 * SECOND)
    assert (stage(pair.host), match(pair.host).wins) == ("waiting", [1, 0])


@either_end
def test_the_one_who_stays_flies_on_in_the_same_battle(end):
    pair = duelling()
    pair.run(SECOND)
    console = getattr(pair, end)
    world = match(console).flight.world
    if end == "host":
        console._core.unplug()
    else:
        cut(pair)
        pair.run(SECOND)
        pair.tap(console, "return")
    console.run(1)
    before = world.time
    console.run(2 * SECOND)
    console.cart.check()
    console.frame()
    assert (page(console), console.cart.flight.world is world) == ("flying", True)
    assert (world.time - before, world.survivors()) == (2000, [console.cart.flight.ship])


@pytest.mark.slow
@pytest.mark.parametrize(("end", "correction"), [(0, "off"), (1, "off"), (0, "on"), (1, "on")])
def test_two_processes_end_equal_although_one_was_killed(end, correction, home):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    common = [*COMMAND, "run", "linewars", "--headless", "--ticks", "150", "--set", "autoplay=on"]
    common += ["--set", f"error_correction={correction}", "--link"]
    urls = f"listen://{port}", f"tcp://127.0.0.1:{port}"
    ends = [subprocess.Popen([*common, url], stdout=subprocess.PIPE) for url in urls]
    try:
        while not any(home.rglob("_link-keys.vsave")) and ends[0].poll() is None:
            time.sleep(0.1)
        time.sleep(1)
        with ends[end] as killed:
            killed.kill()
        ends[end] = subprocess.Popen([*common, urls[end]], stdout=subprocess.PIPE)
        reports = [json.loads(each.communicate(timeout=90)[0]) for each in ends]
    finally:
        for each in ends:
            each.kill()
    assert [each.returncode for each in ends] == [0, 0]
    assert reports[0]["world_hash"] == reports[1]["world_hash"] is not None


def test_a_new_duel_counts_steps_alike_and_does_not_vouch_for_the_last_one():
    pair = duelling()
    pair.run(2 * SECOND + 20)
    set_noise(pair, loss=1)
    pair.host.run(6)
    set_noise(pair, loss=0)
    assert pair.host.link_ticks != pair.guest.link_ticks
    abandoned = pair.host.link_ticks
    for console in pair:
        console.cart.duel = new_duel(console._core.program._system, called=False)
    pair.run(5 * SECOND)
    report = pair.host._core.program.link_report
    assert (pair.agree(), report.same[abandoned], report.same[abandoned + 20]) == (
        True,
        False,
        True,
    )
