"""Automatic link play: the protocol between two consoles that run one two-player cart."""

import struct
import zlib
from itertools import groupby

from vconsole.runtime.contract.program import TICK_RATE

from .port import FASTEST, Link
from .rollback import INPUT_DELAY, Parts, Rollback
from .session import Hello, Status, new_session, unwrapped

INPUTS, TRAIL = b"i", b"t"
_INPUTS = struct.Struct(">cHHbHI")
"""The kind, ticks received, the first tick sent, our lead, a confirmed tick, and its hash."""
_TRAIL = struct.Struct(">cH")
_BUTTON_BITS, _LONGEST_RUN = 10, 63
_TRAIL_TICKS = 64
_HISTORY = 512
_YIELD_EVERY = 8
"""The end that has got ahead skips one tick in this many, until they are level."""
_LINGER_TICKS = TICK_RATE


class AutomaticLink:
    def __init__(self, parts: Parts, link: Link, limit: int | None) -> None:
        """With a `limit`, the game stops after that many ticks."""
        self._parts, self._link, self._port, self._limit = parts, link, link.__port__, limit
        self._link.open(FASTEST)
        self.rollback: Rollback | None = None
        self._lingered = 0
        self._failure = ""
        self._listen()

    @property
    def finished(self) -> bool:
        return self._lingered > _LINGER_TICKS

    @property
    def status(self) -> str:
        return self._failure or self._session.message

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
        settings = self._parts.settings.texts()
        settings.pop("autoplay", None)
        self._session, self._playing = new_session(self._link, settings), False

    def _begin(self, theirs: Hello) -> None:
        ours = self._session.ours
        if theirs.digest != ours.digest:
            self._parts.notify("The other console's copy of the cart is not quite the same")
        offer = ours if ours.host else theirs
        self._parts.restart(offer.seed, offer.settings)
        self._port.report.reset()
        self.rollback = Rollback(self._parts, self._link.host, self._confirm)
        self._playing, self._failure, self._desynced = True, "", False
        self._chain = {0: zlib.crc32(self._parts.game.world())}
        self._acknowledged, self._their_lead = INPUT_DELAY, 0
        self._claim = (0, self._chain[0])
        self._buttons = 0

    def _play(self, rollback: Rollback, payloads: list[bytes], buttons: int) -> None:
        for payload in payloads:
            if payload[:1] == INPUTS and len(payload) >= _INPUTS.size:
                self._take_inputs(rollback, payload)
            elif payload[:1] == TRAIL and len(payload) > _TRAIL.size:
                self._take_trail(rollback, payload)
        self._buttons |= buttons  # a tap during a stall is kept
        if self._may_advance(rollback):
            rollback.settle()
            if rollback.can_advance:
                rollback.advance(self._buttons)
                self._buttons = 0
        if not self._desynced:
            rollback.settle()
        if self._link.paused or self._session.status is not Status.CONNECTED:
            self._buttons = 0
        tick, digest = self._claim
        self._desynced |= self._chain.get(tick, digest) != digest
        if self._desynced:
            self._link.compared(rollback.confirmed, same=False)
        elif tick in self._chain:
            self._link.compared(tick, same=True)
        if not self._link.unsent:
            self._session.send(
                self._link, self._trail(rollback) if self._desynced else self._inputs(rollback)
            )

    def _may_advance(self, rollback: Rollback) -> bool:
        ahead = rollback.ticks - rollback.received - self._their_lead >= 3
        yielding = ahead and self._session.age % _YIELD_EVERY == 0
        return not (
            self._desynced or self._link.paused or yielding or rollback.ticks == self._limit
        )

    def _inputs(self, rollback: Rollback) -> bytes:
        """Every packet repeats all that is unacknowledged: a resend would outlast the window."""
        first = max(self._acknowledged, min(rollback.local))
        runs = b""
        for buttons, same in groupby(
            rollback.local[tick] for tick in range(first, max(rollback.local) + 1)
        ):
            runs += (len(list(same)) << _BUTTON_BITS | buttons).to_bytes(2)
        lead = max(rollback.ticks - rollback.received, -128)
        counters = (rollback.received & 0xFFFF, first & 0xFFFF, lead, rollback.confirmed & 0xFFFF)
        return _INPUTS.pack(INPUTS, *counters, self._chain[rollback.confirmed]) + runs

    def _take_inputs(self, rollback: Rollback, payload: bytes) -> None:
        _, received, first, self._their_lead, tick, digest = _INPUTS.unpack_from(payload)
        self._acknowledged = max(self._acknowledged, unwrapped(received, rollback.ticks))
        # A claim about a tick that we have not reached yet is kept until we have.
        if (
            self._claim[0] <= rollback.confirmed
            or self._claim[0] > rollback.confirmed + _TRAIL_TICKS
        ):
            self._claim = (unwrapped(tick, rollback.ticks), digest)
        inputs: list[int] = []
        for at in range(_INPUTS.size, len(payload) - 1, 2):
            length, buttons = divmod(int.from_bytes(payload[at : at + 2]), 1 << _BUTTON_BITS)
            inputs += [buttons] * length
        rollback.learn(unwrapped(first, rollback.ticks), inputs[:_LONGEST_RUN])

    def _trail(self, rollback: Rollback) -> bytes:
        """A byte of each recent hash, from which the other end finds the exact tick."""
        first = max(rollback.confirmed - _TRAIL_TICKS, 0)
        marks = bytes(self._chain[tick] & 255 for tick in range(first, rollback.confirmed + 1))
        return _TRAIL.pack(TRAIL, first & 0xFFFF) + marks

    def _take_trail(self, rollback: Rollback, payload: bytes) -> None:
        rollback.settle()
        first = unwrapped(_TRAIL.unpack_from(payload)[1], rollback.ticks)
        marks = enumerate(payload[_TRAIL.size :], first)
        differing = (tick for tick, mark in marks if self._chain.get(tick, mark) & 255 != mark)
        self._desynced = True
        tick = next(differing, rollback.confirmed)
        self._give_up(f"Desync: the two games went different ways at tick {tick}")

    def _confirm(self, world: bytes) -> None:
        tick = self._port.report.steps + 1
        self._chain[tick] = zlib.crc32(world, self._chain[tick - 1])
        self._chain.pop(tick - _HISTORY, None)
        self._port.confirm(world)

    def _give_up(self, reason: str) -> None:
        self._failure = self._failure or reason
        self._link.give_up(self._failure)
