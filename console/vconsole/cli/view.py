"""vconsole view"""

from pathlib import Path
from typing import Any

import click

from . import options
from .convert import check_not_same, part_options, refuse_for_sound
from .reporting import reported
from .running import finish, start


@click.command()
@click.argument("file", type=options.PATH)
@click.option(
    "--machine", metavar="NAME", help="Fit it to this machine. Default: the one it was made for."
)
@options.mode
@part_options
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
    **part: Any,
) -> None:
    """Show or play a file, on its own machine or another.

    FILE is a picture (Degas, NEOchrome, CrackArt, IFF, PCX, PNG), an animation (Aseprite, GIF), a
    map (Tiled, LDtk), a font (BDF, TTF), a palette, or a sound (MOD, YM, VGM, DRO, IMF, WAV, 8SVX).
    F2 moves it to the next machine, and Esc quits.
    """
    from ..formats.pictures.fitting.choosing import Fitter
    from ..formats.previews import read_animation, read_preview
    from ..formats.sound.reading import is_sound, read_sound
    from ..host.desktop.host import Desktop
    from ..shell.viewer_runner import AnimationRunner, FileRunner, SoundRunner, ViewerRunner

    with reported():
        check_not_same(file, screenshot)
        options.check_outputs(screenshot)
        still = bool(mode) or (headless and ticks is None)
        ticks = 0 if headless and ticks is None else ticks
        if is_sound(file):
            refuse_for_sound(mode=mode, **part)
            runner: FileRunner = SoundRunner(Desktop(), file.name, read_sound(file), machine, ticks)
        elif (picture := read_preview(file, **part)).animated and not still:
            frames = read_animation(file, part["layer"])
            runner = AnimationRunner(Desktop(), file.name, frames, machine or "vga", ticks)
        else:
            fitter = Fitter(picture)
            machine = fitter.machine_for(machine, mode)
            runner = ViewerRunner(Desktop(), file.name, fitter, machine, mode, ticks)
        start([runner], headless)
        finish([runner], headless, screenshot)
