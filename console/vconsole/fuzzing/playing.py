"""Plays steps from power-on, and turns those that fail into a finding."""

from dataclasses import replace

from ..errors import CART_FAULTS, HangError, StateError
from ..runtime.checks import HiddenStateError, run_checked
from ..runtime.contract.steps import Run, Step
from ..runtime.debugging.blame import assigning_line, blamed, field_in
from ..runtime.diagnostics.failure import Failure, describe
from ..runtime.loading.loader import Cartridge, reloaded
from ..runtime.playback import pack_replay, replay_of
from ..runtime.rig import Rig, Start
from .finding import Finding, describe_steps
from .shrinking import merged, shrink
from .watchdog import HANG_SECONDS, watchdog

_SHRINKING_SECONDS = 8
_TICKS_TO_START = 30
"""About what starting a console costs."""
_QUICK_HANG_SECONDS = 0.2
"""Seconds, once it is known that the cart can hang there."""


def _with_blame(start: Start, steps: list[Step], failure: Failure) -> Failure:
    if failure.kind is not StateError or not (field := field_in(failure.summary)):
        return failure
    line = assigning_line(field, replay_of(Rig(start).core, steps, examined=True), start.cartridge)
    return replace(failure, report=blamed(failure.report, line))


class Checker:
    def __init__(self, cartridge: Cartridge, ticks_a_second: float) -> None:
        self._module, self._speed = cartridge.program.__module__, ticks_a_second

    def check(self, start: Start, steps: list[Step]) -> Finding | None:
        try:
            for _ in run_checked(Rig(start), steps):
                pass
        except CART_FAULTS as error:
            return self.confirm(start, steps, describe(error))
        return None

    def confirm(self, start: Start, steps: list[Step], suspected: Failure) -> Finding | None:
        """None only for a tick that was slow because it was traced."""
        steps = merged(steps)
        failure, _ = self._attempt(start, steps, twice=True, seconds=HANG_SECONDS)
        if failure:
            start, steps, failure = self._shrunk(start, steps, failure)
            failure = _with_blame(start, steps, failure)
        elif suspected.kind is HangError:
            return None
        options = "".join(f" --set {name}={value}" for name, value in start.settings.items())
        lines = [
            f"Starting with --machine={start.machine} --seed {start.seed}{options}",
            *(f"  {line}" for line in describe_steps(steps)),
            *([] if failure else ["It did not happen again when these steps were repeated."]),
            "",
            (failure or suspected).report,
        ]
        try:
            replay = pack_replay(Rig(start).core, steps, b"", examined=True)
        except CART_FAULTS:  # it fails before there is anything to replay
            replay = None
        return Finding("\n".join(lines), replay)

    def _shrunk(
        self, start: Start, steps: list[Step], failure: Failure
    ) -> tuple[Start, list[Step], Failure]:
        budget, hung = _SHRINKING_SECONDS * self._speed, failure.kind is HangError

        def fails(candidate: list[Step], start: Start) -> bool:
            nonlocal budget, failure
            if budget <= 0:
                return False
            twice = failure.kind is HiddenStateError or not failure.place
            found, ticks = self._attempt(
                start, candidate, twice, _QUICK_HANG_SECONDS if hung else HANG_SECONDS
            )
            budget -= ticks + (_QUICK_HANG_SECONDS * self._speed if hung and found else 0)
            # A loop is stopped on any of its lines.
            if (
                not found
                or found.kind is not failure.kind
                or not (hung or found.place == failure.place)
            ):
                return False
            failure = found
            return True

        for name in start.settings:
            plainer = replace(
                start, settings={n: v for n, v in start.settings.items() if n != name}
            )
            start = plainer if fails(steps, plainer) else start
        steps = shrink(steps, lambda candidate: fails(candidate, start))
        return start, steps, failure

    def _attempt(
        self, start: Start, steps: list[Step], twice: bool, seconds: float
    ) -> tuple[Failure | None, int]:
        ticks = _TICKS_TO_START
        try:
            # A fault may depend on what earlier runs left in the cart's module.
            start = replace(start, cartridge=reloaded(start.cartridge))
            with watchdog(self._module, seconds):
                rig = Rig(start)
                if twice:
                    for _ in run_checked(rig, steps):
                        ticks += 2 * len(rig.cores) ** 2
                    return None, ticks
                rig.core.program.check()
                for step in steps:
                    ticks += step.ticks * len(rig.cores) ** 2 if isinstance(step, Run) else 0
                    rig.do(step)
        except CART_FAULTS as error:
            return describe(error), ticks
        return None, ticks
