"""The record of a run, for both replays and rewind. It is kept encoded, to stay small."""

import hashlib
import struct
from typing import NamedTuple

import msgspec

from .program import TICK_RATE
from .steps import MAX_TICKS, Expect, Run, Step

DIGEST_INTERVAL = 10 * TICK_RATE
_ARRAY_OF = struct.Struct(">BI")
_MSGPACK_ARRAY = 0xDD
_DECODER = msgspec.msgpack.Decoder(list[Step])


def digest_of(world: bytes) -> bytes:
    return hashlib.blake2b(world, digest_size=8).digest()


class Cursor(NamedTuple):
    ticks: int = 0
    steps: int = 0
    offset: int = 0


class Timeline:
    def __init__(self) -> None:
        self.ticks = 0
        self.marks = bytearray()
        """A byte of the world's digest after each tick: it finds the very tick that differs."""
        self._encoded = bytearray()
        self._count = 0
        self._ticks_encoded = 0

    def add(self, step: Step) -> None:
        self._close_run()
        self._append(step)

    def mark(self, digest: bytes) -> None:
        self.marks += digest[:1]
        if self.ticks % DIGEST_INTERVAL == 0:
            self.add(Expect(digest))

    def cursor(self) -> Cursor:
        self._close_run()
        return Cursor(self.ticks, self._count, len(self._encoded))

    def encoded(self, since: Cursor | None = None) -> bytes:
        """The steps as one MessagePack array."""
        self._close_run()
        _, steps, offset = since or Cursor()
        return _ARRAY_OF.pack(_MSGPACK_ARRAY, self._count - steps) + self._encoded[offset:]

    def cut(self, cursor: Cursor) -> list[Step]:
        """Removes and returns everything after `cursor`."""
        steps = _DECODER.decode(self.encoded(cursor))
        del self._encoded[cursor.offset :], self.marks[cursor.ticks :]
        self._count = cursor.steps
        self.ticks = self._ticks_encoded = cursor.ticks
        return steps

    def _close_run(self) -> None:
        while ticks := min(self.ticks - self._ticks_encoded, MAX_TICKS):
            self._append(Run(ticks))
            self._ticks_encoded += ticks

    def _append(self, step: Step) -> None:
        self._encoded += msgspec.msgpack.encode(step)
        self._count += 1
