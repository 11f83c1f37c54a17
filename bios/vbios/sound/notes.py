"""What a voice sounds like at each step, whatever the chip."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

STEP_RATE = 240
TONES = ("square", "pulse", "saw", "triangle")
NOISE = "noise"
DRUM_STEPS = {"kick": 30, "snare": 34, "hat": 10}
WAVES = (*TONES, NOISE, *DRUM_STEPS)

_ARPEGGIO_STEPS = 5
_VIBRATO_DELAY, _VIBRATO_STEPS = 36, 40


class Timbre(NamedTuple):
    wave: str = "square"
    volume: int = 12
    attack: int = 0
    decay: int = 0
    sustain: int = 15
    vibrato: int = 0
    arpeggio: tuple[int, ...] = (0,)


@dataclass(frozen=True, eq=False)
class Note:
    """Compared by identity, which is quick, so `mml` makes one object of equal notes."""

    pitch: int
    """In semitones, with middle C at 60."""
    slide_to: int
    steps: int
    fades: bool
    """Silence follows, and to stop dead would click."""
    timbre: Timbre


class Tone(NamedTuple):
    wave: str
    hz: float
    steady_hz: float
    """Without the vibrato."""
    volume: float
    """Up to 15, in units of 3 dB."""
    age: int
    """In steps, for noise and drums."""


@dataclass(frozen=True, eq=False)
class Voice:
    starts: tuple[int, ...]
    notes: tuple[Note, ...]
    steps: int
    length: float
    """In steps too, but not rounded."""

    def at(self, step: int) -> Tone | None:
        number = bisect_right(self.starts, step) - 1
        if number < 0:
            return None
        note, age = self.notes[number], step - self.starts[number]
        return tone_at(note, age) if age < note.steps else None


@lru_cache(maxsize=2048)
def tone_at(note: Note, age: int) -> Tone | None:
    timbre = note.timbre
    volume = timbre.volume + _envelope(timbre, (age + 1) * 1000 / STEP_RATE) - 15
    if note.fades:
        volume -= 2 * max(min(age + 3 - note.steps, age), 0)
    if volume < 0.5:
        return None
    pitch = note.pitch + (note.slide_to - note.pitch) * age / max(note.steps - 1, 1)
    pitch += timbre.arpeggio[age // _ARPEGGIO_STEPS % len(timbre.arpeggio)]
    swing = math.sin(math.tau * max(age - _VIBRATO_DELAY, 0) / _VIBRATO_STEPS)
    hz = _hz(pitch + swing * timbre.vibrato / 100)
    return Tone(timbre.wave, hz, _hz(pitch), volume, 0 if timbre.wave in TONES else age)


def _envelope(timbre: Timbre, milliseconds: float) -> float:
    if milliseconds < timbre.attack:
        return 15 + 2 * math.log2(milliseconds / timbre.attack)  # a straight line in amplitude
    fallen = min((milliseconds - timbre.attack) / timbre.decay, 1) if timbre.decay else 1
    return 15 - (15 - timbre.sustain) * fallen


def _hz(pitch: float) -> float:
    return 440 * math.pow(2, (pitch - 69) / 12)
