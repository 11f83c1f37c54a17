import re
from pathlib import Path

import pytest

from tests.support import vconsole, write_cart
from vconsole.testing import fuzz

SUMO = Path(__file__).parents[3] / "examples" / "sumo.py"
DESYNC = """
    class Game(Cart, players=2):
        steps: list[int] = [0, 0]
        def update(self, system):
            if system.pads[1].pressed(Button.X) and system.link.plugged:
                self.steps[1] += len(system.machine.video.vram)
"""
PROTOCOL = """
    class Game(Cart, players=2, automatic_link=False):
        line: bytes = b""
        x: int = 0
        def on_start(self, system):
            system.link.open(9600)
        def update(self, system):
            if system.ticks % 4 == 0:
                system.link.write(b"12,34\\n")
            *lines, self.line = (self.line + system.link.read()).split(b"\\n")
            for line in lines:
                self.x, _ = map(int, line.split(b","))
"""
RESTART = """
    class Game(Cart):
        best: int = 0
        def on_start(self, system):
            self.best = 100 // (3 - (system.saves.load("wins", int) or 0))
        def update(self, system):
            if system.pads[0].pressed(Button.A):
                system.saves.store("wins", 3)
"""
HANG = """
    class Game(Cart):
        x: int = 0
        def update(self, system):
            while system.pads[0].held(Button.B):
                try:
                    self.x += 1
                except Exception:
                    pass
"""
CASES = {
    "desync": (
        DESYNC,
        r"link a guest(.|\n)*desync at tick \d+: self.steps\[1\] is \d+ on the host",
    ),
    "protocol": (PROTOCOL, r"(loses|receive|cable)(.|\n)*ValueError"),
    "restart": (RESTART, r"press A(.|\n)*quit and start again(.|\n)*ZeroDivisionError"),
    "hang": (HANG, r"press B(.|\n)*game.py\", line \d+, in update\n(.|\n)*does not end"),
}


@pytest.mark.parametrize("kind", [*[*CASES][:3], pytest.param("hang", marks=pytest.mark.slow)])
def test_it_is_found_shrunk_and_replayed_from_power_on(tmp_path, kind):
    source, expected = CASES[kind]
    cart = write_cart(tmp_path / "game.py", source)
    found = vconsole("fuzz", cart, "--seconds", 100, "--seed", 1, cwd=tmp_path)
    assert re.search(expected, found.stdout), found.stdout
    assert len(re.findall("^  tick", found.stdout, re.M)) <= 6
    shown = vconsole("replay", "game-finding.vreplay", "--headless", cwd=tmp_path)
    assert (found.returncode, shown.returncode) == (1, 1)
    assert shown.stderr.splitlines()[-1] in found.stdout


def test_a_sound_linked_cart_has_no_desync():
    fuzz(SUMO, trials=30)
