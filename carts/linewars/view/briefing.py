"""The two help pages."""

from vbios import Screen

from ..rules import Kind
from ..rules.species import POINTS
from . import inks
from .front import draw_backdrop, draw_footer, draw_panel, draw_showpiece
from .layout import MIDDLE, Box, Layout
from .lettering import Finish, draw_title
from .models import model

PAGE = Box(6, 37, 308, 176)
COLUMNS = (22, 90, 220)
CONTROLS = (
    ("", "KEYBOARD", "MOUSE"),
    ("Roll", "{@LEFT}, {@RIGHT}", "Left, right"),
    ("Dive", "{@UP}, {@DOWN}", "Down, up"),
    ("Laser", "{@A*}", "Left button"),
    ("Missile", "{@B*}", "Right button"),
    ("Faster", "{@Y*}", "Wheel up"),
    ("Slower", "{@X*}", "Wheel down"),
    ("Pause", "Esc, {@START}", ""),
)
TIPS = (
    "Roll a foe above the sights, then pull up.",
    "The steady arrow points to the nearest foe.",
    "Fire in bursts, or the laser overheats.",
    "Fly near supply pods to reel them in.",
)
DUEL_PAUSE = ("Pause", "Pause, {@START}", "")
DUEL_TIPS = (
    "The white arrow points to the other pilot.",
    "Just type to chat. Return ends the line.",
    "The aliens attack you both.",
    "Esc leaves the duel.",
)
FOES = {
    Kind.DART: "Charges head on, then breaks away.",
    Kind.HORNET: "Corkscrews, and runs when stung.",
    Kind.MANTA: "Works round to your tail.",
    Kind.LANCER: "Stands off and launches missiles.",
    Kind.BASTION: "Slow, armoured, and fires all round.",
}


def draw_controls(surface: Screen, layout: Layout, seconds: float, duel: bool) -> None:
    _draw_page(surface, layout, seconds, "CONTROLS", "{@A} next page   Esc back")
    for row, cells in enumerate((*CONTROLS[:-1], DUEL_PAUSE) if duel else CONTROLS):
        for column, (x, text) in enumerate(zip(COLUMNS, cells, strict=True)):
            ink = inks.YELLOW if row == 0 else inks.CYAN if column == 0 else inks.WHITE
            layout.write(surface, surface.name_keys(text), x, 53 + 12 * row, ink, layout.body)
    left, y, width, _ = layout.pixels(Box(COLUMNS[0], 149, 2 * (MIDDLE - COLUMNS[0]), 0))
    surface.fill_rect(left, y, width, 1, inks.STEEL)
    for row, tip in enumerate(DUEL_TIPS if duel else TIPS):
        layout.write(surface, tip, MIDDLE, 160 + 12 * row, inks.GREEN, layout.body, "center")


def draw_foes(surface: Screen, layout: Layout, seconds: float) -> None:
    _draw_page(surface, layout, seconds, "ALIENS", "{@LEFT} controls   Esc back")
    for row, (kind, habit) in enumerate(FOES.items()):
        y = 61 + 31.5 * row
        draw_showpiece(surface, layout, kind, (44, y), 17, seconds + row)
        layout.write(surface, kind.name, 78, y - 6, model(kind).ink, layout.large)
        layout.write(
            surface, f"{POINTS[kind]} points", 298, y - 6, inks.YELLOW, layout.body, "right"
        )
        layout.write(surface, habit, 78, y + 6, inks.SILVER, layout.body)


def _draw_page(surface: Screen, layout: Layout, seconds: float, title: str, keys: str) -> None:
    draw_backdrop(surface, layout, seconds)
    draw_title(surface, layout, title, 18, 22, Finish.CHROME)
    draw_panel(surface, layout, PAGE)
    draw_footer(surface, layout, surface.name_keys(keys))
