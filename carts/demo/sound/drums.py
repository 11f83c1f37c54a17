"""Drum samples, made from sines and noise."""

from functools import cache

import numpy as np

from .player import Wave
from .score import BAR_ROWS, HAT, KICK, ROW_TICKS, SNARE

RATE = 3840
"""Of the timer. Every interrupt is a Python call, so it is modest."""
_ROW_SAMPLES = RATE * ROW_TICKS // 60
LOOP_SAMPLES = BAR_ROWS * _ROW_SAMPLES
_LOOP = "k.hks.hk.hk.s.tt"
_TOM = "t"


def noise(places: Wave) -> Wave:
    """From -1 to 1, and always the same for the same whole number."""
    return np.sin(np.floor(places) * 12.9898) * 43758.5453 % 1 * 2 - 1


def drum(kind: str, rate: int) -> Wave:
    """A fifth of a second, from -1 to 1."""
    places = np.arange(rate // 10 * 2, dtype=np.float64)
    time = places / rate
    pitch, drop, skin, rattle, fall = {
        KICK: (55, 5, 1.3, 0.05, 9),
        SNARE: (180, 2, 0.6, 0.9, 14),
        HAT: (0, 0, 0, 0.45, 45),
        _TOM: (110, 7, 1.0, 0.1, 12),
    }[kind]
    cycles = pitch * time + drop * (1 - np.exp(-35 * time))
    sound = skin * np.sin(2 * np.pi * cycles) + rattle * noise(places)
    return np.asarray(np.clip(sound * np.exp(-fall * time) * (1 - (5 * time) ** 4), -1, 1))


@cache
def loop() -> Wave:
    """One bar at the timer's rate. Each hit cuts the last one off."""
    bar = np.zeros(LOOP_SAMPLES)
    for row, kind in enumerate(_LOOP):
        if kind != ".":
            hit = drum(kind, RATE)[: LOOP_SAMPLES - row * _ROW_SAMPLES]
            bar[row * _ROW_SAMPLES :][: len(hit)] = hit
    return bar
