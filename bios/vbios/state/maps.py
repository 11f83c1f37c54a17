"""A Tiled or LDtk level in play."""

import operator
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any

from vconsole.errors import unknown

from .boxes import watchers
from .collision import Block, Place, cells, move
from .map_file import NUMBER, Changes, Grid, MapObject, contents_of, map_object
from .record import Record

Cell = tuple[int, int]
Index = Cell | tuple[int, int, str]


class Map(Record):
    """The name of a loaded map and what has changed in it. `load_map(...).start()` makes one.

    A tile is known by its kind: its class in Tiled, or its IntGrid value or enum tag in LDtk.
    """

    name: str = ""
    changes: dict[str, Changes] = {}

    @property
    def left(self) -> int:
        """In pixels. Only an infinite map begins elsewhere than at 0."""
        return contents_of(self.name).level.bounds[0]

    @property
    def top(self) -> int:
        return contents_of(self.name).level.bounds[1]

    @property
    def width(self) -> int:
        return contents_of(self.name).level.bounds[2]

    @property
    def height(self) -> int:
        return contents_of(self.name).level.bounds[3]

    @property
    def size(self) -> int:
        """A cell's width."""
        return contents_of(self.name).level.size[0]

    @property
    def properties(self) -> Mapping[str, Any]:
        return MappingProxyType(contents_of(self.name).level.properties)

    def objects(self, kind: str | None = None, *, name: str | None = None) -> list[MapObject]:
        """Those of the file, or those of them with this class or name."""
        found = contents_of(self.name).level.objects
        return [
            map_object(it) for it in found if kind in (None, it.kind) and name in (None, it.name)
        ]

    def __getitem__(self, index: Index) -> str:
        return contents_of(self.name).kind(self.tile(*index))

    def __setitem__(self, index: Index, tile: str | int) -> None:
        file, (column, row, *layer) = contents_of(self.name), index
        cell = operator.index(column), operator.index(row)
        if isinstance(tile, str):
            if tile not in file.numbers:
                raise unknown("kind of tile", tile, filter(None, file.numbers))
        elif (tile := operator.index(tile)) and (
            tile >> 32 or tile & NUMBER not in file.level.tiles
        ):
            raise ValueError(f"the map has no tile number {tile}")
        grids = [grid for grid in file.named(next(iter(layer), None)) if grid.has(*cell)]
        if not grids:
            raise IndexError(f"the map has no column {column} in row {row}")
        grid = self._showing(grids, cell, tile)
        self.changes.setdefault(grid.name, {})[cell] = tile

    def tile(self, column: int, row: int, layer: str | None = None) -> int:
        """The number of the top tile that has a kind, or else of the top one. 0 is no tile."""
        file = contents_of(self.name)
        stack = [grid.at(column, row, self.changes.get(grid.name)) for grid in file.named(layer)]
        return next(filter(file.kind, stack), 0) or next(filter(None, stack), 0)

    def find(self, *kinds: str, layer: str | None = None) -> list[Cell]:
        """The (column, row) of every tile of these kinds, in reading order."""
        file, found = contents_of(self.name), set[Cell]()
        for grid in file.named(layer):
            changes = self.changes.get(grid.name, {})
            for cell in (*grid.places(kinds), *changes):
                if file.kind(grid.at(*cell, changes)) in kinds:
                    found.add(cell)
        return sorted(found, key=lambda cell: cell[::-1])

    def touching(
        self, x: float, y: float, w: float = 1, h: float = 1, *kinds: str, layer: str | None = None
    ) -> list[Cell]:
        """The cells under a box of pixels that hold one of `kinds`, by default solid ones."""
        for seen in watchers:
            seen.append((x, y, w, h))
        file = contents_of(self.name)
        found = {
            (row, column)
            for grid, column, row, tile in self._tiles(file.named(layer), x, y, x + w, y + h)
            if (file.kind(tile) in kinds if kinds else grid.shape(tile))
        }
        return [(column, row) for row, column in sorted(found)]

    def move(
        self, x: Place, y: Place, w: Place, h: Place, dx: Place, dy: Place, *, drop: bool = False
    ) -> tuple[Place, Place, bool, bool]:
        """As `TileMap.move`."""
        grids = contents_of(self.name).in_play

        def blocks(left: float, top: float, right: float, bottom: float) -> list[Block]:
            return [
                (grid.x + column * grid.w, grid.y + row * grid.h, shape)
                for grid, column, row, tile in self._tiles(grids, left, top, right, bottom)
                if (shape := grid.shape(tile))
            ]

        return move(blocks, x, y, w, h, dx, dy, drop)

    def draw(
        self, surface: object, *layers: str, tick: int | None = None, x: float = 0, y: float = 0
    ) -> None:
        """Draws the visible layers, or those named. Tiles move by `tick`, or by the screen's."""
        tick = getattr(surface, "ticks", 0) if tick is None else tick
        contents_of(self.name).draw(surface, layers, self.changes, tick, x, y)

    def _tiles(
        self, grids: list[Grid], left: float, top: float, right: float, bottom: float
    ) -> Iterator[tuple[Grid, int, int, int]]:
        for grid in grids:
            changes = self.changes.get(grid.name)
            columns = cells(left - grid.x, right - grid.x, grid.w, grid.left, grid.columns)
            for row in cells(top - grid.y, bottom - grid.y, grid.h, grid.top, grid.rows):
                for column in columns:
                    if tile := grid.at(column, row, changes):
                        yield grid, column, row, tile

    def _showing(self, grids: list[Grid], cell: Cell, new: str | int) -> Grid:
        """The layer with the tile that indexing reads, or else one with tiles of the new kind."""
        file = contents_of(self.name)
        now = {grid: grid.at(*cell, self.changes.get(grid.name)) for grid in grids}
        kind = file.kind(file.number(new))
        likely = [grid for grid in grids if file.kind(now[grid])]
        likely += [grid for grid in grids if kind and grid.places((kind,))]
        return [*likely, *(grid for grid in grids if now[grid]), *grids][0]
