"""A level on the screen: the fittings that never move, and then everything that does."""

from functools import lru_cache

from vbios import Surface
from vbios.widgets import Box, Look

from ..bench import Action, Bench
from ..records import Records
from ..rules import BOARD_SIZE
from ..strings import translator
from . import inks
from .board import draw_board, draw_traffic
from .furniture import arrow, bevel, glass, middle, plate, write_outlined
from .layout import Layout, layout_for
from .panel import bubble, draw_panel, pane
from .shading import centred, sphere
from .wall import wall
from .window import draw_buttons, draw_window


def draw_laboratory(
    look: Look, language: str, bench: Bench, records: Records, pressed: Action | None, ticks: int,
    paused: bool,
) -> None:  # fmt: skip
    """While the clocks wait the board is empty, or a pause would be free time to plan in."""
    layout, hidden = layout_for(look.screen.display), paused and bench.playing
    look.screen.copy(_fittings(layout), 0, 0)
    if hidden:
        write_outlined(look, translator(language)("Paused"), *middle(layout.board), inks.WHITE)
    else:
        draw_board(look, layout, bench, ticks)
    draw_window(look, layout, bench)
    draw_buttons(look, layout, translator(language), bench, pressed)
    draw_panel(look, layout, language, bench, records, ticks)
    if not hidden:
        draw_traffic(look, layout, bench)


@lru_cache(maxsize=16)
def _fittings(layout: Layout) -> Surface:
    display, (dot_x, dot_y) = layout.display, layout.dot
    surface = wall(display)
    plate(surface, layout.window.inset(-3 * dot_x, -2 * dot_y))
    glass(surface, layout.window, display)
    if layout.large:  # what lies beyond the board is only the queue
        x, y, _, height = layout.window
        surface.fill_rect(x + layout.board.width, y, 1, height, inks.PLATE_LIGHT)
    plate(surface, layout.frame)
    glass(surface, layout.board, display)
    _tiles(surface, layout)
    _rivets(surface, layout)
    for box in (layout.name_plate, layout.meters):
        plate(surface, box)
        glass(surface, pane(layout, box), display)
    if layout.stock:
        plate(surface, layout.stock, inks.GLASS)
    _speech_bubble(surface, layout)
    return surface


def _tiles(surface: Surface, layout: Layout) -> None:
    width, height = layout.cell
    sheet, (dot_x, dot_y) = Surface(len(inks.TILES) * width, height), layout.dot
    for n, ink in enumerate(inks.TILES):
        tile = Box(n * width, 0, width, height)
        sheet.fill_rect(*tile, ink)
        bevel(sheet, tile, inks.TILE_LIGHT, inks.TILE_DARK)
        x, y = middle(tile)
        sheet.fill_rect(x - dot_x // 2, y - dot_y // 2, dot_x, dot_y, inks.TILE_DOT)
    chequers = [[(column + row) % 2 for column in range(BOARD_SIZE)] for row in range(BOARD_SIZE)]
    surface.tilemap(sheet, chequers, layout.board.x, layout.board.y, layout.cell)


def _rivets(surface: Surface, layout: Layout) -> None:
    frame, board = layout.frame, layout.board
    if layout.large:
        rivet = sphere(inks.GOLD, 6, max(3, round(6 * layout.display.aspect)))
        for x in (frame.x + board.x, frame.right + board.right):
            for y in (frame.y + board.y, frame.y + frame.bottom, frame.bottom + board.bottom):
                centred(surface, rivet, x / 2, y / 2)


def _speech_bubble(surface: Surface, layout: Layout) -> None:
    box, (dot_x, dot_y) = bubble(layout), layout.dot
    across, down = 4 * dot_x, max(3, round(4 * dot_x * layout.display.aspect))
    inner = box.inset(across, down)
    for x in (inner.x, inner.right - 1):
        for y in (inner.y, inner.bottom - 1):
            surface.fill_ellipse(x, y, across, down, inks.WHITE)
    surface.fill_rect(*box.inset(across, 0), inks.WHITE)
    surface.fill_rect(*box.inset(0, down), inks.WHITE)
    arrow(
        surface,
        box.x - 2 * dot_x,
        box.y + box.height * 3 // 4,
        (3 * dot_x, 3 * dot_y),
        (-1, 0),
        inks.WHITE,
    )
