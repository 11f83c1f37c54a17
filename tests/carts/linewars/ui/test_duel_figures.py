"""The figures that the protocol's page gives: frame rates, long runs and noisy lines."""

import pytest

from tests.carts.linewars.duels import SECOND, duelling, match, stage
from vbios.sound import Sound
from vcarts.linewars.ui.messages import duel_advice

ONE_PERCENT = {"loss": 0.005, "flip": 0.005, "seed": 1}


@pytest.mark.parametrize("latency", [0, 50])
@pytest.mark.parametrize("baud", [1200, 2400, 4800, 9600, 19200])
def test_20_frames_a_second_from_1200_baud_up_while_both_chat(baud, latency):
    pair = duelling(baud=baud, faults={"latency": latency})
    pair.run(15)
    for console in pair:
        console.type("x" * 60)
    assert pair.frames_in(3 * SECOND) == 60
    pair.run(10)
    for console in pair:
        chat = console.cart.duel.their_chat
        assert chat.said + chat.line == "x" * 60
    assert pair.agree()


@pytest.mark.parametrize(("baud", "frames"), [(300, 90), (600, 180)])
def test_a_line_that_the_triples_fill_gives_up_a_little_for_the_checks(baud, frames):
    pair = duelling(baud=baud)
    pair.run(5 * SECOND)
    assert pair.frames_in(10 * SECOND) >= frames
    assert pair.agree()


@pytest.mark.parametrize("baud", [9600, 19200])
def test_error_correction_over_50_ms_each_way(baud):
    pair = duelling(baud=baud, error_correction="on", faults={"latency": 50})
    pair.run(15)
    assert pair.frames_in(10 * SECOND) >= (200 if baud > 9600 else 195)
    assert pair.agree()


@pytest.mark.slow
def test_10000_frames_between_different_machines_stay_equal(monkeypatch):
    for method in ("music", "play"):  # sound would take a good part of the time
        monkeypatch.setattr(Sound, method, lambda *_: None)
    pair = duelling(autoplay="on", frame_rate=30, machines=("cga", "falcon"))
    for machine in ("st", "vga", "aga", "ega-mono") * 5:
        pair.run(1000)
        assert pair.agree()
        assert not match(pair.host).diverged
        pair.guest.switch(machine)
    assert pair.host.link_ticks >= 10_000
    assert match(pair.host).round > 5


def test_a_raw_duel_with_one_byte_in_100_damaged_warns_and_still_ends():
    pair = duelling(autoplay="on", faults=ONE_PERCENT)
    before = pair.host.link_ticks
    ticks = pair.until(lambda: pair.host.cart.duel.lockstep.noisy_for)
    assert "NOISY LINE" in duel_advice(pair.host.cart.duel, match(pair.host))
    ticks += pair.until(lambda: all(match(console).judged for console in pair), most=90 * SECOND)
    assert (pair.host.link_ticks - before) * SECOND / ticks >= 17
    assert match(pair.host).winner == match(pair.guest).winner
    assert not pair.agree()
    pair.until(lambda: all(match(console).round == 2 for console in pair))
    assert [stage(console) for console in pair] == ["fighting"] * 2


def test_a_corrected_duel_with_one_byte_in_100_damaged_stays_equal():
    pair = duelling(autoplay="on", error_correction="on", faults=ONE_PERCENT)
    for _ in range(3):
        assert pair.frames_in(10 * SECOND) >= 180
        assert pair.agree()
    assert match(pair.host).round >= 2
