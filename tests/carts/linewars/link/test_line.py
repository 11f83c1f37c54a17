"""The menu's orders, the Terminal, the door and the handshake, against a scripted far end."""

import random

import pytest

from tests.carts.linewars.duels import (
    CART,
    SECOND,
    Pair,
    Probe,
    duelling,
    linked,
    page,
    probed,
    stage,
)
from tests.carts.linewars.link.test_wire import greeting, hellos_in
from vcarts.linewars.link import handshake, lobby
from vcarts.linewars.link.round_trip import MOST_DELAY
from vcarts.linewars.link.triple import Triple, TripleReader, encode, fields, no_frame
from vconsole import Console

PLAY, TERMINAL, CTRL_X = b"\xee", b"\xec", b"\x18"


def answer(pair, **changes):
    """Plays the guest's part of the handshake."""
    pair.send(PLAY, ticks=10)
    nonce = hellos_in(pair.heard())[0].nonce
    pair.send(handshake.encode(greeting(**{"host": False, "echo": nonce} | changes)), ticks=16)


def failure(console):
    return console._core.program.link_report.failure


@pytest.mark.parametrize(
    ("order", "settings", "expected"),
    [
        (PLAY, {}, "duel"),
        (TERMINAL, {}, "terminal"),
        (CTRL_X, {}, "menu"),
        (CTRL_X, {"connect_mode": "door"}, "quitting"),
        (PLAY + TERMINAL + CTRL_X, {"connect_mode": "door", "war_mode": "single"}, "menu"),
    ],
)
def test_the_main_menu_obeys_the_line(order, settings, expected):
    pair = probed(**settings)
    pair.send(order)
    assert page(pair.host) == expected


def test_single_sends_nothing():
    pair = probed(war_mode="single", connect_mode="door")
    pair.tap(pair.host, "return")
    assert page(pair.host) == "flying"
    pair.tap(pair.host, "escape", "down", "return", "escape", "return")
    assert pair.host.finished
    assert pair.heard() == b""


def test_quit_sends_ctrl_x():
    pair = probed(baud=300)
    pair.tap(pair.host, "escape", "return")
    pair.until(lambda: pair.host.finished)
    assert pair.heard() == CTRL_X


def test_a_door_sends_its_logo_and_all_of_its_quitting_text():
    pair = probed(connect_mode="door", baud=2400)
    pair.run(3 * SECOND)
    assert pair.heard() == lobby.DOOR_LOGO
    pair.tap(pair.host, "escape", "return")
    pair.until(lambda: pair.host.finished)
    assert pair.heard() == TERMINAL + lobby.DOOR_FAREWELL


def test_the_terminal_calls_the_other_end_and_carries_text_both_ways():
    pair = probed()
    pair.tap(pair.host, "up", "up", "up", "return")
    pair.host.type("ATZé\n")
    pair.run(10)
    assert pair.heard() == TERMINAL + b"ATZe\r"
    pair.send(b"OK\r\n")
    assert pair.host.cart.lobby.terminal.lines[1:] == [b"OK", b""]
    pair.tap(pair.host, "escape")
    assert page(pair.host) == "menu"


def test_a_caller_quits_a_door_from_the_terminal():
    pair = linked(host={"connect_mode": "door"})
    pair.tap(pair.guest, "up", "up", "up", "return")
    pair.guest.press("lctrl")
    pair.tap(pair.guest, "x")
    pair.until(lambda: pair.host.finished)
    text = b"\r\n".join(pair.guest.cart.lobby.terminal.lines)
    assert text == lobby.DOOR_LOGO + lobby.DOOR_FAREWELL


def test_waiting_sends_238_every_half_second_until_escape():
    pair = probed()
    pair.tap(pair.host, "return")
    calls = []
    for tick in range(125):
        pair.run()
        calls += [(tick, byte) for byte in pair.heard()]
    assert calls == [(calls[0][0] + 30 * n, 238) for n in range(4)]
    assert 25 <= calls[0][0] <= 32
    pair.tap(pair.host, "escape")
    pair.run(SECOND)
    assert page(pair.host) == "menu"
    assert PLAY not in pair.heard()


def test_the_hello_carries_codename_and_key_damp():
    pair = probed(codename="Väinö", key_damp="off")
    pair.send(PLAY, ticks=10)
    (sent,) = hellos_in(pair.heard())
    assert (sent.cart, sent.codename, sent.key_damp, sent.host) == (
        "linewars",
        "Vaino",
        False,
        True,
    )


def test_a_duel_is_three_bytes_a_frame_which_act_two_frames_later():
    pair = probed()
    answer(pair)
    pair.heard()
    ships, rolls = pair.host.cart.duel.match.flight.world.ships, []
    pair.host.press("left")
    pair.send(encode(no_frame(0, paused=False)), ticks=0)
    for frame in range(12):
        pair.send(encode(Triple(frame % 4, roll=31 + frame)), ticks=0)
        pair.until(lambda frame=frame: pair.host.link_ticks > frame)
        rolls.append([ship.roll for ship in ships])
    pair.run(2)
    data = pair.heard()
    sent = [fields(raw) for _, raw in TripleReader().feed(data)]
    assert len(data) == 3 * len(sent)
    sent = [each for each in sent if each.flying]
    assert [each.sequence for each in sent] == [0, 1, 2, 3] * 3
    assert rolls == [[0, 0]] * 2 + [[sent[n].roll - 30, 1 + n] for n in range(10)]
    assert rolls[-1][0] == -30


@pytest.mark.parametrize(("damage", "waited"), [(b"\x80\x00\x00", range(15, 19)), (b"", None)])
def test_250_ms_of_silence_is_flown_through_only_on_a_noisy_line(damage, waited):
    pair = probed()
    answer(pair)
    pair.send(damage + encode(Triple(0, roll=50)), ticks=0)
    pair.until(lambda: pair.host.link_ticks == 3)
    if waited is None:
        assert pair.frames_in(40) == 0
    else:
        assert pair.until(lambda: pair.host.link_ticks == 4) in waited
        assert pair.host.cart.duel.match.flight.opponent.roll == 20


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"cart": "boboli"}, "runs boboli"),
        ({"version": "9.9"}, "version 9.9"),
        ({"protocol": 2}, "protocol"),
        ({"frame_rate": 0}, "protocol"),
        ({"baud": 0}, "protocol"),
        ({"host": True}, "hosts"),
    ],
)
def test_a_peer_that_cannot_duel_is_refused_by_name(changes, words):
    pair = probed()
    answer(pair, **changes)
    assert stage(pair.host) == "failed"
    assert words in failure(pair.host)


def test_noise_is_called_a_stranger():
    pair = probed()
    pair.tap(pair.host, "return")
    while not failure(pair.host):
        pair.send(b"\x81\x41" * 4, ticks=SECOND)
    assert "not LineWars" in failure(pair.host)


def test_duel_without_a_cable_says_so_and_a_late_cable_works():
    console = Console(CART, settings={"war_mode": "duel"})
    pair = Pair(console, Console(Probe))
    pair.tap(console, "return")
    assert stage(console) == "no cable"
    console.frame()
    pair.tap(console, "escape")
    console.link(pair.guest)
    pair.run(SECOND)
    pair.send(PLAY)
    assert stage(console) == "waiting"


@pytest.mark.parametrize(
    "keys",
    [(), ("return",), ("down", "return"), ("up", "up", "up", "return"), ("up", "up", "return")],
)
def test_arbitrary_bytes_upset_no_page(keys):
    pair, noise = probed(baud=19200), random.Random(1)
    pair.tap(pair.host, *keys)
    for _ in range(10):
        pair.send(noise.randbytes(300), ticks=10)
        pair.host.cart.check()
        pair.host.frame()


@pytest.mark.parametrize("correction", ["off", "on"])
def test_arbitrary_bytes_upset_no_duel(correction):
    pair, noise = duelling(baud=19200, error_correction=correction), random.Random(2)
    for tick in range(400):
        pair.guest._core.line.cable.send(noise.randbytes(noise.randrange(30)))
        pair.run()
        if tick % 40 == 0:
            pair.host.cart.check()
            pair.host.frame()
    assert len(pair.host.cart.duel.lockstep.pending) <= MOST_DELAY
    pair.host.snapshot()
