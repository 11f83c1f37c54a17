"""vconsole replay"""

from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..host.desktop.terminal import warn
from . import options
from .reporting import reported
from .running import finish, start

if TYPE_CHECKING:
    from ..runtime.contract.steps import Step
    from ..runtime.loading.loader import Cartridge
    from ..runtime.stored.replay import Replay


@click.command()
@click.argument("file", type=options.PATH)
@options.replay_cart
@options.headless
@options.screenshot
@options.pdb
def replay(
    file: Path, cart: str | None, headless: bool, screenshot: Path | None, pdb: bool
) -> None:
    """Play a recorded run again, and name the first tick to differ.

    FILE is made by `run --record`, by a crash or by `fuzz`.
    """
    from ..fuzzing.watchdog import watchdog
    from ..host.desktop.host import Desktop
    from ..runtime.playback import Playback
    from ..runtime.stored.replay import read_replay
    from ..shell.runner import ReplayRunner

    with reported(pdb):
        options.check_outputs(screenshot)
        recording = read_replay(file)
        cartridge = cart_to_replay(recording, cart)
        runners = [ReplayRunner(Desktop(), Playback(recording, cartridge), hold=not headless)]
        with watchdog() if recording.examined else nullcontext():
            start(runners, headless, pdb)
        finish(runners, headless, screenshot)


def cart_to_replay(recording: "Replay[list[Step]]", cart: str | None) -> "Cartridge":
    from ..host.desktop.recordings import cart_for, kept_cart

    cartridge, kept = cart_for(recording, cart), kept_cart(recording)
    if kept and not cart and not recording.bundled:
        warn("playing on the cart as it was then; to try it as it is now, give --cart")
    elif kept and not cartridge.has_digest(recording.digest):
        warn(f"playing on {cart} as it is now; to see the run as it was, leave out --cart")
    return cartridge
