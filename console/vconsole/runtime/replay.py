"""The replay file, and playing one back."""

from collections.abc import Iterator
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from ..errors import ConsoleError
from ..files import read_bytes
from ..hardware.machine import find_profile
from ..hardware.storage import MemoryDrive
from .container import Container
from .core import Core
from .examiner import examine
from .slot import Cartridge, bundled_carts, load_cart
from .steps import MAX_TICKS, Expect, Run, Step, Switch

Steps = TypeVar("Steps")

REPLAY = Container(b"PLAY", 16 << 20)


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


def recording(core: Core) -> bytes:
    """The run so far, as a file."""
    timeline = core.record()
    if len(timeline.marks) == timeline.ticks:  # else it failed in its last tick
        timeline.add(Expect(core.digest()))
    steps, marks = timeline.storable()
    if not timeline.fits:
        core.notices.warn(f"The run is too long for a replay, which ends at tick {len(marks)}")
    return pack_replay(core, msgspec.Raw(steps), marks)


def pack_replay(core: Core, steps: object, marks: bytes, examined: bool = False) -> bytes:
    cartridge, (settings, saves, failed_writes) = core.cartridge, core.program.origin()
    manifest = cartridge.manifest
    identity = (manifest.name, cartridge.bundled, manifest.version, cartridge.digest)
    start = (core.first_machine, core.seed, settings, saves)
    return REPLAY.pack(Replay(*identity, *start, steps, marks, examined, failed_writes))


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


def cart_for(replay: Replay[list[Step]], given: str | None) -> Cartridge:
    """Only the user can name code to run. A replay can only choose among the bundled carts."""
    bundled = bundled_carts().get(replay.cart) if replay.bundled else None
    source = given or bundled
    if source is None:
        raise ConsoleError(
            f"this is a replay of {replay.cart[:64]!r}, which is not a bundled cart: "
            "say where it is with --cart"
        )
    return load_cart(source)


class Playback:
    """Feeds a replay to a new core, which has its own copy of the saves."""

    def __init__(self, replay: Replay[list[Step]], cartridge: Cartridge) -> None:
        self._replay, self._cartridge = replay, cartridge
        self.core = self._start()
        self.first_difference: int | None = None
        self.ticks = 0
        if replay.cart != cartridge.manifest.name:
            self.core.notices.warn(f"This replay was made with the cart {replay.cart[:64]!r}")
        elif (replay.version, replay.digest) != (cartridge.manifest.version, cartridge.digest):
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
        start = (self._cartridge, replay.machine, replay.seed, replay.settings)
        return Core(*start, MemoryDrive(replay.saves), False, replay.failed_writes)

    def _compare(self, expected: bytes) -> None:
        if self.first_difference is None and not self.core.digest().startswith(expected):
            self.first_difference = self.ticks
            self.core.notices.warn(
                f"The replay first differs from its recording at tick {self.ticks}"
            )
