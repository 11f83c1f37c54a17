"""Worlds that a noisy line has parted: noticing it, rejoining them, and the exit status."""

import json
import sys
from dataclasses import replace

import pytest

from tests.carts.linewars.duels import SECOND, duelling, linked, match, shoot_down
from tests.support import vconsole
from vbios import Button
from vcarts.linewars.link import notes
from vcarts.linewars.ui.messages import duel_advice
from vconsole.shell.link_monitor import PARTED, LinkMonitor


def set_noise(pair, **faults):
    for console in pair:
        stretch = console._core.line._out
        stretch._faults = replace(stretch._faults, **faults)


def parted(pair):
    return [console.cart.duel.comparison.parted for console in pair]


def rematch(pair):
    pair.until(lambda: all(console.cart.duel.offers_rematch for console in pair))
    for console in pair:
        pair.tap(console, Button.A)


@pytest.mark.parametrize(
    "settings", [{}, {"baud": 300}, {"baud": 1200}, {"error_correction": "on"}], ids=str
)
def test_a_difference_that_no_triple_shows_is_told_to_both_and_gone_next_round(settings):
    pair = duelling(**settings)
    match(pair.guest).flight.world.random.bits()
    pair.until(lambda: all(parted(pair)))
    for console in pair:
        assert "WORLDS DIFFER" in duel_advice(console.cart.duel, match(console))
    shoot_down(pair, ship=1)
    rematch(pair)
    pair.until(lambda: all(c.cart.duel.call and not c.cart.duel.rejoining for c in pair))
    pair.until(lambda: all(len(console.cart.duel.comparison.theirs) == 1 for console in pair))
    assert [(match(console).round, match(console).wins) for console in pair] == [(2, [1, 0])] * 2
    assert pair.agree()
    assert not any(parted(pair))


def test_a_score_that_differs_is_noticed_and_mended():
    pair = duelling()
    match(pair.guest).sides[1].wins = 3
    pair.until(lambda: all(parted(pair)))
    shoot_down(pair, ship=1)
    rematch(pair)
    pair.run(2 * SECOND)
    assert match(pair.host).wins == match(pair.guest).wins
    assert not any(parted(pair))


@pytest.mark.parametrize("seed", range(3))
def test_the_next_round_begins_equal_although_the_noise_goes_on(seed):
    pair = duelling(faults={"latency": 30, "seed": seed})
    set_noise(pair, loss=0.02, flip=0.02)
    pair.until(lambda: all(parted(pair)))
    match(pair.guest).flight.destroy(match(pair.guest).flight.ship)
    rematch(pair)
    pair.until(lambda: any(c.cart.duel.call and not c.cart.duel.calling for c in pair))
    for console in pair:
        console.frame()
    set_noise(pair, loss=0, flip=0)
    pair.run(3 * SECOND)
    assert [(match(console).round, match(console).wins) for console in pair] == [(2, [1, 0])] * 2
    assert pair.agree()


def test_a_damaged_digit_is_not_chat():
    note = bytearray(notes.encode(notes.Check(1, 2)))
    note[3] ^= 0x80
    assert all(item >= b"\xe0" for item in notes.NoteReader().feed(note))


@pytest.mark.parametrize("spoilt", [False, True])
def test_each_end_of_an_unattended_run_knows_by_itself_how_it_ended(spoilt, capsys):
    pair = linked(autoplay="on")
    watches = [
        LinkMonitor(console._core, 45, True, lambda text: print(text, file=sys.stderr))
        for console in pair
    ]
    while not all(watch.done for watch in watches):
        pair.run()
        if spoilt and pair.host.link_ticks == 44:
            match(pair.host).flight.ship.missiles = 0
        for watch in watches:
            if not watch.done:
                watch.after_tick()
    assert [watch.gave_up for watch in watches] == [spoilt] * 2
    assert (PARTED in capsys.readouterr().err) == spoilt


def test_a_noisy_headless_duel_fails():
    noise = "loop://?loss=0.02&flip=0.02&seed=1"
    arguments = ("--headless", "--ticks", 100, "--set", "autoplay=on", "--link", noise)
    done = vconsole("duo", "linewars", *arguments)
    assert len({json.loads(line)["world_hash"] for line in done.stdout.splitlines()}) == 2
    assert (done.returncode, PARTED in done.stderr) == (1, True)


def test_a_duo_fails_when_a_cart_is_wrongly_sure(tmp_path):
    cart = tmp_path / "sure.py"
    cart.write_text(
        "from vbios import Cart\n"
        "class Sure(Cart, players=2, automatic_link=False):\n"
        "    def update(self, system): system.link.confirm(system.link.host)\n"
    )
    done = vconsole("duo", cart, "--headless", "--ticks", 5)
    assert (done.returncode, PARTED in done.stderr) == (1, True)
