"""Turns a run into a replay, and plays one back."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import msgspec

from .checks import run_checked
from .contract.drive import MemoryDrive
from .contract.steps import Expect, Run, Step
from .core import Core
from .loading.loader import Cartridge
from .rig import Rig, Start
from .stored.replay import REPLAY, Replay
from .stored.snapshot import SNAPSHOT, Snapshot
from .timeline import Part, Timeline


def recording(core: Core) -> bytes:
    """The run so far as one file, which for a long run is its end."""
    return _pack_part(core, _ended(core).last_part())


def recordings(core: Core) -> Iterator[bytes]:
    """All of the run so far, in as many files as it takes."""
    return (_pack_part(core, part) for part in _ended(core).parts())


def _ended(core: Core) -> Timeline:
    timeline = core.record()
    if len(timeline.marks) == timeline.ticks:  # else it failed in its last tick
        timeline.add(Expect(core.digest()))
    return timeline


def _pack_part(core: Core, part: Part) -> bytes:
    if part.cut_short:
        core.notices.warn("The run is too long for a replay, which lacks its end")
    start = {"start": part.start.snapshot, "link_steps": part.start.link_steps}
    return pack_replay(core, msgspec.Raw(part.steps), part.marks, cut_short=part.cut_short, **start)


def pack_replay(core: Core, steps: object, marks: bytes, **more: Any) -> bytes:
    files = core.cartridge.files
    return REPLAY.pack(replay_of(core, steps, marks, copy=files.digest() if files else "", **more))


def replay_of(core: Core, steps: Any, marks: bytes = b"", **more: Any) -> Replay[Any]:
    cartridge, (settings, saves, failed_writes) = core.cartridge, core.program.origin()
    manifest = cartridge.manifest
    identity = (manifest.name, cartridge.bundled, manifest.version, cartridge.digest)
    start = (core.first_machine, core.seed, settings, saves)
    return Replay(*identity, *start, steps, marks, failed_writes=failed_writes, **more)


class Playback:
    """Feeds a replay to a new core, which has its own copy of the saves."""

    def __init__(
        self,
        replay: Replay[list[Step]],
        cartridge: Cartridge,
        starting: Callable[[Core], None] | None = None,
    ) -> None:
        # The snapshots and the other console in the replay know the cart by the digest that it had.
        self.replay, self._cartridge = replay, replace(cartridge, digest=replay.digest)
        start = Start(self._cartridge, replay.machine, replay.seed, replay.settings)
        self._rig = Rig(start, None, starting) if replay.examined else None
        self.core = self._rig.core if self._rig else self._start(starting)
        self._first_tick, self.cut_short = self.core.ticks, replay.cut_short
        self.first_difference: int | None = None
        self.ticks = 0
        """Those begun, so that one which fails is counted."""
        if replay.cart != cartridge.manifest.name:
            self.core.notices.warn(f"This replay was made with the cart {replay.cart[:64]!r}")
        elif replay.version != cartridge.manifest.version or not cartridge.has_digest(
            replay.digest
        ):
            self.core.notices.warn("This replay is from another version of the cart")

    def play(self) -> Iterator[None]:
        """Yields after each tick."""
        if self._rig:
            self.ticks += 1
            for _ in run_checked(self._rig, self.replay.steps):
                self.core = self._rig.core  # a restart replaces it
                yield
                self.ticks += 1
            self.ticks -= 1
            return
        core, marks = self.core, self.replay.marks
        for step in self.replay.steps:
            if isinstance(step, Expect):
                self._compare(step.digest)
            elif isinstance(step, Run):
                for _ in range(step.ticks):
                    self.ticks += 1
                    core.run(1)
                    self._compare(marks[self.ticks - 1 : self.ticks])
                    yield
            else:
                core.do(step)

    def _start(self, starting: Callable[[Core], None] | None) -> Core:
        replay = self.replay
        snapshot = SNAPSHOT.unpack(replay.start, Snapshot) if replay.start else None
        machine = snapshot.machine.name if snapshot else replay.machine
        start = (self._cartridge, machine, replay.seed, replay.settings)
        core = Core(*start, MemoryDrive(replay.saves), False, replay.failed_writes, starting)
        if snapshot:
            core.reload(snapshot)
            core.program.link_report.steps = replay.link_steps
        return core

    def _compare(self, expected: bytes) -> None:
        if (
            expected
            and self.first_difference is None
            and not self.core.digest().startswith(expected)
        ):
            self.first_difference = self._first_tick + self.ticks
            self.core.notices.warn(
                f"The replay first differs from its recording at tick {self.first_difference}"
            )
