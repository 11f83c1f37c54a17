"""`system.sound`: starts music and effects, and plays them from the timer's interrupts."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from msgspec.structs import replace

from vconsole.hardware.clock import SECOND
from vconsole.hardware.machine import Board
from vconsole.runtime.contract.program import TICK_RATE

from ..state.game import Game
from .files import Music, content_of
from .notes import STEP_RATE
from .outputs import Outputs
from .pieces import (
    HIGHEST_PITCH,
    LOWEST_PITCH,
    MAX_EFFECTS,
    Cue,
    Effect,
    Playlist,
    Sample,
    Tune,
    piece_of,
)

_NEVER = 1 << 62
_UNRENDERED = SECOND // 50
"""A recording's end is mixed up to a tick after its time."""
_MOST_DRIFT = SECOND // 20


class Position(NamedTuple):
    seconds: float
    order: int
    """A module's place in its list of patterns."""
    row: int
    """A module's row, or a YM file's frame."""


class Sound:
    def __init__(self, sequencer: "Sequencer") -> None:
        self._sequencer = sequencer

    def play(self, effect: Effect | Sample, *, pitch: float = 1, volume: float = 1) -> None:
        """Starts an effect, or starts it again. A sample's `pitch` of 2 is an octave up."""
        if not isinstance(effect, Effect | Sample):
            raise TypeError(f"play takes an Effect or a Sample, not a {type(effect).__name__}")
        cue = effect.__cue__
        if (pitch, volume) != (1, 1):
            if not cue.file:
                raise ValueError("pitch and volume are for samples: an Effect's are in its text")
            if not (LOWEST_PITCH <= pitch <= HIGHEST_PITCH and 0 <= volume <= 1):
                raise ValueError(
                    f"a pitch is {LOWEST_PITCH} to {HIGHEST_PITCH} and a volume 0 to 1, "
                    f"not {pitch} and {volume}"
                )
            cue = replace(cue, pitch=float(pitch), volume=float(volume))
        self._sequencer.play(cue)

    def stop(self, effect: Effect | Sample | None = None) -> None:
        """Cuts an effect short, or with no argument all of them. The music plays on."""
        if not isinstance(effect, Effect | Sample | None):
            raise TypeError(
                f"stop takes an Effect or a Sample, not a {type(effect).__name__}; "
                "music(None) stops a tune"
            )
        self._sequencer.stop(effect.__cue__ if effect else None)

    def music(self, tune: Tune | Music | None) -> None:
        """Makes this the music, or stops it with None. Asking again changes nothing."""
        if not isinstance(tune, Tune | Music | None):
            raise TypeError(f"music takes a Tune, a Music or None, not a {type(tune).__name__}")
        self._sequencer.music(tune.__cue__ if tune else None)

    @property
    def position(self) -> Position | None:
        """None while no music plays. It goes by the ticks, so the world may depend on it."""
        return self._sequencer.position()


class Sequencer:
    board: Board
    playlist: Playlist

    def __init__(self, game: Game) -> None:
        self._game = game
        self._outputs: Outputs | None = None
        self._routes_until = 0
        self._unconfirmed: list[tuple[int, tuple[str, ...]]] = []
        """The effects heard in ticks that a rollback may yet run again, each after its tick."""
        self._heard_already: list[tuple[int, tuple[str, ...]]] = []
        self._redoing = False

    def play(self, effect: Cue) -> None:
        if self._game.shared and self._was_heard(effect.identity):
            return
        cue = replace(effect, began=self.board.clock.now)
        effects = [
            cue,
            *(other for other in self.playlist.effects if other.identity != cue.identity),
        ]
        self.playlist.effects = sorted(effects, key=lambda each: -each.priority)[:MAX_EFFECTS]
        self._wake()

    def stop(self, effect: Cue | None) -> None:
        kept = [cue for cue in self.playlist.effects if effect and cue.identity != effect.identity]
        if kept != self.playlist.effects:
            self.playlist.effects = kept
            self._wake()

    def music(self, tune: Cue | None) -> None:
        if not _same_tune(tune, self.playlist.music):
            now, tick = self.board.clock.now, self._game.state.ticks
            self.playlist.music = tune and replace(tune, began=now, tick=tick)
            self._wake()
        elif tune and tune.file and not self.playlist.busy:
            self._wake()  # after a restore, the file may only now have been loaded

    def adopt(self, tune: Cue | None) -> None:
        """The music of another console's world."""
        self.music(tune)
        if tune and self.playlist.music:
            self.playlist.music = replace(self.playlist.music, tick=tune.tick)

    def position(self) -> Position | None:
        if not (cue := self.playlist.music):
            return None
        time = max(self._game.state.ticks - cue.tick, 0) * SECOND // TICK_RATE
        began = max(self.board.clock.now - time, 0)
        if abs(began - cue.began) > _MOST_DRIFT and not self._redoing:  # as after a link's stall
            self.playlist.music = replace(cue, began=began)
            self._wake()
        if not cue.file:
            length = piece_of(cue.texts).length / STEP_RATE
            return (
                Position(time / SECOND % length, 0, 0)
                if cue.loop or time / SECOND < length
                else None
            )
        if not (content := content_of(cue)) or (time >= content.length and not cue.loop):
            return None
        time = content.wrapped(time)
        return Position(time / SECOND, *content.place_at(time))

    def interrupt(self) -> None:
        board, outputs, now = self.board, self._outputs, self.board.clock.now
        if not (outputs and outputs.board is board and outputs.speaker_only == board.speaker_only):
            outputs = self._outputs = Outputs(board)
            self._routes_until = 0
        if now >= self._routes_until or outputs.listener_changed:
            self._reroute(now, outputs)
        outputs.play(now)
        if not self.playlist.busy:
            self._outputs = None  # the cart may use the chip before we do again

    def _reroute(self, now: int, outputs: Outputs) -> None:
        playlist = self.playlist
        playlist.effects = [cue for cue in playlist.effects if now < _end_of(outputs.heard_as(cue))]
        music = playlist.music if playlist.music and now < _end_of(playlist.music) else None
        outputs.route(playlist, music)
        ends = [_end_of(outputs.heard_as(cue)) for cue in (music, *playlist.effects) if cue]
        self._routes_until, playlist.busy = min(ends, default=0), bool(ends)

    def _wake(self) -> None:
        self.playlist.busy, self._routes_until = True, 0

    def reset(self) -> None:
        self.playlist.music, self.playlist.effects, self._routes_until = None, [], 0
        self._unconfirmed.clear()

    @contextmanager
    def redoing(self, tick: int, music: Cue | None) -> Iterator[None]:
        """Within this, a rollback runs again from `tick`, before which `music` was playing."""
        playlist = self.playlist
        heard, playlist.music = playlist.music, music
        self._heard_already = [entry for entry in self._unconfirmed if entry[0] >= tick]
        self._redoing = True
        try:
            yield
        finally:
            self._heard_already, self._redoing = [], False
            if heard and playlist.music and _same_tune(playlist.music, heard):
                playlist.music = replace(heard, tick=playlist.music.tick)
            elif heard or playlist.music:
                self._wake()

    def confirm(self, ticks: int) -> None:
        if self._unconfirmed:
            self._unconfirmed = [entry for entry in self._unconfirmed if entry[0] >= ticks]

    def _was_heard(self, effect: tuple[str, ...]) -> bool:
        """A correction often moves an effect by a tick or two, so any tick of the run matches."""
        earlier = next((entry for entry in self._heard_already if entry[1] == effect), None)
        if earlier:
            self._heard_already.remove(earlier)
            self._unconfirmed.remove(earlier)
        self._unconfirmed.append((self._game.state.ticks, effect))
        return earlier is not None


def _same_tune(one: Cue | None, other: Cue | None) -> bool:
    return (one.texts, one.loop) == (other.texts, other.loop) if one and other else one is other


def _end_of(cue: Cue) -> int:
    if cue.file and not (content := content_of(cue)):
        return 0
    if cue.loop:
        return _NEVER
    if cue.file and content:
        return cue.began + int(content.length / cue.pitch) + _UNRENDERED
    return cue.began + (2 * piece_of(cue.texts).steps + 1) * SECOND // (2 * STEP_RATE)
