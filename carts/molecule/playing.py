"""The controls of the game page."""

from vbios import Button, System

from . import rules, soundtrack
from .desk import Desk
from .layout import CONT, HELP, QUIT, SOLUTION, Page, Spot
from .rules import CELLS, SECOND, Game, Verdict

FIRST_SPOT: Spot = ("laser", 0)
HURRY_SECONDS = 10
_TAB_ORDER = {"laser": ("tile", 27), "tile": SOLUTION}
_ENDINGS = {
    Verdict.SOLVED: soundtrack.SOLVED,
    Verdict.WRONG: soundtrack.WRONG,
    Verdict.TIME_OUT: soundtrack.TIME_OUT,
}


def play(game: Game, desk: Desk, system: System) -> Page:
    """One tick of a game. Returns the page to go on with."""
    puzzle, page = game.puzzle, Page.PLAY
    was_open = puzzle.open
    rules.tick(game)
    spot = _chosen(game, desk, system)
    # A press meant for the last moment of a puzzle must not skip its verdict.
    if spot and puzzle.open == was_open:
        page = _press(game, desk, system, spot)
    if was_open and not puzzle.open:
        desk.judged_at = desk.fired_at = desk.now
        desk.focus, desk.armed = CONT, None
        system.sound.play(_ENDINGS[puzzle.verdict])
    elif hurrying(game) and puzzle.ticks_left % SECOND == 0:
        system.sound.play(soundtrack.TICK)
    return page


def hurrying(game: Game) -> bool:
    puzzle = game.puzzle
    return puzzle.open and puzzle.started and puzzle.seconds_left <= HURRY_SECONDS


def _chosen(game: Game, desk: Desk, system: System) -> Spot | None:
    pad, spot = system.pads[0], desk.choose(system, Page.PLAY)
    kind, index = desk.focus
    crossing = pad.pressed(Button.B) or desk.right_clicked(system, Page.PLAY)
    if crossing and kind == "tile":
        return "cross", index
    if pad.pressed(Button.SELECT):
        desk.focus = _TAB_ORDER.get(kind, FIRST_SPOT)
    if pad.pressed(Button.START):
        return SOLUTION if game.puzzle.open else CONT
    if pad.pressed(Button.Y):
        return HELP
    return QUIT if system.keyboard.pressed("escape") else spot


def _press(game: Game, desk: Desk, system: System, spot: Spot) -> Page:
    again = desk.press(spot)
    if spot == HELP:
        return Page.HELP
    if (spot == QUIT and again) or (spot in (CONT, QUIT) and not game.lives):
        return Page.SIGN
    kind, index = spot
    allowed, effect = True, soundtrack.CLICK
    if kind == "laser":
        desk.fired_at = desk.now
        effect = soundtrack.ray_effect(rules.shoot(game.puzzle, index))
    elif kind == "tile":
        allowed = rules.toggle_atom(game.puzzle, CELLS[index])
        effect = soundtrack.PLACE if CELLS[index] in game.puzzle.guess else soundtrack.LIFT
    elif kind == "cross":
        allowed = rules.toggle_cross(game.puzzle, CELLS[index])
    elif spot == SOLUTION:
        allowed = rules.answer(game)
    elif spot == CONT:
        allowed, effect = rules.next_puzzle(game, system.random), soundtrack.DEAL
        if allowed:
            desk.focus, desk.dealt_at = FIRST_SPOT, desk.now
    system.sound.play(effect if allowed else soundtrack.REFUSE)
    return Page.PLAY
