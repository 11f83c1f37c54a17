"""vconsole run"""

from typing import Annotated

import typer

from ..errors import ConsoleError
from . import options
from .reporting import reported
from .running import finish, start


def run(
    cart: options.Cart,
    machine: Annotated[str, typer.Option(help="See `vconsole machines`.")] = "vga",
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

    F2 changes the machine, F9 rewinds, Alt+S and Alt+L save and load, F11 is full screen.
    """
    from ..host.cables import open_cable, parse_link
    from ..host.live_seat import Launch, LiveSeat
    from ..runtime.slot import load_cart

    with reported():
        options.check_output(screenshot, record)
        seed = 0 if headless and seed is None else seed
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
