"""vconsole duo"""

from pathlib import Path

import click

from ..errors import ConsoleError
from . import options
from .reporting import reported
from .running import finish, game_to_continue, start


@click.command(epilog=options.CART_HELP)
@click.argument("cart")
@click.option(
    "--machine", metavar="LEFT,RIGHT", help="One name or two. Default: the cart's, or vga,st."
)
@options.seed
@options.sets
@click.option(
    "--record", type=options.PATH, metavar="FILE", help="Save two replays, the second as FILE-2."
)
@click.option(
    "--link", default="loop://", metavar="URL", help="Faults, as in loop://?latency=100&loss=0.01."
)
@options.go_on
@options.headless
@options.ticks
@options.screenshot
def duo(
    cart: str,
    machine: str | None,
    seed: int | None,
    sets: tuple[str, ...],
    record: Path | None,
    link: str,
    go_on: bool,
    headless: bool,
    ticks: int | None,
    screenshot: Path | None,
) -> None:
    """Two consoles side by side, joined by a null-modem cable.

    The left one is the host. The keys of each are shown below it.
    """
    from ..host.desktop.host import Desktop
    from ..host.desktop.recordings import RecordingFile
    from ..runtime.link import loop, parse_link
    from ..runtime.loading.loader import load_cart
    from ..shell.live_runner import Launch, LiveRunner, parse_settings

    with reported():
        options.check_outputs(screenshot, record)
        records = [record, record and record.with_stem(f"{record.stem}-2")]
        options.check_outputs(screenshot, records[1])
        url, cartridge, settings = parse_link(link), load_cart(cart), parse_settings(sets)
        machines = (cartridge.manifest.machine or "vga,st" if machine is None else machine).split(
            ","
        )
        if len(machines) > 2:
            raise ConsoleError(f"--machine takes one name or two, not {machine!r}")
        if url.scheme != "loop":
            raise ConsoleError("a duo has its own cable: --link takes loop://?OPTIONS here")
        seed, runners = 0 if headless and seed is None else seed, []
        for side, cable in enumerate(loop()):
            own_seed = None if seed is None else seed + side
            replay = RecordingFile(path) if (path := records[side]) else None
            game = game_to_continue(cartridge, cable) if go_on else None
            start_with = machines[-side], own_seed, settings, ticks, replay, headless, game
            launch = Launch(cartridge, *start_with)
            runners.append(LiveRunner(Desktop(), launch, cable, url.faults))
        options.check_ticks(headless, ticks)
        start(runners, headless)
        finish(runners, headless, screenshot)
