"""One game for each library: a scrolling map, 200 sprites, 500 particles and some text."""

import os
import time

import numpy as np

from tests.bench._calls import HEIGHT, PICTURES, WIDTH

WARM_UP, FRAMES = 60, 360
RANDOM = np.random.default_rng(2)
SHEET, BALL = PICTURES["sheet"], PICTURES["ball16"]
TILES = RANDOM.integers(0, 64, (HEIGHT // 8, 100))
INKS = RANDOM.integers(1, 16, 500)
PLACES = RANDOM.integers(0, (WIDTH, HEIGHT), (700, 2))
SPEEDS = RANDOM.integers(-3, 4, (700, 2))


def moved(places):
    """The first 200 are the sprites. All three games move them so."""
    return (places + SPEEDS) % (WIDTH, HEIGHT)


def lines(frame):
    return f"SCORE {frame * 10:06}", f"TIME {frame // 60:03}", "LIVES 3"


class Clock:
    """Prints processor time for a frame, in update and draw and in all, and ends the process."""

    def __init__(self):
        self._own = self._all = 0

    def __enter__(self):
        self._own -= time.thread_time()

    def __exit__(self, *_):
        self._own += time.thread_time()

    def reached(self, frame):
        if frame >= WARM_UP and not self._all:
            self._own, self._all = 0, time.process_time()
        elif frame >= WARM_UP + FRAMES:
            print(self._own / FRAMES, (time.process_time() - self._all) / FRAMES, flush=True)
            os._exit(0)


CLOCK = Clock()
