"""Arranges a melody and its chords for bass, drums and harmony."""

from typing import NamedTuple

_NAMES = ("c", "c+", "d", "e-", "e", "f", "f+", "g", "a-", "a", "b-", "b")
_DRUMS = {"K": "@kick c", "S": "@snare c", "h": "@hat c", ".": "r"}
_LOWEST_BASS, _LOWEST_HARMONY = 12 * 2 + 2, 12 * 3 + 4


class Song(NamedTuple):
    melody: str
    chords: str
    """One to a bar, such as `G`, `F+m` or `B-`."""
    bass: str
    harmony: str
    """A bar of each. {r}, {t}, {f} and {o} are the chord's root, third, fifth and octave, and
    {x} is all of it as an arpeggio."""
    beat: str
    fill: str
    """Sixteenths: Kick, Snare, hat or a dot. The fill is every fourth bar."""
    drum_volume: int = 12


def voices(song: Song) -> tuple[str, str, str, str]:
    chords = song.chords.lower().split()
    beat, fill = (" ".join(_DRUMS[stroke] for stroke in bar) for bar in (song.beat, song.fill))
    return (
        song.melody,
        " ".join(song.bass.format_map(_notes(chord, _LOWEST_BASS)) for chord in chords),
        f"v{song.drum_volume} l16 [[{beat}]3 {fill}]{len(chords) // 4}",
        " ".join(song.harmony.format_map(_notes(chord, _LOWEST_HARMONY)) for chord in chords),
    )


def _notes(chord: str, lowest: int) -> dict[str, str]:
    third = 3 if chord.endswith("m") else 4
    root = lowest + (_NAMES.index(chord.removesuffix("m")) - lowest) % 12
    pitches = {"r": root, "t": root + third, "f": root + 7, "o": root + 12}
    notes = {part: f"o{pitch // 12} {_NAMES[pitch % 12]}" for part, pitch in pitches.items()}
    return notes | {"x": f"x{third},7 {notes['r']}"}
