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
    metavar="DIR|NAME.zip",
    help="A folder to publish, or a zip as itch.io takes it. For --app, a folder (dist).",
)
@click.option("--app", is_flag=True, help="Make a program for this system, which needs no Python.")
@click.option("--relay", default="", metavar="URL", help="For link play: wss://HOST/link/.")
def export(carts: tuple[str, ...], out: Path | None, app: bool, relay: str) -> None:
    """Make a web site or a program that plays a cart. On a site, several give the boot menu."""
    from ..devtools.pack import TrialError

    with reported():
        try:
            (_export_app if app else _export_site)(carts, out, relay)
        except TrialError as error:
            warn(str(error))
            raise Exit(CART_FAILED) from None


def _export_site(carts: tuple[str, ...], out: Path | None, relay: str) -> None:
    from ..devtools.export.output import check_output, write_site
    from ..devtools.export.site import build_site

    if out is None:
        raise ConsoleError("say where the site goes, with --out DIR or --out NAME.zip")
    if relay and not re.fullmatch(r"wss?://[^\s/?#@]+(/[^\s?#]*)?", relay):
        raise ConsoleError(f"--relay takes an address such as wss://HOST/link/, not {relay!r}")
    check_output(out)
    write_site(out, site := build_site(carts, relay and relay.removesuffix("/") + "/"))
    say(f"{out}: {len(site)} files, {sum(map(len, site.values())) / 1e6:.1f} MB")


def _export_app(carts: tuple[str, ...], out: Path | None, relay: str) -> None:
    from ..devtools.export.app import write_app

    if len(carts) > 1 or relay:
        raise ConsoleError("--app takes one cart, and no --relay: the program has --link")
    if out and (out.is_file() or out.suffix.lower() in (".zip", ".exe")):
        raise ConsoleError(f"with --app, --out is the folder for the program, so not {out}")
    made = write_app(carts[0], out or Path("dist"))
    size = sum(path.lstat().st_size for path in (made, *made.rglob("*")))
    say(f"{made}: {size / 1e6:.1f} MB")
