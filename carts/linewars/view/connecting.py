"""The cockpit with nobody to fight: no cable, waiting for the connection, or a failed link."""

from functools import cache
from textwrap import wrap

from vbios import Screen

from ..duel import Duel, Stage
from ..flight import Flight, new_flight
from ..link.handshake import STRANGER
from ..rules import Kind
from ..rules.world import DEFAULT_FRAME_RATE
from . import inks
from .front import draw_backdrop, draw_panel, draw_showpiece
from .instruments import draw_dashboard
from .layout import MIDDLE, Box, Layout
from .lettering import Finish, draw_title
from .scene import Scene

NOTICE_PANEL = Box(36, 72, 248, 44)
LOBBY_PANEL = Box(32, 60, 256, 100)
COLUMNS, LINE_PITCH = 38, 12
SHIP_Y, SHIP_OFFSET = 101, 88
PULSES, CABLE_REACH = 12, 55
LEAVE_HINT = "ESC OR BUTTON B RETURNS TO THE MENU."
CABLE_HELP = (
    ("A duel needs a cable.", inks.WHITE),
    ("Two pilots at this keyboard:", inks.CYAN),
    ("vconsole duo linewars", inks.YELLOW),
    ("On two computers, add to vconsole run:", inks.CYAN),
    ("--link listen://0.0.0.0:1990", inks.YELLOW),
    ("--link tcp://THE-OTHER-ONE:1990", inks.YELLOW),
    ("To fly alone, set War Mode to single.", inks.SILVER),
)


def draw_connecting(
    screen: Screen, layout: Layout, duel: Duel, codename: str, seconds: float
) -> None:
    draw_backdrop(screen, layout, seconds)
    draw_dashboard(screen, Scene(_parked(), layout, 0.0), codename, LEAVE_HINT)
    if duel.stage is Stage.FAILED:
        draw_failure(screen, layout, duel)
        return
    draw_title(screen, layout, "DUEL", 39, 24, Finish.CHROME)
    draw_panel(screen, layout, LOBBY_PANEL)
    if duel.stage is Stage.NO_CABLE:
        for row, (text, ink) in enumerate(CABLE_HELP):
            layout.write(screen, text, MIDDLE, 74 + LINE_PITCH * row, ink, layout.body, "center")
    else:
        _draw_lobby(screen, layout, duel, codename, seconds)


def draw_failure(screen: Screen, layout: Layout, duel: Duel) -> None:
    draw_notice(screen, layout, "NO CARRIER", duel.failure)


def draw_notice(screen: Screen, layout: Layout, title: str, text: str) -> None:
    draw_title(screen, layout, title, 49, 21, Finish.CHROME)
    draw_panel(screen, layout, NOTICE_PANEL)
    _draw_paragraph(screen, layout, text, NOTICE_PANEL.y + NOTICE_PANEL.h / 2, inks.WHITE)


def _draw_paragraph(screen: Screen, layout: Layout, text: str, middle: float, ink: int) -> None:
    lines = [line for part in text.split("\n") for line in wrap(part, COLUMNS)][:3]
    for row, line in enumerate(lines):
        y = middle + LINE_PITCH * (row - (len(lines) - 1) / 2)
        layout.write(screen, line, MIDDLE, y, ink, layout.body, "center")


def _draw_lobby(screen: Screen, layout: Layout, duel: Duel, codename: str, seconds: float) -> None:
    handshake = duel.handshake
    layout.write(screen, "WAIT FOR CONNECTION", MIDDLE, 74, inks.WHITE, layout.large, "center")
    ours, theirs = MIDDLE - SHIP_OFFSET, MIDDLE + SHIP_OFFSET
    draw_showpiece(screen, layout, Kind.COBRA, (ours, SHIP_Y), 20, seconds)
    layout.write(screen, codename, ours + 4, 121, inks.CYAN, layout.small, "center")
    if handshake.theirs:
        draw_showpiece(screen, layout, Kind.COBRA, (theirs, SHIP_Y), 20, -seconds)
        layout.write(
            screen, duel.opponent_name, theirs - 4, 121, inks.YELLOW, layout.small, "center"
        )
    else:
        layout.write(screen, "?", theirs, SHIP_Y, inks.YELLOW, layout.large, "center")
    for pulse in range(PULSES):
        lit = pulse == int(seconds * 2 * PULSES) % PULSES
        x, height = MIDDLE - CABLE_REACH + 2 * CABLE_REACH * pulse / PULSES, 6 if lit else 1.2
        box = layout.pixels(Box(x + 2, SHIP_Y - height / 2, 6, height))
        screen.fill_rect(*box, inks.WHITE if lit else inks.GREEN)
    line = f"{handshake.ours.baud} 8N1"
    layout.write(screen, line, MIDDLE, 113, inks.GREEN, layout.small, "center")
    text, ink = _progress(duel)
    _draw_paragraph(screen, layout, text, 140, ink)


def _progress(duel: Duel) -> tuple[str, int]:
    if duel.handshake.stranger:
        return STRANGER, inks.RED
    if duel.handshake.called:
        return "The other end has answered.\nExchanging codenames...", inks.GREEN
    if not duel.carrier:
        return "Nobody is on the line yet.\nStart LineWars at the other end.", inks.SILVER
    return "Calling. The other end answers\nfrom the LineWars main menu.", inks.SILVER


@cache
def _parked() -> Flight:
    """An empty world, for the dashboard to read its meters from."""
    return new_flight(0, DEFAULT_FRAME_RATE)
