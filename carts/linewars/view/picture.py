"""Chooses what to draw for the page that is showing."""

from typing import TYPE_CHECKING

from vbios import Screen

from ..advice import advice
from ..flight import TICK_RATE, Flight
from ..pages import GAMEOVER_DEAF_TICKS, PAUSE_ITEMS, Page
from . import briefing, duelling, front, inflight, scoreboard, teletype
from .layout import layout_for

if TYPE_CHECKING:
    from ..cart import LineWars


def draw_page(screen: Screen, cart: "LineWars") -> None:
    layout = layout_for(screen.width, screen.height)
    seconds = (cart.clock + screen.subtick) / TICK_RATE
    match cart.page, cart.flight:
        case Page.FLYING, Flight() as flight:
            message = advice(flight, cart.mouse_control)
            inflight.draw_flight(screen, layout, flight, cart.codename, message)
        case Page.MENU, _:
            items, line = cart.main_items, teletype.line_summary(cart.switchboard)
            front.draw_main(screen, layout, seconds, cart.standings.best, line)
            cart.menu.draw(screen, items, front.main_style(screen.display, len(items)))
        case Page.DUEL, _ if cart.duel:
            duelling.draw_duel(screen, layout, cart.duel, cart.codename, seconds)
        case Page.TERMINAL | Page.QUITTING, _:
            closing = cart.page is Page.QUITTING
            teletype.draw_terminal(screen, layout, cart.switchboard, seconds, closing)
        case Page.SETTINGS, _:
            front.draw_settings(screen, layout, seconds, cart.settings_menu)
        case Page.CONTROLS, _:
            briefing.draw_controls(screen, layout, seconds, cart.duel_mode)
        case Page.FOES, _:
            briefing.draw_foes(screen, layout, seconds)
        case Page.SCORES, _:
            scoreboard.draw_scores(screen, layout, seconds, cart.standings)
        case Page.DEMO, Flight() as flight:
            inflight.draw_flight(screen, layout, flight, "AUTOPILOT", "DEMO - PRESS {@A}")
        case Page.PAUSED, Flight() as flight:
            inflight.draw_paused(screen, layout, flight, cart.codename)
            cart.pause_menu.draw(screen, PAUSE_ITEMS, inflight.pause_style(screen.display))
        case Page.GAMEOVER, Flight() as flight:
            shown = (cart.page_ticks + screen.subtick) / GAMEOVER_DEAF_TICKS
            inflight.draw_gameover(screen, layout, flight, cart.codename, cart.standings, shown)
