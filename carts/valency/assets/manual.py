"""The help pages. The English ones are also the manual in the console's system menu."""

from enum import Enum
from functools import cache
from pathlib import Path

from vbios import manual_pages

_FILES = {"en": "manual.txt", "de": "manual-de.txt"}


class Topic(Enum):
    """In the order of the pages."""

    OVERVIEW, BOARD, KEYBOARD, MOUSE, DOCKING, ATOMS = range(6)
    VARIANTS, POINTS, IQ, HARDWARE, COPYRIGHT = range(6, 11)


@cache
def pages(language: str) -> tuple[str, ...]:
    # Not `load_text`: detecting the German file's encoding would stall the game.
    return tuple(manual_pages(Path(__file__).with_name(_FILES[language]).read_text("utf-8")))
