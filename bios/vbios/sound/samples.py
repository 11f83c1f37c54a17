"""The waveforms and drums that the BIOS plays on Paula, calculated when first needed."""

from functools import cache
from hashlib import shake_128
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .notes import DRUM_STEPS, NOISE, STEP_RATE, TONES, Tone

_CYCLE_LENGTHS = (256, 128, 64, 32, 16, 8, 4, 2)
_FASTEST = 22_000
"""Samples a second. It leaves room for vibrato, and for a period that is in tune."""
_DRUM_RATE = 16_000
_NOISE_LENGTH = 4096

_Wave = NDArray[np.float64]


class Bank(NamedTuple):
    memory: bytes
    places: dict[tuple[str, int], tuple[int, int]]
    """The address and length of each wave, by its name and the length of its cycle, if any."""


def sample_for(tone: Tone) -> tuple[int, int, float]:
    """The address, the length in bytes, and the samples a second."""
    if tone.wave in TONES:
        cycle = next((n for n in _CYCLE_LENGTHS if n * tone.steady_hz <= _FASTEST), 2)
        return *bank().places[tone.wave, cycle], cycle * tone.hz
    rate = 800 + 12 * tone.hz if tone.wave == NOISE else _DRUM_RATE
    return *bank().places[tone.wave, 0], rate


@cache
def bank() -> Bank:
    noise = np.frombuffer(shake_128(b"Paula").digest(_NOISE_LENGTH), np.int8) / 128
    waves = {(name, length): _cycle(name, length) for name in TONES for length in _CYCLE_LENGTHS}
    waves |= {(NOISE, 0): noise} | {(name, 0): _drum(name, noise) for name in DRUM_STEPS}
    memory, places = b"", {}
    for key, wave in waves.items():
        places[key] = len(memory), len(wave)
        memory += np.round(127 * wave / abs(wave).max()).astype(np.int8).tobytes()
    return Bank(memory, places)


def _cycle(name: str, length: int) -> _Wave:
    """Built from the harmonics that fit, and starting near zero."""
    n = np.arange(1, max(length // 2, 2))
    strengths = {
        "square": n % 2 / n,
        "pulse": np.sin(np.pi * n / 4) / n,
        "saw": 1 / n,
        "triangle": np.sin(np.pi * n / 2) / n**2,
    }[name] * np.sinc(n / (length / 2 + 1))
    lead = np.pi / 2 - np.pi * n / 4 if name == "pulse" else 0
    angles = 2 * np.pi * np.outer((np.arange(length) + 0.5) / length, n) + lead
    wave: _Wave = np.sin(angles) @ strengths
    return wave


def _drum(name: str, noise: _Wave) -> _Wave:
    """It ends in a little silence, so that the note is over before Paula starts it again."""
    length = DRUM_STEPS[name] * _DRUM_RATE // STEP_RATE // 2 * 2
    time, hiss = np.arange(length) / _DRUM_RATE, noise[:length]

    def skin(low: float, high: float) -> _Wave:
        hz = low + (high - low) * np.exp(-time / 0.018)
        return np.sin(2 * np.pi * np.cumsum(hz) / _DRUM_RATE)

    if name == "kick":
        wave = np.tanh(2 * skin(50, 240) * np.exp(-time / 0.09))
    elif name == "snare":
        wave = np.tanh(skin(175, 300) * np.exp(-time / 0.035) + 1.5 * hiss * np.exp(-time / 0.06))
    else:
        wave = np.diff(hiss, prepend=0) * np.exp(-time / 0.012)
    return np.pad(wave * np.minimum(np.linspace(4, 0, length), 1), (0, 160))
