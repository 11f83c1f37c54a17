"""The first layer: plays any cart with generated input."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..errors import CART_FAULTS
from ..hardware.profiles import PROFILES
from ..runtime.checks import run_checked
from ..runtime.contract.steps import Run, Step
from ..runtime.core import Core
from ..runtime.diagnostics.failure import Failure, describe
from ..runtime.loading.loader import Cartridge, reloaded
from ..runtime.playback import pack_replay
from .finding import Finding, describe_steps
from .shrinking import shrink
from .trials import trials
from .vocabulary import vocabulary_of

_SHRINKING_TICKS = 150_000
_TICKS_TO_START = 30
"""About what starting a console costs, counted against the ticks allowed for shrinking."""
_AUTOPLAY_EVERY = 7
_AUTOPLAY_TICKS = 600


@dataclass(frozen=True)
class _Start:
    cartridge: Cartridge
    machine: str
    seed: int
    settings: dict[str, str]

    def __call__(self) -> Core:
        return Core(self.cartridge, self.machine, self.seed, self.settings, settings_files=False)


def play_trials(cartridge: Cartridge, seed: int) -> Iterator[Finding | None]:
    """One result a trial, without end."""
    probe = _Start(cartridge, "vga", seed, {})()
    can_autoplay = "autoplay" in probe.program.origin()[0]
    size, machines = probe.inputs.state.mouse.size, [*PROFILES]
    for number, steps in enumerate(trials(vocabulary_of(cartridge), size, seed)):
        machine = "vga" if number % 2 == 0 else machines[number // 2 % len(machines)]
        start = _Start(cartridge, machine, seed + number, {})
        if can_autoplay and number % _AUTOPLAY_EVERY == _AUTOPLAY_EVERY - 1:
            start = replace(start, settings={"autoplay": "on"})
            steps = [Run(_AUTOPLAY_TICKS), *steps]
        failure, _ = _attempt(start, steps)
        yield _finding(start, steps, failure) if failure else None


def _attempt(start: _Start, steps: list[Step]) -> tuple[Failure | None, int]:
    ticks = _TICKS_TO_START
    try:
        for _ in run_checked(start(), steps, start):
            ticks += 1
    except CART_FAULTS as error:
        return describe(error), ticks
    return None, ticks


def _finding(start: _Start, steps: list[Step], failure: Failure) -> Finding:
    budget, reproduced = _SHRINKING_TICKS, False

    def fails(candidate: list[Step]) -> bool:
        nonlocal budget, failure, reproduced
        if budget <= 0:
            return False
        # A fault may depend on what earlier trials left in the cart's module.
        found, ticks = _attempt(replace(start, cartridge=reloaded(start.cartridge)), candidate)
        budget -= ticks
        if found is None or (found.kind, found.place) != (failure.kind, failure.place):
            return False
        failure, reproduced = found, True
        return True

    if fails(steps):
        steps = shrink(steps, fails)
    options = "".join(f" --set {name}={value}" for name, value in start.settings.items())
    lines = [
        f"Starting with --machine={start.machine} --seed {start.seed}{options}",
        *(f"  {line}" for line in describe_steps(steps)),
        *([] if reproduced else ["It did not happen again when these steps were repeated."]),
        "",
        failure.report,
    ]
    try:
        replay = pack_replay(start(), steps, b"", examined=True)
    except CART_FAULTS:  # it fails before there is anything to replay
        replay = None
    return Finding("\n".join(lines), replay)
