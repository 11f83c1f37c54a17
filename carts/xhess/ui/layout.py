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

    def square_rect(self, square: Point) -> Box:
        width, height = self.square
        return Box(
            self.board.x + square[0] * width, self.board.y + square[1] * height, *self.square
        )

    def area_rect(self, area: Point) -> Box:
        x, y, width, height = self.square_rect((2 * area[0], 2 * area[1]))
        return Box(x, y, 2 * width, 2 * height)

    def square_at(self, x: int, y: int) -> Point | None:
        if not self.board.contains(x, y):
            return None
        return (x - self.board.x) // self.square[0], (y - self.board.y) // self.square[1]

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
def layout_of(display: Display) -> Layout:
    space, across = _BOARD_SPACE.pixels(display), display.width // 320
    down = 2 if display.height >= 350 else 1
    width = _SQUARE_WIDTH * across
    height = round(width * display.aspect - 0.01)
    top = space.y + (space.height - SQUARES * height) // 2
    board = Box(space.x + 5 + 3 * across, top, SQUARES * width, SQUARES * height)
    return Layout(board, (width, height), (across, down))
