"""A level made of tiles, which things can bump into."""

import re
import textwrap
from collections.abc import Container, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from .boxes import watchers
from .collision import Block, Place, cells, checked_shape, move
from .record import Record

if TYPE_CHECKING:
    from vconsole.blitter import Surface

T = TypeVar("T")
Cell = tuple[int, int]

EMPTY = "."
MAX_TILES, MAX_ROWS = 1 << 22, 1 << 16


class TileMap(Record):
    """Rows of characters, each a square of `size` pixels. A field can hold one, and change it.

    `tiles` lists the characters in the order of their pictures on a sheet, and `solid` those that
    stop `move`. As dicts, they give each character its picture's number and its shape.
    Any other character is a mere marker. Beyond the map there is ".".
    """

    rows: list[str] = []
    size: int = 8
    tiles: str | dict[str, int] = ""
    solid: str | dict[str, str] = ""

    @classmethod
    def from_text(
        cls,
        text: str,
        size: int = 8,
        tiles: str | Mapping[str, int] = "",
        solid: str | Mapping[str, str] = "",
    ) -> Self:
        """Reads a file's text or a triple-quoted string. Short rows are filled up with "."."""
        if not isinstance(size, int) or size < 1:
            raise ValueError(f"a tile's size is a whole number of pixels from 1 up, not {size!r}")
        if not isinstance(tiles, str):
            tiles = _by_character(tiles)
            if wrong := [n for n in tiles.values() if not isinstance(n, int) or abs(n) >> 15]:
                raise ValueError(f"a picture's number is from 0 to 32767, not {wrong[0]!r}")
        if not isinstance(solid, str):
            solid = _by_character(solid)
            for name in solid.values():
                checked_shape(name, size, size)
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
        self, x: float, y: float, w: float = 1, h: float = 1, characters: str | None = None
    ) -> list[Cell]:
        """The cells under a box of pixels that hold one of `characters`, by default solid ones."""
        for seen in watchers:
            seen.append((x, y, w, h))
        return self._holding(self.solid if characters is None else characters, x, y, x + w, y + h)

    def move(
        self, x: Place, y: Place, w: Place, h: Place, dx: Place, dy: Place, *, drop: bool = False
    ) -> tuple[Place, Place, bool, bool]:
        """Moves a box across and then down, as far as solid tiles allow, at any speed.

        Returns its new x and y, and for each whether it was stopped. `drop` falls through ledges.
        """
        return move(self._blocks, x, y, w, h, dx, dy, drop)

    def draw(self, surface: "Surface", sheet: "Surface", x: float = 0, y: float = 0) -> None:
        """Draws the map from a sheet of tiles, with ink 0 transparent."""
        tiles = self.tiles if isinstance(self.tiles, str) else tuple(self.tiles.items())
        surface.tilemap(sheet, _numbered(tuple(self.rows), tiles), x, y, self.size)

    def _has(self, column: int, row: int) -> bool:
        return 0 <= row < len(self.rows) and 0 <= column < len(self.rows[row])

    def _holding(
        self, wanted: Container[str], left: float, top: float, right: float, bottom: float
    ) -> list[Cell]:
        return [
            (column, row)
            for row in cells(top, bottom, self.size, 0, len(self.rows))
            for column in cells(left, right, self.size, 0, len(self.rows[row]))
            if self.rows[row][column] in wanted
        ]

    def _blocks(self, left: float, top: float, right: float, bottom: float) -> list[Block]:
        size, solid, blocks = self.size, self.solid, []
        for column, row in self._holding(solid, left, top, right, bottom):
            name = solid[self.rows[row][column]] if isinstance(solid, dict) else "solid"
            blocks.append((column * size, row * size, checked_shape(name, size, size)))
        return blocks


def _by_character(legend: Mapping[str, T]) -> dict[str, T]:
    """A key may have several characters."""
    if not isinstance(legend, Mapping):
        raise ValueError(f"tiles and solid are each a string or a dict, not {legend!r}")
    return {character: value for key, value in legend.items() for character in key}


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
def _numbered(rows: tuple[str, ...], tiles: str | tuple[tuple[str, int], ...]) -> NDArray[np.int16]:
    width = _checked_width(rows)
    text = "".join(row.ljust(width, "\0") for row in rows).encode("utf-32-le")
    codes = np.frombuffer(text, "<u4").reshape(len(rows), width)
    numbers = np.full(codes.shape, -1, np.int16)
    legend = zip(tiles, range(len(tiles)), strict=True) if isinstance(tiles, str) else tiles
    for character, number in legend:
        numbers[codes == ord(character)] = number
    return numbers
