"""Reads what the menus show of a cart, without running it."""

import os
from collections.abc import Iterator
from pathlib import Path

from ...errors import ConsoleError
from ...files import in_any_case, read_bytes, read_text
from ..contract.rom import CartInfo, Frame
from ..stored.names import FILE_NAME
from .loader import Cartridge
from .manifest import MAX_BYTES, Manifest

MAX_MANUAL_BYTES, MAX_COVER_BYTES, MAX_COVER_SIDE = 64 << 10, 4 << 20, 2048


def info_of(cartridge: Cartridge, source: str = "") -> CartInfo:
    manifest, folder = cartridge.manifest, cartridge.path
    manual, cover = "", None
    if folder and manifest.manual:
        try:
            manual = read_text(in_any_case(folder, manifest.manual), MAX_MANUAL_BYTES)
        except ConsoleError as error:
            manual = f"The manual cannot be read: {error}"
    if folder and manifest.cover:
        cover = _cover(in_any_case(folder, manifest.cover))
    texts = (source, manifest.title, manifest.author, manifest.description)
    about, actions = manifest.about, manifest.action_names()
    return CartInfo(*texts, manifest.players, manifest.controls, manual, cover, about, actions)


def info_faults(manifest: Manifest, folder: Path | None, thorough: bool = False) -> Iterator[str]:
    """What is wrong with the cover and the manual. Only `thorough` reads them, which takes time."""
    for key, name in (("cover", manifest.cover), ("manual", manifest.manual)):
        if not (name and folder):
            continue
        path, fault = in_any_case(folder, name), ""
        if not os.path.isfile(path):  # noqa: PTH113
            fault = "is missing: put the file there, or correct or remove this line"
        elif Path(name).is_absolute() or os.path.normpath(name).startswith(".."):
            fault = "is outside the cart: put it in the cart's folder, and give a relative path"
        elif thorough and key == "cover" and _cover(path) is None:
            fault = f"must be a PNG of up to 4 MB and {MAX_COVER_SIDE} pixels a side"
        elif thorough and key == "manual":
            read_text(path, MAX_MANUAL_BYTES)
        if fault:
            yield f"{_line_of(key, folder)}: the {key} {name} {fault}"


def _line_of(key: str, folder: Path) -> str:
    lines = read_text(in_any_case(folder, FILE_NAME), MAX_BYTES).lower().split("\n")
    found = (n for n, line in enumerate(lines, 1) if line.partition("=")[0].strip(" \t\"'") == key)
    return f"{FILE_NAME}, line {next(found, 1)}"


def _cover(path: Path) -> Frame | None:
    from ...formats.pictures import decoded

    try:
        picture = decoded.read(read_bytes(path, MAX_COVER_BYTES))
    except ConsoleError:
        return None
    fits = picture.format == "PNG" and max(picture.size) <= MAX_COVER_SIDE
    return picture.rgb() if fits else None
