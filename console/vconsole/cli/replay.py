"""vconsole replay"""

from contextlib import nullcontext
from pathlib import Path

import click

from ..host.desktop.terminal import warn
from . import options
from .reporting import reported
from .running import finish, start


@click.command()
@click.argument("file", type=options.PATH)
@click.option(
    "--cart",
    metavar="CART",
    help="Play it on this cart, as to check a fix. Default: the one that it was made with.",
)
@options.headless
@options.screenshot
def replay(file: Path, cart: str | None, headless: bool, screenshot: Path | None) -> None:
    """Play a recorded run again, and name the first tick to differ.

    FILE is made by `run --record`, by a crash or by `fuzz`.
    """
    from ..fuzzing.watchdog import watchdog
    from ..host.desktop.host import Desktop
    from ..host.desktop.recordings import cart_for, kept_cart
    from ..runtime.playback import Playback
    from ..runtime.stored.replay import read_replay
    from ..shell.runner import ReplayRunner

    with reported():
        options.check_outputs(screenshot)
        recording = read_replay(file)
        cartridge, kept = cart_for(recording, cart), kept_cart(recording)
        if kept and not cart and not recording.bundled:
            warn("playing on the cart as it was then; to try it as it is now, give --cart")
        elif kept and not cartridge.has_digest(recording.digest):
            warn(f"playing on {cart} as it is now; to see the run as it was, leave out --cart")
        runners = [ReplayRunner(Desktop(), Playback(recording, cartridge), hold=not headless)]
        with watchdog() if recording.examined else nullcontext():
            start(runners, headless)
        finish(runners, headless, screenshot)
