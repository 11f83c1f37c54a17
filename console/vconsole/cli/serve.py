"""vconsole serve"""

import sys

import click
from click.exceptions import Exit

from ..errors import ConsoleError
from ..host.desktop.terminal import say, warn
from . import options
from .reporting import CART_FAILED, reported


@click.command(epilog=options.CART_HELP)
@click.argument("carts", metavar="CART...", nargs=-1)
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="ADDRESS",
    help="Default: this computer only. 0.0.0.0 lets others in.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    metavar="N",
    help="Default: 8000. 0 takes any that is free.",
)
@click.option("--relay-only", is_flag=True, help="Serve no cart: for sites that are elsewhere.")
def serve(carts: tuple[str, ...], host: str, port: int, relay_only: bool) -> None:
    """Serve carts as a web page, with a relay for link play."""
    from ..devtools import relay
    from ..devtools.serve import serve as serve_site

    def listening(port: int) -> None:
        name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        place = f"[{name}]:{port}" if ":" in name else f"{name}:{port}"
        if carts:
            say(f"Play at http://{place}/")
        say(f"The relay is ws://{place}{relay.PATH}")
        say("Ctrl+C stops it" if name == host else "Other computers can call too. Ctrl+C stops it")
        sys.stdout.flush()

    with reported():
        if bool(carts) == relay_only:
            raise ConsoleError("give either the carts to serve or --relay-only")
        if not host:
            raise ConsoleError("--host needs an address, such as 127.0.0.1 or 0.0.0.0")
        site = {}
        if carts:
            from ..devtools.export.site import build_site
            from ..devtools.pack import TrialError

            try:
                site = build_site(carts, relay=relay.PATH.lstrip("/"))
            except TrialError as error:
                warn(str(error))
                raise Exit(CART_FAILED) from None
        serve_site(site, host, port, listening)
