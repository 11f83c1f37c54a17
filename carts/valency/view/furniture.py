"""Metal plates, glass, buttons and lettering."""

from typing import Literal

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


def glass(surface: Surface, box: Box, display: Display) -> None:
    """A dark pane let into a plate. With few colours the plate's own edge is line enough."""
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
