"""Reads the scores of the two music files.

A line is a bar: a style, a chord, and the melody. `d5*3` lasts three rows of the sixteen,
`~` slides to a note, and `r` is a rest.
"""

from typing import NamedTuple

from ..sound.score import BAR_ROWS

_STEPS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}


class Note(NamedTuple):
    row: int
    rows: int
    pitch: int
    """In MIDI notes, or 0 for a rest."""
    slides: bool


class Bar(NamedTuple):
    row: int
    style: str
    root: int
    """From 0, for C."""
    kind: str
    """What follows the root in the chord's name."""
    melody: list[Note]


def read_score(score: str) -> list[Bar]:
    bars = []
    for number, line in enumerate(score.strip().splitlines()):
        style, chord, *words = line.split()
        row, melody = number * BAR_ROWS, []
        for word in words:
            name, _, rows = word.lstrip("~").partition("*")
            pitch = 0 if name == "r" else _step(name)[0] + 12 * (int(name[-1]) + 1)
            melody.append(Note(row, int(rows or 1), pitch, word[0] == "~"))
            row += melody[-1].rows
        assert row == (number + 1) * BAR_ROWS, line
        bars.append(Bar(number * BAR_ROWS, style, *_step(chord), melody))
    return bars


def hits(rhythm: str) -> list[tuple[int, int, str]]:
    """The row, length and letter of each. "-" holds one, and "." is a rest."""
    return [
        (row, len(rhythm) - row - len(rhythm[row + 1 :].lstrip("-")), letter)
        for row, letter in enumerate(rhythm)
        if letter not in "-."
    ]


def at_or_above(lowest: int, step: int) -> int:
    return lowest + (step - lowest) % 12


def _step(name: str) -> tuple[int, str]:
    accidental = {"#": 1, "b": -1}.get(name[1:2], 0)
    return _STEPS[name[0].lower()] + accidental, name[1 + abs(accidental) :]
