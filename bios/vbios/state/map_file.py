"""The part of a loaded map that never changes, and so stays out of the state."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from vconsole.errors import ConsoleError

from ..assets import calling_cart
from .boxes import Box
from .collision import Shape, shape_named

if TYPE_CHECKING:
    from vconsole.formats.maps.model import Layer, Level, Object

Changes = dict[tuple[int, int], str | int]
"""A tile's kind, which outlasts an edit of the tileset, or its number."""
NUMBER = (1 << 28) - 1
"""The bits of a cell that are not its flips."""


class MapObject(NamedTuple):
    """A Tiled object or an LDtk entity. `kind` is its class."""

    id: int | str
    name: str
    kind: str
    layer: str
    box: Box
    properties: Mapping[str, Any]
    tile: int
    points: list[tuple[float, float]]
    rotation: float


def map_object(source: "Object") -> MapObject:
    """A copy, with whole numbers as ints, so that a cart can keep its parts in fields."""

    def whole(number: float) -> float:
        return int(number) if number == int(number) else number

    return MapObject(
        *(source.id, source.name, source.kind, source.layer),
        box=Box(*map(whole, source.box)),
        properties=MappingProxyType(deepcopy(source.properties)),
        tile=source.tile,
        points=[(whole(x), whole(y)) for x, y in source.points],
        rotation=whole(source.rotation),
    )


class Grid:
    """A tile layer: what is in each cell, and how it stops a box."""

    def __init__(self, layer: "Layer", file: "Contents", solid: Mapping[str, str]) -> None:
        self.layer, self.name, self.cells, self._file = layer, layer.name, layer.cells, file
        self.w, self.h = layer.size
        self.x, self.y = (int((at + 0.5) // 1) for at in layer.offset)
        self.left, self.top, self.columns, self.rows = layer.bounds
        self._solid, self._shapes = solid, dict[int, Shape | None]()
        self._places: dict[tuple[str, ...], list[tuple[int, int]]] = {}
        self._whole = self._shape(layer.properties, layer.kind, layer.name, *layer.groups)
        self.in_play = layer.parallax == (1, 1)
        """A layer that slides past at another speed is scenery."""

    def has(self, column: int, row: int) -> bool:
        return 0 <= column - self.left < self.columns and 0 <= row - self.top < self.rows

    def at(self, column: int, row: int, changes: Changes | None) -> int:
        if not self.has(column, row):
            return 0
        if changes and (changed := changes.get((column, row))) is not None:
            return self._file.number(changed)
        return self.cells.item(row - self.top, column - self.left)

    def places(self, kinds: tuple[str, ...]) -> list[tuple[int, int]]:
        """Where the file has these. Games ask at every tick."""
        if kinds not in self._places:
            numbers = [number for number, kind in self._file.kinds.items() if kind in kinds]
            found = np.argwhere(np.isin(self.cells & NUMBER, numbers)).tolist()
            self._places[kinds] = [(self.left + column, self.top + row) for row, column in found]
        return self._places[kinds]

    def shape(self, cell: int) -> Shape | None:
        if cell not in self._shapes:
            tile, shape = self._file.level.tiles.get(cell & NUMBER), None
            if tile and False not in (it.properties.get("solid") for it in (tile, self.layer)):
                shape = self._shape(tile.properties, tile.kind) or self._whole
            if shape and shape.slope and cell >> 29:
                # Only a mirrored slope is still a floor.
                shape = shape._replace(slope=shape.slope[::-1] if cell >> 29 == 4 else None)
            self._shapes[cell] = shape
        return self._shapes[cell]

    def _shape(self, properties: Mapping[str, Any], *names: str) -> Shape | None:
        ticked = [name for name, value in properties.items() if value in (True, "true")]
        names = (*(self._solid.get(name, name) for name in (*names, *ticked)),)
        shapes = [shape for name in names if (shape := shape_named(name, self.w, self.h))]
        return next((it for it in shapes if it.ledge or it.slope), shapes[0] if shapes else None)


class Contents:
    def __init__(self, level: "Level", solid: Mapping[str, str]) -> None:
        self.level = level
        self.kinds = {number: tile.kind for number, tile in level.tiles.items() if tile.kind}
        # In LDtk, a value is best shown by tiles that the rules gave it somewhere.
        tiles = sorted(level.tiles.items(), key=lambda each: (bool(each[1].stack), -each[0]))
        self.numbers = {tile.kind: number for number, tile in tiles} | {"": 0}
        self.grids = [Grid(each, self, solid) for each in reversed(level.layers) if each.data]
        """From the top down."""
        self.in_play = [grid for grid in self.grids if grid.in_play]
        self.draw: Callable[..., None] = lambda *_: None

    def number(self, tile: str | int) -> int:
        return self.numbers.get(tile, 0) if isinstance(tile, str) else tile

    def kind(self, cell: int) -> str:
        return self.kinds.get(cell & NUMBER, "")

    def named(self, layer: str | None) -> list[Grid]:
        if layer is None:
            return self.in_play
        self.level.named(layer)
        return [grid for grid in self.grids if layer in (grid.name, *grid.layer.groups)]


_loaded: dict[str, dict[str, Contents]] = {}
"""By the name that is in the state, and then by cart. A reload replaces its cart's."""


def register(name: str, contents: Contents) -> None:
    carts, cart = _loaded.setdefault(name, {}), calling_cart()
    carts.pop(cart, None)
    carts[cart] = contents


def contents_of(name: str) -> Contents:
    if not (carts := _loaded.get(name)):
        if name:
            raise ConsoleError(
                f"the map {name} is not loaded: keep `load_map` in a module constant"
            )
        raise ConsoleError("this Map is empty: give the field a value such as `LEVEL.start()`")
    own = carts.get(calling_cart()) if len(carts) > 1 else None
    return own or next(reversed(carts.values()))
