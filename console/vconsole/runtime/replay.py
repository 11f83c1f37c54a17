"""The replay file, and playing one back."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from ..errors import ConsoleError
from ..files import read_bytes
from ..hardware.machine import find_profile
from ..hardware.storage import MemoryDrive
from .container import Container
from .core import Core
from .examiner import examine
from .program import ONE_REPEAT
from .slot import Cartridge
from .snapshot import SNAPSHOT, Snapshot
from .steps import MAX_TICKS, Expect, Run, Step, Switch
from .timeline import Part, Timeline

Steps = TypeVar("Steps")

REPLAY = Container(
    b"PLAY", 16 << 20, (lambda old: old | {"settings": old["settings"] | {ONE_REPEAT: ""}},)
)


class Replay(msgspec.Struct, Generic[Steps]):
    cart: str
    """A name, never a path."""
    bundled: bool
    version: str
    digest: str
    machine: str
    seed: int
    settings: dict[str, str]
    saves: dict[str, bytes]
    steps: Steps
    marks: bytes
    examined: bool = False
    """Whether it is a finding, to be played with the fuzzer's checks on."""
    failed_writes: dict[int, int] = {}
    start: bytes = b""
    """A snapshot, if it is a later part of a long run."""
    link_steps: Annotated[int, msgspec.Meta(ge=0, le=1 << 48)] = 0
    """Those confirmed before `start`."""
    cut_short: bool = False
    """Whether the run went on beyond what could be stored."""
    copy: str = ""
    """The digest of the kept cart, which also has the files that it opened after loading."""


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
    cartridge, (settings, saves, failed_writes) = core.cartridge, core.program.origin()
    manifest = cartridge.manifest
    identity = (manifest.name, cartridge.bundled, manifest.version, cartridge.digest)
    start = (core.first_machine, core.seed, settings, saves)
    more["copy"] = cartridge.files.digest() if cartridge.files else ""
    return REPLAY.pack(Replay(*identity, *start, steps, marks, failed_writes=failed_writes, **more))


def read_replay(path: Path) -> Replay[list[Step]]:
    data = read_bytes(path, REPLAY.limit)
    try:
        return parse_replay(data)
    except ConsoleError as error:
        raise ConsoleError(f"{path}: {error}") from None


def parse_replay(data: bytes) -> Replay[list[Step]]:
    replay = REPLAY.unpack(data, Replay[list[Step]])
    for machine in {replay.machine, *(s.machine for s in replay.steps if isinstance(s, Switch))}:
        find_profile(machine)
    if sum(step.ticks for step in replay.steps if isinstance(step, Run)) > MAX_TICKS:
        raise ConsoleError("longer than the limit of 24 hours")
    return replay


class Playback:
    """Feeds a replay to a new core, which has its own copy of the saves."""

    def __init__(self, replay: Replay[list[Step]], cartridge: Cartridge) -> None:
        # The snapshots and the other console in the replay know the cart by the digest that it had.
        self._replay, self._cartridge = replay, replace(cartridge, digest=replay.digest)
        self.core = self._start()
        self._first_tick, self.cut_short = self.core.ticks, replay.cut_short
        self.first_difference: int | None = None
        self.ticks = 0
        if replay.cart != cartridge.manifest.name:
            self.core.notices.warn(f"This replay was made with the cart {replay.cart[:64]!r}")
        elif replay.version != cartridge.manifest.version or not cartridge.has_digest(
            replay.digest
        ):
            self.core.notices.warn("This replay is from another version of the cart")

    def play(self) -> Iterator[None]:
        """Yields after each tick."""
        if self._replay.examined:
            yield from examine(self.core, self._replay.steps, self._start)
            return
        core, marks = self.core, self._replay.marks
        for step in self._replay.steps:
            if isinstance(step, Expect):
                self._compare(step.digest)
            elif isinstance(step, Run):
                for _ in range(step.ticks):
                    core.run(1)
                    self.ticks += 1
                    self._compare(marks[self.ticks - 1 : self.ticks])
                    yield
            else:
                core.do(step)

    def _start(self) -> Core:
        replay = self._replay
        snapshot = SNAPSHOT.unpack(replay.start, Snapshot) if replay.start else None
        machine = snapshot.machine.name if snapshot else replay.machine
        start = (self._cartridge, machine, replay.seed, replay.settings)
        core = Core(*start, MemoryDrive(replay.saves), False, replay.failed_writes)
        if snapshot:
            core.reload(snapshot)
            core.program.link_report.steps = replay.link_steps
        return core

    def _compare(self, expected: bytes) -> None:
        if self.first_difference is None and not self.core.digest().startswith(expected):
            self.first_difference = self._first_tick + self.ticks
            self.core.notices.warn(
                f"The replay first differs from its recording at tick {self.first_difference}"
            )
