"""The cart's pages, the items of its menus, and its settings."""

from enum import Enum

from vbios import Choice, Number, System, Text

from ..link.handshake import BAUD_RATES, HIGHEST_FRAME_RATE, LOWEST_FRAME_RATE, NAME_LENGTH
from ..rules.flight import TICK_RATE
from ..rules.world import DEFAULT_FRAME_RATE

CAMPAIGN, PLAY, SPAR, DUEL, TERMINAL = "CAMPAIGN", "ENDLESS", "CPU DUEL", "DUEL", "TERMINAL"
SETUP, HELP, SCORES, QUIT = "SETTINGS", "HELP", "SCORES", "QUIT"
SINGLE_ITEMS = (CAMPAIGN, PLAY, SETUP, HELP, SCORES, SPAR, QUIT)
DUEL_ITEMS = (CAMPAIGN, DUEL, SETUP, HELP, SCORES, TERMINAL, QUIT)
PAUSE_ITEMS = RESUME, ABANDON = ("RESUME", "END GAME")
SKILLS = ("cadet", "pilot", "ace")
RIVAL = "MAMBA"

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
    BRIEFING = "briefing"
    HANGAR = "hangar"
    DEBRIEF = "debrief"
    ENDING = "ending"


COCKPIT_PAGES = (Page.FLYING, Page.PAUSED, Page.GAMEOVER, Page.DEMO, Page.DEBRIEF)
BASE_PAGES = (Page.BRIEFING, Page.HANGAR, Page.ENDING)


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
    "graphics": Choice("solid", "wireframe"),
    "flight_music": Choice("on", "off"),
    "difficulty": Choice(*SKILLS, default="pilot"),
    "autopilot": Choice("endless", "campaign"),
}
SETTINGS_SHOWN = [name for name in SETTINGS if name not in ("difficulty", "autopilot")]


def is_duel(system: System) -> bool:
    mode: str = system.settings["war_mode"]
    if mode == "single" or system.link.plugged:
        return mode != "single"
    # With no cable, the computer player would only sit and read how to get one.
    return mode == "duel" and system.settings["autoplay"] == "off"
