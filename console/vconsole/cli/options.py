"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from ..errors import ConsoleError

Cart = Annotated[
    str, typer.Argument(metavar="CART", help="A .py file, a folder, a .vcart or a bundled name.")
]
Sets = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="One of the cart's settings; repeatable."),
]
Seed = Annotated[
    int | None, typer.Option(help="Seeds the cart's generator. Default: any, or 0 when headless.")
]
Headless = Annotated[
    bool, typer.Option("--headless", help="No window: run at full speed and print a line of JSON.")
]
Ticks = Annotated[
    int | None, typer.Option(min=0, help="Stop after this many ticks, or link steps if linked.")
]
Record = Annotated[Path | None, typer.Option(metavar="FILE", help="Save a replay of the run.")]
Screenshot = Annotated[
    Path | None, typer.Option(metavar="FILE.png", help="Save the last frame, at its own size.")
]


def parse_settings(pairs: list[str] | None) -> dict[str, str]:
    for pair in pairs or ():
        if "=" not in pair:
            raise ConsoleError(f"--set takes KEY=VALUE, not {pair!r}")
    return dict(pair.split("=", 1) for pair in pairs or ())


def check_output(*paths: Path | None) -> None:
    """Refuses before a run what could not be written after it."""
    for path in filter(None, paths):
        try:
            causes = {
                "it is a folder": path.is_dir(),
                f"there is no folder {path.parent}": not path.parent.is_dir(),
                "it is a cart's source": path.suffix.lower() in (".py", ".toml") and path.exists(),
            }
        except OSError as error:
            causes = {str(error.strerror): True}
        for cause in filter(causes.get, causes):
            raise ConsoleError(f"cannot write {path}: {cause}")


def check_ticks(headless: bool, ticks: int | None) -> None:
    if headless and ticks is None:
        raise ConsoleError("--headless needs --ticks N, or the run would never end")
