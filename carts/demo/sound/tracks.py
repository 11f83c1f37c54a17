"""The two music files, which the BIOS plays in place of the score. Both keep the score's tempo."""

from typing import NamedTuple

from vbios import Music, System, load_music

from .score import ROW_TICKS

BEAT_TICKS = 4 * ROW_TICKS


class Track(NamedTuple):
    music: Music
    kind: str
    chip: str
    """The one that it was written for."""
    at_home: str


MODULE = Track(load_music("../assets/sunrise.mod"), "a module", "Paula", "on Paula's four channels")
ADLIB = Track(
    load_music("../assets/harbour.vgm"), "an FM tune", "AdLib", "on the AdLib, with drums"
)
TRACKS = dict.fromkeys((8, 9, 10), MODULE) | dict.fromkeys((11, 12, 13), ADLIB)
"""By the number of the part."""


def describe(track: Track, chips: list[str]) -> str:
    """`chips` are the machine's titles, of which the last is the best at samples."""
    if track.chip in chips:
        return f"Music: {track.kind}, {track.at_home}"
    return f"Music: {track.kind}, as samples on the {chips[-1]}"


def ticks_played(system: System) -> int:
    position = system.sound.position
    return round(60 * position.seconds) if position else 0
