"""The game page: the board, the control panel on its right, and the status line."""

from functools import cache, lru_cache

from vbios import Screen, Surface
from vbios.widgets import Box

from ..rules.game import (
    LAST_LEVEL,
    LIVES,
    Game,
    Mode,
    Puzzle,
    Shot,
    Verdict,
    can_answer,
    contradicted,
    ticks_allowed,
)
from ..rules.rays import Cell
from ..ui.layout import CHECK, CONT, FIELD, HELP, PANEL, QUIT, SOLUTION, SPOTS, STATUS, Page
from ..ui.lesson import STEPS, goal_of
from ..ui.play import low_on_time
from ..ui.state import UiState
from . import inks
from .backdrops import sky
from .board import draw_board, draw_empty_board, draw_notes, draw_old_rays
from .buttons import draw_button, draw_cursor, draw_switch
from .diary import against_par, day_name
from .lesson import draw_lesson
from .pen import Pen, Scale
from .shapes import ball, ring

_CLOCK = Box(225, 8, 87, 33)
_LIVES, _LEVEL, _ATOMS = (Box(225, 65 + 16 * row, 87, 14) for row in range(3))
_SCORE = Box(225, 113, 87, 28)
_BAR_SEGMENTS = 20
_COUNT_UP_TICKS = 45
_STATUS_TICKS = 180
_MISSED = "MISSED ATOMS ARE MARKED"
_MARKS = "! IS AN ATOM YOU MISSED. A RINGED CROSS HAS NONE"
_PROMPTS = {
    "laser": "FIRE THE CIRCLED LASER: CLICK, OR {@MOVE} AND {@A}",
    "tile": "PUT AN ATOM IN THE CIRCLE: CLICK, OR {@MOVE} AND {@A}",
    "check": "CLICK CHECK, OR PRESS {@X}",
}
_REMINDERS = {
    "laser": "FIRE THE LASER IN THE CIRCLE",
    "tile": "PRESS THE TILE IN THE CIRCLE",
    "check": "PRESS CHECK FIRST",
}
_HEART = ((0, 4), (-4.5, -0.5), (-4.5, -2.5), (-3, -4), (-1.5, -4), (0, -2))


@cache
def _static_parts(scale: Scale) -> Surface:
    pen = scale.blank()
    pen.surface.copy(sky(scale), 0, 0)
    draw_empty_board(pen)
    pen.raised(PANEL)
    for box in (STATUS, _CLOCK, _LEVEL):
        pen.sunken(box)
    rows = {"LIVES": _LIVES, "ATOMS": _ATOMS, "SCORE": _SCORE}
    for name, box in rows.items():
        pen.sunken(box)
        pen.text(name, box.x + 4, box.y + (2.4 if box is _SCORE else 3.4), inks.SILVER)
    return pen.surface


@lru_cache(maxsize=4)
def _backdrop(
    scale: Scale, shots: tuple[Shot, ...], noted: bool, revealed: tuple[Cell, ...]
) -> Surface:
    """All that changes only when a new ray is fired."""
    pen = scale.blank()
    pen.surface.copy(_static_parts(scale), 0, 0)
    if noted:
        draw_notes(pen, shots)
    if revealed:
        draw_old_rays(pen, revealed, shots)
    return pen.surface


def draw_game(screen: Screen, ui: UiState, game: Game) -> None:
    pen, puzzle = Pen(screen), game.puzzle
    if screen.paused and game.timed and puzzle.open:  # or a pause would be free time to think in
        screen.copy(_static_parts(pen.scale), 0, 0)
        pen.sunken(FIELD)
        pen.label("PAUSED", FIELD, inks.YELLOW, 2)
        _draw_clock(pen, game)
        _draw_counters(pen, ui, game)
        return
    revealed = () if puzzle.open else tuple(puzzle.atoms)
    screen.copy(_backdrop(pen.scale, tuple(puzzle.shots), ui.notes, revealed), 0, 0)
    draw_board(pen, ui, puzzle)
    (_draw_clock if game.timed else _draw_tally)(pen, game)
    draw_switch(pen, ui, Page.PLAY, CHECK, "CHECK", ui.checking)
    draw_button(pen, ui, Page.PLAY, SOLUTION, "SOLUTION", can_answer(game))
    draw_button(pen, ui, Page.PLAY, CONT, "CONT", not puzzle.open)
    draw_button(pen, ui, Page.PLAY, HELP, "HELP")
    draw_button(pen, ui, Page.PLAY, QUIT, "SURE?" if ui.armed == QUIT else "QUIT")
    if game.mode is Mode.LESSON:
        draw_lesson(pen, game, ui.now)
    else:
        _draw_counters(pen, ui, game)
    if ui.focus[0] in ("tile", "laser"):
        draw_cursor(pen, SPOTS[Page.PLAY][ui.focus], ui.now)
    line = screen.name_keys(status_line(ui, game))
    pen.label(line, STATUS, inks.CYAN if puzzle.open else inks.YELLOW)


def _draw_tally(pen: Pen, game: Game) -> None:
    """In place of the clock."""
    puzzle = game.puzzle
    name, count, under = "RAYS", puzzle.rays, f"PAR {puzzle.par}" if puzzle.par else "NO CLOCK"
    if game.mode is Mode.LESSON:
        name, count, under = "LESSON", game.step + 1, f"OF {len(STEPS)} STEPS"
    pen.text(name, _CLOCK.x + 4, _CLOCK.y + 3.4, inks.SILVER)
    pen.text(str(count), _CLOCK.right - 5, _CLOCK.y + 5, inks.WHITE, "right", 2)
    pen.text(under, _CLOCK.right - 5, _CLOCK.y + 23, inks.YELLOW, "right")


def _draw_clock(pen: Pen, game: Game) -> None:
    puzzle = game.puzzle
    pen.text("TIME", _CLOCK.x + 4, _CLOCK.y + 3.4, inks.SILVER)
    alarm = low_on_time(game) or puzzle.verdict is Verdict.TIME_OUT
    minutes, seconds = divmod(puzzle.seconds_left, 60)
    if not (low_on_time(game) and 0 < puzzle.ticks_left % 60 < 12):
        ink = inks.RED if alarm else inks.WHITE
        pen.text(f"{minutes}:{seconds:02}", _CLOCK.right - 5, _CLOCK.y + 5, ink, "right", 2)
    lit = _BAR_SEGMENTS * puzzle.ticks_left / ticks_allowed(game.category, game.level)
    for n in range(_BAR_SEGMENTS):
        ink = inks.RED if n < 3 else inks.AMBER if n < 8 else inks.GREEN
        pen.fill(Box(_CLOCK.x + 4 + 4 * n, _CLOCK.y + 23, 3, 6), ink if n < lit else inks.UNLIT)


def _draw_counters(pen: Pen, ui: UiState, game: Game) -> None:
    puzzle, scale = game.puzzle, pen.scale
    for life in range(1 if game.mode is Mode.DAILY else LIVES):
        x, y = int((_LIVES.right - 9 - 13 * life) * scale.x), int((_LIVES.y + 7) * scale.y)
        half = [(round(dx * scale.x), round(dy * scale.y * 0.9)) for dx, dy in _HEART]
        outline = [(x + dx, y + dy) for dx, dy in half] + [
            (x - dx, y + dy) for dx, dy in half[::-1]
        ]
        if life < game.lives:
            pen.surface.fill_polygon(outline, inks.RED)
            pen.surface.fill_rect(x - 3 * scale.x, y - 2 * scale.y, *pen.dot, inks.WHITE)
        else:
            pen.surface.polygon(outline, inks.SLATE)
    name, level = "LEVEL", str(game.level)
    if game.mode is Mode.DAILY:
        name, level = "DAY", day_name(game.day)
    elif game.mode in LAST_LEVEL:
        level += f" OF {LAST_LEVEL[game.mode]}"
    pen.text(name, _LEVEL.x + 4, _LEVEL.y + 3.4, inks.SILVER)
    pen.text(level, _LEVEL.right - 5, _LEVEL.y + 3.4, inks.WHITE, "right")
    pen.text(str(puzzle.unplaced), _ATOMS.right - 5, _ATOMS.y + 3.4, inks.WHITE, "right")
    spare, slot = ball(scale, 2.5, inks.ATOM_INKS[game.category]), ring(scale, 1, 1, inks.SLATE)
    for n in range(game.category):
        pen.blit(spare if n < puzzle.unplaced else slot, (_ATOMS.right - 16 - 6 * n, _ATOMS.y + 7))
    to_count = max(_COUNT_UP_TICKS - (ui.now - ui.judged_at), 0)
    score = game.score - (puzzle.points + puzzle.bonus) * to_count // _COUNT_UP_TICKS
    pen.text(str(score), _SCORE.right - 5, _SCORE.y + 11, inks.YELLOW, "right", 2)


def status_line(ui: UiState, game: Game) -> str:
    puzzle = game.puzzle
    if ui.armed == QUIT:
        return "PRESS QUIT AGAIN TO END THIS GAME"
    if not puzzle.open:
        lines = _verdict(game)
        return lines[(ui.now - ui.judged_at) // _STATUS_TICKS % len(lines)]
    if puzzle.unplaced and ui.armed == SOLUTION and ui.now - ui.pressed_at < _STATUS_TICKS:
        return f"PLACE ALL {game.category} ATOMS ON THE TILES FIRST"
    if goal := goal_of(game):
        refused = ui.now - ui.refused_at < _STATUS_TICKS // 2
        return f"NOT THAT ONE. {_REMINDERS[goal[0]]}" if refused else _PROMPTS[goal[0]]
    if can_answer(game) and ui.armed == SOLUTION:  # only the lesson lets a wrong answer pass
        return "NOT YET. PRESS YOUR LAST ATOM TO LIFT IT, AND TRY AGAIN"
    if not puzzle.started:
        aim = "YOUR FIRST MOVE STARTS THE CLOCK" if game.timed else "TAKE ALL THE TIME YOU LIKE"
        aim = "FIND THEM WITH FEW RAYS" if puzzle.par else aim
        return f"{game.category} ATOMS ARE HIDING. {aim}"
    return _progress(ui, puzzle)


def _progress(ui: UiState, puzzle: Puzzle) -> str:
    if ui.checking and ui.pressed[0] != "laser":
        if wrong := len(contradicted(puzzle)):
            return f"YOUR ATOMS DO NOT EXPLAIN {wrong} CROSSED RAY{'S' * (wrong > 1)}"
        onward = "" if puzzle.unplaced else ". SOLUTION?"
        return f"YOUR ATOMS EXPLAIN EVERY RAY SO FAR{onward}"
    if not puzzle.unplaced:
        return "ALL ATOMS PLACED. PRESS SOLUTION WHEN YOU ARE SURE"
    if puzzle.latest is None:
        return "FIRE THE LASERS ROUND THE EDGE"
    port, end = puzzle.latest
    if end is None:
        return "ABSORBED: THE RAY HIT AN ATOM"
    return "REFLECTED: THE RAY CAME BACK" if end == port else "THE RAY CAME OUT AT THE RING"


def _verdict(game: Game) -> list[str]:
    puzzle = game.puzzle
    onward = "STUDY THE RAYS. THEN PRESS CONT" if game.lives else "GAME OVER. PRESS CONT"
    if game.mode is Mode.LESSON:
        return ["SOLVED! PRESS CONT"]
    if game.over and game.lives:
        onward = "ALL DONE. PRESS CONT"
    last = "" if game.lives else "GAME OVER. "
    if puzzle.verdict is Verdict.TIME_OUT:
        return [f"OUT OF TIME! {last}{_MISSED}", _MARKS, onward]
    if puzzle.verdict is Verdict.WRONG:
        shown = puzzle.latest is not None and puzzle.latest[0] == puzzle.disproof
        proof = "YOUR ATOMS WOULD SEND THIS RAY THE DOTTED WAY"
        if last:
            proof = "YOUR RAY WOULD GO THE DOTTED WAY"
        return [f"WRONG! {last}{proof if shown else _MISSED}", _MARKS, onward]
    bonus = f"  FIRST TRY +{puzzle.bonus}" if puzzle.bonus else ""
    if puzzle.par:
        bonus = f"  {against_par(puzzle.rays, puzzle.par)}"
    twin = ["NO RAY CAN TELL YOUR ANSWER FROM THE REAL ONE"] * (
        sorted(puzzle.guess) != puzzle.atoms
    )
    return [f"SOLVED! +{puzzle.points}{bonus}", *twin, onward]
