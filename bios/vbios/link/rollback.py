"""Runs a two-player cart ahead on guessed input, and goes back when a guess was wrong."""

from collections.abc import Callable
from copy import copy
from typing import NamedTuple

import msgspec

from vconsole.runtime.contract.program import TICK_RATE

from ..sound.pieces import Cue
from ..sound.sequencer import Sequencer
from ..state import Random
from ..state.codec import UNREADABLE, decoder, encode
from ..state.game import Game, PadState
from ..storage.files import Opened, StoredFiles, Write
from ..storage.settings import SettingValues
from .inputs import BUTTON_MASK, Input

DELAYS = range(2, 16)
"""Ticks until a player's input takes effect."""
WINDOWS = range(8, 31)
"""Ticks for which the other player's is guessed."""
_REACH = 2 * (DELAYS[-1] + WINDOWS[-1])
"""A correct peer is never further ahead or behind than this."""


class Parts(NamedTuple):
    """What link play needs of the BIOS."""

    game: Game
    settings: SettingValues
    files: StoredFiles
    sequencer: Sequencer
    step: Callable[[Input, Input], None]
    restart: Callable[[int, dict[str, str]], None]
    notify: Callable[[str], None]
    share: Callable[[], bytes]
    """The game as it is now, with nothing of this player's own."""
    adopt: Callable[[bytes], None]


class Checkpoint(NamedTuple):
    """The world between two ticks, and what the tick before it did."""

    random: Random
    fields: dict[str, msgspec.Raw]
    pads: tuple[PadState, PadState]
    local: dict[str, bytes]
    saves: Opened
    settings: dict[str, str]
    music: Cue | None
    quit: bool
    guess: Input
    writes: list[Write]


class Rollback:
    def __init__(
        self, parts: Parts, host: bool, confirm: Callable[[bytes, list[bytes]], None]
    ) -> None:
        """`confirm` gets each final world, and its parts: the generator and then the fields."""
        self._parts, self._game, self._host, self._confirm = parts, parts.game, host, confirm
        self.delay, self.window, self.rollbacks = DELAYS[0], WINDOWS[0], 0
        state = self._game.state
        self.ticks = self.confirmed = state.ticks
        self.received = self.ticks + self.delay
        """The ticks for which the other end's input is known."""
        first, second = (
            dict.fromkeys(range(self.ticks, self.received), Input(pad.held & BUTTON_MASK))
            for pad in state.pads
        )
        self.local, self._remote = (first, second) if host else (second, first)
        """Input by tick, for as long as either end may need them."""
        self._unshared: dict[int, dict[str, bytes]] = {}
        """The Local fields that `on_autoplay` or `on_machine` changed before each tick."""
        self._checkpoints = {self.ticks: self._checkpoint(Input(), [])}

    @property
    def last_confirmed(self) -> Checkpoint:
        return self._checkpoints[self.confirmed]

    @property
    def finished(self) -> bool:
        return self.last_confirmed.quit

    @property
    def can_advance(self) -> bool:
        return self.ticks - self.received < self.window and not self._checkpoints[self.ticks].quit

    def advance(self, take: Callable[[], Input]) -> None:
        """While the delay shrinks no input is taken, and when it grows the buttons stay down."""
        if due := range(max(self.local) + 1, self.ticks + self.delay + 1):
            taken = take()
            self.local |= dict.fromkeys(due, Input(taken.buttons)) | {due[0]: taken}
        self._note_unshared()
        self._simulate()

    def learn(self, first: int, inputs: list[Input]) -> None:
        """Takes the other end's input from tick `first` on."""
        for tick, given in enumerate(inputs, first):
            if tick == self.received < self.ticks + _REACH:
                self._remote[tick] = given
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
            self.local.pop(self.confirmed - _REACH, None)
            self.confirmed += 1
            saved = self.last_confirmed
            world = encode((saved.random, self._game.schema.as_stored(saved.fields)))
            self._confirm(world, [encode(saved.random), *map(bytes, saved.fields.values())])
            for write in saved.writes:
                write()
        self._parts.sequencer.confirm(self.confirmed)

    def undo_guesses(self) -> None:
        """Undoes the ticks that were guesses."""
        self._redo(self.confirmed, self.confirmed)

    def _redo(self, tick: int, end: int) -> None:
        game, saved = self._game, self._checkpoints[tick]
        self.rollbacks += 1
        game.copies(game.schema.local, audit=False)  # names a field that would not come back
        self._note_unshared()
        for name, value in game.schema.copies(saved.fields).items():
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
        ours = self.local[self.ticks]
        theirs = self._remote.get(self.ticks) or Input(self._remote[self.received - 1].buttons)
        with self._parts.files.holding() as writes:
            self._parts.step(*((ours, theirs) if self._host else (theirs, ours)))
        self.ticks += 1
        self._checkpoints[self.ticks] = self._checkpoint(theirs, writes)

    def _checkpoint(self, guess: Input, writes: list[Write]) -> Checkpoint:
        game, state, parts = self._game, self._game.state, self._parts
        fields = game.encoded_world(audit=self.ticks % TICK_RATE == 0)
        pads, random = (copy(state.pads[0]), copy(state.pads[1])), copy(state.random)
        own = self._local(), dict(parts.files.opened), parts.settings.texts()
        music = parts.sequencer.playlist.music
        return Checkpoint(random, fields, pads, *own, music, state.finished, guess, writes)
