"""vconsole export"""

import re
from pathlib import Path

import click
from click.exceptions import Exit

from ..errors import ConsoleError
from ..host.desktop.terminal import say, warn
from . import options
from .reporting import CART_FAILED, reported


@click.command(epilog=options.CART_HELP)
@click.argument("carts", metavar="CART...", nargs=-1, required=True)
@click.option(
    "--out",
    type=options.PATH,
    required=True,
    metavar="DIR|NAME.zip",
    help="A folder to publish, or a zip as itch.io takes it.",
)
@click.option("--relay", default="", metavar="URL", help="For link play: wss://HOST/link/.")
def export(carts: tuple[str, ...], out: Path, relay: str) -> None:
    """Make a web site that plays a cart. Several carts give the boot menu."""
    from ..devtools.export.output import check_output, write_site
    from ..devtools.export.site import build_site
    from ..devtools.pack import TrialError

    with reported():
        if relay and not re.fullmatch(r"wss?://[^\s/?#@]+(/[^\s?#]*)?", relay):
            raise ConsoleError(f"--relay takes an address such as wss://HOST/link/, not {relay!r}")
        check_output(out)
        try:
            site = build_site(carts, relay and relay.removesuffix("/") + "/")
        except TrialError as error:
            warn(str(error))
            raise Exit(CART_FAILED) from None
        write_site(out, site)
        say(f"{out}: {len(site)} files, {sum(map(len, site.values())) / 1e6:.1f} MB")
