"""Real consoles and a real relay on loopback, some of which are killed in mid-game."""

import json
import os
import signal
import subprocess
from contextlib import ExitStack

import pytest

from tests.relays import ROOM, eventually, relay_process
from tests.support import COMMAND, write_cart
from vconsole import Console

pytestmark = pytest.mark.slow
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

    def check(self):
        alone = Console(self.cart, seed=1)
        alone.run(400)
        for end in self.ends.values():
            report = json.loads(end.communicate(timeout=90)[0])
            assert (report["link_ticks"], report["world_hash"]) == (400, alone.state_hash())
            assert end.returncode == 0


def test_a_game_outlives_its_relay(tmp_path):
    with Players(tmp_path) as players:
        with relay_process(stop=signal.SIGKILL) as first:
            players.begin(first.url + ROOM)
        with relay_process(first.port):
            players.check()


@pytest.mark.parametrize("name", ["host", "guest"])
def test_a_restarted_console_gets_the_free_end_and_the_world(tmp_path, name):
    with relay_process() as relay, Players(tmp_path) as players:
        players.begin(relay.url + ROOM)
        players.start(name, relay.url + ROOM, "--seed=3")
        players.check()
