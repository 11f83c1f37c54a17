"""Two consoles in a duel."""

import pytest

from tests.carts.linewars.duels import (
    CART,
    SECOND,
    duelling,
    linked,
    match,
    page,
    shoot_down,
    stage,
)
from vbios import Button
from vcarts.linewars.rules import EventType, Kind
from vcarts.linewars.ui.messages import SOLO_HINT, duel_advice
from vconsole import Console
from vconsole.runtime.contract.steps import Pause


def advice(console):
    return duel_advice(console.cart.duel, match(console))


def test_both_ends_learn_the_names_and_agree_on_the_terms():
    pair = duelling(
        host={"frame_rate": 30, "error_correction": "on", "key_damp": "off"},
        guest={"frame_rate": 15, "baud": 19200},
    )
    terms = match(pair.host).terms
    assert terms == match(pair.guest).terms
    assert (terms.frame_rate, terms.baud, terms.corrected) == (15, 9600, True)
    assert [match(console).flight.local for console in pair] == [0, 1]
    assert advice(pair.host) == "ROUND 1 AGAINST VIPER, KEY DAMP ON"
    assert advice(pair.guest) == "ROUND 1 AGAINST ADDER, KEY DAMP OFF"
    assert pair.frames_in(SECOND) == 15


def test_error_correction_is_off_unless_both_ends_are_fast_enough():
    pair = duelling(error_correction="on", guest={"baud": 4800})
    assert [match(console).terms.corrected for console in pair] == [False, False]


def test_chat_is_edited_live_and_leaves_the_flight_alone():
    pair = duelling()
    ship, heard = match(pair.host).flight.ship, pair.guest.cart.duel.their_chat
    speed = ship.speed
    pair.host.press("lshift")
    pair.run(8)
    pair.host.type("H")
    pair.run(30)
    pair.host.release("lshift")
    for text in ("é  yox", "\b"):
        pair.host.type(text)
        pair.run(25)
    assert heard.line == "He yo"
    pair.host.type("\n")
    assert pair.frames_in(15) == 5
    assert (heard.said, heard.line) == ("He yo", "")
    assert ship.speed == speed
    pair.host.press("lshift")
    pair.run(40)
    assert ship.speed > speed


@pytest.mark.parametrize(("key", "text"), [("space", " "), ("kp5", "5")])
def test_the_trigger_fires_and_starts_no_chat(key, text):
    pair = duelling()
    pair.host.press(key)
    pair.host.type(text)
    pair.run(15)
    assert match(pair.guest).flight.opponent.tally.shots == 1
    assert pair.guest.cart.duel.their_chat.line == ""


@pytest.mark.parametrize("by_console", [False, True])
def test_a_paused_peer_is_shown_as_paused_for_as_long_as_it_likes(by_console):
    pair = duelling()

    def pause(paused):
        if by_console:
            pair.guest._core.do(Pause(paused))
        else:
            pair.tap(pair.guest, Button.START)

    pause(True)
    assert pair.until(lambda: pair.host.cart.duel.lockstep.inbox.peer_paused) <= 3
    pair.run(15)
    pair.host.type("tea?")
    assert pair.frames_in(6 * SECOND - 100) == 0
    assert pair.guest.cart.duel.their_chat.line == "tea?"
    assert pair.frames_in(100) == 0
    pause(False)
    assert pair.frames_in(SECOND) >= 19
    assert pair.agree()


@pytest.mark.parametrize("correction", ["off", "on"])
def test_a_pulled_cable_warns_within_a_second_and_loses_nothing(correction):
    pair = duelling(error_correction=correction)
    host, duel = pair.host, pair.host.cart.duel
    host.run(SECOND)
    assert duel.lockstep.quiet
    pair.run(SECOND)
    assert not duel.lockstep.quiet
    assert pair.agree()


@pytest.mark.parametrize("correction", ["off", "on"])
def test_escape_tells_the_other_end_at_once_and_they_can_meet_again(correction):
    pair = duelling(error_correction=correction, faults={"latency": 50})
    pair.tap(pair.guest, "escape")
    assert pair.until(lambda: stage(pair.host) == "failed") <= 10
    assert pair.host.cart.duel.failure == "VIPER has left the duel."
    pair.run(SECOND)
    pair.tap(pair.host, Button.B)
    assert [page(console) for console in pair] == ["menu", "menu"]
    pair.tap(pair.guest, Button.A)
    before = pair.host.link_ticks
    pair.until(lambda: pair.host.link_ticks > before + 10)


def test_calling_off_a_duel_does_not_leave_the_other_end_waiting():
    pair = linked(baud=300)
    pair.tap(pair.host, "return")
    pair.until(lambda: page(pair.guest) == "duel")
    pair.tap(pair.host, "escape")
    pair.until(lambda: stage(pair.guest) == "failed")
    pair.run(5 * SECOND)
    assert page(pair.host) == "menu"


def test_a_round_is_won_and_the_rematch_needs_both_pads():
    pair = duelling()
    pair.run(SECOND)
    shoot_down(pair, ship=1)
    pair.run(20)
    wrecks = [e.kind for e in match(pair.host).flight.recent if e.what is EventType.EXPLOSION]
    assert Kind.COBRA in wrecks
    pair.tap(pair.host, Button.A)
    pair.run(3 * SECOND)
    assert [match(console).winner for console in pair] == [0, 0]
    pair.tap(pair.guest, Button.START)
    pair.run(SECOND)
    assert (match(pair.host).round, match(pair.host).peer_ready) == (1, True)
    pair.tap(pair.host, Button.A)
    pair.run(SECOND)
    for console in pair:
        assert match(console).round == 2
        assert [side.wins for side in match(console).sides] == [1, 0]
        assert len(match(console).flight.world.survivors()) == 2
        assert console.cart.standings.latest is None
    assert pair.agree()


def test_each_end_has_the_last_word_on_its_own_ship():
    pair = duelling()
    pair.run(SECOND)
    ours, theirs = (match(console).flight for console in pair)
    ours.destroy(ours.opponent)
    pair.run(30)
    assert ours.opponent.alive
    assert match(pair.host).diverged
    theirs.destroy(theirs.ship)
    pair.run(30)
    assert not ours.opponent.alive
    assert [match(console).winner for console in pair] == [0, 0]


def test_two_deaths_in_worlds_that_have_parted_are_a_draw_at_both_ends():
    pair = duelling()
    pair.run(SECOND)
    for console in pair:
        match(console).flight.destroy(match(console).flight.ship)
        pair.run(6)
    pair.run(30)
    assert [(match(console).judged, match(console).winner) for console in pair] == [
        (True, None)
    ] * 2


def test_a_kill_that_only_one_end_saw_gives_a_warning():
    pair = duelling()
    match(pair.host).ours.asteroid_owed = True
    pair.run(20)
    assert "MAY DIFFER" in advice(pair.guest)


@pytest.mark.parametrize("machine", ["cga", "ega-mono"])
def test_every_duel_screen_is_a_picture_of_its_own_and_changes_nothing(machine):
    pair, pictures = linked(machines=(machine, machine)), []

    def look(console):
        before = console._core.program.fields()
        pictures.append(console.frame().tobytes())
        assert console._core.program.fields() == before

    pair.tap(pair.host, "return")
    look(pair.host)
    pair.run(2 * SECOND)
    pair.guest.type("hi\nthere")
    pair.run(30)
    look(pair.host)
    pair.tap(pair.guest, Button.START)
    pair.run(3)
    look(pair.host)
    pair.tap(pair.guest, Button.START)
    pair.host.run(SECOND)
    look(pair.host)
    pair.run(20)
    shoot_down(pair, ship=0)
    pair.run(3 * SECOND)
    for console in pair:
        look(console)
    pair.tap(pair.guest, "escape")
    pair.run(30)
    look(pair.host)
    pair.tap(pair.guest, "up", "up", "up", "return")
    look(pair.guest)
    assert len(set(pictures)) == 8


def restored_without_a_cable(console):
    alone = Console(CART, "st")
    alone.restore(console.snapshot())
    return alone


@pytest.mark.parametrize("correction", ["off", "on"])
def test_a_duel_restored_without_a_cable_waits_until_its_pilot_leaves_or_flies_on(correction):
    pair = linked(autoplay="on", error_correction=correction)
    pair.run(400)
    for console, key, then in zip(pair, ("escape", "return"), ("menu", "flying"), strict=True):
        alone = restored_without_a_cable(console)
        alone.run(12 * SECOND)
        assert advice(alone) == SOLO_HINT
        alone.press(key)
        alone.run(20)
        assert (page(alone), alone.cart.lobby.baud) == (then, 0)


def test_a_duel_can_be_left_without_a_cable_at_any_stage():
    pair, stages = linked(), set()
    for key in ("return", "escape"):
        pair.host.press(key)
        for _ in range(SECOND):
            pair.run()
            if pair.host.cart.duel and stage(pair.host) not in stages:
                stages.add(stage(pair.host))
                alone = restored_without_a_cable(pair.host)
                alone.release("escape")
                alone.run(SECOND)
                alone.press("escape")
                alone.run(SECOND)
                assert page(alone) == "menu"
    assert stages == {"waiting", "fighting", "leaving"}
