import json
import os

import numpy as np
import pytest
from PIL import Image

from tests.support import BOUNCE, MACHINES, vconsole, write_cart
from vconsole import CartError, Console, __version__
from vconsole.runtime.diagnostics.failure import describe


def test_a_headless_run_prints_one_line_and_saves_the_frame(tmp_path):
    picture = tmp_path / "écran.png"
    done = vconsole(
        *("run", "carts/linewars", "--machine=st", "--seed", 3, "--set", "autoplay=on"),
        *("--headless", "--ticks", 400, "--screenshot", picture),
    )
    console = Console("linewars", "st", seed=3, settings={"autoplay": "on"})
    console.run(400)
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout) == {
        "cart": "linewars",
        "machine": "st",
        "seed": 3,
        "ticks": 400,
        "state_hash": console.state_hash(),
    }
    with Image.open(picture) as image:
        assert np.array_equal(image, console.frame())


def test_listings():
    assert vconsole("--version").stdout == f"vconsole {__version__}\n"
    names = [line.split()[0] for line in vconsole("carts").stdout.splitlines()[::2]]
    assert names == ["boboli", "demo", "linewars", "molecule", "valency", "xhess"]
    lines = vconsole("machines").stdout.splitlines()
    assert [line.split()[0] for line in lines if line[0] != " "] == MACHINES


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["doom"], "choose from: boboli, demo, linewars, molecule"),
        (["linewars", "--machine=c64"], ", ".join(MACHINES)),
        (["linewars", "--set", "colour=red"], "codename"),
        (["linewars", "--set", "autoplay"], "KEY=VALUE"),
        (["linewars", "--headless"], "needs --ticks"),
        (["linewars", "--screenshot", "absent/x.png"], "no folder absent"),
        (["linewars"], "--headless"),
    ],
)
def test_a_wrong_call_is_one_line_and_status_2(arguments, message):
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in displays}
    done = vconsole("run", *arguments, env=environment)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert done.stderr.count("\n") == 1


@pytest.mark.parametrize("hook", ["on_start", "update", "draw"])
def test_a_failing_cart_shows_its_own_lines_only(tmp_path, hook):
    cart = write_cart(tmp_path / "game.py", f"class Game(Cart):\n def {hook}(self, _):\n  1 / 0")
    done = vconsole("run", cart, "--headless", "--ticks", 5)
    assert done.returncode == 1
    assert 'game.py", line 4' in done.stderr
    assert done.stderr.count('File "') == 1


def test_a_run_that_stores_nothing_creates_nothing(home):
    assert vconsole("run", BOUNCE, "--headless", "--ticks", 0).returncode == 0
    assert not home.exists()


@pytest.mark.parametrize(
    ("body", "hint"),
    [
        ("x = 0\n def update(self, system): self.x += 1", "x: int = 0"),
        ("def update(self, system): self.y = 1", "x: int = 0"),
        ("def update(self, system): system.pads[0].held('left')", "Button.LEFT"),
        ("def __init__(self): pass", "on_start"),
        ("def on_draw(self, screen): pass", "name it draw"),
        ("import helper", "a folder with cart.toml"),
    ],
)
def test_a_newcomers_mistake_comes_with_its_cure(tmp_path, body, hint):
    with pytest.raises((CartError, AttributeError)) as caught:
        Console(write_cart(tmp_path / "game.py", f"class Game(Cart):\n {body}")).run()
    assert hint in describe(caught.value).report


def test_sys_exit_is_the_cart_quitting(tmp_path):
    source = "import sys\nclass Game(Cart):\n def update(self, s):\n  if s.ticks == 4: sys.exit()"
    cart = write_cart(tmp_path / "game.py", source)
    assert json.loads(vconsole("run", cart, "--headless", "--ticks", 9).stdout)["ticks"] == 5
    refused = vconsole("run", cart, "--headless", "--ticks", 9, "--record", cart)
    assert (refused.returncode, cart.read_text().endswith("sys.exit()")) == (2, True)
