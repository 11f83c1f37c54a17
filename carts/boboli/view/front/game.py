"""Draws the pages that have a world."""

from typing import TYPE_CHECKING

from vbios import Screen

from ...pages import Page
from ...rules import World
from .. import hud, playfield
from . import boxes, ending, story

if TYPE_CHECKING:
    from ...cart import Boboli

_SAVED = {True: "\nYour game is saved.", False: "\nYour game could NOT be saved.", None: ""}


def draw_game(screen: Screen, cart: "Boboli", world: World) -> None:
    if cart.page is Page.STORY:
        story.draw_story(screen, cart.sheet, cart.page_ticks, cart.linked)
    elif cart.page is Page.ENDING:
        ending.draw_ending(screen, cart, world)
    else:
        playfield.draw_playfield(screen, world, screen.player)
        hud.draw_hud(screen, world, screen.player)
        if cart.page is Page.LEAVING:
            boxes.draw_question(screen, cart, f"Boboli takes a breather.{_SAVED[cart.shelf.saved]}")
        elif cart.page is Page.DEMO:
            boxes.draw_demo_label(screen, cart.page_ticks)
