"""vconsole view"""

from pathlib import Path

import click

from . import options
from .convert import check_not_same
from .reporting import reported
from .running import finish, start


@click.command()
@click.argument("file", type=options.PATH)
@click.option(
    "--machine", metavar="NAME", help="Fit it to this machine. Default: the one it was made for."
)
@options.mode
@options.headless
@click.option(
    "--ticks",
    type=click.IntRange(0),
    metavar="N",
    help="Stop after this many ticks of colour cycling.",
)
@options.screenshot
def view(
    file: Path,
    machine: str | None,
    mode: str | None,
    headless: bool,
    ticks: int | None,
    screenshot: Path | None,
) -> None:
    """Show a picture on its own machine, or fitted to another.

    FILE is Degas, NEOchrome, CrackArt, IFF, PCX, PNG or GIF. F2 moves it to the next machine,
    Space changes its size, Return hides the caption, and Esc quits.
    """
    from ..formats.pictures.fitting.choosing import Fitter
    from ..formats.pictures.reading import read_picture
    from ..host.desktop.host import Desktop
    from ..shell.viewer_runner import ViewerRunner

    with reported():
        check_not_same(file, screenshot)
        options.check_outputs(screenshot)
        fitter = Fitter(read_picture(file))
        ticks = 0 if headless and ticks is None else ticks
        runners = [
            ViewerRunner(
                Desktop(), file.name, fitter, fitter.machine_for(machine, mode), mode, ticks
            )
        ]
        start(runners, headless)
        finish(runners, headless, screenshot)
