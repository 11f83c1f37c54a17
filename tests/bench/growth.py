"""Ten times the sprites, the ticks or the replay should cost about ten times as much."""

from functools import partial
from time import process_time

import numpy as np

from tests.support import SUMO
from vbios import Surface
from vconsole.runtime.core import Core
from vconsole.runtime.loading.loader import load_cart
from vconsole.runtime.playback import Playback, recording
from vconsole.runtime.rewind import Rewinder
from vconsole.runtime.stored.replay import parse_replay

ROUNDS, SPRITES, TICKS = 5, 20_000, 1200
SCREEN, SPRITE = Surface(320, 200), Surface.from_array(np.eye(16))


def single_blits(count):
    places = np.random.default_rng(1).integers(0, (304, 184), (count, 2)).tolist()
    return lambda: [SCREEN.blit(SPRITE, x, y) for x, y in places]


def batched_blits(count):
    places = np.random.default_rng(1).integers(0, (304, 184), (count, 2))
    return partial(SCREEN.blit_many, SPRITE, places)


def play(ticks):
    """As the window does, with a recording and rewind. Sumo's work is the same in every tick."""
    core = Core(load_cart(SUMO), "vga", 1, {"autoplay": "on"})
    rewinder = Rewinder(core)
    for tick in range(ticks):
        if tick % 10 == 0:
            core.move(tick % 320, 0)
        core.run()
        rewinder.note()
    return core


def replay(ticks):
    data = recording(play(ticks))
    return lambda: list(Playback(parse_replay(data), load_cart(SUMO)).play())


def seconds(work):
    began = process_time()
    work()
    return process_time() - began


for name, make, size in (
    ("sprites, a call each", single_blits, SPRITES),
    ("sprites, batched", batched_blits, SPRITES),
    ("ticks", lambda ticks: partial(play, ticks), TICKS),
    ("ticks of a replay", replay, TICKS),
):
    small, large = make(size), make(10 * size)
    ratio = np.median([seconds(large) / seconds(small) for _ in range(ROUNDS)])
    print(f"{10 * size:>8,} {name} cost {ratio:.1f} times as much as {size:,}", flush=True)
