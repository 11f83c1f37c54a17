"""vconsole replay"""

from pathlib import Path

import click

from . import options
from .reporting import reported
from .running import finish, start


@click.command()
@click.argument("file", type=options.PATH)
@click.option("--cart", metavar="CART", help="The cart, unless it is a bundled one.")
@options.headless
@options.screenshot
def replay(file: Path, cart: str | None, headless: bool, screenshot: Path | None) -> None:
    """Play a recorded run again, and name the first tick to differ.

    FILE is made by `run --record`, by a crash or by `fuzz`.
    """
    from ..host.replay_seat import ReplaySeat
    from ..runtime.replay import Playback, cart_for, read_replay

    with reported():
        options.check_outputs(screenshot)
        recording = read_replay(file)
        seats = [ReplaySeat(Playback(recording, cart_for(recording, cart)), hold=not headless)]
        start(seats, headless)
        finish(seats, headless, screenshot)
