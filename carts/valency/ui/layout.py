"""Where things lie, in pixels: the large layout for wide modes and the small one for 320x200."""

from dataclasses import dataclass
from functools import lru_cache

from vbios import Display
from vbios.widgets import Box

from ..controls import Action, Command
from ..rules.board import BOARD_SIZE

# In the widgets' units, of which every screen has 320x200. A cell is square on the monitor.
_CELL_WIDTH, _CELL_HEIGHT = 19, 16
_BOARD_MIDDLE, _WINDOW_TOP = 90, 169
_QUEUE_CELLS = 3
"""How far the large layout's window reaches beyond the board."""

_LARGE_BUTTONS = {
    Action.SCROLL_LEFT: (190, 154, 51, 12),
    Action.SCROLL_RIGHT: (190, 188, 51, 11),
    Action.ROTATE: (245, 154, 71, 14),
    Action.HINT: (245, 169, 71, 15),
    Action.TAKE_BACK: (245, 185, 71, 14),
}
_SMALL_BUTTONS = {
    Action.SCROLL_LEFT: (1, 167, 11, 20),
    Action.SCROLL_RIGHT: (189, 167, 11, 20),
    Action.FRAME_LEFT: (1, 188, 99, 11),
    Action.FRAME_RIGHT: (101, 188, 99, 11),
    Action.ROTATE: (204, 167, 48, 32),
    Action.HINT: (254, 167, 64, 15),
    Action.TAKE_BACK: (254, 184, 64, 15),
}


@dataclass(frozen=True, eq=False)
class Layout:
    display: Display
    large: bool
    dot: tuple[int, int]
    """The pixels across and down that make a line of ordinary weight."""
    cell: tuple[int, int]
    board: Box
    frame: Box
    """Around the board, with room for the column arrows."""
    window: Box
    buttons: dict[Action, Box]
    name_plate: Box
    meters: Box
    professor: Box
    counts: Box | None

    def centre(self, column: float, row: float) -> tuple[float, float]:
        x, y, _, _ = self.board
        return x + (column + 0.5) * self.cell[0], y + (row + 0.5) * self.cell[1]

    def target_at(self, x: int, y: int) -> Command | None:
        """The button's action, or the column of the board or the window."""
        for action, box in self.buttons.items():
            if box.contains(x, y):
                return action
        column = (x - self.board.x) // self.cell[0]
        inside = self.window.contains(x, y) or self.board.contains(x, y)
        return column if inside and column < BOARD_SIZE else None

    @property
    def window_row(self) -> float:
        """The window's place, counted like the board's rows."""
        return (self.window.y - self.board.y) / self.cell[1]


@lru_cache(maxsize=16)
def layout_for(display: Display) -> Layout:
    def pixels(x: int, y: int, width: int, height: int) -> Box:
        return Box(x, y, width, height).pixels(display)

    large = display.width >= 640
    left, side, side_width = (10, 190, 126) if large else (15, 194, 124)
    _, _, width, height = pixels(0, 0, _CELL_WIDTH, _CELL_HEIGHT)
    x, middle, _, _ = pixels(left, _BOARD_MIDDLE, 0, 0)
    board = Box(x, middle - BOARD_SIZE * height // 2, BOARD_SIZE * width, BOARD_SIZE * height)
    cells = BOARD_SIZE + _QUEUE_CELLS * large
    buttons = _LARGE_BUTTONS if large else _SMALL_BUTTONS
    return Layout(
        display,
        large,
        dot=(display.width // 320, 2 if display.height >= 350 else 1),
        cell=(width, height),
        board=board,
        frame=pixels(left - 5, 13, BOARD_SIZE * _CELL_WIDTH + 10, 154),
        window=Box(x, pixels(0, _WINDOW_TOP, 0, 0).y, cells * width, height),
        buttons={action: pixels(*box) for action, box in buttons.items()},
        name_plate=pixels(side, 13, side_width, 47 if large else 50),
        meters=pixels(side, 61, side_width, 49) if large else pixels(side, 64, side_width, 54),
        professor=pixels(side, 112, side_width, 40) if large else pixels(side, 120, side_width, 45),
        counts=pixels(5, 188, 181, 11) if large else None,
    )


@lru_cache(maxsize=16)
def title_buttons(display: Display, count: int) -> list[Box]:
    return [Box(180, 92 + 15 * row, 120, 13).pixels(display) for row in range(count)]
