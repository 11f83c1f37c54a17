"""The pages that the cart can show, their menus, and menu input."""

from enum import Enum
from typing import NamedTuple

from vbios import Button, System

from .rules.world import DIFFICULTIES
from .saves import SavedGames


class Page(Enum):
    TITLE = "title"
    HELP = "help"
    TIMES = "times"
    ERROR = "trouble"
    REPLACING = "replacing"
    STORY = "story"
    DEMO = "demo"
    PLAY = "play"
    LEAVING = "leaving"
    ENDING = "ending"


WITH_A_WORLD = (Page.STORY, Page.DEMO, Page.PLAY, Page.LEAVING, Page.ENDING)
SHEETS = {Page.HELP: 2, Page.TIMES: 1, Page.ERROR: 1, Page.STORY: 4, Page.ENDING: 2}
"""The pages that are only read, and how many sheets each has."""
ENDING_INPUT_DELAY = 90
"""The sword button may still be pressed when the ending comes up."""

NEW_GAME, CONTINUE, OWN_MAP = "New game", "Continue", "Your own map"
HOW_TO_PLAY, BEST_TIMES = "How to play", "Best times"
KEEP, REPLACE = "Keep it", "Start afresh"
STAY, LEAVE = "Play on", "Back to the title"
FOES = tuple(f"Foes: {each.title}" for each in DIFFICULTIES)

LINKED_ITEMS = (NEW_GAME, HOW_TO_PLAY)
ANSWERS = {Page.REPLACING: (KEEP, REPLACE), Page.LEAVING: (STAY, LEAVE)}

ROW_HEIGHT = 10


class UiState(NamedTuple):
    """What the views need besides the world."""

    page: Page
    sheet: int
    items: tuple[str, ...]
    row: int
    page_ticks: int
    clock: int
    linked: bool
    error_text: str
    saved_games: SavedGames
    difficulty: int


def title_items(saved: SavedGames) -> tuple[str, ...]:
    kept = (CONTINUE,) * saved.has_save + (OWN_MAP,) * saved.has_map
    return (NEW_GAME, *kept, HOW_TO_PLAY, BEST_TIMES)


def menu_box(page: Page, rows: int) -> tuple[int, int, int, int]:
    """Where a menu's rows lie, for the mouse and the picture alike."""
    height = rows * ROW_HEIGHT
    if page is Page.TITLE:
        return 122, 192 - height, 96, height
    return (56 if page is Page.LEAVING else 96), 112, 128, height


def _any_pad(system: System, button: Button, repeat: bool = False) -> bool:
    return any(pad.pressed(button, repeat=repeat) for pad in system.pads)


def steer_menu(system: System, row: int, box: tuple[int, int, int, int]) -> tuple[int, bool]:
    """The row now selected, and whether it was chosen."""
    (left, top, width, height), mouse = box, system.mouse
    inside = 0 <= mouse.x - left < width and 0 <= mouse.y - top < height
    clicked = inside and mouse.pressed("left")
    if clicked or (inside and mouse.moved):
        return (mouse.y - top) // ROW_HEIGHT, clicked
    row += _any_pad(system, Button.DOWN, repeat=True) - _any_pad(system, Button.UP, repeat=True)
    return row % (height // ROW_HEIGHT), _any_pad(system, Button.A | Button.START)


def clock_time(ticks: int) -> str:
    minutes, seconds = divmod(ticks // 60, 60)
    return f"{minutes}:{seconds:02}"
