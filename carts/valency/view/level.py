"""A level's page: the static parts, the atom window under the board, and the buttons."""

from functools import lru_cache
from math import cos, radians, sin

from vbios import Surface
from vbios.widgets import Box, Look

from ..controls import Action
from ..rules.board import BOARD_SIZE, ELEMENTS, letter
from ..saves import Records
from ..ui.layout import Layout, layout_for
from ..ui.play import STEP, LevelPlay
from ..ui.strings import Translate, translator
from . import atoms, inks
from .atoms import centred, sphere
from .board import draw_animations, draw_board
from .drawing import (
    arrow,
    background,
    bevel,
    button,
    dark_pane,
    letter_size,
    middle,
    plate,
    write,
    write_outlined,
)
from .panel import bubble, draw_lesson, draw_panel, pane


def draw_level(
    look: Look, language: str, play: LevelPlay, records: Records, pressed: Action | None,
    ticks: int, paused: bool,
) -> None:  # fmt: skip
    """The board is hidden while the clocks are stopped, or a pause would give time to plan."""
    layout, hidden = layout_for(look.screen.display), paused and play.playing
    look.screen.copy(_static_parts(layout), 0, 0)
    if hidden:
        write_outlined(look, translator(language)("Paused"), *middle(layout.board), inks.WHITE)
    else:
        draw_board(look, layout, play, ticks)
        if play.guided and play.playing:
            draw_lesson(look, layout, translator(language), play.number)
    draw_window(look, layout, play)
    draw_buttons(look, layout, translator(language), play, pressed)
    draw_panel(look, layout, language, play, records, ticks)
    if not hidden:
        draw_animations(look, layout, play)


@lru_cache(maxsize=16)
def _static_parts(layout: Layout) -> Surface:
    display, (dot_x, dot_y) = layout.display, layout.dot
    surface = background(display)
    plate(surface, layout.window.inset(-3 * dot_x, -2 * dot_y))
    dark_pane(surface, layout.window, display)
    if layout.large:  # what lies beyond the board is only the queue
        x, y, _, height = layout.window
        surface.fill_rect(x + layout.board.width, y, 1, height, inks.PLATE_LIGHT)
    plate(surface, layout.frame)
    dark_pane(surface, layout.board, display)
    _tiles(surface, layout)
    _rivets(surface, layout)
    for box in (layout.name_plate, layout.meters):
        plate(surface, box)
        dark_pane(surface, pane(layout, box), display)
    if layout.counts:
        plate(surface, layout.counts, inks.GLASS)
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
    tail = (box.x - 2 * dot_x, box.y + box.height * 3 // 4)
    arrow(surface, *tail, (3 * dot_x, 3 * dot_y), (-1, 0), inks.WHITE)


_LABELS = {
    Action.ROTATE: "Rotate",
    Action.HINT: "Hint",
    Action.TAKE_BACK: "Take back",
}


def draw_window(look: Look, layout: Layout, play: LevelPlay) -> None:
    screen, picker, supply = look.screen, play.picker, play.game.supply
    window, (width, height) = layout.window, layout.cell
    cells, whole = window.width // width, picker.slide // STEP
    # A shot that will not dock never leaves the supply, but is seen to.
    away = any(flight.shot.atom is None for flight in play.animations.flights)
    screen.clip(*window)
    for column in range(-1 - whole, cells - whole):
        slot = picker.slot_at(column, len(supply))
        repeated = column + whole >= max(BOARD_SIZE, len(supply))
        if slot is None or repeated or (away and column == picker.column):
            continue
        sprite = atoms.lettered_ball(supply[slot], layout.cell, screen.display.shades)
        x = window.x + (column + picker.slide / STEP) * width + width // 2
        centred(screen, sprite, x, window.y + height // 2)
    screen.clip()
    frame = Box(window.x + picker.column * width, window.y, width, height)
    for grow in range(layout.dot[0] + 1):
        screen.rect(*frame.inset(-grow, -min(grow, layout.dot[1])), inks.WHITE)
    if layout.counts:
        _draw_counts(look, layout, layout.counts, supply)


def _draw_counts(look: Look, layout: Layout, box: Box, supply: list[str]) -> None:
    """How many of each element are left."""
    size = (6 * layout.dot[0], round(6 * layout.dot[0] * layout.display.aspect))
    for n, element in enumerate(ELEMENTS):
        x, y = box.x + size[0] + n * (box.width - 4) // len(ELEMENTS), middle(box)[1]
        count = supply.count(element)
        centred(look.screen, sphere(inks.ELEMENT_INKS[element].shades, *size), x, y)
        ink = inks.WHITE if count else inks.SILVER
        write(look, f"{letter(element)} {count or '-'}", x + size[0] - 2, y, ink)


def draw_buttons(
    look: Look, layout: Layout, t: Translate, play: LevelPlay, pressed: Action | None
) -> None:
    for action, box in layout.buttons.items():
        enabled = play.allows(action)
        urgent = action is Action.TAKE_BACK and bool(play.walled_in)
        lit = enabled and (action is pressed or urgent)
        ink = inks.BLACK if lit and layout.display.shades <= 4 else inks.YELLOW
        if action in (Action.SCROLL_LEFT, Action.SCROLL_RIGHT):
            button(look, box, "", lit)
            _scroll_arrow(look.screen, layout, box, -1 if action is Action.SCROLL_LEFT else 1, ink)
        elif action in (Action.FRAME_LEFT, Action.FRAME_RIGHT):
            form = "◀ {}" if action is Action.FRAME_LEFT else "{} ▶"
            button(look, box, form.format(t("Scroll frame")), lit)
        elif action is Action.ROTATE and not layout.large:
            button(look, box, "", lit)
            x, y = middle(box)
            _turning_arrow(look.screen, x, y - 5, ink)
            write(
                look, t("Rotate").upper(), x, box.bottom - letter_size(look)[1] + 2, ink, "center"
            )
        else:
            button(look, box, t(_LABELS[action]), lit, enabled)


def _scroll_arrow(screen: Surface, layout: Layout, box: Box, way: int, ink: int) -> None:
    x, y = middle(box)
    if not layout.large:
        arrow(screen, x, y, (3, 6), (way, 0), ink)
        return
    half, shaft = box.height // 3, box.width // 4
    screen.fill_rect(x - shaft, y - half // 3, 2 * shaft, 2 * (half // 3) + 1, ink)
    arrow(screen, x + way * shaft, y, (shaft // 3, half), (way, 0), ink)


def _turning_arrow(screen: Surface, x: int, y: int, ink: int) -> None:
    for degrees in range(50, 340, 4):
        angle = radians(degrees)
        screen.fill_rect(x + 8 * cos(angle) - 0.5, y + 6.5 * sin(angle), 2, 2, ink)
    arrow(screen, x + 8, y, (4, 2), (0, 1), ink)
