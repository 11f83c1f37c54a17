"""Reads what the menus show of a cart, without running it."""

import io
from pathlib import Path

import numpy as np

from ..errors import ConsoleError
from ..files import find_any_case, read_bytes, read_text
from ..runtime.manifest import FILE_NAME, Manifest, read_manifest
from ..runtime.rom import Card, Frame
from ..runtime.slot import bundled_carts

MAX_MANUAL_BYTES, MAX_COVER_BYTES, MAX_COVER_SIDE = 64 << 10, 4 << 20, 2048


def bundled_cards() -> list[Card]:
    return [card_of(read_manifest(path / FILE_NAME), path) for path in bundled_carts().values()]


def card_of(manifest: Manifest, folder: Path | None) -> Card:
    manual, cover = "", None
    if folder and manifest.manual:
        try:
            manual = read_text(_inside(folder, manifest.manual), MAX_MANUAL_BYTES)
        except ConsoleError as error:
            manual = f"The manual cannot be read: {error}"
    if folder and manifest.cover:
        cover = _cover(_inside(folder, manifest.cover))
    texts = (manifest.name, manifest.title, manifest.author, manifest.description)
    return Card(*texts, manifest.players, manifest.controls, manual, cover)


def _inside(folder: Path, name: str) -> Path:
    return find_any_case(folder / name) or folder / name


def _cover(path: Path) -> Frame | None:
    from PIL import Image

    try:
        with Image.open(io.BytesIO(read_bytes(path, MAX_COVER_BYTES)), formats=["PNG"]) as image:
            return np.asarray(image.convert("RGB")) if max(image.size) <= MAX_COVER_SIDE else None
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return None
