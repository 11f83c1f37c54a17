from functools import partial

import numpy as np

from .synthesis import RANDOM, TIME, Wave, fade, later, noise, ring, write


def knock(hz: float) -> Wave:
    """Wood on wood."""
    return ring(hz, 0.016, (1, 1.58, 2.31, 3.4, 4.9)) + 0.7 * noise(1200, 6000) * fade(0.003)


def step() -> Wave:
    """The piece lands a little askew, and the board booms."""
    return knock(760) + 0.4 * later(0.022, knock(840)) + ring(205, 0.035, (1, 1.7, 2.5))


def slide() -> Wave:
    push = np.sin(np.pi * np.minimum(TIME / 0.26, 1))
    return 0.25 * noise(400, 1900) * (1 + 0.4 * noise(20, 120)) * push + later(0.25, step())


def take() -> Wave:
    """The loser topples, and bounces ever faster."""
    wave = 1.3 * knock(1150) + step()
    for bounce in range(7):
        wave += 0.8 ** (bounce + 1) * later(
            0.44 - 0.33 * 0.7**bounce, knock(RANDOM.uniform(850, 1300))
        )
    return wave


def coins() -> Wave:
    wave = np.zeros(len(TIME))
    for start in (0, 0.06, 0.1, 0.17, 0.2, 0.26, 0.29):
        coin = ring(RANDOM.uniform(2100, 3100), 0.08, (1, 1.012, 1.73, 2.33))
        wave += (1 - 2 * start) * later(start, coin + noise(3000, 7000) * fade(0.003))
    return wave


def make() -> None:
    save = partial(write, "xhess", 0.05, 0.15)
    save("select", knock(1250), 0.08, 0.26)
    save("step", step(), 0.16, 0.28)
    save("slide", slide(), 0.42, 0.42)
    save("take", take(), 0.52, 0.75)
    save("buy", coins(), 0.6, 0.28)
