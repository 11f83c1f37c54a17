"""vconsole convert"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from ..errors import ConsoleError
from ..files import find_any_case
from ..host.desktop.terminal import warn
from ..host.desktop.writing import write_output
from . import options
from .reporting import reported


def part_options(command: Callable[..., None]) -> Callable[..., None]:
    frame = click.option(
        "--frame", type=click.IntRange(0), metavar="N", help="One frame of an animation, from 0."
    )
    level = click.option("--level", metavar="NAME", help="A level of an LDtk project.")
    layer = click.option("--layer", metavar="NAME", help="One layer of a map or an Aseprite file.")
    return frame(level(layer(command)))


@click.command()
@click.argument("source", type=options.PATH, metavar="IN")
@click.argument("out", type=options.PATH)
@click.option("--machine", metavar="NAME", help="Show or play it as this machine does.")
@options.mode
@part_options
@click.option(
    "--seconds", type=click.FloatRange(0, min_open=True), metavar="N", help="Cut a sound short."
)
def convert(
    source: Path,
    out: Path,
    machine: str | None,
    mode: str | None,
    seconds: float | None,
    **part: Any,
) -> None:
    """Write a picture or a map in another format, or a sound as WAV.

    IN is any file that `view` opens. OUT ends in .png, .iff, .pcx, .pi1 to .pi3, .pc1 to .pc3, or
    for a sound .wav.
    """
    from ..formats.sound.reading import is_sound

    with reported():
        check_not_same(source, out)
        if is_sound(source) or out.suffix.lower() == ".wav":
            refuse_for_sound(mode=mode, **part)
            _convert_sound(source, out, machine, seconds)
        elif seconds:
            raise ConsoleError("--seconds is for a sound, and not a picture")
        else:
            _convert_picture(source, out, machine, mode, part)


def refuse_for_sound(**given: object) -> None:
    for name, value in given.items():
        if value is not None:
            raise ConsoleError(f"--{name} is for a picture, and not a sound")


def _convert_sound(source: Path, out: Path, machine: str | None, seconds: float | None) -> None:
    from ..devtools.sound_recorder import as_wav
    from ..formats.sound.reading import read_sound

    sound = read_sound(source)
    if out.suffix.lower() != ".wav":
        raise ConsoleError(f"cannot write {out}: a sound is written as .wav")
    options.check_output(out, "a WAV", options.starts_with(b"RIFF"))
    write_output(out, as_wav(sound, machine, seconds))


def _convert_picture(
    source: Path, out: Path, machine: str | None, mode: str | None, part: dict[str, Any]
) -> None:
    from ..formats.pictures.writing import encode
    from ..formats.previews import read_preview

    options.check_output(out, "a picture", _is_picture)
    data, losses = encode(read_preview(source, **part), out.name, machine, mode)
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
            raise ConsoleError(f"cannot write {out}: it is the file being read")
