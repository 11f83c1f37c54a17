"""The campaign, the duel against the computer, and the look of both."""

import pytest

from tests.carts.linewars.duels import Pair
from tests.carts.linewars.test_cart import boot, die, flying, page, tap
from vbios import Button
from vcarts.linewars.autopilot import pilot
from vcarts.linewars.rules.damage import strike
from vcarts.linewars.rules.flight import new_mission
from vcarts.linewars.rules.sortie import Sortie
from vcarts.linewars.ui.messages import advice
from vcarts.linewars.view import campaign_pages
from vcarts.linewars.view.layout import Layout
from vconsole.hardware.input.events import KeyEvent, PadEvent, TextEvent
from vconsole.shell.input.routing import Router


def flown(number, steer, seconds=200, **options):
    flight = new_mission(1, 10, Sortie(number, **options))
    while not flight.sortie.ended and flight.world.time < seconds * 1000:
        flight.tick(steer(flight), key_damp=True)
    return flight


@pytest.mark.slow
def test_autoplay_finishes_the_campaign():
    console = boot("cga", autoplay="on", autopilot="campaign", frame_rate=8)
    while page(console) != "ending" and console.ticks < 90_000:
        console.run(ticks=600)
        console.frame()
    assert (page(console), console.cart.campaign.progress.done) == ("ending", 12)


def test_a_mission_won_is_kept_with_its_upgrade_and_a_lost_one_is_offered_again():
    console = boot()
    tap(console, "up", "return", "return")
    console.run(ticks=9)
    console.cart.flight.sortie.ended = 1
    console.run(ticks=220)
    tap(console, "space")
    assert page(console) == "hangar"
    tap(console, "down", "return", "down", "return", "escape", "escape", "return", "return")
    assert console.cart.flight.sortie.number == 1
    assert console.cart.flight.sortie.levels == (0, 1, 0, 0)
    die(console)
    console.run(ticks=150)
    tap(console, "space")
    assert (page(console), console.cart.campaign.number) == ("briefing", 1)
    assert console.cart.standings.table == []


def test_an_idle_pilot_misses_the_gates():
    assert flown(2, lambda _: Button(0), skill=2).sortie.failure == "The lane has closed."


def test_the_loss_of_the_freighter_loses_the_mission():
    flight = flown(3, pilot, seconds=1)
    strike(flight.world, flight.opponent, 1000, (0, 0, 0))
    flight.advance([flight.take_controls()] * 2)
    assert flight.sortie.failure == "The freighter was destroyed."


@pytest.mark.parametrize(("skill", "armour", "lost"), [(0, 0, 45), (2, 0, 125), (2, 3, 80)])
def test_skill_and_armour_set_the_damage(skill, armour, lost):
    flight = flown(0, pilot, seconds=1, skill=skill, levels=(0, armour, 0, 0))
    strike(flight.world, flight.ship, 100, (0, 0, 0))
    flight.sortie.update(flight.world)
    assert flight.ship.energy == 1000 - lost


def test_the_computer_beats_an_idle_duellist():
    console = boot(difficulty="ace", frame_rate=10)
    tap(console, "up", "up", "up", "return", "return")
    while page(console) == "flying" and console.ticks < 6000:
        console.run(ticks=100)
    assert console.cart.campaign.rounds == (0, 1)
    assert console.cart.flight.opponent.tally.hits > 5


def test_a_round_that_is_won_stays_won_while_the_loser_breaks_up():
    console = boot()
    tap(console, "up", "up", "up", "return", "return")
    console.run(ticks=200)
    flight = console.cart.flight
    assert flight.world.aliens
    flight.ship.energy = 30
    flight.destroy(flight.opponent)
    console.run(ticks=30)
    assert not flight.world.aliens
    strike(flight.world, flight.ship, 60, (0, 0, 0))
    console.run(ticks=150)
    assert (page(console), console.cart.campaign.rounds) == ("debrief", (1, 0))


def test_the_result_of_a_round_tells_its_time_and_the_way_on(monkeypatch):
    console = boot()
    tap(console, "up", "up", "up", "return", "return")
    console.run(ticks=70)
    die(console)
    console.run(ticks=100)
    texts = []
    monkeypatch.setattr(Layout, "write", lambda _, surface, text, *rest: texts.append(text))
    monkeypatch.setattr(campaign_pages, "draw_dashboard", lambda *given: texts.append(given[-1]))
    monkeypatch.setattr(campaign_pages, "draw_title", lambda *given: texts.append(given[2]))
    console.frame()
    assert {"ROUND LOST", "0:01", "PRESS SPACE TO CONTINUE."} <= set(texts)


def test_a_pupil_who_flies_past_the_gate_is_told_to_turn_back():
    before, after = (flown(0, lambda _: Button(0), seconds) for seconds in (2, 20))
    assert "FLY THROUGH THE GATE" in advice(before, mouse=False)
    assert "BEHIND YOU" in advice(after, mouse=False)


def test_wireframe_changes_the_picture_and_not_the_world():
    solid, wire = flying(), flying(graphics="wireframe")
    assert solid.state_hash() == wire.state_hash()
    assert (wire.frame() == 0).sum() > (solid.frame() == 0).sum()


def test_two_cobras_are_told_apart():
    pair = Pair(boot(), boot())
    pair.host.link(pair.guest)
    pair.tap(pair.host, "return")
    pair.run(90)
    duels = pair.host.cart.duel, pair.guest.cart.duel
    names = [(duel.own_name, duel.opponent_name) for duel in duels]
    assert names == [("COBRA", "VIPER"), ("VIPER", "COBRA")]


def test_a_duo_types_whole_words_until_a_key_is_held():
    router, events = Router(2), []
    for character in "hello there":
        key = "space" if character == " " else character
        events += KeyEvent(key, True), TextEvent(character), KeyEvent(key, False)
    routed = [out for event in events for _, out in router.route(event)]
    assert "".join(each.text for each in routed if isinstance(each, TextEvent)) == "hello there"
    assert not any(isinstance(each, PadEvent) for each in routed)
    for event in (KeyEvent("w", True), TextEvent("w")):
        list(router.route(event))
    assert list(router.route(TextEvent("w"))) == [(0, PadEvent(0, Button.UP.value, True))]


def test_the_fuzzer_sees_progress_in_each_step_to_the_hangar_and_the_cpu_duel():
    for keys in (("up", "return", "down", "return"), ("up", "up", "up", "return", "return")):
        console = boot()
        seen = {console.cart.fuzz_progress()}
        for key in keys:
            tap(console, key)
            seen.add(console.cart.fuzz_progress())
        assert len(seen) == len(keys) + 1
