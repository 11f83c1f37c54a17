"""vconsole run"""

from typing import Annotated

import typer

from ..errors import ConsoleError
from . import options
from .reporting import reported, warn


def run(
    cart: options.Cart,
    machine: Annotated[str, typer.Option(help="See `vconsole machines`.")] = "vga",
    seed: options.Seed = None,
    sets: options.Sets = None,
    headless: options.Headless = False,
    ticks: options.Ticks = None,
    screenshot: options.Screenshot = None,
) -> None:
    """Play a cart. F2 changes the machine, F11 is full screen. A cart is unsandboxed Python."""
    from ..host.capture import save_png
    from ..host.disk import FolderDrive, cart_folder
    from ..host.headless import run_headless, summary
    from ..runtime.console import Console
    from ..runtime.slot import load_cart

    with reported():
        options.check_output(screenshot)
        settings = options.parse_settings(sets)
        cartridge = load_cart(cart)
        drive = FolderDrive(cart_folder(cartridge.manifest.name))
        seed = 0 if headless and seed is None else seed
        console = Console(cartridge, machine, seed, settings, _drive=drive)
        if not headless:
            from ..host.player import play

            play(console, warn, ticks)
        elif ticks is None:
            raise ConsoleError("--headless needs --ticks N, or the run would never end")
        else:
            run_headless(console, warn, ticks)
        if screenshot:
            save_png(console.frame(captions=False), screenshot)
        if headless:
            print(summary(console))
