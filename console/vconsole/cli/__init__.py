"""The `vconsole` command: one module a subcommand."""

import os
import warnings

import click

from ..host.collector import prepare_to_load
from ..host.desktop.terminal import escaped
from ..version import __version__
from .carts import carts
from .convert import convert
from .duo import duo
from .export import export
from .fuzz import fuzz
from .inspect import inspect
from .machines import machines
from .new import new
from .pack import pack
from .replay import replay
from .reporting import reported
from .run import run
from .running import start
from .serve import serve
from .view import view


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except click.UsageError as error:  # it may quote a file's name, as from a `*`
            raise click.UsageError(escaped(error.format_message()), error.ctx) from None


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    commands=[
        run,
        duo,
        replay,
        inspect,
        new,
        fuzz,
        pack,
        export,
        serve,
        view,
        convert,
        machines,
        carts,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, message="vconsole %(version)s")
@click.pass_context
def app(context: click.Context) -> None:
    """A retro fantasy console whose hardware is real.

    With no command it opens the boot menu. To write a game, start with `vconsole new mygame`.
    """
    if context.invoked_subcommand is None:
        with reported():
            start([], headless=False)


def main() -> None:
    # Our matrices are tiny: a pool of BLAS threads would only spin between frames.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    prepare_to_load()
    # A warning quotes a line of the cart.
    plain = warnings.formatwarning
    warnings.formatwarning = lambda *parts, **named: escaped(plain(*parts, **named))
    app(prog_name="vconsole")


# Python frees a block of its call stack whenever the stack shrinks out of it, and deep imports
# cross that edge thousands of times. A large frame here makes one block that holds them all.
main.__code__ = main.__code__.replace(co_stacksize=1 << 15)
