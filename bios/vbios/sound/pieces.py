"""Tunes and effects. A snapshot holds their text, so they need no names."""

from functools import lru_cache
from typing import NamedTuple

from .mml import DEFAULT_TEMPO, Reader
from .notes import Voice

MAX_VOICES = 4
MAX_PRIORITY = 9


class Piece(NamedTuple):
    voices: tuple[Voice, ...]
    steps: int
    length: float
    """In steps too, but not rounded: a loop would add up the error."""

    def looped(self, step: int) -> int:
        """Each pass begins on the step nearest to its exact time."""
        return min(int((step + 0.5) % self.length), self.steps - 1) if step > 0 else step


class Tune:
    """Music: an MML string for each voice, the melody first and the least important last."""

    def __init__(self, *voices: str, loop: bool = True) -> None:
        self._texts, self._loop = _checked(voices), bool(loop)


class Effect:
    """A sound that plays once. When voices run short, the higher `priority` is heard."""

    def __init__(self, *voices: str, priority: int = 0) -> None:
        if not isinstance(priority, int) or not 0 <= priority <= MAX_PRIORITY:
            raise ValueError(f"a priority is 0 to {MAX_PRIORITY}, not {priority!r}")
        self._texts, self._priority = _checked(voices), int(priority)


def _checked(texts: tuple[str, ...]) -> tuple[str, ...]:
    if not all(isinstance(text, str) for text in texts):
        raise TypeError("each voice is a string of MML, given as an argument of its own")
    piece_of(texts)
    return texts


@lru_cache(maxsize=512)
def piece_of(texts: tuple[str, ...]) -> Piece:
    if not 1 <= len(texts) <= MAX_VOICES:
        raise ValueError(f"a tune or effect has 1 to {MAX_VOICES} voices, not {len(texts)}")
    voices: list[Voice] = []
    tempo = DEFAULT_TEMPO
    for number, text in enumerate(texts, 1):
        reader = Reader(text, f"voice {number}", tempo)
        voices.append(reader.read())
        if number == 1:
            tempo = reader.opening_tempo
    steps = max(1, *(voice.steps for voice in voices))
    return Piece(tuple(voices), steps, max(1, *(voice.length for voice in voices)))
