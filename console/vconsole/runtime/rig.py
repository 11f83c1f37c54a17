"""The fuzzer's test rig: one console or two linked ones, each with a drive, checked as they run."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from random import Random

from ..errors import ConsoleError, FindingError
from .contract.drive import MemoryDrive
from .contract.steps import (
    Autoplay,
    Draw,
    Join,
    OnGuest,
    Restart,
    RoundTrip,
    Run,
    Serial,
    Step,
    Wire,
)
from .core import Core
from .desync import Comparison
from .link import Faults, Line, loop
from .loading.loader import Cartridge
from .stored.snapshot import SNAPSHOT, Snapshot


class DrawChangedStateError(FindingError):
    pass


class RestoreChangedWorldError(FindingError):
    pass


@dataclass(frozen=True)
class Start:
    cartridge: Cartridge
    machine: str
    seed: int
    settings: Mapping[str, str]


class Rig:
    def __init__(
        self,
        start: Start,
        files: Mapping[str, bytes] | None = None,
        starting: Callable[[Core], None] | None = None,
    ) -> None:
        self._starting = starting
        self.start, self._drives = start, [MemoryDrive(files), MemoryDrive()]
        self.cores = [self._boot(0, start.machine, start.seed, start.settings)]
        self._wire, self._comparison, self._changes = Wire(), Comparison(), 0

    @property
    def core(self) -> Core:
        return self.cores[0]

    @property
    def files(self) -> dict[str, bytes]:
        return dict(self._drives[0].files)

    def tick(self) -> None:
        for core in self.cores:
            core.run()
            core.program.check()
        if len(self.cores) > 1:
            self._comparison.check(*(core.program for core in self.cores))

    def do(self, step: Step, side: int = 0) -> None:
        """What needs a second console does nothing without one, so any step can be left out."""
        core, linked = self.cores[side], len(self.cores) > 1
        match step:
            case Run(ticks):
                for _ in range(ticks):
                    self.tick()
            case Draw():
                _check_draw(core, step)
            case RoundTrip() if not linked:
                _round_trip(core)
            case Autoplay(on):
                core.program.configure({"autoplay": "on" if on else "off"})
            case Restart():
                self._restart(side)
            case Join(machine) if not linked:
                self._join(machine)
            case OnGuest(inner) if linked:
                self.do(inner, 1)
            case Wire() if linked:
                self._rewire(step)
            case _:
                self._comparison.damaged |= isinstance(step, Serial)
                core.do(step)

    def bookmark(self) -> Callable[[], None]:
        """Returns a function that restores this moment, any number of times."""
        cores, marks = [*self.cores], [core.bookmark() for core in self.cores]
        files, wire, changes = (
            [dict(each.files) for each in self._drives],
            self._wire,
            self._changes,
        )
        link = deepcopy((self._comparison, [core.line for core in cores])) if cores[1:] else None

        def go_back() -> None:
            self.cores, self._wire, self._changes = [*cores], wire, changes
            self._comparison, lines = deepcopy(link) if link else (Comparison(), [None])
            for core, mark, line, drive, kept in zip(
                cores, marks, lines, self._drives, files, strict=False
            ):
                mark()
                core.line, drive.files = line, dict(kept)

        return go_back

    def _boot(self, side: int, machine: str, seed: int, settings: Mapping[str, str]) -> Core:
        drive = self._drives[side]
        return Core(
            self.start.cartridge, machine, seed, settings, drive, False, None, self._starting
        )

    def _restart(self, side: int) -> None:
        old = self.cores[side]
        self.cores[side] = self._boot(side, old.machine.name, old.seed, {})
        if old.line:
            self._comparison.restarted = True
            self._plug(side, old.line)

    def _join(self, machine: str) -> None:
        self.cores.append(self._boot(1, machine, self.start.seed + 1, self.start.settings))
        for side, cable in enumerate(loop()):
            self._plug(side, Line(cable, Faults()))

    def _plug(self, side: int, line: Line) -> None:
        faults = self._faults()
        self.cores[side].plug(line.cable, faults, nonce=Random(faults.seed).randbytes(16))

    def _rewire(self, wire: Wire) -> None:
        before, self._wire = self._wire, wire
        self._comparison.damaged |= bool(before != Wire() or wire.loss or wire.flip)
        self._comparison.damaged |= not wire.carrier
        cables = loop() if wire.carrier else (loop()[0], loop()[1])
        for core, cable in zip(self.cores, cables, strict=True):
            if not core.line:
                raise ConsoleError("damaged: a console of this finding has no cable")
            if before.carrier and wire.carrier:
                core.line = Line(core.line.cable, self._faults())
            else:
                core.line = Line(cable, self._faults())
                core.do(Serial(b"", 0))

    def _faults(self) -> Faults:
        wire, self._changes = self._wire, self._changes + 1
        return Faults(wire.latency, wire.latency / 4, wire.loss, wire.flip, self._changes)


def differences(before: dict[str, bytes], after: dict[str, bytes]) -> str:
    return ", ".join(name for name in before if before[name] != after[name])


def _check_draw(core: Core, step: Draw) -> None:
    before = core.program.fields()
    core.do(step)
    if changed := differences(before, core.program.fields()):
        raise DrawChangedStateError(f"draw changed {changed}; only update may change state")


def _round_trip(core: Core) -> None:
    world = core.program.world()
    core.reload(SNAPSHOT.unpack(core.snapshot(), Snapshot), announce=True)
    if core.program.world() != world:
        raise RestoreChangedWorldError(
            "restoring a snapshot changed the world: on_machine runs after every restore and "
            "switch, so it should change Local fields only"
        )
