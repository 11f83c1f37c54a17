"""Everything that is drawn. It reads state and changes none."""

from .help import draw_help
from .inks import INKS
from .menu import draw_menu, draw_signing
from .panel import draw_game
from .title import draw_title

__all__ = ["INKS", "draw_game", "draw_help", "draw_menu", "draw_signing", "draw_title"]
