"""A pause stops a timed puzzle's clock, so it must not leave the board to be studied."""

import numpy as np
import pytest

from tests.console.shell.driver import Driver
from vconsole.shell.host import Command


def board_of(driver):
    frame = driver.shell.runner.frame(captions=False)
    height, width, _ = frame.shape
    return frame[height // 10 : height * 3 // 4, : width // 2].copy()


@pytest.mark.parametrize("command", [Command.PAUSE, Command.MENU])
@pytest.mark.parametrize(
    ("cart", "start", "move"),
    [("molecule", ["space"] * 3, "space"), ("valency", ["return"], "down")],
)
def test_a_paused_board_shows_nothing_of_the_game(cart, start, move, command):
    paused, playing = [], []
    for key in move, "insert":  # two games at the same tick, since the backdrop moves
        driver = Driver(cart)
        driver.tap(*start, key)
        for boards in paused, playing:
            driver.shell.run_command(command)
            driver.run(30)
            boards.append(board_of(driver))
    assert np.array_equal(*paused)
    assert not np.array_equal(*playing)
