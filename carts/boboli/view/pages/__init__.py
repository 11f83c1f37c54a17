"""Draws whichever page the cart is on."""

from vbios import Screen

from ...rules import World
from ...ui import Page, UiState
from ..palette import draw_glows
from . import title


def draw_page(screen: Screen, state: UiState, world: World | None) -> None:
    draw_glows(screen)
    if world is None:
        screen.pointer()
        title.draw_title(screen, state.clock)
        _draw_over_title(screen, state)
    else:
        from .game import draw_game  # the title comes up sooner without it

        draw_game(screen, state, world)


def _draw_over_title(screen: Screen, state: UiState) -> None:
    match state.page:
        case Page.HELP:
            title.draw_help(screen, state.sheet, state.linked)
        case Page.TIMES:
            title.draw_times(screen, state.saved_games.times, state.difficulty)
        case Page.ERROR:
            title.draw_error(screen, state.error_text)
        case Page.REPLACING:
            title.draw_question(screen, state, "A new game will replace\nthe one that is saved.")
        case _ if state.clock:  # a linked console has no menu until the other one answers
            title.draw_title_menu(screen, state)
