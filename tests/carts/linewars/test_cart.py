"""The cart, played through a console."""

from pathlib import Path

import numpy as np
import pytest

from vconsole import Console

CART = Path(__file__).parents[3] / "carts" / "linewars"
ADAPTERS = ("vga", "st", "aga", "cga", "ega", "ega64", "ega-mono", "mcga", "vga-mono", "falcon")


@pytest.fixture(autouse=True)
def away_from_any_settings_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def boot(machine="vga", **settings):
    console = Console(CART, machine=machine, seed=1, settings=settings)
    console.run(ticks=2)
    return console


def tap(console, *keys, ticks=1):
    for key in keys:
        console.press(key)
        console.run(ticks=ticks)
        console.release(key)
        console.run(ticks=1)


def flying(machine="vga", **settings):
    console = boot(machine, **settings)
    tap(console, "return")
    return console


def page(console):
    return console.cart.page.value


def ship(console):
    return console.cart.flight.ship


def die(console):
    ship(console).energy, ship(console).hurt_at = 0, console.cart.flight.world.time
    console.run(ticks=80)


@pytest.mark.parametrize("machine", ADAPTERS)
def test_every_page_draws_a_picture_of_its_own_and_changes_nothing(machine):
    console, pictures = boot(machine), {}

    def look():
        before = console.state_hash()
        pictures[page(console)] = console.frame().tobytes()
        assert console.state_hash() == before
        console.cart.check()

    for keys in ((), ("down", "return"), ("escape", "down", "return"), ("space",)):
        tap(console, *keys)
        look()
    tap(console, "space", "up", "up", "return")
    tap(console, "space", ticks=150)
    look()
    tap(console, "escape")
    look()
    tap(console, "escape")
    die(console)
    console.run(ticks=70)
    look()
    assert set(pictures) == {"menu", "settings", "controls", "foes", "flying", "paused", "gameover"}
    assert len(set(pictures.values())) == len(pictures)


def test_autoplay_fights_the_same_battle_across_switches_of_machine():
    steady, restless = boot("cga", autoplay="on"), boot("vga", autoplay="on")
    for machine in ADAPTERS:
        steady.run(ticks=200)
        restless.switch(machine)
        for _ in range(5):
            restless.run(ticks=40)
            restless.frame()
        assert restless.state_hash() == steady.state_hash()
    assert steady.cart.flight.world.wave >= 3


def test_autoplay_starts_again_after_gameover():
    console = boot(autoplay="on")
    console.run(ticks=60)
    die(console)
    assert page(console) == "gameover"
    console.run(ticks=300)
    assert page(console) == "flying"
    assert ship(console).alive


@pytest.mark.parametrize("frame_rate", [5, 20, 30])
def test_the_world_steps_at_the_frame_rate(frame_rate):
    console = flying(frame_rate=frame_rate)
    world = console.cart.flight.world
    before = world.time
    console.run(ticks=60)
    assert world.time - before == frame_rate * world.step_time


def test_the_picture_moves_between_steps():
    console = flying()
    console.press("left")
    console.run(ticks=30)
    pictures = {}
    for _ in range(9):
        console.run(ticks=1)
        viewer = console.frame()[60:300].tobytes()
        pictures.setdefault(console.cart.flight.world.time, set()).add(viewer)
    assert max(map(len, pictures.values())) == 3


@pytest.mark.parametrize(("key_damp", "stays"), [("on", False), ("off", True)])
def test_key_damp(key_damp, stays):
    console = flying(key_damp=key_damp)
    console.press("right")
    console.run(ticks=40)
    assert ship(console).roll == 30
    console.release("right")
    console.run(ticks=20)
    assert ship(console).roll == (30 if stays else 0)


@pytest.mark.parametrize(("up_key", "dive"), [("dives", 30), ("climbs", -30)])
def test_the_up_key(up_key, dive):
    console = flying(up_key=up_key)
    console.press("kp8")
    console.run(ticks=40)
    assert ship(console).dive == dive


@pytest.mark.parametrize("delay", range(3))
def test_a_tap_between_two_steps_still_fires_and_turns(delay):
    console = flying()
    console.run(ticks=delay)
    tap(console, "space", "down")
    console.run(ticks=6)
    assert ship(console).tally.shots == 1
    assert ship(console).axes[2][1] > 0


def test_letters_are_left_free_for_chat():
    quiet, chatty = flying(), flying()
    tap(chatty, *"abcdefghijklmnopqrstuvwxyz", "backspace")
    quiet.run(ticks=54)
    assert chatty.state_hash() == quiet.state_hash()


@pytest.mark.parametrize(("machine", "x", "y"), [("vga", 600, 184), ("st", 300, 77)])
def test_the_mouse_flies_only_when_chosen(machine, x, y):
    for control, expected in (("mouse", (30, 0, 1)), ("keyboard", (0, 0, 0))):
        console = flying(machine, control=control)
        console.click(x, y)
        console.run(ticks=20)
        assert (ship(console).roll, ship(console).dive, ship(console).tally.shots) == expected


@pytest.mark.parametrize("key", ["escape", "return"])
def test_pause_freezes_the_battle_until_the_same_key(key):
    console = flying("ega")  # a VGA's colours go on cycling
    tap(console, key)
    time, picture = console.cart.flight.world.time, console.frame().copy()
    console.run(ticks=50)
    assert np.array_equal(console.frame(), picture)
    tap(console, key, ticks=9)
    assert console.cart.flight.world.time > time


def test_a_game_can_be_ended_and_the_cart_left():
    console = flying()
    tap(console, "escape", "down", "return")
    assert page(console) == "menu"
    tap(console, "escape")
    assert not console.finished
    tap(console, "return")
    assert console.finished


def test_gameover_ignores_the_trigger_at_first():
    console = flying()
    die(console)
    tap(console, "space")
    assert page(console) == "gameover"
    console.run(ticks=60)
    tap(console, "escape")
    assert page(console) == "menu"


def test_an_idle_menu_falls_into_a_demo_that_sets_no_record():
    console = boot()
    console.run(ticks=1800)
    assert page(console) == "demo"
    assert ship(console).tally.score > 0
    console.frame()
    tap(console, "space")
    assert console.cart.standings.table == []
    assert page(console) == "menu"


def test_settings_come_from_the_named_file_else_linewars_set(tmp_path):
    assert boot().cart.codename == "COBRA"
    (tmp_path / "LINEWARS.SET").write_text("Codename = VIPER\nFrame Rate = 10\n")
    (tmp_path / "other.set").write_text("codename = ADDER\n")
    assert flying().cart.flight.frame_rate == 10
    assert boot().cart.codename == "VIPER"
    assert boot(settings="other.set").cart.codename == "ADDER"


def test_the_settings_page_changes_the_codename():
    console = boot()
    tap(console, "down", "return", "return", "backspace")
    console.type("O")
    console.run(ticks=2)
    tap(console, "return")
    assert console.cart.codename == "COBRO"
