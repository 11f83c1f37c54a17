"""Runs consoles with no window: as fast as they go, unless a cable leads outside."""

from collections.abc import Sequence
from itertools import count

from ...runtime.contract.program import TICK_RATE
from ...shell.pacing import Pacer
from ...shell.runner import Runner


def run_headless(runners: Sequence[Runner]) -> None:
    """Draws once a simulated second and at the end, so that a broken `draw` does not pass."""
    outside = any(runner.core.line and runner.core.line.cable.outside for runner in runners)
    pacer, due = Pacer(), 0
    for tick in count():
        last = all(runner.over for runner in runners)
        while outside and not due:
            due = pacer.next_frame(TICK_RATE)
        due -= 1
        for runner in runners:
            if last or tick % TICK_RATE == 0:
                runner.paint()
            runner.tick()
        if last or any(runner.crashed for runner in runners):
            return
