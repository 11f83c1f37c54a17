"""Input on the game page, turned into moves and sounds."""

from vbios import Button, System

from .. import sound
from ..rules.game import (
    SECOND,
    Game,
    Verdict,
    answer,
    next_puzzle,
    shoot,
    tick,
    toggle_atom,
    toggle_cross,
)
from ..rules.rays import CELLS
from .diary import keep_result
from .layout import CHECK, CONT, HELP, QUIT, SOLUTION, Page, Spot
from .lesson import goal_of
from .state import LONG_AGO, UiState

FIRST_SPOT: Spot = ("laser", 0)
WARNING_SECONDS = 10
_TAB_ORDER = {"laser": ("tile", 27), "tile": SOLUTION}
_ENDINGS = {
    Verdict.SOLVED: sound.SOLVED,
    Verdict.WRONG: sound.WRONG,
    Verdict.TIME_OUT: sound.TIME_OUT,
}


def play(game: Game, ui: UiState, system: System) -> Page:
    """One tick of a game. Returns the page to go on with."""
    puzzle, page = game.puzzle, Page.PLAY
    was_open = puzzle.open
    tick(game)
    spot = _chosen(game, ui, system)
    # A press meant for the last moment of a puzzle must not skip its verdict.
    if spot and puzzle.open == was_open and _lesson_allows(game, ui, system, spot):
        page = _press(game, ui, system, spot)
    if was_open and not puzzle.open:
        ui.judged_at = ui.fired_at = ui.now
        ui.focus, ui.armed = CONT, None
        system.sound.play(_ENDINGS[puzzle.verdict])
        keep_result(system, game)
    elif low_on_time(game) and puzzle.ticks_left % SECOND == 0:
        system.sound.play(sound.TICK)
    return page


def low_on_time(game: Game) -> bool:
    puzzle = game.puzzle
    running = game.timed and puzzle.open and puzzle.started
    return running and puzzle.seconds_left <= WARNING_SECONDS


def _lesson_allows(game: Game, ui: UiState, system: System, spot: Spot) -> bool:
    """The lesson waits for one press, and then takes a step."""
    goal = goal_of(game)
    if spot == goal:
        game.step += 1
        ui.refused_at = LONG_AGO
    elif goal and spot not in (HELP, QUIT):
        ui.refused_at = ui.now
        system.sound.play(sound.REFUSE)
        return False
    return True


def _chosen(game: Game, ui: UiState, system: System) -> Spot | None:
    pad, spot = system.pads[0], ui.choose(system, Page.PLAY)
    kind, index = ui.focus
    crossing = pad.pressed(Button.B) or ui.right_clicked(system, Page.PLAY)
    if crossing and kind == "tile":
        return "cross", index
    if pad.pressed(Button.SELECT):
        ui.focus = _TAB_ORDER.get(kind, FIRST_SPOT)
    if pad.pressed(Button.START):
        return SOLUTION if game.puzzle.open else CONT
    if pad.pressed(Button.Y):
        return HELP
    if pad.pressed(Button.X):
        return CHECK
    return QUIT if system.keyboard.pressed("escape") else spot


def _press(game: Game, ui: UiState, system: System, spot: Spot) -> Page:
    again = ui.press(spot)
    if spot == HELP:
        return Page.HELP
    if (spot == QUIT and again) or (spot in (CONT, QUIT) and game.over):
        return Page.NAME
    kind, index = spot
    allowed, effect = True, sound.CLICK
    if kind == "laser":
        ui.fired_at = ui.now
        effect = sound.ray_effect(shoot(game.puzzle, index))
    elif kind == "tile":
        allowed = toggle_atom(game.puzzle, CELLS[index])
        effect = sound.PLACE if CELLS[index] in game.puzzle.guess else sound.LIFT
    elif kind == "cross":
        allowed = toggle_cross(game.puzzle, CELLS[index])
    elif spot == CHECK:
        ui.checking = not ui.checking
    elif spot == SOLUTION:
        allowed = answer(game)
    elif spot == CONT:
        allowed, effect = next_puzzle(game, system.random), sound.DEAL
        if allowed:
            ui.focus, ui.dealt_at = FIRST_SPOT, ui.now
    system.sound.play(effect if allowed else sound.REFUSE)
    return Page.PLAY
