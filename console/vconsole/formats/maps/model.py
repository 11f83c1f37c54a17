"""A level as every map reader gives it. Paths are relative to the map's folder."""

from collections.abc import Callable
from typing import Annotated, Any

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from ...errors import ConsoleError, unknown

MAX_CELLS, MAX_LAYERS, MAX_TILES, MAX_DEPTH = 1 << 24, 256, 1 << 17, 32
FLIP_X, FLIP_Y, TRANSPOSE, NUMBER = 1 << 31, 1 << 30, 1 << 29, (1 << 28) - 1
"""The parts of a cell, as in Tiled. Number 0 is no tile."""

Read = Callable[[str], bytes]
Side = Annotated[int, Meta(ge=1, le=4096)]
Whole = Annotated[int, Meta(ge=-(1 << 24), le=1 << 24)]
Real = Annotated[float, Meta(ge=-(1 << 24), le=1 << 24)]
Share = Annotated[float, Meta(ge=0, le=1)]
Byte = Annotated[int, Meta(ge=0, le=255)]
Cell = Annotated[int, Meta(ge=0, le=(1 << 32) - 1)]


class Tile(Struct, omit_defaults=True):
    kind: str = ""
    properties: dict[str, Any] = {}
    image: str = ""
    area: tuple[Whole, Whole, Side, Side] | None = None
    clear: tuple[Byte, Byte, Byte] | None = None
    """The colour that stands for transparency."""
    size: tuple[Side, Side] | None = None
    """What it is stretched to, or how much `colour` fills."""
    colour: tuple[Byte, Byte, Byte] | None = None
    offset: tuple[Whole, Whole] = (0, 0)
    frames: list[tuple[Cell, Annotated[int, Meta(ge=0, le=1 << 30)]]] = []
    """Tiles and their milliseconds."""
    stack: list[tuple[Cell, Whole, Whole, Share]] = []
    """Other tiles that it is made of, each with its place in the cell and its opacity."""


class Layer(Struct, omit_defaults=True):
    name: str
    size: tuple[Side, Side]
    bounds: tuple[Whole, Whole, Whole, Whole] = (0, 0, 0, 0)
    """The first column and row, and how many there are."""
    data: bytes = b""
    image: Cell = 0
    """The one tile of an image layer."""
    repeat: tuple[bool, bool] = (False, False)
    placed: list[tuple[Cell, Whole, Whole, Share]] = []
    """The cells' stacks in LDtk's own order, which shows where neighbours overlap."""
    groups: list[str] = []
    kind: str = ""
    properties: dict[str, Any] = {}
    visible: bool = True
    offset: tuple[Real, Real] = (0, 0)
    parallax: tuple[Real, Real] = (1, 1)
    opacity: Share = 1
    tint: tuple[Share, Share, Share, Share] = (1, 1, 1, 1)

    @property
    def cells(self) -> NDArray[np.uint32]:
        return np.frombuffer(self.data, "<u4").reshape(self.bounds[3], self.bounds[2])


class Object(Struct, omit_defaults=True):
    id: int | str
    name: str
    kind: str
    layer: str
    box: tuple[Real, Real, Real, Real]
    properties: dict[str, Any] = {}
    tile: Cell = 0
    points: list[tuple[Real, Real]] = []
    rotation: Real = 0


class Level(Struct):
    size: tuple[Side, Side] = (8, 8)
    bounds: tuple[Whole, Whole, Whole, Whole] = (0, 0, 0, 0)
    """Left, top, width and height in pixels."""
    margins: tuple[Whole, Whole, Whole, Whole] = (0, 0, 0, 0)
    """What the layers' offsets add to a picture of it: left, top, right and bottom."""
    layers: list[Layer] = []
    """From the bottom up."""
    tiles: dict[int, Tile] = {}
    objects: list[Object] = []
    properties: dict[str, Any] = {}
    order: tuple[int, int] = (1, 1)
    """The steps across and down in which cells are drawn."""
    parallax_origin: tuple[Real, Real] = (0, 0)

    def named(self, name: str) -> list[Layer]:
        """That layer, or those of that group."""
        found = [each for each in self.layers if name == each.name]
        found = found or [each for each in self.layers if name in each.groups and each.visible]
        if not found and not any(name in each.groups for each in self.layers):
            raise unknown("layer", name, [each.name for each in self.layers])
        return found


class Room:
    """Counts cells before they are unpacked, so that a small file cannot fill the memory."""

    def __init__(self) -> None:
        self._cells = MAX_CELLS

    def take(self, columns: int, rows: int) -> None:
        self._cells -= columns * rows
        if columns < 0 or rows < 0:
            raise ConsoleError(f"a layer cannot be {columns} by {rows} tiles")
        if self._cells < 0:
            raise ConsoleError(f"a map's layers have at most {MAX_CELLS:,} cells in all")
