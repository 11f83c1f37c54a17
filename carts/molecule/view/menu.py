"""The menu, the high-score table, and the keypad for name entry."""

from functools import cache

from vbios import Screen, Surface
from vbios.widgets import Box

from ..assets.font import text_width
from ..rules.game import CATEGORIES, Game, Mode
from ..ui.diary import Diary
from ..ui.layout import (
    CLEAR,
    DELETE,
    DONE,
    ERASE,
    EXIT,
    HELP,
    MODES,
    MUSIC,
    NOTES,
    SPACE,
    SPOTS,
    TABLE,
    Page,
)
from ..ui.scores import ROWS, ScoreTable
from ..ui.state import UiState
from . import inks
from .backdrops import draw_logo, sky
from .buttons import draw_button, draw_cursor, draw_switch
from .diary import draw_diary
from .pen import Pen, Scale
from .shapes import draw_model

_GRADES = {4: "GENTLE", 5: "TRICKY", 6: "FIENDISH"}
_MODE_NAMES = dict(zip(Mode, ("LESSON", "CLASSIC", "UNTIMED", "FEW RAYS", "DAILY"), strict=True))
_ABOUT = {
    Mode.CLASSIC: ("RACE A CLOCK THAT GETS", "SHORTER WITH EACH LEVEL."),
    Mode.UNTIMED: ("NO CLOCK AND THREE LIVES.", "THINK AS LONG AS YOU LIKE."),
    Mode.FEWEST_RAYS: ("FIVE BOARDS, NO CLOCK.", "USE FEWER RAYS THAN PAR."),
}
_NOTICE = Box(TABLE.x + 4, TABLE.bottom - 45, TABLE.width - 8, 41)
_FREE_ROWS = 6
_KEY_NAMES = {SPACE: "SPACE", DELETE: "DEL", CLEAR: "CLEAR"}
_RESULT = Box(6, 48, 121, 22)
_NO_PLACE = Box(6, 72, 121, 104)
_NAME_X, _LEVEL_X, _POINTS_X = TABLE.x + 25, TABLE.x + 130, TABLE.right - 8
_FIRST_ROW_Y, _ROW_HEIGHT = TABLE.y + 23, 10


@cache
def _backdrop(scale: Scale, mode: Mode, category: int) -> Surface:
    pen = scale.blank()
    pen.surface.copy(sky(scale), 0, 0)
    draw_logo(pen, (160, 15), 3.0, 2.5)
    pen.bevel(TABLE, inks.TABLE_INKS[category], inks.ACCENTS[category], inks.EDGE_DARK)
    pen.sunken(Box(TABLE.x + 4, TABLE.y + 4, TABLE.width - 8, 15))
    heading = f"{'DAILY,' if mode is Mode.DAILY else 'BEST OF'} {category} ATOMS"
    pen.text(heading, TABLE.x + 9, TABLE.y + 8, inks.ACCENTS[category])
    if mode is not Mode.DAILY:
        pen.text("LEVEL", _LEVEL_X + 4, TABLE.y + 8, inks.SILVER, "right")
        pen.text("SCORE", _POINTS_X, TABLE.y + 8, inks.SILVER, "right")
    return pen.surface


def _draw_table(pen: Pen, scores: ScoreTable, typing: bool, now: int) -> None:
    for line in range(ROWS):
        # A practice score can come after ten fair ones; while it is new it takes the last line.
        place = max(line, scores.newest or 0) if line == ROWS - 1 else line
        y, newest = _FIRST_ROW_Y + _ROW_HEIGHT * line, place == scores.newest
        if newest:
            pen.fill(Box(TABLE.x + 4, y - 1, TABLE.width - 8, _ROW_HEIGHT - 1), inks.YELLOW)
        ink = inks.BLACK if newest else inks.WHITE
        if place >= len(scores.rows):
            pen.text(str(place + 1), _NAME_X - 7, y, inks.SILVER, "right")
            pen.text(". " * 24, _NAME_X, y - 1, inks.STEEL)
            continue
        row = scores.rows[place]
        name = scores.name if newest and typing else row.name
        pen.text("*" if row.practice else str(place + 1), _NAME_X - 7, y, ink, "right")
        pen.text(name, _NAME_X, y, ink)
        pen.text(row.note, _LEVEL_X - 4, y, ink, "right")
        pen.text(str(row.points), _POINTS_X, y, ink, "right")
        if newest and typing and now % 30 < 20:
            pen.fill(Box(_NAME_X + text_width(name), y, 4, 7), inks.BLACK)


def draw_menu(
    screen: Surface, ui: UiState, scores: ScoreTable, diary: Diary, mode: Mode, category: int
) -> None:
    pen = Pen(screen)
    screen.copy(_backdrop(pen.scale, mode, category), 0, 0)
    if mode is Mode.DAILY:
        draw_diary(pen, diary, category)
    else:
        _draw_table(pen, scores, False, ui.now)
        if len(scores.rows) <= _FREE_ROWS:
            _draw_notice(pen, mode, diary.taught or bool(scores.rows))
    for spot, each in MODES.items():
        draw_switch(pen, ui, Page.MENU, spot, _MODE_NAMES[each], each is mode)
    for count in CATEGORIES:
        _draw_card(pen, ui, count, count == category)
    buttons = {
        HELP: "HELP",
        MUSIC: "MUSIC ON" if ui.music else "MUSIC OFF",
        NOTES: "NOTES ON" if ui.notes else "NOTES OFF",
        ERASE: "SURE?" if ui.armed == ERASE else "ERASE",
        EXIT: "SURE?" if ui.armed == EXIT else "EXIT",
    }
    for spot, text in buttons.items():
        draw_button(pen, ui, Page.MENU, spot, text)


def _draw_notice(pen: Pen, mode: Mode, experienced: bool) -> None:
    """What the mode is, over rows of the table that are still empty."""
    pen.sunken(_NOTICE)
    advice = "CHOOSE YOUR ATOMS TO START." if experienced else "NEW HERE? TAKE THE LESSON!"
    for row, line in enumerate((*_ABOUT[mode], advice)):
        box = _NOTICE._replace(y=_NOTICE.y + 4 + 12 * row, height=9)
        pen.label(line, box, inks.YELLOW if line is advice else inks.CYAN)


def _draw_card(pen: Pen, ui: UiState, count: int, selected: bool) -> None:
    spot = ("category", count)
    box, armed, accent = SPOTS[Page.MENU][spot], ui.armed == spot, inks.ACCENTS[count]
    if selected:
        pen.bevel(box, inks.DISPLAY, accent, accent)
    else:
        pen.bevel(box, inks.KEY_OFF, inks.DIM, inks.DIM)
    turn = ui.now / 30 if selected else 0.5
    draw_model(pen, count, (box.x + 25, box.y + 20), 12, turn)
    pen.text(str(count), box.x + 51, box.y + 7, accent, size=2)
    pen.text("ATOMS", box.x + 66, box.y + 14, inks.WHITE)
    caption = "PRESS AGAIN" if armed else _GRADES[count]
    if not armed or ui.now % 40 < 30:
        pen.text(caption, box.x + 51, box.y + 26, inks.YELLOW if armed else inks.SILVER)
    if ui.focus == spot:
        draw_cursor(pen, box.inset(-1, -1), ui.now)


def draw_name_entry(screen: Screen, ui: UiState, scores: ScoreTable, game: Game) -> None:
    pen, placed = Pen(screen), scores.newest is not None
    screen.copy(_backdrop(pen.scale, game.mode, game.category), 0, 0)
    pen.text(_MODE_NAMES[game.mode], 160, 34, inks.WHITE, "center")
    _draw_table(pen, scores, True, ui.now)
    pen.sunken(_RESULT)
    middle = _RESULT.x + _RESULT.width / 2
    pen.text(f"{game.score} POINTS", middle, _RESULT.y + 3, inks.YELLOW, "center")
    pen.text(
        "SIGN YOUR NAME" if placed else "GAME OVER", middle, _RESULT.y + 12, inks.WHITE, "center"
    )
    if placed:
        # The cursor's key goes last, so that its neighbours do not cover the brackets.
        for spot in sorted(SPOTS[Page.NAME], key=lambda spot: spot == ui.focus):
            if spot != DONE:
                draw_button(pen, ui, Page.NAME, spot, _KEY_NAMES.get(spot) or chr(spot[1]))
    else:
        pen.sunken(_NO_PLACE)
        draw_model(pen, game.category, (middle, 116), 26, ui.now / 50)
        pen.text("NO PLACE THIS TIME", middle, 163, inks.SILVER, "center")
    draw_button(pen, ui, Page.NAME, DONE, screen.name_keys("OK: {@START}").upper())
