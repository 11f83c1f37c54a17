"""vconsole run"""

from typing import Annotated

import typer

from ..errors import ConsoleError
from ..host.terminal import warn
from . import options
from .reporting import reported
from .running import finish, start


def run(
    cart: options.Cart,
    machine: Annotated[
        str | None,
        typer.Option(
            help="See `vconsole machines`. Default: vga, or the one last picked in a menu."
        ),
    ] = None,
    seed: options.Seed = None,
    sets: options.Sets = None,
    record: options.Record = None,
    link: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="listen://[HOST:]PORT, tcp://HOST:PORT or serial://DEVICE."
        ),
    ] = None,
    headless: options.Headless = False,
    ticks: options.Ticks = None,
    screenshot: options.Screenshot = None,
) -> None:
    """Play a cart, which is unsandboxed Python.

    F1 opens the menu, which lists the other hot keys.
    """
    from ..host.cables import open_cable, parse_link
    from ..host.live_seat import Launch, LiveSeat
    from ..host.preferences import PreferenceStore
    from ..runtime.slot import load_cart

    with reported():
        options.check_output(screenshot, record)
        seed = 0 if headless and seed is None else seed
        if machine is None:
            machine = "vga" if headless else PreferenceStore(warn).values.machine
        cartridge, settings = load_cart(cart), options.parse_settings(sets)
        launch = Launch(cartridge, machine, seed, settings, ticks, record, headless)
        url = parse_link(link) if link is not None else None
        cable = open_cable(url) if url else None
        if cable and cable.unusable and headless:
            raise ConsoleError(cable.status)
        seats = [LiveSeat(launch, cable, url.faults if url else None)]
        options.check_ticks(headless, ticks)
        start(seats, headless)
        finish(seats, headless, screenshot)
