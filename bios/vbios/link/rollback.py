"""Runs a two-player cart ahead on guessed input, and goes back when a guess was wrong."""

from collections.abc import Callable
from copy import copy
from typing import TYPE_CHECKING, Any, NamedTuple

from vconsole.runtime.program import TICK_RATE

from ..pad import Pad
from ..sound.playlist import Cue
from ..state import Random
from ..state.codec import encode

if TYPE_CHECKING:
    from ..kernel import Kernel

INPUT_DELAY = 2
WINDOW = 8


class _Moment(NamedTuple):
    """The world between two ticks, and what the tick before it did."""

    random: Random
    fields: dict[str, Any]
    pads: tuple[Pad, Pad]
    saves: dict[str, bytes]
    music: Cue | None
    quit: bool
    guess: int
    writes: list[Callable[[], None]]


class Rollback:
    def __init__(self, kernel: "Kernel", confirm: Callable[[bytes], None]) -> None:
        self._kernel, self._confirm = kernel, confirm
        self.local = dict.fromkeys(range(INPUT_DELAY), 0)
        """Our buttons by tick, for as long as either end may need them."""
        self._remote = dict.fromkeys(range(INPUT_DELAY), 0)
        self.received = INPUT_DELAY
        """The ticks for which the other end's buttons are known."""
        self.ticks = self.confirmed = self.rollbacks = 0
        self._moments = {0: self._moment(0, [])}

    @property
    def finished(self) -> bool:
        return self._moments[self.confirmed].quit

    @property
    def can_advance(self) -> bool:
        return self.ticks - self.received < WINDOW and not self._moments[self.ticks].quit

    def advance(self, buttons: int) -> None:
        self.local[self.ticks + INPUT_DELAY] = buttons
        self._simulate()

    def learn(self, first: int, inputs: list[int]) -> None:
        """Takes the other end's buttons from tick `first` on."""
        # An honest peer is never further ahead than this.
        horizon = self.ticks + 2 * (WINDOW + INPUT_DELAY)
        for tick, buttons in enumerate(inputs, first):
            if tick == self.received < horizon:
                self._remote[tick] = buttons
                self.received += 1

    def settle(self) -> None:
        """Corrects wrong guesses, then makes final what both ends now agree on."""
        known = range(self.confirmed, min(self.received, self.ticks))
        wrong = [tick for tick in known if self._moments[tick + 1].guess != self._remote[tick]]
        if wrong:
            self._redo(wrong[0])
        while self.confirmed < min(self.received, self.ticks):
            del self._moments[self.confirmed]
            self._remote.pop(self.confirmed - 1, None)
            self.local.pop(self.confirmed - 4 * (WINDOW + INPUT_DELAY), None)
            self.confirmed += 1
            moment = self._moments[self.confirmed]
            self._confirm(encode((moment.random, moment.fields)))
            for write in moment.writes:
                write()
        self._kernel.sound._confirm(self.confirmed)

    def _redo(self, tick: int) -> None:
        kernel, moment, end = self._kernel, self._moments[tick], self.ticks
        self.rollbacks += 1
        schema = kernel.schema
        local_fields = schema.copies(kernel.cart, schema.local, None)
        for name, value in moment.fields.items():
            setattr(kernel.cart, name, value)
        state, kernel.saves._files = kernel.state, moment.saves
        state.random, state.pads, state.finished = moment.random, moment.pads, False
        state.ticks = self.ticks = tick
        with kernel.sound._redoing(tick, moment.music):
            self._moments[tick] = self._moment(moment.guess, [])  # the cart now owns the old copies
            while self.ticks < end and not state.finished:
                self._simulate()
        for name, value in local_fields.items():
            setattr(kernel.cart, name, value)

    def _simulate(self) -> None:
        kernel = self._kernel
        ours, theirs = self.local[self.ticks], self._remote[min(self.ticks, self.received - 1)]
        with kernel.saves._holding() as writes:
            kernel.step(*((ours, theirs) if kernel.link.host else (theirs, ours)))
        self.ticks += 1
        self._moments[self.ticks] = self._moment(theirs, writes)

    def _moment(self, guess: int, writes: list[Callable[[], None]]) -> _Moment:
        kernel, state = self._kernel, self._kernel.state
        fields = kernel.copies(kernel.schema.world, audit=self.ticks % TICK_RATE == 0)
        pads, saves = (copy(state.pads[0]), copy(state.pads[1])), dict(kernel.saves._files)
        random, music = copy(state.random), state.sound.music
        return _Moment(random, fields, pads, saves, music, state.finished, guess, writes)
