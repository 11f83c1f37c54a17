"""Real consoles and a real relay on loopback, some of which are killed in mid-game."""

import json
import os
import signal
import subprocess
from contextlib import ExitStack

import pytest

from tests.console.shell.driver import Driver
from tests.console.shell.test_shell import at_boot_menu
from tests.relays import ROOM, eventually, relay_process, relay_thread
from tests.support import COMMAND, write_cart
from vconsole import Console
from vconsole.hardware.input.events import TextEvent
from vconsole.host.desktop.host import Desktop
from vconsole.runtime.link import loop
from vconsole.runtime.loading.loader import load_cart
from vconsole.shell.live_runner import Launch, LiveRunner

CART = """
class Count(Cart, players=2):
    total: int = 0

    def update(self, system):
        self.total += system.random.randint(0, 9)
        if system.ticks == 180:
            system.texts.store("under way", "")
"""


class Players(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder, self.ends = folder, {}
        self.cart = write_cart(folder / "count.py", CART)

    def start(self, name, link, *options):
        if name in self.ends:
            self.ends[name].kill()
            self.ends[name].wait()
        command = [*COMMAND, "run", self.cart, "--headless", "--ticks=400", f"--link={link}"]
        environment = os.environ | {"VCONSOLE_HOME": str(self.folder / name)}
        self.ends[name] = self.enter_context(
            subprocess.Popen([*command, *options], stdout=subprocess.PIPE, env=environment)
        )
        self.callback(self.ends[name].kill)

    def begin(self, url):
        self.start("host", f"{url}?role=host&latency=30", "--seed=1")
        self.start("guest", f"{url}?role=guest", "--seed=2")
        eventually(lambda: len([*self.folder.rglob("under way*")]) == 2, 60)

    def play_yesterday(self, monkeypatch):
        """Leaves each end a saved game, as a window does."""
        runners = []
        for name, cable in zip(("host", "guest"), loop(), strict=True):
            monkeypatch.setenv("VCONSOLE_HOME", str(self.folder / name))
            runners.append(LiveRunner(Desktop(), Launch(load_cart(self.cart), "vga", 1, {}), cable))
        for _ in range(200):
            for runner in runners:
                runner.tick()
        for runner in runners:
            runner.close()

    def check(self):
        alone = Console(self.cart, seed=1)
        alone.run(400)
        for end in self.ends.values():
            report = json.loads(end.communicate(timeout=90)[0])
            assert (report["link_ticks"], report["world_hash"]) == (400, alone.state_hash())
            assert end.returncode == 0


@pytest.mark.slow
def test_a_game_outlives_its_relay(tmp_path):
    with Players(tmp_path) as players:
        with relay_process(stop=signal.SIGKILL) as first:
            players.begin(first.url + ROOM)
        with relay_process(first.port):
            players.check()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["host", "guest"])
def test_a_restarted_console_gets_the_free_end_and_the_world(tmp_path, name):
    with relay_process() as relay, Players(tmp_path) as players:
        players.begin(relay.url + ROOM)
        players.start(name, relay.url + ROOM, "--seed=3")
        players.check()


@pytest.mark.slow
def test_both_continue_though_the_guest_calls_first(tmp_path, monkeypatch):
    with relay_thread() as running, Players(tmp_path) as players:
        players.play_yesterday(monkeypatch)
        players.start("guest", running.url + ROOM, "--continue")
        eventually(lambda: running.relay.rooms)
        players.start("host", running.url + ROOM, "--continue")
        players.check()


def test_the_shell_continues_at_the_end_that_it_had(tmp_path, monkeypatch):
    players = Players(tmp_path)
    players.play_yesterday(monkeypatch)
    with relay_thread() as running:
        driver = Driver()
        driver.shell.play(str(players.cart), running.url + ROOM, go_on=True)
        eventually(lambda: driver.run(1) or driver.shell.runner.core.line)
        assert [*running.relay.rooms[ROOM]] == ["guest"]
        assert driver.cart.total > 0
        driver.shell.close()


def test_the_boot_menu_joins_a_room_that_is_typed():
    with relay_thread() as running:
        driver = at_boot_menu()
        driver.cart.gui.focus("link")
        driver.tap("return")
        driver.cart.gui.focus("address")
        driver.tap(*["backspace"] * len("localhost"))
        for character in f"{running.url}{ROOM * 4}?role=guest":
            driver.shell.feed(TextEvent(character))
            driver.run(1)
        driver.tap("return")
        eventually(lambda: driver.run(1) or running.relay.rooms)
        assert [*running.relay.rooms[ROOM * 4]] == ["guest"]
        driver.shell.close()
