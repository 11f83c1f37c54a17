"""vconsole view"""

from pathlib import Path
from typing import Annotated

import typer

from . import options
from .convert import Mode, check_not_same
from .reporting import reported
from .running import finish, start


def view(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="Degas, NEOchrome, CrackArt, IFF, PCX, PNG or GIF."),
    ],
    machine: Annotated[
        str | None, typer.Option(help="Fit it to this machine. Default: the one it was made for.")
    ] = None,
    mode: Mode = None,
    headless: options.Headless = False,
    ticks: Annotated[
        int | None, typer.Option(min=0, help="Stop after this many ticks of colour cycling.")
    ] = None,
    screenshot: options.Screenshot = None,
) -> None:
    """Show a picture. F2 moves it to the next machine, Space changes its size, Esc quits."""
    from ..formats.fitting.choosing import Fitter
    from ..formats.reading import read_picture
    from ..host.viewer_seat import ViewerSeat

    with reported():
        options.check_output(screenshot)
        check_not_same(file, screenshot)
        fitter = Fitter(read_picture(file))
        ticks = 0 if headless and ticks is None else ticks
        seats = [ViewerSeat(file.name, fitter, fitter.machine_for(machine, mode), mode, ticks)]
        start(seats, headless)
        finish(seats, headless, screenshot)
