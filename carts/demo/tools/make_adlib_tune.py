"""Writes harbour.vgm, in D major: `python -m vcarts.demo.tools.make_adlib_tune`."""

import struct
from collections.abc import Iterator
from pathlib import Path

from ..sound.score import BAR_ROWS, ROW_TICKS, hertz
from .notation import Bar, at_or_above, hits, read_score

SCORE = """
    open  Dmaj7 r*16
    turn  A7    r*10 a4*2 b4 d5*2 e5
    brass Dmaj7 f#5*3 a5*3 f#5*2 e5*2 d5 e5*3 f#5*2
    brass Bm7   d5*3 b4*5 r*2 a4*2 b4 d5*2 f#5
    brass Em7   g5*3 b5*3 g5*2 f#5*2 e5 f#5*3 g5*2
    brass A7    e5*8 r*2 c#5*2 d5 e5*2 g5
    brass F#m7  a5*3 c#6*3 a5*2 f#5*2 e5 f#5*3 a5*2
    brass Bm7   ~b5*6 a5*2 f#5*3 d5*3 f#5*2
    brass Gmaj7 g5*3 f#5*3 d5*2 b4*3 d5*3 f#5*2
    turn  A7    e5*6 c#5*2 a4*4 r*4
    crash Gmaj7 ~b5*8 a5*2 g5*2 f#5*2 g5*2
    reed  Gm7   bb5*8 a5*2 g5*2 f5*2 g5*2
    reed  F#m7  a5*6 e5*2 c#5*4 e5*2 a5*2
    reed  B7    f#5*6 d#5*2 b4*4 r*2 f#5*2
    crash Em7   g5*3 f#5*3 g5*2 ~b5*6 g5*2
    reed  F#m7  a5*3 f#5*3 a5*2 ~c#6*6 a5*2
    reed  Gmaj7 ~d6*6 b5*2 g5*2 a5*2 b5*2 d6*2
    fill  E7    b5*6 g#5*2 e5*6 r*2
    open  Em7   g5*2 e5 b4*3 r*2 f#5*2 d5 b4*3 r*2
    turn  A7    e5*3 c#5*3 a4*4 r*6
"""
# Each operator's character, level, attack and decay, sustain and release, and wave; then feedback.
BRASS = "61 1A A5 27 00  61 00 C3 18 00  0C"
REED = "62 1B A4 26 00  61 05 92 17 00  0A"
SLAP = "21 10 F6 56 00  21 03 F4 39 00  08"
PIANO = "01 19 F4 55 01  81 0D F3 46 00  06"
STRINGS = "61 1A 72 15 00  A1 0E 72 16 00  0C"
KIT = (
    "01 0A FA F8 00  01 02 F6 F7 00  06",  # bass drum
    "01 09 F9 F9 00  01 03 F7 F7 00  00",  # hi-hat and snare
    "01 05 F7 F7 00  01 06 F4 F4 00  00",  # tom and cymbal
)
STYLES = {  # the lead's and the chords' patches, the chords' rhythm, the drums, and the bass
    "open": (BRASS, PIANO, "x-----x--..x-.x.", "c.h.h.hkk.h.s.hh", "1-----5-..81-.5-"),
    "turn": (BRASS, PIANO, "x-.x-.x-..x-----", "k.hhs.hk.ks.ttss", "1-.8..1-.5-.7-8-"),
    "brass": (BRASS, PIANO, "x-.x..x--..x-.x.", "k.hhs.hk.hkhs.hh", "1-.8..15-.1-.358"),
    "crash": (REED, STRINGS, "x---------------", "c.hhs.hhk.khs.hh", "1--18-1-5--58-7-"),
    "reed": (REED, STRINGS, "x---------------", "k.hhs.hhk.khs.hs", "1--18-1-5--58-53"),
    "fill": (REED, STRINGS, "x-----x-x-------", "k.hhs.hsk.ssttts", "1--18-1-8-7-5-3-"),
}
CHORDS = {"maj7": (4, 7, 11), "m7": (3, 7, 10), "7": (4, 7, 10)}
DRUMS = {"k": 0x10, "s": 0x08, "t": 0x04, "h": 0x01, "c": 0x12}
LEAD, ECHO, BASS, CHORD, BASS_DRUM, SNARE, TOM = 0, 1, 2, 3, 6, 7, 8
_OPERATORS = (0, 1, 2, 8, 9, 10, 16, 17, 18)
_RHYTHM, _RHYTHM_MODE, _KEY_ON = 0xBD, 0x60, 0x20
_CLOCK, _TICK_SAMPLES = 3_579_545, 735

Writes = Iterator[tuple[int, int, int]]
"""A tick, a register and its value."""


def _tick(row: int) -> int:
    """Every second row is late, for swing."""
    return row * ROW_TICKS + row % 2


def _patch(tick: int, channel: int, patch: str, quieter: int = 0) -> Writes:
    values = bytearray.fromhex(patch)
    values[6] += quieter
    groups = [group + carrier for carrier in (0, 3) for group in (0x20, 0x40, 0x60, 0x80, 0xE0)]
    registers = [*(group + _OPERATORS[channel] for group in groups), 0xC0 + channel]
    return ((tick, *write) for write in zip(registers, values, strict=True))


def _pitch(tick: int, channel: int, note: float, key: int = 0) -> Writes:
    block = max(int(note - 19) // 12, 0)  # the lowest that fits tunes most finely
    number = round(hertz(note) * 72 / _CLOCK * 2 ** (20 - block))
    yield tick, 0xA0 + channel, number & 255
    yield tick, 0xB0 + channel, key | block << 2 | number >> 8


def _note(channel: int, row: int, rows: int, pitch: float, slides: bool = False) -> Writes:
    for late, bend in enumerate((-2, -1.6, -1.1, -0.6, -0.2, 0) if slides else (0,)):
        yield from _pitch(_tick(row) + late, channel, pitch + bend, _KEY_ON)
    yield from _pitch(_tick(row + rows) - 1, channel, pitch)


def _bar(bar: Bar) -> Writes:
    lead, keys, rhythm, beat, line = STYLES[bar.style]
    yield from _patch(_tick(bar.row), LEAD, lead)
    yield from _patch(_tick(bar.row + 3), ECHO, lead, quieter=15)
    for row, rows, pitch, slides in bar.melody:
        if pitch:
            yield from _note(LEAD, row, rows, pitch, slides)
            yield from _note(ECHO, row + 3, rows, pitch + 0.06, slides)
    for channel, step in enumerate(CHORDS[bar.kind], CHORD):
        yield from _patch(_tick(bar.row), channel, keys)
        for row, rows, _ in hits(rhythm):  # within one octave, so that the voices move little
            yield from _note(channel, bar.row + row, rows, at_or_above(57, bar.root + step))
    degrees = dict(zip("13578", (0, *CHORDS[bar.kind], 12), strict=True))
    for row, rows, degree in hits(line):
        yield from _note(BASS, bar.row + row, rows, at_or_above(33, bar.root) + degrees[degree])
    for row, _, letter in hits(beat):
        tick = _tick(bar.row + row)
        falling = {"k": (BASS_DRUM, 47, 33), "c": (BASS_DRUM, 47, 33), "t": (TOM, 57, 50)}
        if letter in falling:
            channel, high, low = falling[letter]
            for late, share in enumerate((1, 0.5, 0.2, 0)):
                yield from _pitch(tick + late, channel, low + (high - low) * share)
        yield tick, _RHYTHM, _RHYTHM_MODE | DRUMS[letter]
        yield tick + 5, _RHYTHM, _RHYTHM_MODE


def build() -> bytes:
    bars = read_score(SCORE)
    writes = [(0, 1, 0x20), (0, _RHYTHM, _RHYTHM_MODE), *_patch(0, BASS, SLAP)]
    for channel, patch in enumerate(KIT, BASS_DRUM):
        writes += _patch(0, channel, patch)
    writes += [*_pitch(0, SNARE, 57), *_pitch(0, TOM, 50)]
    writes += [write for bar in bars for write in _bar(bar)]
    end, now, body, held = _tick(len(bars) * BAR_ROWS), 0, b"", dict[int, int]()
    for tick, register, value in sorted(writes, key=lambda write: write[0]):
        if held.get(register) != value:
            body += b"\x62" * (tick - now) + bytes((0x5A, register, value))
            now, held[register] = tick, value
    assert now <= end
    body += b"\x62" * (end - now) + b"\x66"
    names = "Clockwork Harbour\0\0Bare Metal\0\0\0\0The vconsole project\0\0\0\0\0"
    tags = b"Gd3 " + struct.pack("<II", 0x100, 2 * len(names)) + names.encode("utf-16-le")
    # Each offset counts from its own field.
    size, length = 0x80 + len(body), end * _TICK_SAMPLES
    fields = size + len(tags) - 4, 0x151, size - 0x14, length, 0x80 - 0x1C, length, 0x80 - 0x34
    return struct.pack("<4sII8x4I16xI24xI44x", b"Vgm ", *fields, _CLOCK) + body + tags


if __name__ == "__main__":
    (Path(__file__).parents[1] / "assets/harbour.vgm").write_bytes(build())
