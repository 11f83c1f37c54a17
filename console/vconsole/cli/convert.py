"""vconsole convert"""

from contextlib import suppress
from pathlib import Path

import click

from ..errors import ConsoleError
from ..files import find_any_case
from ..host.desktop.terminal import warn
from ..host.desktop.writing import write_output
from . import options
from .reporting import reported


@click.command()
@click.argument("source", type=options.PATH, metavar="IN")
@click.argument("out", type=options.PATH)
@click.option(
    "--machine", metavar="NAME", help="Fit it to this machine's screen. Default: keep it as it is."
)
@options.mode
def convert(source: Path, out: Path, machine: str | None, mode: str | None) -> None:
    """Write a picture in another format, or fitted to a machine.

    IN is any picture that `view` shows. OUT ends in .png, .iff, .pcx, .pi1 to .pi3 or .pc1 to .pc3.
    """
    from ..formats.pictures.reading import read_picture
    from ..formats.pictures.writing import encode

    with reported():
        options.check_output(out, "a picture", _is_picture)
        check_not_same(source, out)
        picture = read_picture(source)
        data, losses = encode(picture, out.name, machine, mode)
        write_output(out, data)
        if losses:
            warn(f"{out} is without the picture's {' and '.join(losses)}")


def _is_picture(path: Path) -> bool:
    from ..formats.pictures.reading import read_picture

    with suppress(ConsoleError):
        return bool(read_picture(path))
    return False


def check_not_same(source: Path, out: Path | None) -> None:
    with suppress(OSError):
        if out and out.samefile(find_any_case(source) or source):
            raise ConsoleError(f"cannot write {out}: it is the picture being read")
