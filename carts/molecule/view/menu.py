"""The menu, the three tables of ten, and the keypad for signing one."""

from functools import cache

from vbios import Screen, Surface
from vbios.widgets import Box

from ..desk import Desk
from ..glyphs import text_width
from ..layout import (
    CLEAR,
    DELETE,
    DONE,
    ERASE,
    EXIT,
    HELP,
    MUSIC,
    NOTES,
    SPACE,
    SPOTS,
    TABLE,
    Page,
)
from ..rules import CATEGORIES, Game
from ..standings import ROWS, Standings
from . import inks
from .controls import draw_button, draw_cursor
from .pen import Pen, Scale
from .sky import sky
from .solids import draw_model
from .title import draw_logo

_GRADES = {4: "GENTLE", 5: "TRICKY", 6: "FIENDISH"}
_KEY_NAMES = {SPACE: "SPACE", DELETE: "DEL", CLEAR: "CLEAR"}
_RESULT = Box(6, 48, 121, 22)
_CONSOLATION = Box(6, 72, 121, 104)
_NAME_X, _LEVEL_X, _POINTS_X = TABLE.x + 25, TABLE.x + 130, TABLE.right - 8
_FIRST_ROW_Y, _ROW_HEIGHT = TABLE.y + 23, 10


@cache
def _backdrop(scale: Scale, category: int) -> Surface:
    pen = scale.blank()
    pen.surface.copy(sky(scale), 0, 0)
    draw_logo(pen, (160, 24), 4.4, 3.5)
    pen.plate(TABLE, inks.TABLE_INKS[category], inks.ACCENTS[category], inks.EDGE_DARK)
    pen.well(Box(TABLE.x + 4, TABLE.y + 4, TABLE.width - 8, 15))
    pen.text(f"BEST OF {category} ATOMS", TABLE.x + 9, TABLE.y + 8, inks.ACCENTS[category])
    pen.text("LEVEL", _LEVEL_X + 4, TABLE.y + 8, inks.SILVER, "right")
    pen.text("SCORE", _POINTS_X, TABLE.y + 8, inks.SILVER, "right")
    return pen.surface


def _draw_table(pen: Pen, standings: Standings, typing: bool, now: int) -> None:
    for line in range(ROWS):
        # A practice score can come after ten fair ones; while it is news it borrows the last line.
        place = max(line, standings.newest or 0) if line == ROWS - 1 else line
        y, newest = _FIRST_ROW_Y + _ROW_HEIGHT * line, place == standings.newest
        if newest:
            pen.fill(Box(TABLE.x + 4, y - 1, TABLE.width - 8, _ROW_HEIGHT - 1), inks.YELLOW)
        ink = inks.BLACK if newest else inks.WHITE
        if place >= len(standings.rows):
            pen.text(str(place + 1), _NAME_X - 7, y, inks.SILVER, "right")
            pen.text(". " * 24, _NAME_X, y - 1, inks.STEEL)
            continue
        row = standings.rows[place]
        name = standings.name if newest and typing else row.name
        pen.text("*" if row.practice else str(place + 1), _NAME_X - 7, y, ink, "right")
        pen.text(name, _NAME_X, y, ink)
        pen.text(row.note, _LEVEL_X - 4, y, ink, "right")
        pen.text(str(row.points), _POINTS_X, y, ink, "right")
        if newest and typing and now % 30 < 20:
            pen.fill(Box(_NAME_X + text_width(name), y, 4, 7), inks.BLACK)


def draw_menu(screen: Surface, desk: Desk, standings: Standings, category: int) -> None:
    pen = Pen(screen)
    screen.copy(_backdrop(pen.scale, category), 0, 0)
    _draw_table(pen, standings, False, desk.now)
    for count in CATEGORIES:
        _draw_card(pen, desk, count, count == category)
    buttons = {
        HELP: "HELP",
        MUSIC: "MUSIC ON" if desk.music else "MUSIC OFF",
        NOTES: "NOTES ON" if desk.notes else "NOTES OFF",
        ERASE: "SURE?" if desk.armed == ERASE else "ERASE",
        EXIT: "SURE?" if desk.armed == EXIT else "EXIT",
    }
    for spot, text in buttons.items():
        draw_button(pen, desk, Page.MENU, spot, text)


def _draw_card(pen: Pen, desk: Desk, count: int, selected: bool) -> None:
    spot = ("category", count)
    box, armed, accent = SPOTS[Page.MENU][spot], desk.armed == spot, inks.ACCENTS[count]
    if selected:
        pen.plate(box, inks.DISPLAY, accent, accent)
    else:
        pen.plate(box, inks.KEY_OFF, inks.DIM, inks.DIM)
    turn = desk.now / 30 if selected else 0.5
    draw_model(pen, count, (box.x + 25, box.y + 20), 12, turn)
    pen.text(str(count), box.x + 51, box.y + 7, accent, size=2)
    pen.text("ATOMS", box.x + 66, box.y + 14, inks.WHITE)
    caption = "PRESS AGAIN" if armed else _GRADES[count]
    if not armed or desk.now % 40 < 30:
        pen.text(caption, box.x + 51, box.y + 26, inks.YELLOW if armed else inks.SILVER)
    if desk.focus == spot:
        draw_cursor(pen, box.inset(-1, -1), desk.now)


def draw_signing(screen: Screen, desk: Desk, standings: Standings, game: Game) -> None:
    pen, placed = Pen(screen), standings.newest is not None
    screen.copy(_backdrop(pen.scale, game.category), 0, 0)
    _draw_table(pen, standings, True, desk.now)
    pen.well(_RESULT)
    middle = _RESULT.x + _RESULT.width / 2
    pen.text(f"{game.score} POINTS", middle, _RESULT.y + 3, inks.YELLOW, "center")
    pen.text(
        "SIGN YOUR NAME" if placed else "GAME OVER", middle, _RESULT.y + 12, inks.WHITE, "center"
    )
    if placed:
        # The cursor's key goes last, so that its neighbours do not cover the brackets.
        for spot in sorted(SPOTS[Page.SIGN], key=lambda spot: spot == desk.focus):
            if spot != DONE:
                draw_button(pen, desk, Page.SIGN, spot, _KEY_NAMES.get(spot) or chr(spot[1]))
    else:
        pen.well(_CONSOLATION)
        draw_model(pen, game.category, (middle, 116), 26, desk.now / 50)
        pen.text("NO PLACE THIS TIME", middle, 163, inks.SILVER, "center")
    draw_button(pen, desk, Page.SIGN, DONE, screen.name_keys("OK: {@START} / START").upper())
