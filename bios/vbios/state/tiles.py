"""A level made of tiles, which things can bump into."""

import math
import re
import textwrap
from functools import lru_cache
from typing import TYPE_CHECKING, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from .record import Record

if TYPE_CHECKING:
    from vconsole.blitter import Surface

Place = TypeVar("Place", int, float)
Cell = tuple[int, int]

EMPTY = "."


class TileMap(Record):
    """Rows of characters, each a square of `size` pixels. A field can hold one, and change it.

    `tiles` lists the characters in the order of their pictures on a sheet, and `solid` those that
    stop `move`. Any other character is a mere marker. Beyond the map there is ".".
    """

    rows: list[str] = []
    size: int = 8
    tiles: str = ""
    solid: str = ""

    @classmethod
    def from_text(cls, text: str, size: int = 8, tiles: str = "", solid: str = "") -> Self:
        """Blank lines at either end, and the indentation that all lines share, are dropped."""
        if not isinstance(size, int) or size < 1:
            raise ValueError(f"a tile's size is a whole number of pixels from 1 up, not {size!r}")
        lines = "\n".join(line.rstrip() for line in text.splitlines())
        rows = textwrap.dedent(lines).strip("\n").splitlines()
        width = max(map(len, rows), default=0)
        return cls([row.ljust(width, EMPTY) for row in rows], size, tiles, solid)

    @property
    def width(self) -> int:
        """In pixels."""
        return max(map(len, self.rows), default=0) * self.size

    @property
    def height(self) -> int:
        return len(self.rows) * self.size

    def __getitem__(self, cell: Cell) -> str:
        column, row = cell
        return self.rows[row][column] if self._has(column, row) else EMPTY

    def __setitem__(self, cell: Cell, character: str) -> None:
        column, row = cell
        if not self._has(column, row):
            raise IndexError(f"the map has no column {column} in row {row}")
        if not isinstance(character, str) or len(character) != 1:
            raise ValueError(f"a tile is one character, not {character!r}")
        line = self.rows[row]
        self.rows[row] = line[:column] + character + line[column + 1 :]

    def find(self, characters: str) -> list[Cell]:
        """The (column, row) of every tile that is one of these, in reading order."""
        if not characters:
            return []
        scan = re.compile(f"[{re.escape(characters)}]").finditer  # games ask at every tick
        return [(found.start(), row) for row, line in enumerate(self.rows) for found in scan(line)]

    def touching(
        self, x: float, y: float, w: int = 1, h: int = 1, characters: str | None = None
    ) -> list[Cell]:
        """The cells under a box of pixels that hold one of `characters`, by default solid ones."""
        wanted = self.solid if characters is None else characters
        return [
            (column, row)
            for row in self._cells(y, h, len(self.rows))
            for column in self._cells(x, w, len(self.rows[row]))
            if self.rows[row][column] in wanted
        ]

    def move(
        self, x: Place, y: Place, w: int, h: int, dx: Place, dy: Place
    ) -> tuple[Place, Place, bool, bool]:
        """Moves a box across and then down, as far as solid tiles allow, at any speed.

        Returns its new x and y, and for each whether it was stopped.
        """
        rows, widest = self._cells(y, h, len(self.rows)), self.width // self.size
        hit_x = hit_y = False
        for column in self._entered(x, w, dx, widest):
            if hit_x := any(self[column, row] in self.solid for row in rows):
                x = column * self.size - w if dx > 0 else (column + 1) * self.size
                break
        x = x if hit_x else x + dx
        columns = self._cells(x, w, widest)
        for row in self._entered(y, h, dy, len(self.rows)):
            if hit_y := any(self[column, row] in self.solid for column in columns):
                y = row * self.size - h if dy > 0 else (row + 1) * self.size
                break
        return x, y if hit_y else y + dy, hit_x, hit_y

    def draw(self, surface: "Surface", sheet: "Surface", x: float = 0, y: float = 0) -> None:
        """Draws the map from a sheet of tiles, with ink 0 transparent."""
        surface.tilemap(sheet, _numbered(tuple(self.rows), self.tiles), x, y, self.size)

    def _has(self, column: int, row: int) -> bool:
        return 0 <= row < len(self.rows) and 0 <= column < len(self.rows[row])

    def _cells(self, start: float, length: int, count: int) -> range:
        """Those of `count` cells in a line that a stretch of pixels overlaps."""
        first, end = math.floor(start) // self.size, -(-math.ceil(start + length) // self.size)
        return range(max(first, 0), min(end, count)) if length > 0 else range(0)

    def _entered(self, start: float, length: int, step: float, count: int) -> range:
        """The cells that a moving stretch comes into, in order. It can always leave its own."""
        if step > 0:
            first, end = (-(-math.ceil(at + length) // self.size) for at in (start, start + step))
            return range(max(first, 0), min(end, count))
        end, first = (math.floor(at) // self.size for at in (start, start + step))
        return range(max(first, 0), min(end, count))[::-1]


@lru_cache(maxsize=16)
def _numbered(rows: tuple[str, ...], tiles: str) -> NDArray[np.int16]:
    width = max(map(len, rows), default=0)
    text = "".join(row.ljust(width, "\0") for row in rows).encode("utf-32-le")
    codes = np.frombuffer(text, "<u4").reshape(len(rows), width)
    numbers = np.full(codes.shape, -1, np.int16)
    for number, character in enumerate(tiles):
        numbers[codes == ord(character)] = number
    return numbers
