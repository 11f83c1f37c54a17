"""The `vconsole` command: one module a subcommand."""

import os
from typing import Annotated

import typer

from ..version import __version__
from .carts import carts
from .duo import duo
from .fuzz import fuzz
from .machines import machines
from .replay import replay
from .run import run

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
for command in (run, duo, replay, fuzz, machines, carts):
    app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"vconsole {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """A retro fantasy console whose hardware is real. Try: vconsole run linewars"""


def main() -> None:
    # Our matrices are tiny: a pool of BLAS threads would only spin between frames.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    app(prog_name="vconsole")
