"""A whole game on vconsole, Pyxel and pygame-ce, each in its own window and loop, at 60 Hz."""

import subprocess
import sys

import numpy as np

from tests.bench._screen import virtual_screen
from tests.support import COMMAND

GAMES = {
    "vconsole": [*COMMAND, "run", "tests/bench/_game/on_vconsole.py"],
    "Pyxel": [sys.executable, "-m", "tests.bench._game.on_pyxel"],
    "pygame": [sys.executable, "-m", "tests.bench._game.on_pygame"],
}

with virtual_screen() as environment:
    rounds = [
        [subprocess.check_output(each, env=environment).split()[-2:] for each in GAMES.values()]
        for _ in range(3)
    ]
times = np.median(np.array(rounds).astype(float), axis=0) * 1000
print(f"{'ms a frame':<20}" + "".join(f"{name:>10}" for name in (*GAMES, "ratio")))
for name, row in zip(("update and draw", "all, shown"), times.T, strict=True):
    print(f"{name:<20}" + "".join(f"{ms:10.3f}" for ms in row) + f"{min(row[1:]) / row[0]:9.1f}x")
