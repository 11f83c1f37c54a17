"""Draws whichever page the cart is on."""

from typing import TYPE_CHECKING

from vbios import Screen

from ...pages import Page
from .. import hud, playfield
from . import boxes, ending, story, title

if TYPE_CHECKING:
    from ...cart import Boboli


def draw_page(screen: Screen, cart: "Boboli") -> None:
    world = cart.world
    if world is None:
        title.draw_title(screen, cart.clock)
        _draw_over_title(screen, cart)
    elif cart.page is Page.STORY:
        story.draw_story(screen, cart.sheet, cart.page_ticks, cart.linked)
    elif cart.page is Page.ENDING:
        ending.draw_ending(screen, cart, world)
    else:
        playfield.draw_playfield(screen, world, screen.player)
        hud.draw_hud(screen, world, screen.player)
        if cart.page is Page.LEAVING:
            saved = "\nYour game is saved." * cart.shelf.has_save  # not so under autoplay
            boxes.draw_question(screen, cart, f"Boboli takes a breather.{saved}")
        elif cart.page is Page.DEMO:
            boxes.draw_demo_label(screen, cart.page_ticks)


def _draw_over_title(screen: Screen, cart: "Boboli") -> None:
    match cart.page:
        case Page.HELP:
            boxes.draw_help(screen, cart.sheet)
        case Page.TIMES:
            boxes.draw_times(screen, cart.shelf.times)
        case Page.TROUBLE:
            boxes.draw_trouble(screen, cart.trouble)
        case Page.REPLACING:
            boxes.draw_question(screen, cart, "A new game will replace\nthe one that is saved.")
        case _ if cart.clock:  # a linked console has no menu until the other one answers
            boxes.draw_title_menu(screen, cart)
