"""From starting Python until a window has shown a frame, by the wall clock."""

import subprocess
import sys
from pathlib import Path
from time import perf_counter

import numpy as np

from tests.bench._screen import virtual_screen
from vconsole.runtime.loading.loader import bundled_carts

LAUNCHES, TIMES_PYXEL, GAME_SECONDS = 11, 1.8, 0.4
PYXEL = "import os, pyxel; pyxel.init(320, 200); pyxel.cls(0); pyxel.flip(); os._exit(0)"
OURS = """
import os
from vconsole import cli
start = cli.run.callback.__globals__["start"]
def start_and_leave(*arguments):
    from vconsole.host.desktop.window import Window
    show = Window.show
    Window.show = lambda *arguments: (show(*arguments), os._exit(0))
    start(*arguments)
cli.run.callback.__globals__["start"] = start_and_leave
cli.main()
"""


def seconds_for(arguments, environment):
    began = perf_counter()
    subprocess.run([sys.executable, "-c", *arguments], check=True, env=environment)
    return perf_counter() - began


with virtual_screen() as environment:
    empty = Path(environment["VCONSOLE_HOME"], "empty.py")
    empty.write_text("from vbios import Cart\nclass Empty(Cart):\n    def draw(self, screen): pass")
    programs = {"Pyxel": [PYXEL], "empty cart": [OURS, "run", empty]}
    programs |= {cart: [OURS, "run", cart] for cart in bundled_carts()}
    rounds = [[seconds_for(it, environment) for it in programs.values()] for _ in range(LAUNCHES)]
print(f"targets: an empty cart {TIMES_PYXEL} times Pyxel, and a game {GAME_SECONDS} s")
for name, seconds in zip(programs, times := np.median(rounds, axis=0), strict=True):
    print(f"{name:<12}{seconds:6.2f} s{seconds / times[0]:6.1f}x")
