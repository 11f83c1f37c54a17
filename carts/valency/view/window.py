"""The atom window under the board, and the buttons around it."""

from math import cos, radians, sin

from vbios import Surface
from vbios.widgets import Box, Look

from ..bench import Action, Bench
from ..rules import BOARD_SIZE, ELEMENTS, letter
from ..strings import Translate
from ..tray import STEP
from . import atoms, inks
from .furniture import arrow, button, letter_size, middle, write
from .layout import Layout
from .shading import centred, sphere

_LABELS = {
    Action.ROTATE: "Rotate",
    Action.HINT: "Hint",
    Action.TAKE_BACK: "Take back",
}


def draw_window(look: Look, layout: Layout, bench: Bench) -> None:
    screen, tray, supply = look.screen, bench.tray, bench.game.supply
    window, (width, height) = layout.window, layout.cell
    cells, whole = window.width // width, tray.slide // STEP
    # A shot that will not dock never leaves the supply, but is seen to.
    away = any(flight.shot.atom is None for flight in bench.show.flights)
    screen.clip(*window)
    for column in range(-1 - whole, cells - whole):
        slot = tray.slot_at(column, len(supply))
        repeated = column + whole >= max(BOARD_SIZE, len(supply))
        if slot is None or repeated or (away and column == tray.column):
            continue
        sprite = atoms.loose_ball(supply[slot], layout.cell, screen.display.shades)
        x = window.x + (column + tray.slide / STEP) * width + width // 2
        centred(screen, sprite, x, window.y + height // 2)
    screen.clip()
    frame = Box(window.x + tray.column * width, window.y, width, height)
    for grow in range(layout.dot[0] + 1):
        screen.rect(*frame.inset(-grow, -min(grow, layout.dot[1])), inks.WHITE)
    if layout.stock:
        _stock(look, layout, layout.stock, supply)


def _stock(look: Look, layout: Layout, box: Box, supply: list[str]) -> None:
    """How many of each element are left."""
    size = (6 * layout.dot[0], round(6 * layout.dot[0] * layout.display.aspect))
    for n, element in enumerate(ELEMENTS):
        x, y = box.x + size[0] + n * (box.width - 4) // len(ELEMENTS), middle(box)[1]
        count = supply.count(element)
        centred(look.screen, sphere(inks.PAINTS[element].shades, *size), x, y)
        ink = inks.WHITE if count else inks.SILVER
        write(look, f"{letter(element)} {count or '-'}", x + size[0] - 2, y, ink)


def draw_buttons(
    look: Look, layout: Layout, t: Translate, bench: Bench, pressed: Action | None
) -> None:
    for action, box in layout.buttons.items():
        enabled = bench.allows(action)
        urgent = action is Action.TAKE_BACK and bool(bench.walled_in)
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
