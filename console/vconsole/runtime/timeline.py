"""The record of a run, for both replays and rewind. It is kept encoded, to stay small."""

import hashlib
import struct
from typing import NamedTuple

import msgspec

from .program import TICK_RATE
from .steps import MAX_TICKS, Expect, Run, Step

DIGEST_INTERVAL = 10 * TICK_RATE
MAX_BYTES = 12 << 20
"""It leaves room in a replay for the saves."""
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
        self._last_that_fitted = Cursor()

    def add(self, step: Step) -> None:
        self._close_run()
        self._append(step)

    def mark(self, digest: bytes) -> None:
        self.marks += digest[:1]
        if self.ticks % DIGEST_INTERVAL == 0:
            self.add(Expect(digest))
            if self.fits:
                self._last_that_fitted = self.cursor()

    @property
    def fits(self) -> bool:
        """Whether a replay file can hold all of it."""
        return len(self._encoded) + len(self.marks) <= MAX_BYTES and self.ticks <= MAX_TICKS

    def storable(self) -> tuple[bytes, bytes]:
        """The steps and the marks, or as long a beginning of them as a replay can hold."""
        end = self.cursor() if self.fits else self._last_that_fitted
        return self._between(Cursor(), end), bytes(self.marks[: end.ticks])

    def cursor(self) -> Cursor:
        self._close_run()
        return Cursor(self.ticks, self._count, len(self._encoded))

    def cut(self, cursor: Cursor) -> list[Step]:
        """Removes and returns everything after `cursor`."""
        steps = _DECODER.decode(self._between(cursor, self.cursor()))
        del self._encoded[cursor.offset :], self.marks[cursor.ticks :]
        self._count = cursor.steps
        self.ticks = self._ticks_encoded = cursor.ticks
        self._last_that_fitted = min(self._last_that_fitted, cursor)
        return steps

    def _between(self, start: Cursor, end: Cursor) -> bytes:
        """Steps, as one MessagePack array."""
        header = _ARRAY_OF.pack(_MSGPACK_ARRAY, end.steps - start.steps)
        return header + self._encoded[start.offset : end.offset]

    def _close_run(self) -> None:
        while ticks := min(self.ticks - self._ticks_encoded, MAX_TICKS):
            self._append(Run(ticks))
            self._ticks_encoded += ticks

    def _append(self, step: Step) -> None:
        self._encoded += msgspec.msgpack.encode(step)
        self._count += 1
