"""vconsole view"""

from pathlib import Path

import click

from . import options
from .convert import check_not_same, refuse_for_sound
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
    help="Stop after this many ticks.",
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
    """Show a picture or play a sound, on its own machine or another.

    FILE is Degas, NEOchrome, CrackArt, IFF, PCX, PNG or GIF; or MOD, YM, VGM, DRO, IMF, WAV or
    8SVX. F2 moves it to the next machine, and Esc quits. For a picture, Space changes its size and
    Return hides the caption.
    """
    from ..formats.pictures.fitting.choosing import Fitter
    from ..formats.pictures.reading import read_picture
    from ..formats.sound.reading import is_sound, read_sound
    from ..host.desktop.host import Desktop
    from ..shell.viewer_runner import FileRunner, SoundRunner, ViewerRunner

    with reported():
        check_not_same(file, screenshot)
        options.check_outputs(screenshot)
        ticks = 0 if headless and ticks is None else ticks
        if is_sound(file):
            refuse_for_sound(mode)
            runner: FileRunner = SoundRunner(Desktop(), file.name, read_sound(file), machine, ticks)
        else:
            fitter = Fitter(read_picture(file))
            machine = fitter.machine_for(machine, mode)
            runner = ViewerRunner(Desktop(), file.name, fitter, machine, mode, ticks)
        start([runner], headless)
        finish([runner], headless, screenshot)
