"""The last week of daily puzzles, in place of the high-score table."""

from vbios.widgets import Box

from ..rules.game import par_of
from ..ui.diary import MISSED, Diary
from ..ui.layout import TABLE
from . import inks
from .pen import Pen

_WEEK = ("SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT")


def day_name(day: int) -> str:
    return _WEEK[day % len(_WEEK)]


def against_par(rays: int, par: int) -> str:
    return "ON PAR" if rays == par else f"{abs(rays - par)} {'OVER' if rays > par else 'UNDER'} PAR"


def draw_diary(pen: Pen, diary: Diary, category: int) -> None:
    left, right = TABLE.x + 9, TABLE.right - 8
    pen.text(f"STREAK {diary.streak}", right, TABLE.y + 8, inks.SILVER, "right")
    for age in range(len(_WEEK)):
        day, y = diary.today - age, TABLE.y + 24 + 11 * age
        rays, par = diary.rays.get(day), par_of(category, day)
        if rays is None:
            result = "-" if age else f"WAITING, PAR {par}"
        else:
            result = "NOT SOLVED" if rays == MISSED else f"{rays} RAYS, {against_par(rays, par)}"
        if not age:
            pen.fill(Box(TABLE.x + 4, y - 2, TABLE.width - 8, 11), inks.YELLOW)
        ink = inks.WHITE if age else inks.BLACK
        pen.text(day_name(day) if age else "TODAY", left, y, ink)
        pen.text(result, right, y, ink, "right")
    notice = Box(TABLE.x + 4, TABLE.bottom - 27, TABLE.width - 8, 23)
    pen.sunken(notice)
    for row, line in enumerate(("THE SAME BOARD FOR EVERYONE.", "ONLY YOUR FIRST TRY COUNTS.")):
        pen.label(line, notice._replace(y=notice.y + 2 + 10 * row, height=9), inks.CYAN)
