"""Runs a two-player cart ahead on guessed input, and goes back when a guess was wrong."""

from collections.abc import Callable
from copy import copy
from typing import TYPE_CHECKING, Any, NamedTuple

from vconsole.runtime.contract.program import TICK_RATE

from ..api.pad import Pad
from ..sound.playlist import Cue
from ..state import Random
from ..state.codec import UNREADABLE, decoder, encode
from ..storage.files import Opened, Write

if TYPE_CHECKING:
    from ..kernel.kernel import Kernel

INPUT_DELAY = 2
WINDOW = 8


class _Moment(NamedTuple):
    """The world between two ticks, and what the tick before it did."""

    random: Random
    fields: dict[str, Any]
    pads: tuple[Pad, Pad]
    local: dict[str, bytes]
    saves: Opened
    settings: dict[str, str]
    music: Cue | None
    quit: bool
    guess: int
    writes: list[Write]


class Rollback:
    def __init__(self, kernel: "Kernel", confirm: Callable[[bytes], None]) -> None:
        self._kernel, self._confirm = kernel, confirm
        self.local = dict.fromkeys(range(INPUT_DELAY), 0)
        """Our buttons by tick, for as long as either end may need them."""
        self._remote = dict.fromkeys(range(INPUT_DELAY), 0)
        self.received = INPUT_DELAY
        """The ticks for which the other end's buttons are known."""
        self.ticks = self.confirmed = self.rollbacks = 0
        self._unshared: dict[int, dict[str, bytes]] = {}
        """The Local fields that `on_autoplay` or `on_machine` changed before each tick."""
        self._moments = {0: self._moment(0, [])}

    @property
    def finished(self) -> bool:
        return self._moments[self.confirmed].quit

    @property
    def can_advance(self) -> bool:
        return self.ticks - self.received < WINDOW and not self._moments[self.ticks].quit

    def advance(self, buttons: int) -> None:
        self.local[self.ticks + INPUT_DELAY] = buttons
        self._note_unshared()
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
            self._unshared.pop(self.confirmed, None)
            self._remote.pop(self.confirmed - 1, None)
            self.local.pop(self.confirmed - 4 * (WINDOW + INPUT_DELAY), None)
            self.confirmed += 1
            moment = self._moments[self.confirmed]
            self._confirm(encode((moment.random, self._kernel.schema.as_stored(moment.fields))))
            for write in moment.writes:
                write()
        self._kernel.sound._confirm(self.confirmed)

    def _redo(self, tick: int) -> None:
        kernel, moment, end = self._kernel, self._moments[tick], self.ticks
        self.rollbacks += 1
        kernel.copies(kernel.schema.local, audit=False)  # names a field that would not come back
        self._note_unshared()
        for name, value in moment.fields.items():
            setattr(kernel.cart, name, value)
        self._set_local(moment.local)
        kernel.settings._adopt(moment.settings)
        state, kernel.files.opened = kernel.state, moment.saves
        state.random, state.pads, state.finished = moment.random, moment.pads, False
        state.ticks = self.ticks = tick
        with kernel.sound._redoing(tick, moment.music):
            # The cart now owns the old copies.
            self._moments[tick] = self._moment(moment.guess, moment.writes)
            while self.ticks < end and not state.finished:
                self._set_local(self._unshared.get(self.ticks, {}))
                self._simulate()
        self._set_local(self._unshared.get(self.ticks, {}))

    def _note_unshared(self) -> None:
        after_tick, now = self._moments[self.ticks].local, self._local()
        self._unshared[self.ticks] = {n: data for n, data in now.items() if data != after_tick[n]}

    def _local(self) -> dict[str, bytes]:
        kernel = self._kernel
        try:
            return {name: encode(getattr(kernel.cart, name)) for name in kernel.schema.local}
        except UNREADABLE:
            kernel.copies(kernel.schema.local, audit=True)  # which names the field
            raise

    def _set_local(self, fields: dict[str, bytes]) -> None:
        kernel = self._kernel
        for name, data in fields.items():
            setattr(kernel.cart, name, decoder(kernel.schema.types[name]).decode(data))

    def _simulate(self) -> None:
        kernel = self._kernel
        ours, theirs = self.local[self.ticks], self._remote[min(self.ticks, self.received - 1)]
        with kernel.files.holding() as writes:
            kernel.step(*((ours, theirs) if kernel.link.host else (theirs, ours)))
        self.ticks += 1
        self._moments[self.ticks] = self._moment(theirs, writes)

    def _moment(self, guess: int, writes: list[Write]) -> _Moment:
        kernel, state = self._kernel, self._kernel.state
        fields = kernel.copies(kernel.schema.world, audit=self.ticks % TICK_RATE == 0)
        pads, random = (copy(state.pads[0]), copy(state.pads[1])), copy(state.random)
        own = self._local(), dict(kernel.files.opened), kernel.settings._texts()
        return _Moment(random, fields, pads, *own, state.sound.music, state.finished, guess, writes)
