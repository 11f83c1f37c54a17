"""Runs a linked game: exchanges input, paces the two ends, and compares their worlds."""

import struct
import zlib
from collections import deque

from .inputs import PendingInput, packed, unpacked
from .port import Link
from .rollback import DELAYS, WINDOWS, Parts, Rollback
from .session import unwrapped

INPUTS, TRAIL = b"i", b"t"
_INPUTS = struct.Struct(">cHHbHI")
"""The kind, ticks received, the first tick sent, our lead, a confirmed tick, and its hash."""
_TRAIL = struct.Struct(">cH")
_TRAIL_TICKS = 128
_CLAIM_TICKS = 64
_HISTORY = 512
_YIELD_EVERY = 8
"""The end that has got ahead skips one tick in this many, until they are level."""
_GUESSED, _SPARE = 7, 4
"""Ticks of a slow line that are guessed, before the rest becomes delay; and room for jitter."""
_TRIPS = 120


class Exchange:
    def __init__(self, parts: Parts, link: Link, limit: int | None, adaptive: bool) -> None:
        self._link, self._limit, self._adaptive = link, limit, adaptive
        self.rollback = Rollback(parts, link.host, self._confirm)
        self._first = self.rollback.ticks
        self._chain = {self._first: zlib.crc32(parts.game.world())}
        self.marks: dict[int, bytes] = {}
        """For each recent tick, two bytes of the hash of each part of the world."""
        self._acknowledged, self._their_lead = self.rollback.received, 0
        self._claim = (self._first, self._chain[self._first])
        self._desynced = False
        self.parted: int | None = None
        """The first tick after which the two worlds differed."""
        self._age = 0
        self._sent_at: dict[int, int] = {}
        self._trips: deque[int] = deque(maxlen=_TRIPS)

    def tick(self, payloads: list[bytes], pending: PendingInput, age: int) -> None:
        rollback, self._age = self.rollback, self._age + 1
        for payload in payloads:
            if payload[:1] == INPUTS and len(payload) >= _INPUTS.size:
                self._take_inputs(payload)
            elif payload[:1] == TRAIL and len(payload) > _TRAIL.size:
                self._take_trail(payload)
        if not self._desynced:
            rollback.settle()
        if self._may_advance(age):
            rollback.advance(pending.take)
            self._sent_at.setdefault(max(rollback.local) + 1, self._age)
            rollback.settle()
        tick, digest = self._claim
        self._desynced |= self._chain.get(tick, digest) != digest
        if self._desynced:
            self._link.compared(rollback.confirmed, same=False)
        elif tick in self._chain:
            self._link.compared(tick, same=True)

    def payload(self) -> bytes:
        return self._trail() if self._desynced else self._inputs()

    def _may_advance(self, age: int) -> bool:
        rollback = self.rollback
        ahead = rollback.ticks - rollback.received - self._their_lead >= 3
        yielding = ahead and age % _YIELD_EVERY == 0
        ended = self._limit is not None and rollback.ticks >= self._limit
        return rollback.can_advance and not (
            self._desynced or self._link.paused or yielding or ended
        )

    def _inputs(self) -> bytes:
        """Every packet repeats all that is unacknowledged: a resend would outlast the window."""
        rollback = self.rollback
        first = max(self._acknowledged, min(rollback.local))
        runs = packed(rollback.local[tick] for tick in range(first, max(rollback.local) + 1))
        lead = max(rollback.ticks - rollback.received, -128)
        counters = (rollback.received & 0xFFFF, first & 0xFFFF, lead, rollback.confirmed & 0xFFFF)
        return _INPUTS.pack(INPUTS, *counters, self._chain[rollback.confirmed]) + runs

    def _take_inputs(self, payload: bytes) -> None:
        rollback = self.rollback
        _, received, first, self._their_lead, tick, digest = _INPUTS.unpack_from(payload)
        self._acknowledged = max(self._acknowledged, unwrapped(received, rollback.ticks))
        self._measure()
        # A claim about a tick that we have not reached yet is kept until we have.
        if not rollback.confirmed < self._claim[0] <= rollback.confirmed + _CLAIM_TICKS:
            self._claim = (unwrapped(tick, rollback.ticks), digest)
        rollback.learn(unwrapped(first, rollback.ticks), unpacked(payload[_INPUTS.size :]))

    def _measure(self) -> None:
        """Each end picks its own delay, by the best recent trip, which no loss has slowed."""
        sent = self._sent_at.get(self._acknowledged)
        self._sent_at = {
            tick: age
            for tick, age in self._sent_at.items()
            if tick > max(self._acknowledged, self.rollback.confirmed - _TRIPS)
        }
        if sent is not None and self._adaptive:
            self._trips.append(self._age - sent)
            one_way = min(self._trips) // 2
            delay = self.rollback.delay = _within(DELAYS, one_way - _GUESSED)
            self.rollback.window = _within(WINDOWS, one_way - delay + _SPARE)

    def _trail(self) -> bytes:
        """A byte of each recent hash, from which the other end finds the exact tick."""
        last = self.rollback.confirmed
        first = max(last - _TRAIL_TICKS, self._first)
        marks = bytes(self._chain[tick] & 255 for tick in range(first, last + 1))
        return _TRAIL.pack(TRAIL, first & 0xFFFF) + marks

    def _take_trail(self, payload: bytes) -> None:
        self.rollback.settle()
        first = unwrapped(_TRAIL.unpack_from(payload)[1], self.rollback.ticks)
        marks = enumerate(payload[_TRAIL.size :], first)
        differing = (tick for tick, mark in marks if self._chain.get(tick, mark) & 255 != mark)
        self._desynced, self.parted = True, next(differing, self.rollback.confirmed)

    def _confirm(self, world: bytes, parts: list[bytes]) -> None:
        tick = self.rollback.confirmed
        self._chain[tick] = zlib.crc32(world, self._chain[tick - 1])
        self.marks[tick] = b"".join((zlib.crc32(part) & 0xFFFF).to_bytes(2) for part in parts)
        self._chain.pop(tick - _HISTORY, None)
        self.marks.pop(tick - _HISTORY, None)
        self._link.__port__.confirm(world)


def _within(allowed: range, value: int) -> int:
    return min(max(value, allowed[0]), allowed[-1])
