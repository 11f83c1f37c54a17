"""Real windows, stopped by signals at any moment."""

import json
import random
import signal
import subprocess
import time

import pytest

from tests.support import BOUNCE, COMMAND, vconsole, write_cart
from vconsole.host.desktop.store import FolderStore
from vconsole.runtime.contract.steps import Continue
from vconsole.runtime.core import Core
from vconsole.runtime.loading.loader import load_cart
from vconsole.runtime.stored.snapshot import SNAPSHOT
from vconsole.shell.autosave import last_game

pytestmark = pytest.mark.slow
GAMES = {
    "boboli": ("Return Escape Right", lambda cart: cart.world.tick > 0),
    "linewars": ("Return Return space", lambda cart: cart.flight.world.time > 0),
    "molecule": ("Return Return space", lambda cart: cart.game is not None),
    "valency": ("Return Right", lambda cart: cart.play is not None),
    "xhess": ("space Return Down", lambda cart: cart.session is not None),
}


def report_of(*arguments):
    done = vconsole(*arguments, "--headless")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("name", GAMES)
def test_a_killed_game_goes_on(start, name):
    keys, is_under_way = GAMES[name]
    session = start("run", name)
    session.wait_for_title("VGA")
    began = time.monotonic()
    session.xdotool(f"key --delay 300 {keys}")
    time.sleep(random.Random(name).uniform(3, 9))
    session.process.kill()
    seconds = time.monotonic() - began
    session.end()
    cartridge = load_cart(name)
    game, core = last_game(FolderStore(cartridge).autosaves, None), Core(cartridge, "st")
    core.do(Continue(SNAPSHOT.pack(game.snapshot), False, {}))
    assert is_under_way(core.program.cart)
    report = report_of("run", name, "--continue", "--ticks", 60)
    assert report["ticks"] == game.snapshot.ticks + 60 > (seconds - 10) * 60


@pytest.mark.parametrize(
    "stop", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT], ids=lambda s: s.name
)
def test_a_signal_keeps_the_very_tick_and_the_recording(start, tmp_path, stop):
    session = start("run", BOUNCE, "--record", tmp_path / "run.vreplay")
    session.wait_for_title("VGA")
    session.xdotool("keydown Right sleep 0.3 keyup Right")
    session.process.send_signal(stop)
    assert session.end() == (0, "")
    replayed = report_of("replay", tmp_path / "run.vreplay")
    went_on = report_of("run", BOUNCE, "--continue", "--ticks", 0)
    assert replayed == went_on | {"first_difference": None}
    assert replayed["ticks"] > 10


def test_a_headless_recording_survives_a_signal(tmp_path):
    cart = write_cart(
        tmp_path / "a.py", "class A(Cart):\n def update(self, system): print(flush=True)"
    )
    command = [*COMMAND, "run", cart, "--headless", "--ticks=9999999", "--record", tmp_path / "run"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.terminate()
        process.communicate(timeout=30)
    assert process.returncode == -signal.SIGTERM
    assert report_of("replay", tmp_path / "run")["ticks"] > 0
