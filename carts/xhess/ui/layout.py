"""Where the board and its squares lie, in pixels."""

from functools import lru_cache
from typing import NamedTuple

from vbios import Display
from vbios.widgets import Box

from ..rules.board import SQUARES, Point, area_of

PANEL = Box(206, 14, 112, 184)
"""In the widgets' units, of which every screen has 320x200."""
_BOARD_SPACE = Box(0, 12, 204, 188)
_SQUARE_WIDTH = 12
_CENTRE_REACH = 0.5
"""In squares, across plus down: a diamond that takes an eighth of each square."""


class Layout(NamedTuple):
    board: Box
    square: tuple[int, int]
    """A square's size. Its first row and column are the line between it and the last."""
    dot: tuple[int, int]
    """The pixels across and down that make a bold line."""
    flipped: bool = False
    """Whether the board is turned round, with blue at the bottom."""

    def _turned(self, square: Point) -> Point:
        return (SQUARES - 1 - square[0], SQUARES - 1 - square[1]) if self.flipped else square

    def square_rect(self, square: Point) -> Box:
        (width, height), (x, y) = self.square, self._turned(square)
        return Box(self.board.x + x * width, self.board.y + y * height, width, height)

    def area_rect(self, area: Point) -> Box:
        top_left = 2 * area[0] + self.flipped, 2 * area[1] + self.flipped
        x, y, width, height = self.square_rect(top_left)
        return Box(x, y, 2 * width, 2 * height)

    def square_at(self, x: int, y: int) -> Point | None:
        if not self.board.contains(x, y):
            return None
        width, height = self.square
        return self._turned(((x - self.board.x) // width, (y - self.board.y) // height))

    def area_centre_at(self, x: int, y: int) -> Point | None:
        square = self.square_at(x, y)
        if square is None:
            return None
        area = area_of(square)
        centre_x, centre_y = middle(self.area_rect(area))
        away = abs(x - centre_x) / self.square[0] + abs(y - centre_y) / self.square[1]
        return area if away <= _CENTRE_REACH else None


def middle(box: Box) -> Point:
    return box.x + box.width // 2, box.y + box.height // 2


@lru_cache(maxsize=16)
def layout_of(display: Display, flipped: bool = False) -> Layout:
    space, across = _BOARD_SPACE.pixels(display), display.width // 320
    down = 2 if display.height >= 350 else 1
    width = _SQUARE_WIDTH * across
    height = round(width * display.aspect - 0.01)
    top = space.y + (space.height - SQUARES * height) // 2
    board = Box(space.x + 5 + 3 * across, top, SQUARES * width, SQUARES * height)
    return Layout(board, (width, height), (across, down), flipped)
