"""What the player can ask of the console itself, and on which keys."""

from enum import Enum, auto


class Command(Enum):
    QUIT = auto()
    MENU = auto()
    SCREENSHOT = auto()
    CLIP = auto()
    OVERLAY = auto()
    NEXT_MACHINE = auto()
    PREVIOUS_MACHINE = auto()
    FULL_SCREEN = auto()
    SAVE_SNAPSHOT = auto()
    LOAD_SNAPSHOT = auto()
    PAUSE = auto()
    REWIND = auto()
    STOP_REWINDING = auto()


# The games' manuals take ESC, F3 to F8, F10, and Ctrl with a letter.
HOT_KEYS = {
    "f1": Command.MENU,
    "f12": Command.SCREENSHOT,
    "shift+f12": Command.CLIP,
    "alt+o": Command.OVERLAY,
    "f2": Command.NEXT_MACHINE,
    "shift+f2": Command.PREVIOUS_MACHINE,
    "f9": Command.REWIND,
    "f11": Command.FULL_SCREEN,
    "alt+return": Command.FULL_SCREEN,
    "pause": Command.PAUSE,
    "alt+p": Command.PAUSE,
    "alt+s": Command.SAVE_SNAPSHOT,
    "alt+l": Command.LOAD_SNAPSHOT,
}
ON_RELEASE = {"f9": Command.STOP_REWINDING}
