"""Runs a console with no window, as fast as it goes."""

import json
from collections.abc import Callable

from ..runtime.console import Console
from ..runtime.program import TICK_RATE


def run_headless(console: Console, warn: Callable[[str], None], ticks: int) -> None:
    """Draws once a simulated second and at the end, so that a broken `draw` does not pass."""
    while True:
        console.run(min(TICK_RATE, ticks - console.ticks))
        console._program.paint(0.0)
        console._notices.report(warn)
        if console.finished or console.ticks >= ticks:
            return


def summary(console: Console) -> str:
    return json.dumps(
        {
            "cart": console._cartridge.manifest.name,
            "machine": console.machine.name,
            "seed": console._seed,
            "ticks": console.ticks,
            "state_hash": console.state_hash(),
        }
    )
