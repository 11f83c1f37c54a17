"""Where everything is, in units of which every screen has 320x200, and how the cursor moves."""

from collections import deque
from enum import Enum
from functools import cache
from string import ascii_uppercase, digits
from typing import TypeAlias

from vbios import Button
from vbios.widgets import Box

from ..rules.game import CATEGORIES, Mode
from ..rules.rays import CELLS, LASERS, SIZE, Cell


class Page(Enum):
    TITLE = "title"
    MENU = "menu"
    PLAY = "play"
    HELP = "help"
    NAME = "sign"


Spot: TypeAlias = tuple[str, int]
"""A hotspot that can be pressed: its kind, and which one of that kind."""

SOLUTION, CONT, QUIT, HELP = ("solution", 0), ("cont", 0), ("quit", 0), ("help", 0)
MUSIC, NOTES, ERASE, EXIT = ("music", 0), ("notes", 0), ("erase", 0), ("exit", 0)
CHECK = ("check", 0)
MODES: dict[Spot, Mode] = {("mode", n): mode for n, mode in enumerate(Mode)}
BACK, CLOSE, NEXT = ("turn", -1), ("close", 0), ("turn", 1)
SPACE, DELETE, CLEAR, DONE = ("key", ord(" ")), ("delete", 0), ("clear", 0), ("done", 0)

# A unit is 5/6 as wide as it is high, so 20x17 is square.
TILE_WIDTH, TILE_HEIGHT = 20, 17
FIELD = Box(29, 25, SIZE * TILE_WIDTH, SIZE * TILE_HEIGHT)
SENSOR_LINE = FIELD.inset(-7, -6)
BUTTON_LINE = SENSOR_LINE.inset(-16, -14)
BOARD_FRAME = BUTTON_LINE.inset(-4, -3)
PANEL = Box(219, 2, 99, 182)
STATUS = Box(2, 186, 316, 13)
TABLE = Box(134, 48, 180, 128)
DIRECTIONS = {Button.UP: (0, -1), Button.DOWN: (0, 1), Button.LEFT: (-1, 0), Button.RIGHT: (1, 0)}
_SIDEWAYS_COST = 4


def tile_box(cell: Cell) -> Box:
    x, y = cell
    return Box(FIELD.x + x * TILE_WIDTH, FIELD.y + y * TILE_HEIGHT, TILE_WIDTH, TILE_HEIGHT)


def _between(port: int, inner: Box, outer: Box) -> Box:
    """The part of a frame round the board that is in line with a port."""
    box = tile_box(LASERS[port].cell)
    width, height = inner.x - outer.x, inner.y - outer.y
    return (
        box._replace(y=outer.y, height=height),
        box._replace(x=inner.right, width=width),
        box._replace(y=inner.bottom, height=height),
        box._replace(x=outer.x, width=width),
    )[port // SIZE]


SENSORS = [_between(port, FIELD, SENSOR_LINE) for port in range(len(LASERS))]
BUTTONS = [_between(port, SENSOR_LINE, BUTTON_LINE) for port in range(len(LASERS))]

SPOTS: dict[Page, dict[Spot, Box]] = {
    Page.TITLE: {CLOSE: Box(0, 0, 320, 200)},
    Page.MENU: {
        **{("category", n): Box(6, 48 + 44 * row, 122, 40) for row, n in enumerate(CATEGORIES)},
        **{spot: Box(6 + 62 * n, 30, 60, 15) for n, spot in enumerate(MODES)},
        HELP: Box(6, 181, 46, 15),
        MUSIC: Box(56, 181, 72, 15),
        NOTES: Box(134, 181, 72, 15),
        ERASE: Box(210, 181, 54, 15),
        EXIT: Box(268, 181, 46, 15),
    },
    Page.PLAY: {
        **{("tile", index): tile_box(cell) for index, cell in enumerate(CELLS)},
        **{("laser", port): box for port, box in enumerate(BUTTONS)},
        SOLUTION: Box(225, 44, 87, 18),
        CHECK: Box(225, 144, 42, 17),
        CONT: Box(270, 144, 42, 17),
        HELP: Box(225, 164, 42, 15),
        QUIT: Box(270, 164, 42, 15),
    },
    Page.HELP: {
        BACK: Box(6, 181, 60, 15),
        NEXT: Box(70, 181, 60, 15),
        CLOSE: Box(254, 181, 60, 15),
    },
    Page.NAME: {
        **{
            ("key", ord(letter)): Box(7 + 20 * (n % 6), 72 + 15 * (n // 6), 19, 14)
            for n, letter in enumerate(ascii_uppercase + digits)
        },
        SPACE: Box(7, 162, 39, 14),
        DELETE: Box(47, 162, 39, 14),
        CLEAR: Box(87, 162, 39, 14),
        DONE: Box(7, 181, 119, 15),
    },
}


def spot_at(page: Page, x: int, y: int) -> Spot | None:
    return next((spot for spot, box in SPOTS[page].items() if box.contains(x, y)), None)


@cache
def _centres(page: Page) -> dict[Spot, tuple[int, int]]:
    # The cursor skips DONE: whether it has a keypad to cross depends on the saved scores.
    return {
        spot: (box.x + box.width // 2, box.y + box.height // 2)
        for spot, box in SPOTS[page].items()
        if spot != DONE
    }


@cache
def neighbour(page: Page, spot: Spot, direction: Button) -> Spot:
    """The nearest spot that way. Past the edge it is the farthest the other way."""
    centres, (dx, dy) = _centres(page), DIRECTIONS[direction]
    x, y = centres[spot]
    ranks = []
    for other, (other_x, other_y) in centres.items():
        along = (other_x - x) * dx + (other_y - y) * dy
        across = abs((other_x - x) * dy + (other_y - y) * dx)
        ranks.append((along <= across // 2, along + _SIDEWAYS_COST * across, other))
    return min(ranks)[2]


def first_step(page: Page, start: Spot, goal: Spot) -> Button:
    """The direction that begins a shortest walk."""
    queue = deque((neighbour(page, start, direction), direction) for direction in DIRECTIONS)
    seen = {start}
    while True:
        spot, first = queue.popleft()
        if spot == goal:
            return first
        if spot not in seen:
            seen.add(spot)
            queue.extend((neighbour(page, spot, direction), first) for direction in DIRECTIONS)
