"""Writes sunrise.mod, in D minor: `python -m vcarts.demo.tools.make_module`."""

import struct
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from ..sound.score import BAR_ROWS, ROW_TICKS, Wave
from .notation import Bar, Note, at_or_above, hits, read_score

SCORE = """
    open  Dm  r*16
    rise  Dm  r*12 a4*2 c5*2
    bare  Dm  d5*3 a4*3 d5*2 f5*3 e5*3 d5*2
    bare  Bb  ~f5*6 d5*2 bb4*4 r*2 c5 d5
    bare  F   c5*3 a4*3 c5*2 f5*3 g5*3 a5*2
    bare  C   g5*6 ~e5*4 r*2 c5*2 e5*2
    drive Dm  d5*3 a4*3 d5*2 f5*3 e5*3 f5*2
    drive Bb  ~bb5*6 a5*2 f5*4 d5*2 f5*2
    drive Gm  g5*3 f5*3 d5*2 bb4*3 d5*3 g5*2
    rise  A   e5*6 d5*2 c#5*2 r*6
    crash Bb  f5*8 ~g5*2 f5*2 d5*2 f5*2
    wide  C   g5*8 ~a5*2 g5*2 e5*2 g5*2
    wide  Am  a5*6 e5*2 c5*4 e5*2 g5*2
    wide  Dm  f5*4 e5*2 d5*4 r*6
    crash Gm  bb4*2 d5*2 g5*2 ~bb5*6 a5*2 g5*2
    wide  C   g5*6 e5*2 c5*2 d5*2 e5*2 g5*2
    wide  Bb  f5*3 g5*3 a5*2 bb5*4 a5*2 g5*2
    fill  A   ~a5*10 r*6
    hush  Gm  g5*2 d5*2 bb4*2 r*2 a5*2 g5*2 d5*2 r*2
    hush  A   e5*2 c#5*2 a4*2 r*2 c#5*2 ~e5*2 r*4
"""
STYLES = {  # what the chords' channel does, the drums, and the bass in degrees of the chord
    "open": ("arpeggio", "c-----h.k.h.k.hh", "1-----1-..1-8-5-"),
    "rise": ("arpeggio", "k.h.s.hkk.s.gsrs", "1-.1-.8-1-.1-858"),
    "bare": ("echo", "k.h.s.hgk.k.s.o.", "1-.1-.8-.13-5-8-"),
    "drive": ("arpeggio", "k.hks.hgk.khs.og", "1-81-18-1-815-85"),
    "crash": ("pad", "c---s.o.k.o.s.oh", "1-8-1-811-8-1-85"),
    "wide": ("pad", "k.o.s.ogk.oks.oh", "1-8-1-811-8-1-85"),
    "fill": ("pad", "k.o.s.gsk.sgssrr", "1-8-1-811-5-3-1-"),
    "hush": ("echo", "k...h...k...h.gg", "1-------5---8---"),
}
LEAD, BASS, PULSE, MINOR, MAJOR, KICK, SNARE, HAT, OPEN_HAT, CRASH = range(1, 11)
ARPEGGIO, PORTAMENTO, VIBRATO, VIBRATO_AND_FADE, FADE, VOLUME, EXTENDED, SPEED = (
    effect << 8 for effect in (0, 3, 4, 6, 0xA, 0xC, 0xE, 0xF)
)
DRUMS = {
    "k": (KICK, 0),
    "s": (SNARE, 0),
    "g": (SNARE, VOLUME | 18),
    "r": (SNARE, EXTENDED | 0x94),  # struck again half way through the row
    "h": (HAT, 0),
    "o": (OPEN_HAT, 0),
    "c": (CRASH, 0),
}
PERIODS = (
    *(856, 808, 762, 720, 678, 640, 604, 570, 538, 508, 480, 453),
    *(428, 404, 381, 360, 339, 320, 302, 285, 269, 254, 240, 226),
    *(214, 202, 190, 180, 170, 160, 151, 143, 135, 127, 120, 113),
)
_LOOP = 4054
"""Samples that hold 128 cycles of middle C at period 428, which tunes the module to A = 440."""
_DRUM_NOTE, _DRUM_RATE = 77, 22_168
_TEMPO = 150
"""Makes the module's tick the console's, so that its bars fit the parts."""

Cells = dict[int, tuple[int, int, int]]
"""A channel's note, instrument and effect, by row."""


class Sample(NamedTuple):
    name: str
    wave: Wave
    volume: int
    loop: int = 0
    """The length of the end that repeats."""
    note: int = 60
    """What it sounds at period 428."""


def samples() -> list[Sample]:
    saw, odd = 1 / np.arange(1, 25), np.arange(1, 25) % 2
    lead = _tone(128, _LOOP, saw[:11] * (0.4 + 0.6 * odd[:11]), 1024, 0.88)
    lead += 0.15 * (_tone(127, _LOOP, saw[:6], 1024, 0.9) + _tone(129, _LOOP, saw[:6], 1024, 0.9))
    pulse = saw[:9] * np.sin(np.arange(1, 10) * np.pi / 4)
    time = np.arange(10_000) / _DRUM_RATE
    random = Random(1)
    noise = np.array([random.random() - 0.5 for _ in time])
    hiss = np.diff(noise, prepend=0)
    ring = sum(np.sin(2 * np.pi * hz * time) for hz in (3140, 4270, 5410, 6830, 8150)) / 9

    def skin(hz: float, drop: float, fall: float) -> Wave:
        cycles = hz * time + drop * (1 - np.exp(-45 * time))
        return np.asarray(np.sin(2 * np.pi * cycles) * np.exp(-fall * time))

    kick = np.tanh(2 * skin(52, 4.5, 14) + noise * np.exp(-250 * time))
    snare = np.tanh(1.2 * skin(185, 2, 26) + 2.6 * noise * np.exp(-17 * time))
    return [
        Sample("lead", lead, 40, _LOOP),
        Sample("bass", _tone(3, 380, saw, 1800, 0.72), 52, 380, 36),
        Sample("pulse", _tone(3, 190, pulse, 2, 1), 28, 190, 48),
        Sample("minor seventh", _pad(0, 3, 7, 10), 20, 2 * _LOOP, 48),
        Sample("major ninth", _pad(0, 4, 7, 14), 20, 2 * _LOOP, 48),
        Sample("kick", _cut(kick, 4600), 64),
        Sample("snare", _cut(snare, 4600), 58),
        Sample("hat", _cut((hiss + ring) * np.exp(-70 * time), 1300), 30),
        Sample("open hat", _cut((hiss + ring) * np.exp(-14 * time), 3600), 26),
        Sample("kick and crash", _cut(kick + (noise + ring) * np.exp(-4 * time) / 2, 10_000), 64),
    ]


def _tone(cycles: int, loop: int, harmonics: Wave, attack: int, damping: float) -> Wave:
    """It dulls during the attack and is steady after it, so the loop has no seam."""
    places, numbers = np.arange(attack + loop), np.arange(len(harmonics))[:, None]
    bright = (1 - places / attack).clip(0) ** 2
    levels = harmonics[:, None] * (damping + (1 - damping) * bright) ** numbers
    return np.asarray((levels * np.sin(2 * np.pi * (numbers + 1) * cycles * places / loop)).sum(0))


def _pad(*semitones: int) -> Wave:
    """Three saws for each note, slightly apart. Each is rolled so that they never peak together."""
    saws = [
        level * _tone(round(128 * 2 ** (step / 12)) + apart, 2 * _LOOP, 1 / np.arange(1, 9), 2, 0.9)
        for step in semitones
        for apart, level in ((-1, 0.4), (0, 1), (1, 0.4))
    ]
    wave = np.sum([np.roll(saw[2:], 701 * n * n) for n, saw in enumerate(saws)], axis=0)
    return np.concatenate([wave[-200:] * np.linspace(0, 1, 200), wave])


def _cut(wave: Wave, length: int) -> Wave:
    return wave[:length] * (1 - np.linspace(0, 1, length) ** 4)


def _lead(melody: list[Note]) -> Cells:
    cells: Cells = {}
    for before, note in zip([melody[-1], *melody], melody, strict=False):
        row, rows, pitch, slides = note
        if not pitch:  # a rest has echoes of the last note
            for late in range(rows):
                level = 18 >> late // 3 if before.pitch and late < 6 else 0
                again = bool(level) and late % 3 == 1
                volume = level if again else 0 if late == rows - 1 else level // 3
                cells[row + late] = before.pitch * again, LEAD * again, VOLUME | volume
            continue
        cells[row] = pitch, LEAD, (PORTAMENTO | 12) * slides
        for late in range(1, rows):
            wobble = VIBRATO | 0x82 if late < 5 else VIBRATO_AND_FADE | 1
            cells[row + late] = 0, 0, FADE | 1 if rows < 4 or late < 2 else wobble
        if slides:
            cells[row + 1] = 0, 0, PORTAMENTO
    return cells


def _chords(bar: Bar, lead: Cells) -> Iterator[tuple[int, int, int]]:
    job, minor, root = STYLES[bar.style][0], bar.kind == "m", at_or_above(55, bar.root)
    for row in range(BAR_ROWS):
        if job == "echo":
            pitch = lead[bar.row + row - 3][0]
            yield (pitch, LEAD, VOLUME | 20) if pitch else (0, 0, FADE | 1)
        elif job == "pad":  # it ducks on each beat, and swells
            if row == 0:
                yield root, MINOR if minor else MAJOR, 0
            else:
                yield 0, 0, (VOLUME | 20, FADE | 0x30, FADE | 0x20, 0)[row % 4]
        elif row in (2, 5, 8, 13, 15):
            yield 0, 0, FADE | 6
        else:
            struck = row in (0, 3, 6, 9, 11, 14)
            yield root * struck, PULSE * struck, ARPEGGIO | (0x37 if minor else 0x47)


def _channels(bars: list[Bar]) -> list[Cells]:
    lead = _lead([note for bar in bars for note in bar.melody])
    chords: Cells = {}
    drums: Cells = {}
    bass: Cells = {}
    for bar in bars:
        _, beat, line = STYLES[bar.style]
        chords |= dict(enumerate(_chords(bar, lead), bar.row))
        drums |= {bar.row + row: (_DRUM_NOTE, *DRUMS[letter]) for row, _, letter in hits(beat)}
        bass |= {bar.row + row: (0, 0, FADE | 15) for row in range(BAR_ROWS)}
        for row, rows, degree in hits(line):
            step = {"1": 0, "3": 4 - (bar.kind == "m"), "5": 7, "8": 12}[degree]
            bass |= {bar.row + row + late: (0, 0, FADE | 1) for late in range(rows)}
            bass[bar.row + row] = at_or_above(31, bar.root) + step, BASS, 0
    drums[0], bass[0] = (*drums[0][:2], SPEED | ROW_TICKS), (*bass[0][:2], SPEED | _TEMPO)
    return [lead, chords, drums, bass]


def build() -> bytes:
    bars, kit = read_score(SCORE), samples()
    patterns, channels = len(bars) // 4, _channels(bars)
    data = struct.pack("20s", b"Copper Sunrise")
    for name, wave, volume, loop, _ in kit:
        repeat = ((len(wave) - loop) // 2, loop // 2) if loop else (0, 1)
        data += struct.pack(">22sHxBHH", name.encode(), len(wave) // 2, volume, *repeat)
    data += struct.pack(">28xH", 1) * (31 - len(kit))
    data += struct.pack("BB128s4s", patterns, 127, bytes(range(patterns)), b"M.K.")
    for row in range(64 * patterns):
        for pitch, number, effect in (cells.get(row, (0, 0, 0)) for cells in channels):
            period = pitch and PERIODS[pitch - kit[number - 1].note + 12]
            data += struct.pack(">HH", period, number << 12 | effect)
    for sample in kit:
        levels = np.rint(127 * sample.wave / np.abs(sample.wave).max()).astype(np.int8)
        data += bytes(2) + levels[2:].tobytes()  # ProTracker repeats the first word after a drum
    return data


if __name__ == "__main__":
    (Path(__file__).parents[1] / "assets/sunrise.mod").write_bytes(build())
