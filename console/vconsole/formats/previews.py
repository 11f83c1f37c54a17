"""Any file that can be looked at, as pictures: for `vconsole view` and `convert`."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from ..errors import ConsoleError
from ..files import find_any_case, read_bytes
from .fonts.reading import is_font
from .fonts.specimen import specimen
from .maps.reading import is_map, render_map
from .palettes import decode_palette, is_palette
from .pictures.frames import Frames, sheet_of
from .pictures.picture import MAX_FILE_BYTES, Bytes, Picture
from .pictures.reading import decode_frames, is_animation, read_picture


def read_preview(
    path: Path, frame: int | None = None, level: str | None = None, layer: str | None = None
) -> Picture:
    path = find_any_case(path) or path
    data = read_bytes(path, MAX_FILE_BYTES)
    if is_map(data, path.name):
        if frame:
            raise ConsoleError(f"{path}: --frame is for an animation, and not a map")
        return sheet_of("map", render_map(path, level, layer), 1.0)
    if level is not None:
        raise ConsoleError(f"{path}: --level is for an LDtk project")
    if frame is not None or layer is not None:
        frames = read_animation(path, layer)
        try:
            chosen = frames.picture(frame or 0)
        except ConsoleError as error:
            raise ConsoleError(f"{path}: {error}") from None
        return replace(chosen, animated=frame is None and len(frames.durations) > 1)
    try:
        if is_font(data, path.name):
            return sheet_of("font", specimen(data), 1.0)
        if is_palette(data, path.name):
            return _swatches(decode_palette(data, path.name))
    except ConsoleError as error:
        raise ConsoleError(f"{path}: {error}") from None
    return read_picture(path)


def read_animation(path: Path, layer: str | None = None) -> Frames:
    path = find_any_case(path) or path
    data = read_bytes(path, MAX_FILE_BYTES)
    try:
        if not is_animation(data, path.name) and layer is not None:
            raise ConsoleError("--layer is for a map or an Aseprite file")
        return decode_frames(data, path.name, None if layer is None else [layer])
    except ConsoleError as error:
        raise ConsoleError(f"{path}: {error}") from None


def _swatches(colours: Bytes) -> Picture:
    across = 4 if len(colours) <= 16 else 8 if len(colours) <= 64 else 16
    down = -(-len(colours) // across)
    entries = np.arange(across * down).reshape(down, across)
    entries[entries >= len(colours)] = 0
    pixels = entries.repeat(192 // across, 0).repeat(320 // across, 1)
    return Picture("palette", pixels.astype(np.uint8), colours)
