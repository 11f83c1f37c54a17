"""`system.sound`: starts tunes and effects, and plays them from the timer's interrupts."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from vconsole.hardware.clock import SECOND
from vconsole.hardware.machine import Machine

from ..state.game import Game
from .drivers import Driver, driver_for
from .notes import STEP_RATE, Tone
from .pieces import MAX_EFFECTS, Cue, Effect, Playlist, Route, Tune, assign_channels, piece_of

_NEVER = 1 << 62


class Sound:
    def __init__(self, sequencer: "Sequencer") -> None:
        self._sequencer = sequencer

    def play(self, effect: Effect) -> None:
        """Starts an effect, or starts it again if it is playing."""
        if not isinstance(effect, Effect):
            raise TypeError(f"play takes an Effect, not a {type(effect).__name__}")
        self._sequencer.play(effect.__cue__)

    def stop(self, effect: Effect | None = None) -> None:
        """Cuts an effect short, or with no argument all of them. The music plays on."""
        if not isinstance(effect, Effect | None):
            raise TypeError(
                f"stop takes an Effect, not a {type(effect).__name__}; music(None) stops a tune"
            )
        self._sequencer.stop(effect.__cue__ if effect else None)

    def music(self, tune: Tune | None) -> None:
        """Makes this the music, or stops it with None. Asking again changes nothing."""
        if not isinstance(tune, Tune | None):
            raise TypeError(f"music takes a Tune or None, not a {type(tune).__name__}")
        self._sequencer.music(tune.__cue__ if tune else None)


class Sequencer:
    machine: Machine
    playlist: Playlist

    def __init__(self, game: Game) -> None:
        self._game = game
        self._driver: Driver | None = None
        self._routes: list[Route] = []
        self._routes_until = 0
        self._unconfirmed: list[tuple[int, tuple[str, ...]]] = []
        """The effects heard in ticks that a rollback may yet run again, each after its tick."""
        self._heard_already: list[tuple[int, tuple[str, ...]]] = []

    def play(self, effect: Cue) -> None:
        if self._game.shared and self._was_heard(effect.texts):
            return
        cue = replace(effect, began=self.machine.time)
        effects = [cue, *(other for other in self.playlist.effects if other.texts != cue.texts)]
        self.playlist.effects = sorted(effects, key=lambda each: -each.priority)[:MAX_EFFECTS]
        self._wake()

    def stop(self, effect: Cue | None) -> None:
        kept = [cue for cue in self.playlist.effects if effect and cue.texts != effect.texts]
        if kept != self.playlist.effects:
            self.playlist.effects = kept
            self._wake()

    def music(self, tune: Cue | None) -> None:
        if not _same_tune(tune, self.playlist.music):
            self.playlist.music = tune and replace(tune, began=self.machine.time)
            self._wake()

    def interrupt(self) -> None:
        machine, now = self.machine, self.machine.time
        if self._driver is None or self._driver.chip is not machine.sound:
            self._driver, self._routes_until = driver_for(machine.sound), 0
        if now >= self._routes_until:
            self._reroute(now, self._driver.channels)
        tones: list[Tone | None] = []
        for voices, began, loop in self._routes:
            # The first interrupt after a cue plays its step 0.
            step, tone = ((now - began) * STEP_RATE - SECOND // 2) // SECOND, None
            step = loop.looped(step) if loop else step
            for voice in voices:
                if tone := voice.at(step):
                    break
            tones.append(tone)
        self._driver.play(tones)
        if not self.playlist.busy:
            self._driver = None  # the cart may use the chip before we do again

    def _reroute(self, now: int, channels: int) -> None:
        playlist = self.playlist
        playlist.effects = [cue for cue in playlist.effects if now < _end_of(cue)]
        music = playlist.music if playlist.music and now < _end_of(playlist.music) else None
        self._routes = assign_channels(playlist, music, channels)
        ends = [_end_of(cue) for cue in (music, *playlist.effects) if cue]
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
        try:
            yield
        finally:
            self._heard_already = []
            if _same_tune(playlist.music, heard):
                playlist.music = heard
            else:
                self._wake()

    def confirm(self, ticks: int) -> None:
        if self._unconfirmed:
            self._unconfirmed = [entry for entry in self._unconfirmed if entry[0] >= ticks]

    def _was_heard(self, texts: tuple[str, ...]) -> bool:
        """A correction often moves an effect by a tick or two, so any tick of the run matches."""
        earlier = next((entry for entry in self._heard_already if entry[1] == texts), None)
        if earlier:
            self._heard_already.remove(earlier)
            self._unconfirmed.remove(earlier)
        self._unconfirmed.append((self._game.state.ticks, texts))
        return earlier is not None


def _same_tune(one: Cue | None, other: Cue | None) -> bool:
    return (one.texts, one.loop) == (other.texts, other.loop) if one and other else one is other


def _end_of(cue: Cue) -> int:
    if cue.loop:
        return _NEVER
    return cue.began + (2 * piece_of(cue.texts).steps + 1) * SECOND // (2 * STEP_RATE)
