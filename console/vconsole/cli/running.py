"""What the commands that run consoles have in common."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from click.exceptions import Exit

from ..host.writing import write_output
from .reporting import CART_FAILED

if TYPE_CHECKING:
    from ..host.seat import Seat


def start(seats: "Sequence[Seat]", headless: bool) -> None:
    try:
        if headless:
            from ..host.headless import run_headless

            run_headless(seats)
        else:
            from ..host.player import play

            play(seats)
    finally:
        for seat in seats:
            seat.close()


def finish(seats: "Sequence[Seat]", headless: bool, screenshot: Path | None) -> None:
    from ..host.capture import as_png
    from ..host.link_watch import PARTED
    from ..host.terminal import warn

    if screenshot:
        write_output(screenshot, as_png([seat.frame(captions=False) for seat in seats]))
    summaries = [seat.summary() for seat in seats if headless and not seat.crashed]
    for summary in summaries:
        print(json.dumps(summary))
    if any(seat.failed for seat in seats):
        raise Exit(CART_FAILED)
    # A cart's own protocol may be sure of a step and wrong.
    if len({summary.get("world_hash") for summary in summaries}) > 1:
        warn(PARTED)
        raise Exit(CART_FAILED)
