"""Detects a picture's format: by content, and failing that by the file's extension."""

from collections.abc import Collection
from pathlib import Path

from ...errors import ConsoleError
from ...files import find_any_case, read_bytes
from . import crackart, decoded, degas, iff, neochrome, pcx
from .aseprite import drawing as aseprite
from .frames import Frames
from .picture import MAX_FILE_BYTES, Picture

# Those with a signature come first.
_EXTENSIONS = {
    decoded: (".png", ".gif"),
    aseprite: (".aseprite", ".ase"),
    iff: (".iff", ".ilbm", ".lbm", ".bbm", ".ham", ".ham8", ".sham", ".acbm"),
    crackart: (".ca1", ".ca2", ".ca3"),
    pcx: (".pcx",),
    neochrome: (".neo",),
    degas: (".pi1", ".pi2", ".pi3", ".pi4", ".pi5", ".pi6", ".pc1", ".pc2", ".pc3"),
}


def decode(data: bytes, name: str = "", rasters: bytes | None = None) -> Picture:
    """Raises ConsoleError, with the cause but not the name."""
    if not data:
        raise ConsoleError("the file is empty")
    by_name = [each for each, known in _EXTENSIONS.items() if name.lower().endswith(known)]
    by_content = [each for each in _EXTENSIONS if each.recognises(data)]
    # Filled up to whole records, a Degas file is as long as a NEOchrome one, which names itself.
    if by_content == [neochrome] and by_name == [degas] and data[44:45] != b".":
        by_content = []
    for each in by_content or by_name:
        picture: Picture = each.read(data, rasters) if each is neochrome else each.read(data)
        return picture
    raise ConsoleError(
        "not a picture in a known format; save it as PNG, GIF, Aseprite, PCX, IFF, Degas, "
        "NEOchrome or CrackArt"
    )


def is_animation(data: bytes, name: str = "") -> bool:
    """Whether it is an Aseprite file or a GIF, of however many frames."""
    if any(each.recognises(data) for each in _EXTENSIONS):
        return aseprite.recognises(data) or decoded.is_gif(data)
    return name.lower().endswith((*_EXTENSIONS[aseprite], ".gif"))


def decode_frames(data: bytes, name: str = "", layers: Collection[str] | None = None) -> Frames:
    """Any other picture gives one frame. Raises ConsoleError, with the cause but not the name."""
    if aseprite.recognises(data):
        return aseprite.read_frames(data, layers)
    first = decode(data, name)
    if layers is not None:
        raise ConsoleError("only an Aseprite file has layers")
    if decoded.is_gif(data) and first.animated:
        return decoded.read_frames(data)
    return Frames(first, [100])


def rasters_beside(path: Path) -> Path | None:
    """The file of a NEOchrome Master picture's row palettes, if there is one."""
    return find_any_case(path.with_suffix(".rst")) if path.suffix.lower() == ".neo" else None


def read_picture(path: Path) -> Picture:
    path = find_any_case(path) or path
    data = read_bytes(path, MAX_FILE_BYTES)
    beside = rasters_beside(path)
    rasters = read_bytes(beside, MAX_FILE_BYTES) if beside else None
    try:
        return decode(data, path.name, rasters)
    except ConsoleError as error:
        raise ConsoleError(f"{path}: {error}") from None
