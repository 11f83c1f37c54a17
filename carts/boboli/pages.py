"""The pages that the cart can show, and what their menus offer."""

from enum import Enum


class Page(Enum):
    TITLE = "title"
    HELP = "help"
    TIMES = "times"
    TROUBLE = "trouble"
    REPLACING = "replacing"
    STORY = "story"
    DEMO = "demo"
    PLAY = "play"
    LEAVING = "leaving"
    ENDING = "ending"


WITH_A_WORLD = (Page.STORY, Page.DEMO, Page.PLAY, Page.LEAVING, Page.ENDING)
SHEETS = {Page.HELP: 2, Page.TIMES: 1, Page.TROUBLE: 1, Page.STORY: 4, Page.ENDING: 2}
"""The pages that are only read, and how many sheets each has."""
ENDING_DEAF_TICKS = 90
"""The sword button is still being hammered when the ending comes up."""

NEW_GAME, CONTINUE, OWN_MAP = "New game", "Continue", "Your own map"
HOW_TO_PLAY, BEST_TIMES = "How to play", "Best times"
KEEP, REPLACE = "Keep it", "Start afresh"
STAY, LEAVE = "Play on", "Back to the title"

LINKED_ITEMS = (NEW_GAME, HOW_TO_PLAY)
ANSWERS = {Page.REPLACING: (KEEP, REPLACE), Page.LEAVING: (STAY, LEAVE)}

ROW_HEIGHT = 10


def menu_box(page: Page, rows: int) -> tuple[int, int, int, int]:
    """Where a menu's rows lie, for the mouse and the picture alike."""
    height = rows * ROW_HEIGHT
    if page is Page.TITLE:
        return 122, 192 - height, 96, height
    return (56 if page is Page.LEAVING else 96), 112, 128, height


def clock_time(ticks: int) -> str:
    minutes, seconds = divmod(ticks // 60, 60)
    return f"{minutes}:{seconds:02}"
