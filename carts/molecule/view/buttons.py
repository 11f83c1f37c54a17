"""Push buttons and the cursor."""

from vbios.widgets import Box

from ..ui.layout import SPOTS, Page, Spot
from ..ui.state import UiState
from .inks import (
    BLACK,
    DISABLED,
    DISPLAY,
    EDGE_DARK,
    KEY,
    KEY_HOT,
    KEY_OFF,
    SHADOW,
    SLATE,
    WHITE,
    YELLOW,
)
from .pen import Pen

_CORNER = 4


def draw_button(
    pen: Pen, ui: UiState, page: Page, spot: Spot, text: str, enabled: bool = True
) -> None:
    box, focused = SPOTS[page][spot], ui.focus == spot
    if not enabled:
        pen.bevel(box, KEY_OFF, EDGE_DARK, EDGE_DARK)
        pen.label(text, box, DISABLED)
    elif ui.is_down(spot):
        pen.bevel(box, KEY_HOT, SHADOW, WHITE)
        pen.label(text, box.moved(1, 1), BLACK)
    else:
        pen.bevel(box, KEY_HOT if focused else KEY, WHITE, SLATE)
        pen.label(text, box, BLACK)
    if focused:
        draw_cursor(pen, box.inset(-1, -1), ui.now)


def draw_switch(pen: Pen, ui: UiState, page: Page, spot: Spot, text: str, on: bool) -> None:
    """A button that stays down, dark and underlined, while it is on."""
    if not on:
        draw_button(pen, ui, page, spot, text)
        return
    box = SPOTS[page][spot]
    pen.bevel(box, DISPLAY, YELLOW, YELLOW)
    pen.label(text, box.moved(0, -1), YELLOW)
    pen.fill(Box(box.x + 1, box.bottom - 4, box.width - 2, 3), YELLOW)
    if ui.focus == spot:
        draw_cursor(pen, box.inset(-1, -1), ui.now)


def draw_cursor(pen: Pen, box: Box, now: int) -> None:
    """Four corner brackets, edged in black to show on any background."""
    left, right, top, bottom = box.x + 0.5, box.right - 0.5, box.y + 0.5, box.bottom - 0.5
    brackets = [
        [(x + dx, y), (x, y), (x, y + dy)]
        for x, dx in ((left, _CORNER), (right, -_CORNER))
        for y, dy in ((top, _CORNER - 1), (bottom, 1 - _CORNER))
    ]
    for ink, weight in ((BLACK, 3), (YELLOW if now % 40 < 20 else WHITE, 1)):
        for bracket in brackets:
            pen.stroke(bracket, ink, weight)
