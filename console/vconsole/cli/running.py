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

    if screenshot:
        write_output(screenshot, as_png([seat.frame(captions=False) for seat in seats]))
    for seat in seats:
        if headless and not seat.crashed:
            print(json.dumps(seat.summary()))
    if any(seat.failed for seat in seats):
        raise Exit(CART_FAILED)
