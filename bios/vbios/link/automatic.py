"""Automatic link play: the conversation between two consoles that run one two-player cart."""

import struct
import zlib
from itertools import groupby
from typing import TYPE_CHECKING

from vconsole.runtime.contract.program import TICK_RATE

from .packets import unwrapped
from .port import FASTEST
from .rollback import INPUT_DELAY, Rollback
from .session import Hello, Status, new_session

if TYPE_CHECKING:
    from ..kernel.kernel import Kernel

INPUTS, TRAIL = b"i", b"t"
_INPUTS = struct.Struct(">cHHbHI")
"""The kind, ticks received, the first tick sent, our lead, a confirmed tick, and its hash."""
_TRAIL = struct.Struct(">cH")
_BUTTON_BITS, _LONGEST_RUN = 10, 63
_TRAIL_TICKS = 64
_HISTORY = 512
_YIELD_EVERY = 8
"""The end that has got ahead sits out one tick in this many, until they are level."""
_LINGER_TICKS = TICK_RATE


class AutomaticLink:
    def __init__(self, kernel: "Kernel", limit: int | None) -> None:
        """With a `limit`, the game stops after that many ticks."""
        self._kernel, self._link, self._limit = kernel, kernel.link, limit
        self._link.open(FASTEST)
        self.rollback: Rollback | None = None
        self._lingered = 0
        self._trouble = ""
        self._listen()

    @property
    def finished(self) -> bool:
        return self._lingered > _LINGER_TICKS

    @property
    def status(self) -> str:
        return self._trouble or self._session.message

    def tick(self, buttons: int) -> None:
        link, session = self._link, self._session
        payloads = session.poll(link)
        if session.status is Status.REFUSED:
            self._give_up(session.message)
        elif session.status is Status.LOST:
            self._give_up(session.message)
            self._listen()
        elif session.theirs:
            if not self._playing:
                self._begin(session.theirs)
            assert self.rollback
            self._play(self.rollback, payloads, buttons)
        self._lingered += bool(self.rollback and self.rollback.finished)

    def _listen(self) -> None:
        settings = self._kernel.settings._texts()
        settings.pop("autoplay", None)
        self._session, self._playing = new_session(self._link, settings), False

    def _begin(self, theirs: Hello) -> None:
        ours = self._session.ours
        if theirs.digest != ours.digest:
            self._kernel.notify("The other console's copy of the cart is not quite the same")
        offer = ours if ours.host else theirs
        self._kernel.restart(offer.seed, offer.settings)
        self._link._report.reset()
        self.rollback = Rollback(self._kernel, self._confirm)
        self._playing, self._trouble, self._parted = True, "", False
        self._chain = {0: zlib.crc32(self._kernel.world())}
        self._acknowledged, self._their_lead = INPUT_DELAY, 0
        self._claim = (0, self._chain[0])
        self._buttons = 0

    def _play(self, game: Rollback, payloads: list[bytes], buttons: int) -> None:
        for payload in payloads:
            if payload[:1] == INPUTS and len(payload) >= _INPUTS.size:
                self._take_inputs(game, payload)
            elif payload[:1] == TRAIL and len(payload) > _TRAIL.size:
                self._take_trail(game, payload)
        self._buttons |= buttons  # a tap during a stall is kept
        if self._may_advance(game):
            game.settle()
            if game.can_advance:
                game.advance(self._buttons)
                self._buttons = 0
        if not self._parted:
            game.settle()
        if self._link.paused or self._session.status is not Status.CONNECTED:
            self._buttons = 0
        tick, digest = self._claim
        self._parted |= self._chain.get(tick, digest) != digest
        if self._parted:
            self._link.compared(game.confirmed, same=False)
        elif tick in self._chain:
            self._link.compared(tick, same=True)
        if not self._link.unsent:
            self._session.send(
                self._link, self._trail(game) if self._parted else self._inputs(game)
            )

    def _may_advance(self, game: Rollback) -> bool:
        ahead = game.ticks - game.received - self._their_lead >= 3
        yielding = ahead and self._session.age % _YIELD_EVERY == 0
        return not (self._parted or self._link.paused or yielding or game.ticks == self._limit)

    def _inputs(self, game: Rollback) -> bytes:
        """Every packet repeats all that is unacknowledged: a resend would outlast the window."""
        first = max(self._acknowledged, min(game.local))
        runs = b""
        for buttons, same in groupby(
            game.local[tick] for tick in range(first, max(game.local) + 1)
        ):
            runs += (len(list(same)) << _BUTTON_BITS | buttons).to_bytes(2)
        lead = max(game.ticks - game.received, -128)
        counters = (game.received & 0xFFFF, first & 0xFFFF, lead, game.confirmed & 0xFFFF)
        return _INPUTS.pack(INPUTS, *counters, self._chain[game.confirmed]) + runs

    def _take_inputs(self, game: Rollback, payload: bytes) -> None:
        _, received, first, self._their_lead, tick, digest = _INPUTS.unpack_from(payload)
        self._acknowledged = max(self._acknowledged, unwrapped(received, game.ticks))
        # A claim about a tick that we have not reached yet is kept until we have.
        if self._claim[0] <= game.confirmed or self._claim[0] > game.confirmed + _TRAIL_TICKS:
            self._claim = (unwrapped(tick, game.ticks), digest)
        inputs: list[int] = []
        for at in range(_INPUTS.size, len(payload) - 1, 2):
            length, buttons = divmod(int.from_bytes(payload[at : at + 2]), 1 << _BUTTON_BITS)
            inputs += [buttons] * length
        game.learn(unwrapped(first, game.ticks), inputs[:_LONGEST_RUN])

    def _trail(self, game: Rollback) -> bytes:
        """A byte of each recent hash, from which the other end finds the very tick."""
        first = max(game.confirmed - _TRAIL_TICKS, 0)
        marks = bytes(self._chain[tick] & 255 for tick in range(first, game.confirmed + 1))
        return _TRAIL.pack(TRAIL, first & 0xFFFF) + marks

    def _take_trail(self, game: Rollback, payload: bytes) -> None:
        game.settle()
        first = unwrapped(_TRAIL.unpack_from(payload)[1], game.ticks)
        marks = enumerate(payload[_TRAIL.size :], first)
        differing = (tick for tick, mark in marks if self._chain.get(tick, mark) & 255 != mark)
        self._parted = True
        self._give_up(
            f"Desync: the two games went different ways at tick {next(differing, game.confirmed)}"
        )

    def _confirm(self, world: bytes) -> None:
        tick = self._link._report.steps + 1
        self._chain[tick] = zlib.crc32(world, self._chain[tick - 1])
        self._chain.pop(tick - _HISTORY, None)
        self._link._confirm(world)

    def _give_up(self, reason: str) -> None:
        self._trouble = self._trouble or reason
        self._link.give_up(self._trouble)
