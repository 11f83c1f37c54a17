"""Encodes a picture in the format of a file name's extension."""

from dataclasses import replace
from pathlib import PurePath

import numpy as np

from ...errors import ConsoleError, unknown
from ...hardware.machine import find_profile
from . import atari, degas, iff_writer, pillow
from .fitting.choosing import Fitter, find_mode
from .fitting.mapping import kept
from .picture import Picture, packed

_WRITERS = {
    ".png": pillow.write_png,
    ".pcx": pillow.write_pcx,
    **dict.fromkeys((".iff", ".ilbm", ".lbm"), iff_writer.write),
}
_DEGAS = (".pi1", ".pi2", ".pi3", ".pc1", ".pc2", ".pc3")


def encode(
    picture: Picture, name: str, machine: str | None = None, mode: str | None = None
) -> tuple[bytes, list[str]]:
    """The file's bytes, and what of the picture had to be left out."""
    suffix = PurePath(name).suffix.lower()
    if suffix in _DEGAS:
        written = _for_degas(picture, suffix, machine, mode)
        data = degas.write(written, int(suffix[-1]) - 1, compressed=suffix.startswith(".pc"))
        cycles = degas.CHANNELS
    elif suffix in _WRITERS:
        written = _on_screen(Fitter(picture), machine, mode) if machine or mode else picture
        data = _WRITERS[suffix](written)
        cycles = len(written.cycles) if _WRITERS[suffix] is iff_writer.write else 0
    else:
        raise unknown("extension for a picture", suffix, [*_WRITERS, *_DEGAS])
    clear = picture.alpha is not None and picture.alpha.min() < 255
    # With a machine or a mode, a change of size or colours is expected.
    refitted = written is not picture and not (machine or mode)
    losses = {
        "size": refitted and written.size != picture.size,
        "exact colours": refitted and not _has_colours(written, picture),
        "later frames": picture.animated,
        "transparency": clear and (written.alpha is None or suffix in (".pcx", *_DEGAS)),
        "colour cycling": min(cycles, len(written.cycles)) < len(picture.cycles),
    }
    return data, [what for what, lost in losses.items() if lost]


def _has_colours(written: Picture, picture: Picture) -> bool:
    if written.size == picture.size:
        return np.array_equal(written.rgb(), picture.rgb())
    return bool(np.isin(packed(picture.rgb()), packed(written.rgb())).all())


def _on_screen(fitter: Fitter, machine: str | None, mode: str | None) -> Picture:
    machine = fitter.machine_for(machine, mode)
    fitted, _ = fitter.views(machine, mode)
    if any(fitted.overhang):
        fitted = fitter.whole([fitted.mode])
    return replace(fitted.screenful(), home=(machine, fitted.mode.name))


def _for_degas(picture: Picture, suffix: str, machine: str | None, mode: str | None) -> Picture:
    needed = atari.mode_of(int(suffix[-1]) - 1)
    holds = f"a {suffix} file holds only the ST's mode {needed.name!r}"
    if machine and find_profile(machine).family != "atari":
        raise ConsoleError(f"{holds}, which {machine} lacks; write a .png, .iff or .pcx")
    if mode and mode.lower() != needed.name:
        raise ConsoleError(f"{holds}, not {mode!r}")
    indexed = picture.with_palette() if picture.size == (needed.width, needed.height) else None
    for name in [machine] if machine else ["st", "ste"]:
        same = indexed and kept(indexed, find_mode(find_profile(name), needed.name))
        if same and np.array_equal(same.picture.rgb(), picture.rgb()):
            return same.picture
    if picture.row_palettes is not None:  # a Degas file has one palette
        picture = replace(
            picture, pixels=picture.rgb(), palette=None, row_palettes=None, ham=0, cycles=()
        )
    enhanced = picture.home and picture.home[0] == "ste"
    return _on_screen(Fitter(picture), machine or ("ste" if enhanced else "st"), needed.name)
