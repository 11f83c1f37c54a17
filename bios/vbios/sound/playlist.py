"""What is playing, as data, and which channel of the chip each voice gets."""

from typing import Annotated, NamedTuple

import msgspec

from .notes import Voice
from .pieces import MAX_VOICES, Piece, piece_of

MAX_EFFECTS = 8


class Cue(msgspec.Struct, frozen=True):
    texts: tuple[str, ...]
    began: Annotated[int, msgspec.Meta(ge=0, le=1 << 60)]
    """In the machine's time, which runs on across a switch."""
    loop: bool = False
    priority: int = 0


class Playlist(msgspec.Struct):
    music: Cue | None = None
    effects: Annotated[list[Cue], msgspec.Meta(max_length=MAX_EFFECTS)] = []
    """The most important first."""
    borrowed: Annotated[dict[int, tuple[Cue, int]], msgspec.Meta(max_length=MAX_VOICES)] = {}
    """For each channel that an effect has, the effect and which of its voices."""
    busy: bool = False
    """While this is False, the BIOS leaves the chip alone."""

    def check(self) -> None:
        """Raises ValueError unless all of it can be played."""
        for cue in filter(None, (self.music, *self.effects)):
            piece_of(cue.texts)


class Route(NamedTuple):
    """A channel plays the first of these voices that is sounding."""

    voices: tuple[Voice, ...] = ()
    began: int = 0
    loop: Piece | None = None


def share_out(playlist: Playlist, music: Cue | None, channels: int) -> list[Route]:
    """Effects take channels from the last one down, and the music has the rest."""
    _lend(playlist, channels, channels - (music is not None and channels > 1))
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


def _lend(playlist: Playlist, channels: int, most: int) -> None:
    """An effect keeps the channel that it has, for on an Amiga another may be the other side."""
    claims = [(cue, number) for cue in playlist.effects for number in range(len(cue.texts))][:most]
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
