"""What the commands that run consoles have in common."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from click.exceptions import Exit

from ..host.desktop.writing import write_output
from .reporting import CART_FAILED

if TYPE_CHECKING:
    from ..shell.runner import Runner


def start(runners: "Sequence[Runner]", headless: bool) -> None:
    try:
        if headless:
            from ..host.desktop.host import run_headless

            run_headless(runners)
        else:
            from ..host.desktop.windowed import play

            play(runners)
    finally:
        for runner in runners:
            runner.close()


def finish(runners: "Sequence[Runner]", headless: bool, screenshot: Path | None) -> None:
    from ..host.desktop.captures import as_png
    from ..host.desktop.terminal import warn
    from ..shell.link_monitor import PARTED

    if screenshot:
        write_output(screenshot, as_png([runner.frame(captions=False) for runner in runners]))
    summaries = [runner.summary() for runner in runners if headless and not runner.crashed]
    for summary in summaries:
        print(json.dumps(summary))
    if any(runner.failed for runner in runners):
        raise Exit(CART_FAILED)
    # A cart's own protocol may be sure of a step and wrong.
    if len({summary.get("world_hash") for summary in summaries}) > 1:
        warn(PARTED)
        raise Exit(CART_FAILED)
