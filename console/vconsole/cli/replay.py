"""vconsole replay"""

from pathlib import Path
from typing import Annotated

import typer

from . import options
from .reporting import reported
from .running import finish, start


def replay(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="Made by run --record, a crash or fuzz.")
    ],
    cart: Annotated[
        str | None, typer.Option(metavar="CART", help="The cart, unless it is a bundled one.")
    ] = None,
    headless: options.Headless = False,
    screenshot: options.Screenshot = None,
) -> None:
    """Play a recorded run again, and name the first tick that differs."""
    from ..host.replay_seat import ReplaySeat
    from ..runtime.replay import Playback, cart_for, read_replay

    with reported():
        options.check_output(screenshot)
        recording = read_replay(file)
        seats = [ReplaySeat(Playback(recording, cart_for(recording, cart)), hold=not headless)]
        start(seats, headless)
        finish(seats, headless, screenshot)
