"""Draws the pages that have a world."""

from vbios import Screen

from ...rules.world import World
from ...ui import Page, UiState
from .. import playfield
from ..map_screen import draw_map
from ..notices import draw_notices
from ..panel import draw_legend, draw_panel
from . import menus, story

_SAVED = {True: "\nYour game is saved.", False: "\nYour game could NOT be saved.", None: ""}


def draw_game(screen: Screen, state: UiState, world: World) -> None:
    if state.page is Page.STORY:
        story.draw_story(screen, state.sheet, state.page_ticks, state.linked)
    elif state.page is Page.ENDING:
        story.draw_ending(screen, state, world)
    else:
        playfield.draw_playfield(screen, world, screen.player)
        draw_hud(screen, world, screen.player)
        if state.page is Page.LEAVING:
            menus.draw_question(
                screen, state, f"Boboli takes a breather.{_SAVED[state.saved_games.saved]}"
            )
        elif state.page is Page.DEMO:
            menus.draw_demo_label(screen, state.page_ticks)


def draw_hud(screen: Screen, world: World, player: int) -> None:
    if world.knights[player].reading:
        draw_map(screen, world, player)
        draw_legend(screen, world, player)
    else:
        draw_notices(screen, world, player)
        draw_panel(screen, world, player)
