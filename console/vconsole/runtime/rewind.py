"""Rewind: a snapshot every half second, and the timeline to reach any tick between them."""

import zlib
from typing import NamedTuple

import msgspec

from ..errors import StateError
from .contract.program import TICK_RATE
from .contract.steps import Draw, Expect, Practice, Run, Step
from .core import Core
from .playback import replay_of
from .stored.replay import Replay
from .stored.snapshot import SNAPSHOT, Snapshot
from .timeline import Cursor

SPAN = 120 * TICK_RATE
MAX_BYTES = 60 << 20
_INTERVAL = TICK_RATE // 2
_BYTES_A_TICK = 2000
"""A large state is saved less often, so that the cost a tick stays about the same."""
_LONGEST_INTERVAL = 5 * TICK_RATE


class _Keyframe(NamedTuple):
    cursor: Cursor
    packed: bytes


class Rewinder:
    """Call `note` after running ticks."""

    def __init__(self, core: Core) -> None:
        self._core, self._timeline = core, core.record()
        self._keyframes: list[_Keyframe] = []
        self._interval = _INTERVAL
        self._broken = False
        self.note()

    @property
    def size(self) -> int:
        return sum(len(keyframe.packed) for keyframe in self._keyframes)

    @property
    def first(self) -> int:
        """The earliest of the timeline's ticks that can be gone back to."""
        return self._keyframes[0].cursor.ticks if self._keyframes else self._timeline.ticks

    def excerpt(self, tick: int) -> tuple[Replay[list[Step]], int] | None:
        """A replay of the rest of the run, and where it starts: at `tick` or a little before."""
        for cursor, packed in reversed(self._keyframes):
            if cursor.ticks <= tick:
                start = SNAPSHOT.pack(msgspec.Raw(zlib.decompress(packed)))
                return replay_of(
                    self._core, self._timeline.since(cursor), start=start
                ), cursor.ticks
        return None

    def note(self) -> None:
        keyframes, now = self._keyframes, self._timeline.ticks
        if self._broken and keyframes and now > keyframes[-1].cursor.ticks + 2 * _LONGEST_INTERVAL:
            keyframes.clear()  # until now the debugger could go back to where it broke
        if self._broken or (keyframes and now < keyframes[-1].cursor.ticks + self._interval):
            return
        try:
            state = msgspec.msgpack.encode(self._core.capture())
        except StateError as error:
            self._broken = True
            self._core.notices.warn(f"Rewind is off: {error}")
            return
        keyframes.append(_Keyframe(self._timeline.cursor(), zlib.compress(state, 1)))
        self._interval = min(max(len(state) // _BYTES_A_TICK, _INTERVAL), _LONGEST_INTERVAL)
        while len(keyframes) > 1 and keyframes[1].cursor.ticks <= now - SPAN:
            del keyframes[0]
        # Thinning them makes rewinding slower, but no shorter.
        while self.size > MAX_BYTES and len(keyframes) > 1:
            del keyframes[1::2]

    def back(self, ticks: int) -> bool:
        """Undoes up to `ticks` ticks. Returns False if there is nothing left to undo."""
        if self._broken or self._timeline.ticks == self.first:
            return False
        self.go_to(max(self._timeline.ticks - ticks, self.first))
        return True

    def go_to(self, target: int) -> None:
        core, timeline, keyframes = self._core, self._timeline, self._keyframes
        self._broken = False
        while keyframes[-1].cursor.ticks > target:
            keyframes.pop()
        cursor, packed = keyframes[-1]
        core.reload(msgspec.msgpack.decode(zlib.decompress(packed), type=Snapshot))
        with core.program.repeating():
            for step in timeline.cut(cursor):
                if timeline.ticks == target:
                    break
                if isinstance(step, Run):
                    core.run(min(step.ticks, target - timeline.ticks))
                elif not isinstance(step, (Expect, Draw)):
                    core.do(step)
        core.do(Practice())
