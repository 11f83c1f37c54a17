"""The high-score page."""

from vbios import Score, Surface

from ..rules import Kind
from ..standings import SHEET_ROWS, Standings
from . import inks
from .front import draw_backdrop, draw_footer, draw_panel, draw_showpiece
from .layout import MIDDLE, Box, Layout
from .lettering import Finish, draw_title

PAGE = Box(14, 37, 292, 176)
HEADINGS = ("RANK", "CODENAME", "WAVE", "POINTS")
COLUMNS = ((59, "center"), (98, "left"), (214, "right"), (286, "right"))
HEADING_Y, FIRST_ROW_Y, ROW_PITCH = 52, 69, 14.4
RULE = Box(26, 59, 268, 0)
PODIUM_INKS = (inks.YELLOW, inks.WHITE, inks.ORANGE)


def draw_scores(surface: Surface, layout: Layout, seconds: float, standings: Standings) -> None:
    draw_backdrop(surface, layout, seconds)
    draw_title(surface, layout, "SCORES", 18, 22, Finish.CHROME)
    draw_panel(surface, layout, PAGE)
    keys = "Esc back" if standings.sheets == 1 else "←→ ranked or practice   Esc back"
    draw_footer(surface, layout, keys)
    if standings.table:
        _draw_table(surface, layout, standings)
    else:
        draw_showpiece(surface, layout, Kind.COBRA, (MIDDLE, 98), 46, seconds)
        layout.write(surface, "NO ACES YET", MIDDLE, 163, inks.YELLOW, layout.large, "center")
        invitation = "Choose PLAY and take first place."
        layout.write(surface, invitation, MIDDLE, 182, inks.CYAN, layout.body, "center")


def _draw_table(surface: Surface, layout: Layout, standings: Standings) -> None:
    _write_row(surface, layout, HEADINGS, HEADING_Y, inks.GREEN)
    left, top, width, _ = layout.pixels(RULE)
    surface.fill_rect(left, top, width, 1, inks.STEEL)
    for row in range(SHEET_ROWS):
        place, y = standings.sheet * SHEET_ROWS + row, FIRST_ROW_Y + ROW_PITCH * row
        if place >= len(standings.table):
            _write_row(surface, layout, ("-",) * len(COLUMNS), y, inks.STEEL)
            continue
        score = standings.table[place]
        ink = _ink_of(score, place)
        if place == standings.place:
            bar = Box(RULE.x, y - ROW_PITCH / 2 + 1, RULE.w, ROW_PITCH - 1)
            surface.fill_rect(*layout.pixels(bar), inks.SELECTED)
            ink = inks.ON_SELECTED
        rank = "PRACTICE" if score.practice else str(place + 1)
        _write_row(surface, layout, (rank, score.name, score.note, f"{score.points:,}"), y, ink)


def _ink_of(score: Score, place: int) -> int:
    if score.practice:
        return inks.SILVER
    return PODIUM_INKS[place] if place < len(PODIUM_INKS) else inks.CYAN


def _write_row(
    surface: Surface, layout: Layout, cells: tuple[str, ...], y: float, ink: int
) -> None:
    for (x, align), text in zip(COLUMNS, cells, strict=True):
        layout.write(surface, text, x, y, ink, layout.body, align)
