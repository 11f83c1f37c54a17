"""The help pages: a small open board beside the text."""

from functools import lru_cache
from textwrap import wrap

from vbios import Display, Screen, Surface
from vbios.widgets import Box, Gui

from ..desk import Desk
from ..layout import BACK, CLOSE, NEXT, Page
from ..manual import LESSONS
from ..rules import CELLS, LASERS, SIZE, Cell, fire
from . import inks
from .beams import draw_beam, draw_spark, route
from .board import draw_sensors, draw_tile
from .controls import draw_button
from .pen import Pen, Point, centre
from .sky import sky
from .solids import ball, tubing

_TILE_WIDTH, _TILE_HEIGHT = 12, 10
_FRAME = Box(4, 44, 122, 104)
_FIELD = Box(17, 56, SIZE * _TILE_WIDTH, SIZE * _TILE_HEIGHT)
_SHEET = Box(129, 4, 187, 173)
_TEXT = _SHEET.inset(6, 5)
_LINE_HEIGHT, _PARAGRAPH_GAP = 9, 4


def _tile(cell: Cell) -> Box:
    x, y = cell
    return Box(_FIELD.x + x * _TILE_WIDTH, _FIELD.y + y * _TILE_HEIGHT, _TILE_WIDTH, _TILE_HEIGHT)


def _sensor(port: int) -> Point:
    return centre(_tile(LASERS[port].cell))


@lru_cache(maxsize=8)
def _sheet(display: Display, number: int, paragraphs: tuple[str, ...]) -> Surface:
    screen, lesson = Screen(display), LESSONS[number]
    pen, look = Pen(screen), Gui().look(screen)
    screen.copy(sky(pen.scale), 0, 0)
    pen.stamp(tubing(pen.scale, "HELP", 3.7, 3), (65, 22))
    pen.case(_FRAME)
    pen.fill(_FIELD.inset(-10, -9), inks.BLACK)
    pen.fill(_FIELD.inset(-1, -1), inks.TILE_LIGHT)
    for cell in CELLS:
        draw_tile(pen, _tile(cell))
    counter = Box(_FRAME.x + 21, 156, 80, 15)
    pen.well(counter)
    pen.label(f"PAGE {number + 1} OF {len(LESSONS)}", counter, inks.SILVER)
    pen.well(_SHEET)
    pen.text(lesson.heading.upper(), _TEXT.x, _TEXT.y, inks.YELLOW, size=2)
    columns = pen.pixels(_TEXT).width // look.font.measure("M", look.scale)[0]
    y = _TEXT.y + 20
    for paragraph in paragraphs:
        for line in wrap(paragraph, columns):
            left, top = _TEXT.x * pen.scale.x, y * pen.scale.y
            screen.text(line, left, top, inks.WHITE, look.font, scale=look.scale)
            y += _LINE_HEIGHT
        y += _PARAGRAPH_GAP
    return screen


def draw_help(screen: Screen, desk: Desk, number: int) -> None:
    pen, lesson = Pen(screen), LESSONS[number]
    paragraphs = tuple(map(screen.name_keys, lesson.paragraphs))
    screen.copy(_sheet(screen.display, number, paragraphs), 0, 0)
    routes = {port: route(_FIELD, lesson.atoms, port) for port in lesson.ports}
    for points in routes.values():
        draw_beam(pen, points, desk.now)
    for cell in lesson.atoms:
        pen.stamp(ball(pen.scale, 4.5, inks.EMERALD), centre(_tile(cell)))
    for port, points in routes.items():
        end = fire(lesson.atoms, port)
        if end is None:
            draw_spark(pen, points[-1], desk.now, 4)
        else:
            draw_sensors(pen, (port, end), _sensor(port), _sensor(end))
    for spot, text in {BACK: "BACK", NEXT: "NEXT", CLOSE: "CLOSE"}.items():
        draw_button(pen, desk, Page.HELP, spot, text)
