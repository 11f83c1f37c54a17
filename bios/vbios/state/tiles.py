"""A level made of tiles, which things can bump into."""

import math
import re
import textwrap
from collections.abc import Sequence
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
MAX_TILES, MAX_ROWS = 1 << 22, 1 << 16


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
        """Reads a file's text or a triple-quoted string. Short rows are filled up with "."."""
        if not isinstance(size, int) or size < 1:
            raise ValueError(f"a tile's size is a whole number of pixels from 1 up, not {size!r}")
        return cls(_rows_of(text), size, tiles, solid)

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


def _rows_of(text: str) -> list[str]:
    lines = re.split(r"\r\n?|\n", text.removeprefix("\ufeff"), maxsplit=MAX_ROWS + 1)
    _checked_width(lines[:-1] if not lines[-1] else lines)
    rows = textwrap.dedent("\n".join(line.rstrip() for line in lines)).split("\n")
    drawn = [number for number, row in enumerate(rows) if row]
    if not drawn or _margins_are_layout(lines, rows, drawn[0]):
        kept, width = range(drawn[0], drawn[-1] + 1) if drawn else range(0), 0
    else:
        rows = [line.rstrip() for line in lines]
        kept = range(max(number for number, line in enumerate(lines) if line) + 1)
        width = min(len(lines[number].rstrip("\t")) for number in drawn)  # air on the right
    for number in kept:
        if "\t" in rows[number]:
            raise ValueError(f"line {number + 1} has a tab, whose width is unknown: use spaces")
    width = max(width, *map(len, rows))
    return [rows[number].ljust(width, EMPTY) for number in kept]


def _margins_are_layout(lines: list[str], dedented: list[str], first: int) -> bool:
    """Whether the blanks round a level are no part of it. `first` is its first drawn line."""
    drawing = "".join(dedented)
    if EMPTY in drawing and " " not in drawing:
        return True  # its air is dots
    # Otherwise only in an indented string, which opens with a line break.
    margin = lines[first].rstrip().removesuffix(dedented[first]).expandtabs()
    closing_quotes_indented = lines[-1].isspace()
    return not lines[0] and (closing_quotes_indented or (first == 1 and len(margin) >= 4))


def _checked_width(rows: Sequence[str]) -> int:
    width = max(map(len, rows), default=0)
    if len(rows) > MAX_ROWS:
        raise ValueError(f"a tile map has at most {MAX_ROWS:,} rows")
    if width * len(rows) > MAX_TILES:
        raise ValueError(
            f"a tile map has at most {MAX_TILES:,} tiles, "
            f"but this has {len(rows):,} rows, and the longest is {width:,} wide"
        )
    return width


@lru_cache(maxsize=16)
def _numbered(rows: tuple[str, ...], tiles: str) -> NDArray[np.int16]:
    width = _checked_width(rows)
    text = "".join(row.ljust(width, "\0") for row in rows).encode("utf-32-le")
    codes = np.frombuffer(text, "<u4").reshape(len(rows), width)
    numbers = np.full(codes.shape, -1, np.int16)
    for number, character in enumerate(tiles):
        numbers[codes == ord(character)] = number
    return numbers
