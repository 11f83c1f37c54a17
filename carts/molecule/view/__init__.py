"""Everything that is drawn. It reads state and changes none."""

from .backdrops import draw_title
from .game import draw_game
from .help import draw_help
from .inks import GLOWING, INKS, TINTS
from .menu import draw_menu, draw_name_entry

__all__ = [
    "GLOWING",
    "INKS",
    "TINTS",
    "draw_game",
    "draw_help",
    "draw_menu",
    "draw_name_entry",
    "draw_title",
]
