"""The rules of Only! Valency: everything but input, drawing and sound.

    game = new_game(LEVELS[0], Mode(Variant.TOURNAMENT, 2), random)
    while game.status is Status.PLAYING:
        tick(game)                      # 60 times a second; returns an atom that fell out
        turn(game)                      # a quarter turn clockwise
        shot = shoot(game, column, slot)    # fires `game.supply[slot]`

An atom is its index in `game.level.atoms`. Columns and rows run from 0 to 8, with row 0 at the
top, and are always those of the board as it is turned now. Shots rise from below row 8. Every
action takes effect at once and does nothing once the game is over; animating it is up to the cart,
as are the scroll position and the frame of the supply's window.

To draw:    `game.cell(atom)`, `game.element(atom)`, `letter(element)`, `atom in game.solid`,
            `game.level.bonds`, `game.supply`, `formula(game.level)`
Clocks:     `game.seconds()`, `game.ticks_left()`, `game.time_allowed()`
Trouble:    `walled_in(game)` lists atoms out of reach; `take_back(game)` undoes a dock
Advice:     `hint(game)` is the next `Move`, or None if an atom should be taken back first
Scores:     `game.score()`, `levelscore(...)`, `valency_iq(scores)`; lower is better
"""

from .board import BOARD_SIZE, ROTATIONS, turned
from .game import Game, Status, new_game, take_back, tick, turn, walled_in
from .level import ELEMENTS, Level, formula, letter
from .modes import SECOND, TIME_LEVELS, Mode, Variant
from .scoring import FALLOUT_PENALTY, PENALTIES, Outcome, levelscore, valency_iq
from .shots import Shot, aim, shoot
from .solver import Move, hint, solve

__all__ = [
    "BOARD_SIZE",
    "ELEMENTS",
    "FALLOUT_PENALTY",
    "PENALTIES",
    "ROTATIONS",
    "SECOND",
    "TIME_LEVELS",
    "Game",
    "Level",
    "Mode",
    "Move",
    "Outcome",
    "Shot",
    "Status",
    "Variant",
    "aim",
    "formula",
    "hint",
    "letter",
    "levelscore",
    "new_game",
    "shoot",
    "solve",
    "take_back",
    "tick",
    "turn",
    "turned",
    "valency_iq",
    "walled_in",
]
