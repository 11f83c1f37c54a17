"""Continue, on the real disk but with no window."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.console.shell.driver import Driver
from tests.support import SUMO, vconsole, write_cart
from vbios import Button
from vconsole.host.desktop import store
from vconsole.host.desktop.host import Desktop
from vconsole.runtime.link import loop
from vconsole.runtime.loading.loader import load_cart
from vconsole.runtime.playback import Playback, recording
from vconsole.runtime.stored.replay import parse_replay
from vconsole.shell.autosave import INTERVAL, last_game, saved_games
from vconsole.shell.host import Command
from vconsole.shell.live_runner import Launch, LiveRunner

WALK = """
    class Walk(Cart, settings={"pace": Number(1, low=1, high=9)}):
        steps: int = 0
        gold: int = 0

        def on_start(self, system):
            system.saves.store("starts", (system.saves.load("starts", int) or 0) + 1)

        def update(self, system):
            self.steps += system.settings["pace"]
            self.gold += system.pads[0].pressed(Button.A)
            if system.pads[0].pressed(Button.B):
                system.saves.store("gold", self.gold)
                system.scores.submit(self.gold)
            if system.pads[0].pressed(Button.X):
                system.quit()

        def on_autoplay(self, system):
            return Button(0)
"""


@pytest.fixture
def walk(tmp_path):
    return write_cart(tmp_path / "walk.py", WALK)


def autosaves(cart):
    return Desktop().open_store(load_cart(cart)).autosaves


def played(cart, ticks, *presses, **settings):
    driver = Driver(cart, **settings)
    driver.tap(*presses)
    driver.run(ticks)
    driver.shell.close()
    return driver


def continued(cart):
    driver = Driver()
    driver.shell.play(str(cart), go_on=True)
    return driver


def test_a_clean_stop_goes_on_as_a_fair_game_once(walk):
    before = played(walk, 100, Button.A, pace=3)
    first, second = continued(walk), continued(walk)
    assert first.cart == second.cart == before.cart
    assert [each.shell.runner.core.program.scores.practice for each in (first, second)] == [0, 1]
    first.run(1)
    assert first.cart.steps == before.cart.steps + 3
    core = first.shell.runner.core
    playback = Playback(parse_replay(recording(core)), core.cartridge)
    list(playback.play())
    assert (playback.first_difference, playback.core.program.cart) == (None, first.cart)


def test_a_kill_costs_five_seconds_and_a_bad_newest_snapshot_five_more(walk, home):
    driver = Driver(walk)
    driver.run(3 * INTERVAL)
    after_kill = continued(walk)
    assert 0 <= driver.cart.steps - after_kill.cart.steps < INTERVAL
    assert after_kill.shell.runner.core.program.scores.practice
    (home / "carts/walk/continue" / f"{autosaves(walk).names()[0]}.vsnap").write_bytes(b"junk")
    assert continued(walk).cart.steps == after_kill.cart.steps - INTERVAL


def test_a_stalled_disk_is_reported_and_stops_neither_the_game_nor_its_last_save(
    walk, monkeypatch, capsys
):
    let_go = threading.Event()
    stalled = ThreadPoolExecutor(1, initializer=let_go.wait, initargs=(20,))
    monkeypatch.setattr(store, "ThreadPoolExecutor", lambda _: stalled)
    driver = Driver(walk)
    driver.run(4 * INTERVAL)
    assert (autosaves(walk).names(), capsys.readouterr().err.count("disk is too slow")) == ([], 1)
    let_go.set()
    driver.shell.close()
    assert continued(walk).cart.steps == 4 * INTERVAL


def test_a_disk_that_refuses_is_reported_once_each_time_it_begins_to(walk, home, capsys):
    driver, folder, warnings = Driver(walk), home / "carts/walk/continue", []
    for turn in range(2):
        driver.run(2 * INTERVAL)
        folder.rename(home / f"kept-{turn}")
        folder.touch()
        driver.run(4 * INTERVAL)
        warnings.append(capsys.readouterr().err.count("cannot be kept for Continue: cannot write"))
        folder.unlink()
    assert warnings == [1, 1]


def test_run_offers_it_with_one_key_until_the_player_starts_playing(walk):
    played(walk, 50, Button.A)
    offered, declined = Driver(walk), Driver(walk)
    offered.run(5)
    assert offered.shell.runner.core.notices.text.startswith("F9: continue from")
    declined.tap(Button.UP)
    for driver in (offered, declined):
        driver.shell.run_command(Command.REWIND)
    assert (offered.cart.gold, declined.cart.gold) == (1, 0)


def test_fresh_starts_do_not_destroy_a_long_game(walk):
    played(walk, 2000, Button.A, Button.A)
    played(walk, 900)
    played(walk, 30, Button.UP)
    assert continued(walk).cart.gold == 2
    for _ in range(6):
        played(walk, 700, Button.A)
    assert (continued(walk).cart.gold, len(saved_games(autosaves(walk)))) == (1, 5)
    driver = Driver(walk)
    driver.open("Continue another game")
    driver.tap(*[Button.DOWN] * 4, Button.A)
    assert (driver.cart.gold, driver.shell.menu) == (2, None)


def test_it_puts_no_older_save_or_score_over_a_newer_one(walk, home):
    played(walk, 700, Button.A, Button.B)
    played(walk, 0, Button.A, Button.A, Button.B)
    folder = home / "carts/walk"
    newer = {path.name: path.read_bytes() for path in folder.glob("*.vsave")}
    continued(walk).shell.close()
    driver = continued(walk)
    program = driver.shell.runner.core.program
    assert (driver.cart.gold, [each.points for each in program.scores.table()]) == (1, [2, 1])
    assert {path.name: path.read_bytes() for path in folder.glob("*.vsave")} == newer
    driver.tap(Button.B)
    assert (folder / "gold.replaced").read_bytes() == newer["gold.vsave"]


def test_it_opens_after_the_cart_has_lost_a_field(walk):
    played(walk, 20, Button.A)
    write_cart(walk, WALK.replace("steps", "paces"))
    driver = continued(walk)
    assert (driver.cart.gold, driver.cart.paces) == (1, 0)


def test_a_game_that_its_cart_quit_goes_on(walk):
    played(walk, 0, Button.A, Button.X)
    driver = continued(walk)
    driver.run(2)
    assert (driver.cart.gold, driver.shell.runner.over) == (1, False)


def test_autoplay_and_headless_runs_keep_none(walk):
    played(walk, 200, autoplay="on")
    vconsole("run", walk, "--headless", "--ticks", 200)
    refused = vconsole("run", walk, "--continue", "--headless", "--ticks", 1)
    assert (refused.returncode, "no game of walk to continue" in refused.stderr) == (2, True)


def test_headless_it_goes_on_with_the_same_machine_seed_and_world(walk):
    driver = Driver(walk)
    driver.run(70)
    driver.shell.switch("st")
    driver.shell.close()
    report = json.loads(vconsole("run", walk, "--continue", "--headless", "--ticks", 30).stdout)
    driver.shell.runner.core.run(30)
    assert report == driver.shell.runner.summary() | {"ticks": 100, "machine": "st"}


def test_the_boot_menu_opens_on_the_last_cart_and_machine(walk):
    driver = Driver(walk)
    driver.tap(Button.A)
    driver.shell.switch("aga")
    driver.shell.close()
    later = Driver()
    later.tap("space")
    assert later.shell.services.last_game(str(walk)).thumbnail is not None
    later.tap("return")
    assert (later.cart.gold, later.shell.runner.core.machine.name) == (1, "aga")


def test_a_solo_game_waits_while_its_window_has_no_focus(walk):
    driver = Driver(walk)
    for focused in (False, True):
        driver.shell.runner.set_focus(focused)
        driver.run(10)
    assert driver.cart.steps == 10


def test_a_crash_under_the_menu_leaves_nothing_paused(tmp_path):
    source = "class Game(Cart, players=2):\n def draw(self, screen): assert not screen.paused"
    for linked in (False, True):
        driver = Driver()
        driver.shell.play(str(write_cart(tmp_path / "game.py", source)), "loop://" * linked)
        driver.run(30)
        driver.shell.open_menu()
        driver.shell.frames(0)
        driver.shell.close_menu()
        driver.shell.run_command(Command.REWIND)
        driver.shell.run_command(Command.STOP_REWINDING)
        driver.tap("return")
        assert driver.shell.runners[0].audible


def test_a_link_game_is_taken_up_another_day_or_goes_on_alone():
    def pair(go_on):
        cartridge, runners = load_cart(SUMO), []
        for cable in loop():
            game = last_game(autosaves(SUMO), cable) if go_on else None
            runners.append(LiveRunner(Desktop(), Launch(cartridge, "vga", 0, {}, game=game), cable))
        for _ in range(120):
            for runner in runners:
                runner.tick()
        return runners

    for runner in pair(False):
        runner.close()
    host, guest = pair(True)
    assert min(each.core.program.state.ticks for each in (host, guest)) > 180
    host.go_on_alone()
    before = host.core.program.state.ticks
    host.tick()
    assert (host.core.program.link.plugged, host.core.program.state.ticks) == (False, before + 1)


def test_waiting_for_a_friend_is_no_game_to_continue():
    runner = LiveRunner(Desktop(), Launch(load_cart(SUMO), "vga", 1, {}), loop()[0])
    for _ in range(INTERVAL):
        runner.tick()
    runner.close()
    assert autosaves(SUMO).names() == []
