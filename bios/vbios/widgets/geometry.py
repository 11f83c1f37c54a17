"""The 320x200 units that widgets are placed in, on a display of any size."""

from typing import Literal, NamedTuple, TypeAlias

from ..api.screen import Display

WIDTH, HEIGHT = 320, 200
COLUMN, ROW = 6, 10
"""No display's character takes more units than this."""
BAR = 12
"""The height of the menu bar and of a window's title."""
GADGET = 11
"""The width of a scroll bar, and of the arrows at the ends of a control."""

Align: TypeAlias = Literal["left", "center", "right"]
Area: TypeAlias = tuple[int, int, int, int]
Point: TypeAlias = tuple[int, int]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def contains(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, x: int, y: int) -> "Box":
        return Box(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.x + x, self.y + y, self.width, self.height)

    def pixels(self, display: Display) -> "Box":
        """From units to the coordinates that a cart draws in. Boxes that touch still touch."""
        left, right = (x * display.width // WIDTH for x in (self.x, self.right))
        top, bottom = (y * display.height // HEIGHT for y in (self.y, self.bottom))
        return Box(left, top, right - left, bottom - top)


def in_units(x: int, y: int, display: Display) -> Point:
    """The unit whose `pixels` hold this pixel."""
    return ((x + 1) * WIDTH - 1) // display.width, ((y + 1) * HEIGHT - 1) // display.height


def left_end(box: Box, width: int = GADGET) -> Box:
    return box._replace(width=width)


def right_end(box: Box, width: int = GADGET) -> Box:
    return box._replace(x=box.right - width, width=width)


def close_box(frame: Box) -> Box:
    return Box(frame.x, frame.y, BAR + 2, BAR)


def row_of(box: Box, row: int) -> Box:
    return Box(box.x, box.y + row * ROW, box.width, ROW)


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))
