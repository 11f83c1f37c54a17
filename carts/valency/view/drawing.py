"""What the pages share: the background, plates, panes, buttons, arrows and text."""

from functools import lru_cache
from math import sqrt
from typing import Literal

import numpy as np

from vbios import FONT_6X6, FONT_8X8, Display, Surface
from vbios.widgets import Box, Look

from . import inks


def bevel(surface: Surface, box: Box, light: int, dark: int) -> None:
    x, y, width, height = box
    surface.rect(x, y, width, height, dark)
    surface.fill_rect(x, y, width - 1, 1, light)
    surface.fill_rect(x, y, 1, height - 1, light)


def plate(surface: Surface, box: Box, ink: int = inks.PLATE) -> None:
    surface.fill_rect(*box, ink)
    bevel(surface, box, inks.PLATE_LIGHT, inks.PLATE_DARK)


def dark_pane(surface: Surface, box: Box, display: Display) -> None:
    """A dark area inside a plate. With few colours it has no edge of its own."""
    surface.fill_rect(*box, inks.GLASS)
    if display.shades > 4:
        bevel(surface, box.inset(-1, -1), inks.PLATE_DARK, inks.PLATE_LIGHT)


def write(
    look: Look, text: str, x: float, y: float, ink: int,
    align: Literal["left", "center", "right"] = "left",
) -> None:  # fmt: skip
    """One line, with its middle at `y`."""
    top = y - look.font.height * look.scale[1] / 2 + 0.5
    look.screen.text(text, x, top, ink, look.font, scale=look.scale, align=align)


def write_outlined(look: Look, text: str, x: float, y: float, ink: int) -> None:
    for across in (-1, 0, 1):
        for down in (-1, 0, 1):
            write(look, text, x + across, y + down, inks.BLACK, "center")
    write(look, text, x, y, ink, "center")


def write_formula(look: Look, text: str, centre: int, y: float) -> None:
    """With its digits small and low."""
    width, height = letter_size(look)
    small = FONT_8X8 if height > 8 else FONT_6X6
    steps = [small.width if sign.isdigit() else width for sign in text]
    x = centre - sum(steps) // 2
    for sign, step in zip(text, steps, strict=True):
        if sign.isdigit():
            look.screen.text(sign, x, y, inks.WHITE, small)
        else:
            write(look, sign, x, y, inks.WHITE)
        x += step


def letter_size(look: Look) -> tuple[int, int]:
    return look.font.width * look.scale[0], look.font.height * look.scale[1]


def middle(box: Box) -> tuple[int, int]:
    return box.x + box.width // 2, box.y + box.height // 2


def button(look: Look, box: Box, text: str, lit: bool, enabled: bool = True) -> None:
    screen = look.screen
    if lit and screen.display.shades <= 4:
        screen.fill_rect(*box, inks.WHITE)
        ink = inks.BLACK
    else:
        plate(screen, box, inks.PRESSED if lit else inks.PLATE)
        ink = inks.WHITE if enabled else inks.DISABLED
    write(look, text, *middle(box), ink, "center")


def arrow(
    surface: Surface, x: float, y: float, reach: tuple[float, float], way: tuple[int, int], ink: int
) -> None:
    """A triangle around (x, y) that points one `way`, and reaches so far across and down."""
    ahead_x, ahead_y = reach[0] * way[0], reach[1] * way[1]
    aside_x, aside_y = reach[0] * way[1], reach[1] * way[0]
    base_x, base_y = x - ahead_x, y - ahead_y
    corners = (base_x - aside_x, base_y - aside_y, base_x + aside_x, base_y + aside_y)
    surface.fill_triangle(x + ahead_x, y + ahead_y, *corners, ink)


_HEXAGON = 17
"""The side of the background's hexagons, in units across."""


def background(display: Display) -> Surface:
    """A glow from below, with a pattern of hexagons. The caller may draw on it."""
    return Surface.from_array(_background(display.width, display.height, display.aspect).pixels)


@lru_cache(maxsize=8)
def _background(width: int, height: int, aspect: float) -> Surface:
    surface, steps = Surface(width, height), len(inks.DEEP) - 1
    x = 0.6 * steps * (np.linspace(-1, 1, width, dtype=np.float32) + 0.4)
    y = 0.95 * steps * (np.linspace(0, 1, height, dtype=np.float32) - 0.72)
    # In place: a fresh array of this size costs more than the arithmetic.
    glow = np.add.outer(y * y, x * x)
    np.sqrt(glow, out=glow)
    np.subtract(inks.DEEP[0] + 1.05 * steps, glow, out=glow)
    surface.pixels[:] = glow.clip(inks.DEEP[0] + 0.1 * steps, inks.DEEP[-1], out=glow)
    across = _HEXAGON * width / 320
    down = across * aspect * sqrt(3) / 2
    for column in range(-1, int(width / (1.5 * across)) + 1):
        for row in range(-1, int(height / (2 * down)) + 1):
            left, top = 1.5 * across * column, down * (2 * row + column % 2)
            surface.line(left, top, left + across, top, inks.LATTICE)
            for rise in (-down, down):
                surface.line(left + across, top, left + 1.5 * across, top + rise, inks.LATTICE)
    return surface
