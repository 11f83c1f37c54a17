"""Levels from Tiled and LDtk. Load them once, as module constants."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from vconsole.blitter import Surface

from ..assets import AssetPath, parsed, read_asset
from ..state.collision import checked_shape
from ..state.map_file import Contents, register
from ..state.maps import Map
from .inks import DEFAULT_INKS, Inks

if TYPE_CHECKING:
    from .map_painter import Painter


class MapFile:
    """What `load_map` gives."""

    def __init__(self, name: str, painter: "Painter") -> None:
        self._name, self._painter = name, painter

    def start(self) -> Map:
        """The level as it is in the file, for a field."""
        return Map(self._name)

    def sprite(self, tile: int) -> Surface:
        """The picture of an object's or a cell's tile."""
        return self._painter.sprite(tile)


def load_map(
    path: AssetPath,
    level: str | None = None,
    inks: Inks = DEFAULT_INKS,
    solid: Mapping[str, str] | None = None,
) -> MapFile:
    """A Tiled map, or a `level` of an LDtk project, by default its first.

    `solid` gives shapes to the artist's own names for tiles and layers: {"wall": "solid"}.
    """
    from vconsole.formats.maps.reading import read_map
    from vconsole.formats.maps.rendering import TilePictures
    from vconsole.formats.maps.sources import plain_name

    from .map_files import sources_of
    from .map_painter import Painter

    found, data = read_asset(path)
    for shape in (solid or {}).values():
        checked_shape(shape, 1, 1)
    read, folder = sources_of(found)

    def load(data: bytes) -> tuple[Contents, Painter]:
        contents = Contents(read_map(data, level, read), dict(solid or {}))
        return contents, Painter(contents, TilePictures(contents.level, read), inks)

    contents, painter = parsed(found, data, load)
    contents.draw = painter.draw
    name = plain_name(Path(os.path.relpath(found, folder)).as_posix()) + f"#{level}" * bool(level)
    register(name, contents)
    return MapFile(name, painter)
