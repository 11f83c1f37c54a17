"""Draws whichever page the cart is on."""

from typing import TYPE_CHECKING

from vbios import Screen

from ...pages import Page
from . import boxes, title

if TYPE_CHECKING:
    from ...cart import Boboli


def draw_page(screen: Screen, cart: "Boboli") -> None:
    if cart.world is None:
        title.draw_title(screen, cart.clock)
        _draw_over_title(screen, cart)
    else:
        from .game import draw_game  # the title comes up sooner without it

        draw_game(screen, cart, cart.world)


def _draw_over_title(screen: Screen, cart: "Boboli") -> None:
    match cart.page:
        case Page.HELP:
            boxes.draw_help(screen, cart.sheet, cart.linked)
        case Page.TIMES:
            boxes.draw_times(screen, cart.shelf.times)
        case Page.TROUBLE:
            boxes.draw_trouble(screen, cart.trouble)
        case Page.REPLACING:
            boxes.draw_question(screen, cart, "A new game will replace\nthe one that is saved.")
        case _ if cart.clock:  # a linked console has no menu until the other one answers
            boxes.draw_title_menu(screen, cart)
