"""vconsole run"""

from contextlib import suppress
from pathlib import Path

import click

from ..errors import ConsoleError
from ..host.desktop.terminal import warn
from . import options
from .reporting import reported
from .running import finish, game_to_continue, start


@click.command(epilog=options.CART_HELP)
@click.argument("cart")
@click.option(
    "--machine",
    metavar="NAME",
    help="See `vconsole machines`. Default: the cart's, the last picked in a menu, or vga.",
)
@options.seed
@options.sets
@click.option("--record", type=options.PATH, metavar="FILE", help="Save a replay of the run.")
@click.option(
    "--link",
    metavar="URL",
    help="listen://[HOST:]PORT, tcp://HOST:PORT, ws[s]://RELAY/link/ROOM or serial://DEVICE.",
)
@options.go_on
@options.headless
@options.ticks
@options.screenshot
@click.option("--watch", is_flag=True, help="Reload at each save, and keep the state.")
@options.pdb
def run(
    cart: str,
    machine: str | None,
    seed: int | None,
    sets: tuple[str, ...],
    record: Path | None,
    link: str | None,
    go_on: bool,
    headless: bool,
    ticks: int | None,
    screenshot: Path | None,
    watch: bool,
    pdb: bool,
) -> None:
    """Play a cart, which is unsandboxed Python.

    In the window, F1 opens the menu, which lists the other hot keys.
    """
    from ..host.desktop.cables import open_cable
    from ..host.desktop.host import Desktop
    from ..host.desktop.recordings import RecordingFile
    from ..runtime.link import parse_link
    from ..runtime.loading.loader import load_cart, preview_cart
    from ..shell.autosave import to_continue
    from ..shell.live_runner import Launch, LiveRunner, parse_settings
    from ..shell.preferences import PreferenceStore

    with reported(pdb):
        options.check_outputs(screenshot, record)
        host, seed = Desktop(), 0 if headless and seed is None else seed
        usual = "vga" if headless else PreferenceStore(host, warn).values.machine
        settings = parse_settings(sets)
        if watch:
            from ..devtools.watch import WatchRunner, placeholder

            given = {"link": link is not None, "record": bool(record), "continue": go_on}
            path = _watched(cart, headless=headless, **given)
            with suppress(ConsoleError):  # the window will say what is wrong with it
                usual = preview_cart(str(path)).manifest.machine or usual
            watching = [
                WatchRunner(
                    host,
                    Launch(
                        placeholder(path),
                        usual if machine is None else machine,
                        seed,
                        settings,
                        ticks,
                    ),
                )
            ]
            start(watching, headless, pdb)
            finish(watching, headless, screenshot)
            return
        cartridge, recorder = load_cart(cart), RecordingFile(record) if record else None
        url = parse_link(link) if link is not None else None
        if url and go_on:
            url = to_continue(host.open_store(cartridge).autosaves, url)
        cable = open_cable(url) if url else None
        if cable and cable.unusable and headless:
            raise ConsoleError(cable.status)
        game = game_to_continue(cartridge, cable) if go_on else None
        if machine is None:
            machine = game.snapshot.machine.name if game else cartridge.manifest.machine or usual
        launch = Launch(cartridge, machine, seed, settings, ticks, recorder, headless, game)
        runners = [LiveRunner(host, launch, cable, url.faults if url else None)]
        options.check_ticks(headless, ticks)
        start(runners, headless, pdb)
        finish(runners, headless, screenshot)


def _watched(cart: str, **given: bool) -> Path:
    from ..runtime.loading.loader import is_packed, locate

    causes = {
        "link": "the other console would go on with the old code",
        "record": "a replay is of one version of a cart",
        "continue": "it keeps no game",
        "headless": "it shows the cart and its errors in the window",
    }
    for option in filter(given.get, given):
        raise ConsoleError(f"--watch cannot go with --{option}: {causes[option]}")
    path = locate(Path(cart))
    if is_packed(path):
        raise ConsoleError(f"--watch needs a cart's source, and {cart} is packed: unzip it first")
    return path
