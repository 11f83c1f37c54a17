"""The `vconsole` command: one module a subcommand."""

import os
from typing import Annotated

import typer

from ..version import __version__
from .carts import carts
from .convert import convert
from .duo import duo
from .fuzz import fuzz
from .machines import machines
from .new import new
from .pack import pack
from .replay import replay
from .reporting import reported
from .run import run
from .running import start
from .view import view

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (run, duo, replay, new, fuzz, pack, view, convert, machines, carts):
    app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"vconsole {__version__}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _options(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """A retro fantasy console whose hardware is real. With no command: the boot menu."""
    if context.invoked_subcommand is None:
        with reported():
            start([], headless=False)


def main() -> None:
    # Our matrices are tiny: a pool of BLAS threads would only spin between frames.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    app(prog_name="vconsole")
