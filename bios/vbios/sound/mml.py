"""Reads one voice of Music Macro Language. docs/sound.md has the notation."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import ClassVar, NamedTuple, NoReturn

from .notes import DRUM_STEPS, STEP_RATE, WAVES, Note, Timbre, Voice

MAX_CHARACTERS = 16_384
MAX_COMMANDS = 20_000
"""With the repeats written out. A voice may have as many ties and shifts in slides again."""
MAX_NESTING = 4
MAX_SECONDS = 600
DEFAULT_TEMPO = 120

_SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_BLANK = re.compile(r"(?:[\s|]|;.*)*+")
_NUMBER, _DOTS = re.compile(r"[0-9]{1,9}"), re.compile(r"\.{0,3}")
_ACCIDENTAL, _NAME = re.compile(r"[-+#]?"), re.compile(r"[A-Za-z]*")
_SHIFT = re.compile("[<>]")
_REPEATED_NOTE_GAP = 2


class _Written(NamedTuple):
    start: int
    stop: int
    pitch: int
    slide_to: int
    timbre: Timbre


class _Repeat(NamedTuple):
    place: int
    passes: int


class Reader:
    """Plays the text through once. `name` is for errors, and `tempo` is where it starts."""

    def __init__(self, text: str, name: str, tempo: int = DEFAULT_TEMPO) -> None:
        self._text, self._name, self._place = text, name, 0
        self.opening_tempo = self._tempo = tempo
        self._octave, self._length, self._gate = 4, 0.25, 8
        self._timbre = Timbre()
        self._time = 0.0
        self._written: list[_Written] = []
        self._repeats: list[_Repeat] = []
        self._ties_and_shifts = 0
        self._blank_ends: dict[int, int] = {}

    def read(self) -> Voice:
        if len(self._text) > MAX_CHARACTERS:
            self._fail(f"a voice has at most {MAX_CHARACTERS} characters", MAX_CHARACTERS)
        for _ in range(MAX_COMMANDS + 1):
            self._skip_blanks()
            if self._place == len(self._text):
                break
            start = self._place
            self._command()
            if self._time > MAX_SECONDS * STEP_RATE + 0.5:
                self._fail(f"a voice lasts at most {MAX_SECONDS} seconds", start)
        else:
            self._fail(f"a voice has at most {MAX_COMMANDS} commands, counting repeats", start)
        if self._repeats:
            self._fail("this [ has no ]", self._repeats[-1].place - 1)
        return _voice(self._written, self._time)

    def _command(self) -> None:
        letter = self._text[self._place].lower()
        if letter in _SEMITONES:
            self._note()
        elif letter in self._COMMANDS:
            self._place += 1
            self._COMMANDS[letter](self)
        else:
            self._fail(f"{self._text[self._place]!r} is not a note or a command", self._place)

    def _note(self) -> None:
        pitch = slide_to = self._pitch()
        steps = self._duration()
        if self._accept("/"):
            while shift := self._match(_SHIFT):
                self._count_tie_or_shift()
                self._shift_octave(1 if shift == ">" else -1)
            slide_to = self._pitch()
        start, stop = _rounded(self._time), _rounded(self._time + steps * self._gate / 8)
        stop = min(max(stop, start + 1), start + DRUM_STEPS.get(self._timbre.wave, stop + 1))
        self._written.append(_Written(start, stop, pitch, slide_to, self._timbre))
        self._time += steps

    def _pitch(self) -> int:
        letter = self._text[self._place : self._place + 1].lower()
        if letter not in _SEMITONES:
            self._fail("a slide needs a note to end on", self._place)
        self._place += 1
        accidental = {"": 0, "-": -1, "+": 1, "#": 1}[self._match(_ACCIDENTAL)]
        return 12 * (self._octave + 1) + _SEMITONES[letter] + accidental

    def _duration(self) -> float:
        """In steps, with any ties."""
        wholes = self._wholes()
        while self._tie():
            self._count_tie_or_shift()
            wholes += self._wholes()
        return wholes * 4 * 60 / self._tempo * STEP_RATE

    def _tie(self) -> bool:
        start = self._place
        self._skip_blanks()
        if not (found := self._accept("^")):
            self._place = start
        return found

    def _count_tie_or_shift(self) -> None:
        self._ties_and_shifts += 1
        if self._ties_and_shifts > MAX_COMMANDS:
            problem = f"a voice has at most {MAX_COMMANDS} ties and shifts, counting repeats"
            self._fail(problem, self._place - 1)

    def _wholes(self) -> float:
        given = _NUMBER.match(self._text, self._place)
        length = 1 / self._number("a length", 1, 192) if given else self._length
        return length * (2 - 0.5 ** len(self._match(_DOTS)))

    def _rest(self) -> None:
        self._time += self._duration()

    def _set_length(self) -> None:
        if not _NUMBER.match(self._text, self._place):
            self._fail("a length is a number from 1 to 192", self._place)
        self._length = self._wholes()

    def _set_octave(self) -> None:
        self._octave = self._number("an octave", 1, 8)

    def _shift_octave(self, shift: int) -> None:
        self._octave += shift
        if not 1 <= self._octave <= 8:
            self._fail("this leaves the octaves 1 to 8", self._place - 1)

    def _set_tempo(self) -> None:
        self._tempo = self._number("a tempo", 20, 600)
        if not self._time:
            self.opening_tempo = self._tempo

    def _set_gate(self) -> None:
        self._gate = self._number("a gate", 1, 8)

    def _set_volume(self) -> None:
        self._timbre = self._timbre._replace(volume=self._number("a volume", 0, 15))

    def _set_vibrato(self) -> None:
        self._timbre = self._timbre._replace(vibrato=self._number("a vibrato", 0, 400))

    def _set_wave(self) -> None:
        start, wave = self._place, self._match(_NAME).lower()
        if wave not in WAVES:
            self._fail(f"the waves are {', '.join(WAVES)}, not {wave[:20]!r}", start)
        self._timbre = self._timbre._replace(wave=wave)

    def _set_envelope(self) -> None:
        values = [self._number("an attack", 0, 10_000)]
        for what, highest in (("a decay", 10_000), ("a sustain", 15)):
            if not self._accept(","):
                self._fail("an envelope is attack,decay,sustain, as in s0,200,8", self._place)
            values.append(self._number(what, 0, highest))
        self._timbre = self._timbre._replace(attack=values[0], decay=values[1], sustain=values[2])

    def _set_arpeggio(self) -> None:
        intervals = [self._number("an interval", 0, 24)]
        while self._accept(","):
            if len(intervals) == 3:
                self._fail("an arpeggio has at most 3 intervals", self._place - 1)
            intervals.append(self._number("an interval", 0, 24))
        self._timbre = self._timbre._replace(arpeggio=(0, *intervals))

    def _open_repeat(self) -> None:
        if len(self._repeats) == MAX_NESTING:
            self._fail(f"repeats nest at most {MAX_NESTING} deep", self._place - 1)
        self._repeats.append(_Repeat(self._place, 1))

    def _close_repeat(self) -> None:
        if not self._repeats:
            self._fail("this ] has no [", self._place - 1)
        place, passes = self._repeats.pop()
        given = _NUMBER.match(self._text, self._place)
        if passes < (self._number("a repeat count", 1, 255) if given else 2):
            self._repeats.append(_Repeat(place, passes + 1))
            self._place = place

    def _number(self, what: str, low: int, high: int) -> int:
        start, digits = self._place, self._match(_NUMBER)
        if not digits or not low <= int(digits) <= high:
            self._fail(f"{what} is a number from {low} to {high}", start)
        return int(digits)

    def _skip_blanks(self) -> None:
        """A repeat may pass a long stretch of them thousands of times."""
        start = self._place
        if start not in self._blank_ends:
            self._blank_ends[start] = start + len(self._match(_BLANK))
        self._place = self._blank_ends[start]

    def _match(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self._text, self._place)
        self._place = found.end() if found else self._place
        return found.group() if found else ""

    def _accept(self, character: str) -> bool:
        found = self._text.startswith(character, self._place)
        self._place += found
        return found

    def _fail(self, problem: str, place: int) -> NoReturn:
        lines = self._text[:place].split("\n")
        before, after = lines[-1][-40:], self._text[place : place + 20].split("\n")[0]
        raise ValueError(
            f"{self._name}, line {len(lines)}, column {len(lines[-1]) + 1}: {problem}\n"
            f"    {before}{after}\n    {' ' * len(before)}^"
        )

    _COMMANDS: ClassVar[dict[str, Callable[["Reader"], None]]] = {
        "r": _rest,
        "l": _set_length,
        "o": _set_octave,
        ">": partial(_shift_octave, shift=1),
        "<": partial(_shift_octave, shift=-1),
        "t": _set_tempo,
        "q": _set_gate,
        "v": _set_volume,
        "m": _set_vibrato,
        "@": _set_wave,
        "s": _set_envelope,
        "x": _set_arpeggio,
        "[": _open_repeat,
        "]": _close_repeat,
    }


def _rounded(time: float) -> int:
    """Voices that reach a half step by different sums must still round the same way."""
    return int(time + 0.500001)


def _voice(written: list[_Written], time: float) -> Voice:
    notes, note_of = [], cache(Note)
    for this, following in zip(written, [*written[1:], None], strict=False):
        length = this.stop - this.start
        joined = following is not None and following.start <= this.stop
        # Without a gap, two notes of one pitch would be heard as one.
        if following and joined and following.pitch == this.pitch == this.slide_to:
            length, joined = max(length - _REPEATED_NOTE_GAP, 1), False
        notes.append(note_of(this.pitch, this.slide_to, length, not joined, this.timbre))
    steps = max(_rounded(time), written[-1].stop if written else 0)
    return Voice(tuple(note.start for note in written), tuple(notes), steps, time)
