"""The pages of the cart, and the items of its menus."""

from enum import Enum

from .flight import TICK_RATE

SINGLE_ITEMS = PLAY, SETUP, HELP, SCORES, QUIT = ("PLAY", "SETTINGS", "HELP", "SCORES", "QUIT")
DUEL, TERMINAL = "DUEL", "TERMINAL"
DUEL_ITEMS = (DUEL, SETUP, HELP, SCORES, TERMINAL, QUIT)
PAUSE_ITEMS = RESUME, ABANDON = ("RESUME", "END GAME")

GAMEOVER_DEAF_TICKS = TICK_RATE  # a finger still on the trigger must not skip the score


class Page(Enum):
    MENU = "menu"
    SETTINGS = "settings"
    CONTROLS = "controls"
    FOES = "foes"
    SCORES = "scores"
    FLYING = "flying"
    PAUSED = "paused"
    GAMEOVER = "gameover"
    DEMO = "demo"
    DUEL = "duel"
    TERMINAL = "terminal"
    QUITTING = "quitting"


COCKPIT_PAGES = (Page.FLYING, Page.PAUSED, Page.GAMEOVER, Page.DEMO)
