"""Mixes what a machine has no chip for: samples, and a song on a chip that is only software.

A chip asks for the mix as it is rendered, so none of this runs while nobody listens.
"""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from vconsole.formats.sound.song import Recording, Song
from vconsole.hardware.clock import SECOND, Clock
from vconsole.hardware.sound.chip import SoundDevice

from .pieces import Cue

if TYPE_CHECKING:
    from .players import Player

_SAMPLE_GAIN = 0.7


def player_for(song: Song) -> "type[Player]":
    from .players import PLAYERS  # late, or a game's first sample would wait for the songs' readers

    return PLAYERS[type(song)]


class Mixer:
    def __init__(self, clock: Clock, hz: int) -> None:
        self._clock, self._hz = clock, hz
        self.recordings: list[tuple[Cue, Recording]] = []
        self._cue: Cue | None = None
        self._player: Player | None = None
        self._spare = np.zeros(0)

    def set_song(self, cue: Cue | None, song: Song | None) -> None:
        if cue == self._cue:
            return
        self._cue, self._player, self._spare = cue, None, np.zeros(0)
        if cue and song:
            kind = player_for(song)
            self._player = kind(song, cue, SoundDevice(kind.MODEL, self._clock))
            self._player.chip.render(self._hz)

    def play(self) -> None:
        if self._player:
            self._player.play({*self._player.channels})

    def take(self, numbers: NDArray[np.int64]) -> NDArray[np.float64]:
        """Samples by their number since power-on, from -1 to 1 or beyond."""
        count, signal = len(numbers), np.zeros(len(numbers))
        if self._player:
            sound = np.append(self._spare, self._player.chip.render(self._hz).mean(axis=1))
            # A song begins within a tick, and from then on there is a sample or two to spare.
            sound = np.pad(sound, (count + 2 - len(sound) if len(sound) < count else 0, 0))
            signal, self._spare = sound[:count], sound[count:][:4]
        for cue, recording in self.recordings:
            signal += _SAMPLE_GAIN * cue.volume * self._resampled(cue, recording, numbers)
        return signal

    def _resampled(
        self, cue: Cue, recording: Recording, numbers: NDArray[np.int64]
    ) -> NDArray[np.float64]:
        """Each sample is the mean of the frames that it covers, or lies between its two."""
        frames, step = recording.frames, recording.rate * cue.pitch / self._hz
        first = (int(numbers[0]) * SECOND - cue.began * self._hz) / SECOND * step
        starts, width = first + np.arange(len(numbers)) * step, max(step, 1)
        places = np.arange(int(np.floor(first)), int(starts[-1] + width) + 2)
        heard = (places >= 0) & (cue.loop | (places < len(frames)))
        sums = np.append(0, (frames[places % len(frames)] * heard).cumsum(dtype=np.float64)[:-1])
        means = (np.interp(starts + width, places, sums) - np.interp(starts, places, sums)) / width
        result: NDArray[np.float64] = means / 32768
        return result
