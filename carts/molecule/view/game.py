"""The game page: the board, the control panel on its right, and the status line."""

from functools import cache, lru_cache

from vbios import Screen, Surface
from vbios.widgets import Box

from ..rules import LIVES, Cell, Game, Shot, Verdict, can_answer, ticks_allowed
from ..ui.layout import CONT, FIELD, HELP, PANEL, QUIT, SOLUTION, SPOTS, STATUS, Page
from ..ui.play import low_on_time
from ..ui.state import UiState
from . import inks
from .backdrops import sky
from .board import draw_board, draw_empty_board, draw_notes, draw_old_rays
from .buttons import draw_button, draw_cursor
from .pen import Pen, Scale
from .shapes import ball, ring

_CLOCK = Box(225, 8, 87, 33)
_LIVES, _LEVEL, _ATOMS = (Box(225, 65 + 16 * row, 87, 14) for row in range(3))
_SCORE = Box(225, 113, 87, 28)
_BAR_SEGMENTS = 20
_COUNT_UP_TICKS = 45
_STATUS_TICKS = 180
_MISSED = "MISSED ATOMS ARE MARKED"
_HEART = ((0, 4), (-4.5, -0.5), (-4.5, -2.5), (-3, -4), (-1.5, -4), (0, -2))


@cache
def _static_parts(scale: Scale) -> Surface:
    pen = scale.blank()
    pen.surface.copy(sky(scale), 0, 0)
    draw_empty_board(pen)
    pen.raised(PANEL)
    pen.sunken(STATUS)
    rows = {"TIME": _CLOCK, "LIVES": _LIVES, "LEVEL": _LEVEL, "ATOMS": _ATOMS, "SCORE": _SCORE}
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
    if screen.paused and puzzle.open:  # or a pause would be free time to think in
        screen.copy(_static_parts(pen.scale), 0, 0)
        pen.sunken(FIELD)
        pen.label("PAUSED", FIELD, inks.YELLOW, 2)
        _draw_clock(pen, game)
        _draw_counters(pen, ui, game)
        return
    revealed = () if puzzle.open else tuple(puzzle.atoms)
    screen.copy(_backdrop(pen.scale, tuple(puzzle.shots), ui.notes, revealed), 0, 0)
    draw_board(pen, ui, puzzle)
    _draw_clock(pen, game)
    _draw_counters(pen, ui, game)
    draw_button(pen, ui, Page.PLAY, SOLUTION, "SOLUTION", can_answer(game))
    draw_button(pen, ui, Page.PLAY, CONT, "CONT", not puzzle.open)
    draw_button(pen, ui, Page.PLAY, HELP, "HELP")
    draw_button(pen, ui, Page.PLAY, QUIT, "SURE?" if ui.armed == QUIT else "QUIT")
    if ui.focus[0] in ("tile", "laser"):
        draw_cursor(pen, SPOTS[Page.PLAY][ui.focus], ui.now)
    pen.label(status_line(ui, game), STATUS, inks.CYAN if puzzle.open else inks.YELLOW)


def _draw_clock(pen: Pen, game: Game) -> None:
    puzzle = game.puzzle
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
    for life in range(LIVES):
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
    pen.text(str(game.level), _LEVEL.right - 5, _LEVEL.y + 3.4, inks.WHITE, "right")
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
    if not puzzle.started:
        return f"{game.category} ATOMS ARE HIDING. YOUR FIRST MOVE STARTS THE CLOCK"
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
    last = "" if game.lives else "GAME OVER. "
    if puzzle.verdict is Verdict.TIME_OUT:
        return [f"OUT OF TIME! {last}{_MISSED}", onward]
    if puzzle.verdict is Verdict.WRONG:
        shown = puzzle.latest is not None and puzzle.latest[0] == puzzle.disproof
        proof = "YOUR ATOMS WOULD SEND THIS RAY THE DOTTED WAY"
        if last:
            proof = "YOUR RAY WOULD GO THE DOTTED WAY"
        return [f"WRONG! {last}{proof if shown else _MISSED}", onward]
    bonus = f"  FIRST TRY +{puzzle.bonus}" if puzzle.bonus else ""
    twin = ["NO RAY CAN TELL YOUR ANSWER FROM THE REAL ONE"] * (
        sorted(puzzle.guess) != puzzle.atoms
    )
    return [f"SOLVED! +{puzzle.points}{bonus}", *twin, onward]
