"""vconsole run"""

from typing import Annotated

import typer

from . import options
from .reporting import reported
from .running import finish, start


def run(
    cart: options.Cart,
    machine: Annotated[str, typer.Option(help="See `vconsole machines`.")] = "vga",
    seed: options.Seed = None,
    sets: options.Sets = None,
    record: options.Record = None,
    headless: options.Headless = False,
    ticks: options.Ticks = None,
    screenshot: options.Screenshot = None,
) -> None:
    """Play a cart, which is unsandboxed Python.

    F2 changes the machine, F9 rewinds, Alt+S and Alt+L save and load, F11 is full screen.
    """
    from ..host.live_seat import Launch, LiveSeat
    from ..runtime.slot import load_cart

    with reported():
        options.check_output(screenshot, record)
        seed = 0 if headless and seed is None else seed
        launch = Launch(load_cart(cart), machine, seed, options.parse_settings(sets), ticks, record)
        seats = [LiveSeat(launch, rewind=not headless)]
        options.check_ticks(headless, ticks)
        start(seats, headless)
        finish(seats, headless, screenshot)
