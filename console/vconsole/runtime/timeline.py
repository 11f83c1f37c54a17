"""The record of a run, for both replays and rewind. It is kept encoded, to stay small."""

import hashlib
import struct
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from .contract.program import TICK_RATE
from .contract.steps import MAX_TICKS, Expect, Pause, Plug, Run, Step, Unplug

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


class Checkpoint(NamedTuple):
    """Where a long run can be split between replays."""

    before: Cursor = Cursor()
    """Where one ends. It leaves out a restore whose outcome the snapshot holds."""
    after: Cursor = Cursor()
    """Where the next begins."""
    snapshot: bytes | None = b""
    """Empty at power-on, and None where none could be taken."""
    cable: tuple[Step, ...] = ()
    """The earlier steps that still hold, and that no snapshot has."""
    link_steps: int = 0


class Part(NamedTuple):
    """As much of a run as fits in one replay."""

    start: Checkpoint
    steps: bytes
    marks: bytes
    cut_short: bool
    """Whether the run went on in a way that no replay can hold."""


class Timeline:
    def __init__(self) -> None:
        self.ticks = 0
        self.marks = bytearray()
        """A byte of the world's digest after each tick: it finds the very tick that differs."""
        self._encoded = bytearray()
        self._count = 0
        self._ticks_encoded = 0
        self._checkpoints = [Checkpoint()]
        self._cable: dict[type, Step] = {}

    def add(self, step: Step) -> None:
        self._close_run()
        self._append(step)
        if isinstance(step, (Plug, Pause)):
            self._cable[type(step)] = step
        elif isinstance(step, Unplug):
            self._cable.clear()

    def mark(self, digest: bytes) -> None:
        self.marks += digest[:1]
        if self.ticks % DIGEST_INTERVAL == 0:
            self.add(Expect(digest))

    @property
    def wants_checkpoint(self) -> bool:
        last = self._checkpoints[-1].after
        now = Cursor(self.ticks, self._count, len(self._encoded))
        return _size(last, now) > MAX_BYTES // 4 or now.ticks - last.ticks > MAX_TICKS // 4

    def checkpoint(self, before: Cursor, snapshot: bytes | None, link_steps: int) -> None:
        self._checkpoints.append(
            Checkpoint(before, self.cursor(), snapshot, (*self._cable.values(),), link_steps)
        )

    def parts(self) -> Iterator[Part]:
        """The whole run, from power-on."""
        start, ahead, end = self._checkpoints[0], self._checkpoints[1:], self.cursor()
        while ahead and not _fits(start, end):
            count = max(sum(_fits(start, each.before) for each in ahead), 1)
            following, ahead = ahead[count - 1], ahead[count:]
            yield self._part(start, following.before, following.snapshot is None)
            if following.snapshot is None:
                return
            start = following
        yield self._part(start, end)

    def last_part(self) -> Part:
        """The end of the run, with as much as fits of what led to it."""
        end, starts = self.cursor(), [c for c in self._checkpoints if c.snapshot is not None]
        start = next((each for each in starts if _fits(each, end)), None)
        return self._part(start, end) if start else [*self.parts()][-1]

    def cursor(self) -> Cursor:
        self._close_run()
        return Cursor(self.ticks, self._count, len(self._encoded))

    def since(self, cursor: Cursor) -> list[Step]:
        return _DECODER.decode(self._between(cursor, self.cursor()))

    def cut(self, cursor: Cursor) -> list[Step]:
        """Removes and returns everything after `cursor`."""
        steps = self.since(cursor)
        del self._encoded[cursor.offset :], self.marks[cursor.ticks :]
        self._count = cursor.steps
        self.ticks = self._ticks_encoded = cursor.ticks
        self._checkpoints = [each for each in self._checkpoints if each.after <= cursor]
        return steps

    def _part(self, start: Checkpoint, end: Cursor, cut_short: bool = False) -> Part:
        steps = self._between(start.after, end, start.cable)
        marks = bytes(self.marks[start.after.ticks : end.ticks])
        return Part(start, steps, marks, cut_short)

    def _between(self, start: Cursor, end: Cursor, first: tuple[Step, ...] = ()) -> bytes:
        """Steps, as one MessagePack array."""
        header = _ARRAY_OF.pack(_MSGPACK_ARRAY, len(first) + end.steps - start.steps)
        encoded = self._encoded[start.offset : end.offset]
        return b"".join([header, *map(msgspec.msgpack.encode, first), encoded])

    def _close_run(self) -> None:
        while ticks := min(self.ticks - self._ticks_encoded, MAX_TICKS):
            self._append(Run(ticks))
            self._ticks_encoded += ticks

    def _append(self, step: Step) -> None:
        self._encoded += msgspec.msgpack.encode(step)
        self._count += 1


def _size(start: Cursor, end: Cursor) -> int:
    return end.offset - start.offset + end.ticks - start.ticks


def _fits(start: Checkpoint, end: Cursor) -> bool:
    size = len(start.snapshot or b"") + _size(start.after, end)
    return size <= MAX_BYTES and end.ticks - start.after.ticks <= MAX_TICKS
