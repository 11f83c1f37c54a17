"""Real consoles on a loopback port, one of which is stalled or killed in mid-game."""

import json
import os
import signal
import socket
import subprocess
import time

import pytest

from tests.support import COMMAND, write_cart
from vconsole import Console

pytestmark = pytest.mark.slow
CART = """
class Count(Cart, players=2):
    total: int = 0

    def update(self, system):
        self.total += system.random.randint(0, 9)
        if system.ticks == 120:
            system.texts.store("under way", "")
"""


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("fault", ["SIGSTOP", "SIGKILL"])
def test_the_same_game_goes_on(side, fault, tmp_path):
    if not hasattr(signal, fault):
        pytest.skip(f"there is no {fault} here")
    cart = write_cart(tmp_path / "count.py", CART)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def start(end, seed):
        link = (f"listen://{port}", f"tcp://127.0.0.1:{port}")[end]
        options = ["--headless", "--ticks=400", f"--seed={seed}", f"--link={link}"]
        environment = os.environ | {"VCONSOLE_HOME": str(tmp_path / str(end))}
        return subprocess.Popen(
            [*COMMAND, "run", cart, *options], stdout=subprocess.PIPE, env=environment
        )

    ends = [start(0, seed=1), start(1, seed=2)]
    try:
        while not [*(tmp_path / str(side)).rglob("under way*")]:
            assert ends[side].poll() is None
            time.sleep(0.05)
        ends[side].send_signal(getattr(signal, fault))
        if fault == "SIGSTOP":
            time.sleep(9)
            ends[side].send_signal(signal.SIGCONT)
        else:
            ends[side].communicate()
            ends[side] = start(side, seed=3)
        reports = [json.loads(end.communicate(timeout=90)[0]) for end in ends]
    finally:
        for end in ends:
            end.kill()
    alone = Console(cart, seed=1)
    alone.run(400)
    assert [(each["link_ticks"], each["world_hash"]) for each in reports] == [
        (400, alone.state_hash())
    ] * 2
    assert [end.returncode for end in ends] == [0, 0]
