"""The help pages: a small open board beside the text."""

from functools import lru_cache
from textwrap import wrap

from vbios import Display, Screen, Surface
from vbios.widgets import Box, Gui

from ..assets.manual import HELP_PAGES
from ..rules.rays import CELLS, LASERS, SIZE, Cell, fire
from ..ui.layout import BACK, CLOSE, NEXT, Page
from ..ui.state import UiState
from . import inks
from .backdrops import sky
from .board import draw_sensors, draw_tile
from .buttons import draw_button
from .pen import Pen, Point, centre
from .shapes import ball, draw_beam, draw_spark, route, tube_text

_TILE_WIDTH, _TILE_HEIGHT = 12, 10
_FRAME = Box(4, 44, 122, 104)
_FIELD = Box(17, 56, SIZE * _TILE_WIDTH, SIZE * _TILE_HEIGHT)
_TEXT_BOX = Box(129, 4, 187, 173)
_TEXT = _TEXT_BOX.inset(6, 5)
_LINE_HEIGHT, _PARAGRAPH_GAP = 9, 4


def _tile(cell: Cell) -> Box:
    x, y = cell
    return Box(_FIELD.x + x * _TILE_WIDTH, _FIELD.y + y * _TILE_HEIGHT, _TILE_WIDTH, _TILE_HEIGHT)


def _sensor(port: int) -> Point:
    return centre(_tile(LASERS[port].cell))


@lru_cache(maxsize=8)
def _static_page(display: Display, number: int, paragraphs: tuple[str, ...]) -> Surface:
    screen, help_page = Screen(display), HELP_PAGES[number]
    pen, look = Pen(screen), Gui().look(screen)
    screen.copy(sky(pen.scale), 0, 0)
    pen.blit(tube_text(pen.scale, "HELP", 3.7, 3), (65, 22))
    pen.raised(_FRAME)
    pen.fill(_FIELD.inset(-10, -9), inks.BLACK)
    pen.fill(_FIELD.inset(-1, -1), inks.TILE_LIGHT)
    for cell in CELLS:
        draw_tile(pen, _tile(cell))
    counter = Box(_FRAME.x + 21, 156, 80, 15)
    pen.sunken(counter)
    pen.label(f"PAGE {number + 1} OF {len(HELP_PAGES)}", counter, inks.SILVER)
    pen.sunken(_TEXT_BOX)
    pen.text(help_page.heading.upper(), _TEXT.x, _TEXT.y, inks.YELLOW, size=2)
    columns = pen.pixels(_TEXT).width // look.font.measure("M", look.scale)[0]
    y = _TEXT.y + 20
    for paragraph in paragraphs:
        for line in wrap(paragraph, columns):
            left, top = _TEXT.x * pen.scale.x, y * pen.scale.y
            screen.text(line, left, top, inks.WHITE, look.font, scale=look.scale)
            y += _LINE_HEIGHT
        y += _PARAGRAPH_GAP
    return screen


def draw_help(screen: Screen, ui: UiState, number: int) -> None:
    pen, help_page = Pen(screen), HELP_PAGES[number]
    paragraphs = tuple(map(screen.name_keys, help_page.paragraphs))
    screen.copy(_static_page(screen.display, number, paragraphs), 0, 0)
    routes = {port: route(_FIELD, help_page.atoms, port) for port in help_page.ports}
    for points in routes.values():
        draw_beam(pen, points, ui.now)
    for cell in help_page.atoms:
        pen.blit(ball(pen.scale, 4.5, inks.EMERALD), centre(_tile(cell)))
    for port, points in routes.items():
        end = fire(help_page.atoms, port)
        if end is None:
            draw_spark(pen, points[-1], ui.now, 4)
        else:
            draw_sensors(pen, (port, end), _sensor(port), _sensor(end))
    for spot, text in {BACK: "BACK", NEXT: "NEXT", CLOSE: "CLOSE"}.items():
        draw_button(pen, ui, Page.HELP, spot, text)
