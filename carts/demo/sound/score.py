"""The music: six bars a part, at 129 beats a minute. Pitches are MIDI note numbers."""

from functools import lru_cache
from math import sin
from typing import NamedTuple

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
