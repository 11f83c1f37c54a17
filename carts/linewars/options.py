"""The settings."""

from vbios import Choice, Number, System, Text

from .link.hello import BAUD_RATES, HIGHEST_FRAME_RATE, LOWEST_FRAME_RATE, NAME_LENGTH
from .rules.world import DEFAULT_FRAME_RATE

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


def is_door(system: System) -> bool:
    return bool(system.settings["connect_mode"] == "door")
