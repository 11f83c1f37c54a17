"""Tunes and effects, the playlist of those that are playing, and the channel that each gets."""

from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, NamedTuple

import msgspec

from .mml import DEFAULT_TEMPO, Reader
from .notes import Voice

if TYPE_CHECKING:
    from vconsole.formats.sound.song import Recording, Song

MAX_VOICES = 4
MAX_PRIORITY = 9
MAX_EFFECTS = 8
MAX_CHANNELS = 9
LOWEST_PITCH, HIGHEST_PITCH = 0.125, 8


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
        self.__cue__ = Cue(_checked(voices), 0, loop=bool(loop))


class Effect:
    """A sound that plays once. When voices run short, the higher `priority` is heard.

    A machine with a channel for samples plays `sample` in place of the voices.
    """

    def __init__(self, *voices: str, priority: int = 0, sample: "Sample | None" = None) -> None:
        if not isinstance(sample, Sample | None):
            raise TypeError(f"a sample comes from load_sample, and is no {type(sample).__name__}")
        digest = sample.__cue__.texts[0] if sample else ""
        self.__cue__ = Cue(_checked(voices), 0, priority=checked_priority(priority), sample=digest)
        self._sample = sample  # a file stays loaded only while something holds it


class Sample:
    """A recorded sound, from `load_sample`."""

    def __init__(self, digest: str, content: "Recording | Song", priority: int = 0) -> None:
        self.__cue__ = Cue((digest,), 0, priority=checked_priority(priority), file=True)
        self._content = content
        self.seconds = content.length / 1e9


def checked_priority(priority: int) -> int:
    if not isinstance(priority, int) or not 0 <= priority <= MAX_PRIORITY:
        raise ValueError(f"a priority is 0 to {MAX_PRIORITY}, not {priority!r}")
    return int(priority)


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


class Cue(msgspec.Struct, frozen=True):
    """A snapshot holds the text of what is playing, so tunes and effects need no names."""

    texts: tuple[str, ...]
    began: Annotated[int, msgspec.Meta(ge=0, le=1 << 60)]
    """In the machine's time, which runs on across a switch."""
    loop: bool = False
    priority: int = 0
    file: bool = False
    """Then its one text is the file's digest."""
    tick: int = 0
    """That in which the music began."""
    pitch: Annotated[float, msgspec.Meta(ge=LOWEST_PITCH, le=HIGHEST_PITCH)] = 1.0
    volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 1.0
    sample: str = ""
    """The digest of a file to play in place of the texts, where the machine can."""

    @property
    def identity(self) -> tuple[str, ...]:
        """The same for each playing of one effect, on any machine."""
        return (*self.texts, self.sample)


class Playlist(msgspec.Struct):
    music: Cue | None = None
    effects: Annotated[list[Cue], msgspec.Meta(max_length=MAX_EFFECTS)] = []
    """The most important first."""
    borrowed: Annotated[dict[int, tuple[Cue, int]], msgspec.Meta(max_length=MAX_CHANNELS)] = {}
    """For each channel that an effect has, the effect and which of its voices."""
    busy: bool = False
    """While this is False, the BIOS leaves the chip alone."""

    def check(self) -> None:
        """Raises ValueError unless all of it can be played."""
        for cue in filter(None, (self.music, *self.effects)):
            if not cue.file:
                piece_of(cue.texts)


class Route(NamedTuple):
    """A channel plays the first of these voices that is sounding."""

    voices: tuple[Voice, ...] = ()
    began: int = 0
    loop: Piece | None = None


def assign_channels(
    playlist: Playlist, music: Cue | None, effects: list[Cue], channels: int, most: int
) -> list[Route]:
    """Effects take up to `most` channels from the last one down, and the music has the rest."""
    _assign_effects(playlist, effects, channels, most)
    routes = [Route()] * channels
    for channel, (cue, number) in playlist.borrowed.items():
        routes[channel] = Route(piece_of(cue.texts).voices[number : number + 1], cue.began)
    if music:
        piece = piece_of(music.texts)
        free = [channel for channel in range(channels) if channel not in playlist.borrowed]
        for number, channel in enumerate(free):
            # Voices left over fill the rests of the last one placed, unless that is the melody.
            shared = 0 < number == len(free) - 1
            own = piece.voices[number : None if shared else number + 1]
            routes[channel] = Route(own, music.began, piece if music.loop else None)
    return routes


def _assign_effects(playlist: Playlist, effects: list[Cue], channels: int, most: int) -> None:
    """An effect keeps the channel that it has, for on an Amiga another may be the other side."""
    claims = [(cue, number) for cue in effects for number in range(len(cue.texts))][:most]
    kept = {
        channel: claim
        for channel, claim in playlist.borrowed.items()
        if claim in claims and channels - most <= channel < channels
    }
    free = [channel for channel in range(channels) if channel not in kept]
    for claim in claims:
        if claim not in kept.values() and free:
            kept[free.pop()] = claim
    playlist.borrowed = kept
