"""Shares a machine's sound chips out among the music, the effects and the samples."""

from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from vconsole.hardware.clock import SECOND
from vconsole.hardware.machine import Board
from vconsole.hardware.sound import Paula8364, PcSpeaker, Ym2149, Ym3812

from .adlib_driver import AdlibDriver
from .drivers import Driver, PaulaDriver, SpeakerDriver, YmDriver
from .files import content_of
from .notes import STEP_RATE, Tone
from .pieces import MAX_VOICES, Cue, Playlist, Route, assign_channels

if TYPE_CHECKING:
    from .mixer import Mixer
    from .players import Player

_DRIVERS: dict[type, type[Driver]] = {
    Ym2149: YmDriver,
    Paula8364: PaulaDriver,
    PcSpeaker: SpeakerDriver,
    Ym3812: AdlibDriver,
}
_NO_SAMPLE_CHANNEL = (Ym2149, PcSpeaker)
"""These play a sample only by a trick, which is rough and costs the tune a voice."""


class Outputs:
    """Tunes go to the best chip that makes tones, and the mix to the best that plays samples."""

    def __init__(self, board: Board) -> None:
        self.board, self.speaker_only = board, board.speaker_only
        fitted = board.fitted_sound
        self._tones = [each for each in fitted if type(each.chip) in _DRIVERS][-1]
        self._samples = fitted[-1]
        for device in board.sound:
            device.stream = None
            if device is not self._tones and type(device.chip) in _DRIVERS:
                _DRIVERS[type(device.chip)](device.chip).silence()  # it may have had the tune
        self._driver = _DRIVERS[type(self._tones.chip)](self._tones.chip)
        self._routes: dict[int, Route] = {}
        self._player: Player | None = None
        self._mixer: Mixer | None = None
        self._played: Cue | None = None
        self._own: set[int] = set()
        self._heard: object = None

    @property
    def listener_changed(self) -> bool:
        return self._heard is not self._samples.output

    def heard_as(self, cue: Cue) -> Cue:
        """An effect's sample if it can be played here, and otherwise the cue as it is."""
        if not cue.sample or isinstance(self._samples.chip, _NO_SAMPLE_CHANNEL):
            return cue
        sampled = replace(cue, texts=(cue.sample,), file=True)
        return sampled if content_of(sampled) else cue

    def route(self, playlist: Playlist, music: Cue | None) -> None:
        """`music` is the playlist's, unless that has ended."""
        music = music and replace(music, tick=0)  # which a rollback may change, unheard
        effects = [self.heard_as(cue) for cue in playlist.effects]
        voiced = [cue for cue in effects if not cue.file]
        files = [(cue, it) for cue in (music, *effects) if cue and (it := content_of(cue))]
        mixed = self._share_files(files, music) if files or self._player or self._mixer else False
        self._heard, tune = self._samples.output, None if music and music.file else music
        free = [*self._player.channels] if self._player else [*range(self._driver.channels)]
        taken, scored = list[int](), bool(tune or self._player)
        if mixed and self._samples is self._tones:
            count = int(not voiced) if len(free) == 1 else 1 if scored else 2
            free, taken = free[: len(free) - count], free[len(free) - count :]
        self._samples.stream_channels = len(taken) if self._samples is self._tones else 2
        kept = 0 if len(free) < 2 or not scored else MAX_VOICES if len(free) > 4 else 1
        routes = assign_channels(playlist, tune, voiced, len(free), len(free) - kept)
        self._routes = dict(zip(free, routes, strict=True)) | dict.fromkeys(taken, Route())
        self._own = {n for n in free if self._player and not self._routes[n].voices}
        self._routes = {n: route for n, route in self._routes.items() if n not in self._own}

    def play(self, now: int) -> None:
        if self._player:
            self._player.play(self._own)
        if self._mixer:
            self._mixer.play()
        tones: dict[int, Tone | None] = {}
        for channel, (voices, began, loop) in self._routes.items():
            tone = None
            if voices:
                # The first interrupt after a cue plays its step 0.
                step = ((now - began) * STEP_RATE - SECOND // 2) // SECOND
                step = loop.looped(step) if loop else step
                for voice in voices:
                    if tone := voice.at(step):
                        break
            tones[channel] = tone
        self._driver.play(tones)

    def _share_files(self, files: list[tuple[Cue, Any]], music: Cue | None) -> bool:
        """Gives a song to its own chip if there is one, and the rest to the mix; says if any."""
        from vconsole.formats.sound.song import Song

        from .mixer import Mixer, player_for

        song = next((it for _, it in files if isinstance(it, Song)), None)
        native = song and player_for(song).MODEL.registers is self._tones.model.registers
        # Oscillators start with their listener, in the middle of the song.
        if (playing := music if native else None) != self._played or self.listener_changed:
            if self._player:
                self._player.stop()
            self._player = (
                player_for(song)(song, playing, self._tones) if song and playing else None
            )
            self._played = playing
        recordings = [(cue, it) for cue, it in files if it is not song]
        mixed, device = bool(recordings or (song and not native)), self._samples
        if mixed and device.output:
            if not self._mixer or self.listener_changed:
                self._mixer = Mixer(device.clock, device.chip.stream_hz)
            self._mixer.set_song(music if song and not native else None, song)
            self._mixer.recordings = recordings
        else:
            self._mixer = None
        device.stream = self._mixer.take if self._mixer else None
        return mixed
