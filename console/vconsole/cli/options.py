"""Arguments that several commands share."""

import os
from collections.abc import Callable
from pathlib import Path

import click

from ..errors import ConsoleError

PATH = click.Path(path_type=Path, readable=False)
CART_HELP = "CART is a .py file, a cart's folder, a .vcart or a bundled name."

sets = click.option(
    "--set",
    "sets",
    multiple=True,
    metavar="KEY=VALUE",
    help="One of the cart's settings; repeatable.",
)
seed = click.option(
    "--seed",
    type=int,
    metavar="N",
    help="Seeds the cart's generator. Default: any, or 0 when headless.",
)
go_on = click.option(
    "--continue", "go_on", is_flag=True, help="Go on with the last game, from where it stopped."
)
headless = click.option(
    "--headless", is_flag=True, help="No window: run at full speed and print a line of JSON."
)
ticks = click.option(
    "--ticks",
    type=click.IntRange(0),
    metavar="N",
    help="Stop after this many ticks, or link steps if linked.",
)
screenshot = click.option(
    "--screenshot", type=PATH, metavar="FILE.png", help="Save the last frame, at its own size."
)
replay_cart = click.option(
    "--cart",
    metavar="CART",
    help="Play it on this cart, as to check a fix. Default: the one that it was made with.",
)
pdb = click.option("--pdb", is_flag=True, help="If the cart raises, open Python's debugger there.")
mode = click.option(
    "--mode", metavar="NAME", help="See `vconsole machines`. Default: the one that shows it best."
)


def check_output(path: Path | None, kind: str, is_one: Callable[[Path], bool]) -> None:
    """Refuses before a run what could not be written after it, or is a file of another kind."""
    if path is None:
        return
    try:
        causes = {
            "it is a folder": path.is_dir(),
            f"there is no folder {path.parent}": not path.parent.is_dir(),
            f"it is not {kind}, and would be lost": path.is_file()
            and path.stat().st_size
            and not is_one(path),
        }
    except OSError as error:
        causes = {str(error.strerror): True}
    for cause in filter(causes.get, causes):
        raise ConsoleError(f"cannot write {path}: {cause}")


def check_outputs(screenshot: Path | None, *records: Path | None) -> None:
    from ..runtime.stored.replay import REPLAY

    check_output(screenshot, "a PNG picture", starts_with(b"\x89PNG"))
    for record in filter(None, records):
        check_output(record, "a replay", starts_with(REPLAY.magic))
        if screenshot and os.path.realpath(screenshot) == os.path.realpath(record):
            raise ConsoleError(f"cannot write both the screenshot and the replay to {record}")


def starts_with(*magics: bytes) -> Callable[[Path], bool]:
    def test(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(64).startswith(magics)

    return test


def check_ticks(headless: bool, ticks: int | None) -> None:
    if headless and ticks is None:
        raise ConsoleError("--headless needs --ticks N, or the run would never end")
