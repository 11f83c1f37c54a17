import json
import socket
import subprocess

import numpy as np
import pytest

from tests.support import COMMAND, run_together
from vconsole import Console

AUTOPLAY = {"autoplay": "on"}


@pytest.mark.slow
def test_two_knights_keep_one_world_for_10000_ticks_on_a_slow_bad_line():
    host, guest = consoles = [
        Console("boboli", "vga", 1, AUTOPLAY),
        Console("boboli", "aga", 2, AUTOPLAY),
    ]
    host.link(guest, latency=100, loss=0.005, flip=0.005)
    while min(host.link_ticks, guest.link_ticks) < 10_000:
        run_together(consoles, 50)
        assert host.ticks < 11_000
    assert host.world_hash(10_000) == guest.world_hash(10_000) != host.world_hash(9_999)
    assert min(each._core.program._automatic.rollback.rollbacks for each in consoles) > 200
    assert min(knight.kills for knight in host.cart.world.knights) > 5

    guest.switch("vga")
    frames = [console.frame(captions=False) for console in consoles]
    assert not np.array_equal(*frames), "each console follows its own knight"


def test_two_processes_play_one_game():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [*COMMAND, "run", "boboli", "--headless", "--ticks=150", "--set=autoplay=on"]
    ends = [
        subprocess.Popen([*command, f"--link={link}"], stdout=subprocess.PIPE, text=True)
        for link in (f"listen://{port}", f"tcp://127.0.0.1:{port}")
    ]
    host, guest = (json.loads(end.communicate(timeout=60)[0]) for end in ends)
    assert (host["link_ticks"], host["world_hash"]) == (150, guest["world_hash"])
