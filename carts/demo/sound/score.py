"""The music of the first eight parts, and its drums: six bars a part, at 129 beats a minute."""

from functools import cache, lru_cache
from math import sin
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

ROW_TICKS, BAR_ROWS = 7, 16
BAR_TICKS = ROW_TICKS * BAR_ROWS
PART_TICKS = 6 * BAR_TICKS
KICK, SNARE, HAT, REST = "k", "s", "h", "."

# A bar is its chord and then eight quavers, where "-" holds a note.
_VERSE = """
    Am  a4 -  e5 -  a5 -  g5 e5
    F   f5 -  -  e5 c5 -  a4 c5
    C   e5 -  g5 -  c6 -  b5 g5
    G   d5 -  -  e5 d5 -  b4 g4
    Dm  f5 -  a5 -  d6 -  c6 a5
    E   b5 -  g#5 - e5 -  -  -
"""
_CHORUS = """
    F   c6 -  a5 c6 -  a5 f5 a5
    G   b5 -  g5 b5 -  d6 b5 g5
    Am  a5 -  -  -  e5 a5 b5 c6
    Em  b5 -  g5 -  e5 -  g5 b5
    F   a5 -  c6 -  f6 -  e6 c6
    G   d6 -  b5 -  g5 a5 b5 -
"""
_CALM = """
    Dm  d5 -  -  -  f5 -  a5 -
    Am  e5 -  -  -  -  -  c5 e5
    F   f5 -  -  -  a5 -  c6 -
    C   g5 -  -  -  -  -  e5 g5
    Dm  a5 -  -  -  f5 -  d5 -
    E   e5 -  -  -  g#5 - b5 -
"""
_BREAK = """
    Am  a4 -  -  -  -  -  c5 e5
    Am  a5 -  -  -  -  -  -  -
    F   a4 -  -  -  -  -  c5 f5
    F   a5 -  -  -  -  -  -  -
    Dm  a4 -  -  -  -  -  d5 f5
    Am  e5 -  -  -  a5 -  b5 -
"""
_LIGHT, _STEADY, _BUSY = "k...h...k...h.h.", "k.h.s.h.k.k.s.h.", "k.hks.h.k.hks.hs"
_FILL = "k.h.s.h.k.s.ssss"
_ORDER = (
    (_VERSE, _LIGHT),
    (_VERSE, _STEADY),
    (_CHORUS, _BUSY),
    (_VERSE, _STEADY),
    (_CALM, _LIGHT),
    (_CHORUS, _STEADY),
    (_BREAK, _STEADY),
    (_CHORUS, _BUSY),
)
_BASS_LINE = (0, 0, 12, 0, 0, 12, 0, 7)
_NAMES = ["c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"]


class Moment(NamedTuple):
    part: int
    tick: int
    lead: float
    lead_age: int
    """Ticks since the note began."""
    bass: int
    bass_age: int
    chord: tuple[int, int, int]
    drum: str
    drum_age: int


@lru_cache(maxsize=64)
def moment_at(part: int, tick: int) -> Moment:
    bars, beat = _ORDER[part]
    bar, within = divmod(tick, BAR_TICKS)
    chord, *notes = bars.strip().splitlines()[bar].split()
    quaver = struck = within // (2 * ROW_TICKS)
    while notes[struck] == "-":
        struck -= 1
    lead_age = within - 2 * ROW_TICKS * struck
    vibrato = 0.25 * sin(0.65 * lead_age) if lead_age > 14 else 0
    lead = 12 * (int(notes[struck][-1]) + 1) + _NAMES.index(notes[struck][:-1]) + vibrato
    root = 53 + (_NAMES.index(chord[0].lower()) - 5) % 12
    triad = (root, root + (3 if chord.endswith("m") else 4), root + 7)
    drum = (_FILL if bar == 5 else beat)[within // ROW_TICKS]
    bass = root - 24 + _BASS_LINE[quaver]
    bass_age, drum_age = tick % (2 * ROW_TICKS), tick % ROW_TICKS
    return Moment(part, tick, lead, lead_age, bass, bass_age, triad, drum, drum_age)


def hertz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


Wave = NDArray[np.float64]

TIMER_RATE = 3840
"""Drum samples a second. Every interrupt is a Python call, so it is modest."""
_ROW_SAMPLES = TIMER_RATE * ROW_TICKS // 60
LOOP_SAMPLES = BAR_ROWS * _ROW_SAMPLES
_LOOP = "k.hks.hk.hk.s.tt"
_TOM = "t"


def noise(places: Wave) -> Wave:
    """From -1 to 1, and always the same for the same whole number."""
    return np.sin(np.floor(places) * 12.9898) * 43758.5453 % 1 * 2 - 1


def drum_sample(kind: str, rate: int) -> Wave:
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
def drum_loop() -> Wave:
    """One bar at the timer's rate. Each hit cuts the last one off."""
    bar = np.zeros(LOOP_SAMPLES)
    for row, kind in enumerate(_LOOP):
        if kind != ".":
            hit = drum_sample(kind, TIMER_RATE)[: LOOP_SAMPLES - row * _ROW_SAMPLES]
            bar[row * _ROW_SAMPLES :][: len(hit)] = hit
    return bar
