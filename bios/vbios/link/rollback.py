"""Runs a two-player cart ahead on guessed input, and goes back when a guess was wrong."""

from collections.abc import Callable
from copy import copy
from typing import Any, NamedTuple

from vconsole.runtime.contract.program import TICK_RATE

from ..sound.pieces import Cue
from ..sound.sequencer import Sequencer
from ..state import Random
from ..state.codec import UNREADABLE, decoder, encode
from ..state.game import Game, PadState
from ..storage.files import Opened, StoredFiles, Write
from ..storage.settings import SettingValues

INPUT_DELAY = 2
WINDOW = 8


class Parts(NamedTuple):
    """What link play needs of the BIOS."""

    game: Game
    settings: SettingValues
    files: StoredFiles
    sequencer: Sequencer
    step: Callable[[int, int], None]
    restart: Callable[[int, dict[str, str]], None]
    notify: Callable[[str], None]


class _Checkpoint(NamedTuple):
    """The world between two ticks, and what the tick before it did."""

    random: Random
    fields: dict[str, Any]
    pads: tuple[PadState, PadState]
    local: dict[str, bytes]
    saves: Opened
    settings: dict[str, str]
    music: Cue | None
    quit: bool
    guess: int
    writes: list[Write]


class Rollback:
    def __init__(self, parts: Parts, host: bool, confirm: Callable[[bytes], None]) -> None:
        self._parts, self._game, self._host, self._confirm = parts, parts.game, host, confirm
        self.local = dict.fromkeys(range(INPUT_DELAY), 0)
        """Our buttons by tick, for as long as either end may need them."""
        self._remote = dict.fromkeys(range(INPUT_DELAY), 0)
        self.received = INPUT_DELAY
        """The ticks for which the other end's buttons are known."""
        self.ticks = self.confirmed = self.rollbacks = 0
        self._unshared: dict[int, dict[str, bytes]] = {}
        """The Local fields that `on_autoplay` or `on_machine` changed before each tick."""
        self._checkpoints = {0: self._checkpoint(0, [])}

    @property
    def finished(self) -> bool:
        return self._checkpoints[self.confirmed].quit

    @property
    def can_advance(self) -> bool:
        return self.ticks - self.received < WINDOW and not self._checkpoints[self.ticks].quit

    def advance(self, buttons: int) -> None:
        self.local[self.ticks + INPUT_DELAY] = buttons
        self._note_unshared()
        self._simulate()

    def learn(self, first: int, inputs: list[int]) -> None:
        """Takes the other end's buttons from tick `first` on."""
        # A correct peer is never further ahead than this.
        horizon = self.ticks + 2 * (WINDOW + INPUT_DELAY)
        for tick, buttons in enumerate(inputs, first):
            if tick == self.received < horizon:
                self._remote[tick] = buttons
                self.received += 1

    def settle(self) -> None:
        """Corrects wrong guesses, then makes final what both ends now agree on."""
        known = range(self.confirmed, min(self.received, self.ticks))
        wrong = [tick for tick in known if self._checkpoints[tick + 1].guess != self._remote[tick]]
        if wrong:
            self._redo(wrong[0], self.ticks)
        while self.confirmed < min(self.received, self.ticks):
            del self._checkpoints[self.confirmed]
            self._unshared.pop(self.confirmed, None)
            self._remote.pop(self.confirmed - 1, None)
            self.local.pop(self.confirmed - 4 * (WINDOW + INPUT_DELAY), None)
            self.confirmed += 1
            saved = self._checkpoints[self.confirmed]
            self._confirm(encode((saved.random, self._game.schema.as_stored(saved.fields))))
            for write in saved.writes:
                write()
        self._parts.sequencer.confirm(self.confirmed)

    def retreat(self) -> None:
        """Undoes the ticks that were guesses."""
        self._redo(self.confirmed, self.confirmed)

    def _redo(self, tick: int, end: int) -> None:
        game, saved = self._game, self._checkpoints[tick]
        self.rollbacks += 1
        game.copies(game.schema.local, audit=False)  # names a field that would not come back
        self._note_unshared()
        for name, value in saved.fields.items():
            setattr(game.cart, name, value)
        self._set_local(saved.local)
        self._parts.settings.adopt(saved.settings)
        state, self._parts.files.opened = game.state, saved.saves
        state.random, state.pads, state.finished = saved.random, saved.pads, False
        state.ticks = self.ticks = tick
        with self._parts.sequencer.redoing(tick, saved.music):
            # The cart now owns the old copies.
            self._checkpoints[tick] = self._checkpoint(saved.guess, saved.writes)
            while self.ticks < end and not state.finished:
                self._set_local(self._unshared.get(self.ticks, {}))
                self._simulate()
        self._set_local(self._unshared.get(self.ticks, {}))

    def _note_unshared(self) -> None:
        after_tick, now = self._checkpoints[self.ticks].local, self._local()
        self._unshared[self.ticks] = {n: data for n, data in now.items() if data != after_tick[n]}

    def _local(self) -> dict[str, bytes]:
        game = self._game
        try:
            return {name: encode(getattr(game.cart, name)) for name in game.schema.local}
        except UNREADABLE:
            game.copies(game.schema.local, audit=True)  # which names the field
            raise

    def _set_local(self, fields: dict[str, bytes]) -> None:
        game = self._game
        for name, data in fields.items():
            setattr(game.cart, name, decoder(game.schema.types[name]).decode(data))

    def _simulate(self) -> None:
        ours, theirs = self.local[self.ticks], self._remote[min(self.ticks, self.received - 1)]
        with self._parts.files.holding() as writes:
            self._parts.step(*((ours, theirs) if self._host else (theirs, ours)))
        self.ticks += 1
        self._checkpoints[self.ticks] = self._checkpoint(theirs, writes)

    def _checkpoint(self, guess: int, writes: list[Write]) -> _Checkpoint:
        game, state, parts = self._game, self._game.state, self._parts
        fields = game.copies(game.schema.world, audit=self.ticks % TICK_RATE == 0)
        pads, random = (copy(state.pads[0]), copy(state.pads[1])), copy(state.random)
        own = self._local(), dict(parts.files.opened), parts.settings.texts()
        music = parts.sequencer.playlist.music
        return _Checkpoint(random, fields, pads, *own, music, state.finished, guess, writes)
