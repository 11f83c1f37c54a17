"""The cart's pages, the items of its menus, and its settings."""

from enum import Enum

from vbios import Choice, Number, System, Text

from ..link.handshake import BAUD_RATES, HIGHEST_FRAME_RATE, LOWEST_FRAME_RATE, NAME_LENGTH
from ..rules.flight import TICK_RATE
from ..rules.world import DEFAULT_FRAME_RATE

SINGLE_ITEMS = PLAY, SETUP, HELP, SCORES, QUIT = ("PLAY", "SETTINGS", "HELP", "SCORES", "QUIT")
DUEL, TERMINAL = "DUEL", "TERMINAL"
DUEL_ITEMS = (DUEL, SETUP, HELP, SCORES, TERMINAL, QUIT)
PAUSE_ITEMS = RESUME, ABANDON = ("RESUME", "END GAME")

GAMEOVER_WAIT_TICKS = TICK_RATE  # a finger still on the trigger must not skip the score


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


SETTINGS = {
    "codename": Text("COBRA", length=NAME_LENGTH),
    "control": Choice("keyboard", "mouse"),
    "key_damp": Choice("on", "off"),
    "up_key": Choice("dives", "climbs"),
    "frame_rate": Number(DEFAULT_FRAME_RATE, low=LOWEST_FRAME_RATE, high=HIGHEST_FRAME_RATE),
    "war_mode": Choice("auto", "single", "duel"),
    "connect_mode": Choice("direct", "door"),
    "baud": Choice(*map(str, BAUD_RATES), default="9600"),
    "error_correction": Choice("off", "on"),
}


def is_duel(system: System) -> bool:
    mode: str = system.settings["war_mode"]
    if mode == "single" or system.link.plugged:
        return mode != "single"
    # With no cable, the computer player would only sit and read how to get one.
    return mode == "duel" and system.settings["autoplay"] == "off"
