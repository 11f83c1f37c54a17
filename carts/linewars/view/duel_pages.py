"""The pages of a duel: connecting, the fight, chat, line warnings and the result."""

from functools import cache
from textwrap import wrap

from vbios import Screen

from ..link.connection import Stage
from ..link.handshake import STRANGER
from ..link.match import Match
from ..rules import Kind
from ..rules.bodies import FULL_SHIELD, LOW_SHIELD
from ..rules.flight import Flight, new_flight
from ..rules.world import DEFAULT_FRAME_RATE
from ..ui.duel import EXPLOSION_TICKS, NO_INPUT_TICKS, Duel
from ..ui.messages import LEAVE_HINT, duel_advice
from . import inks
from .hud import draw_hud, draw_pointers
from .instruments import draw_dashboard
from .layout import MIDDLE, Box, Layout
from .lights import draw_lights
from .menus import draw_backdrop, draw_panel, draw_spinning_model
from .scene import Scene, draw_space
from .titles import Finish, draw_title

OUR_INK, THEIR_INK = inks.CYAN, inks.YELLOW
STRIP_Y, STRIP_LEFT, STRIP_RIGHT = 21.5, 41, 279
SHIELD_BAR = Box(STRIP_RIGHT - 46, STRIP_Y - 3.6, 46, 7.2)
CHAT_LEFT, CHAT_BOTTOM, CHAT_PITCH = 21, 157, 9.6
VERDICT_PANEL = Box(50, 68, 220, 52)


def draw_duel(screen: Screen, layout: Layout, duel: Duel, codename: str, seconds: float) -> None:
    match = duel.match
    if match is None or not (duel.lockstep.connected or duel.rejoining or duel.flown):
        draw_connecting(screen, layout, duel, codename, seconds)
        return
    lockstep, live = duel.lockstep, duel.stage is Stage.FIGHTING
    peer_paused = lockstep.inbox.peer_paused
    moving = live and not (duel.halted or peer_paused or lockstep.quiet or duel.rejoining)
    moving &= lockstep.connected
    subtick = screen.subtick if moving else 0.0
    scene = Scene(match.flight, layout, subtick)
    fighting = moving and scene.ship.alive and match.flight.opponent.alive and not match.decided
    draw_space(screen, _wreck_scene(match.flight, layout, subtick) or scene)
    draw_lights(screen, scene)
    if fighting:
        draw_hud(screen, scene)
    draw_dashboard(screen, scene, codename, duel_advice(duel, match))
    _draw_standing(screen, layout, duel, match)
    if duel.comparison.parted and moving and not match.decided:
        _strip(screen, layout, "WORLDS DIFFER", STRIP_LEFT, STRIP_Y + CHAT_PITCH, inks.RED)
    if _draw_chat(screen, layout, duel, codename, seconds) and fighting:
        draw_pointers(screen, scene)  # again, since no chat may hide the way to the opponent
    if duel.stage is Stage.FAILED:
        draw_failure(screen, layout, duel)
    elif duel.interrupted:
        text = f"{_line_news(duel)}\nRound {match.round} and the score are kept."
        draw_notice(screen, layout, "NO SIGNAL", text)
    elif live and duel.rejoining:
        text = f"The line was noisy. Both ends begin\nround {match.round} from the same world."
        draw_notice(screen, layout, "NEW ROUND", text)
    elif live and lockstep.quiet:
        draw_notice(screen, layout, "NO SIGNAL", "No answer. Is the cable plugged in?")
    elif duel.halted or peer_paused:
        who = "You have" if duel.halted else f"{duel.opponent_name} has"
        draw_notice(screen, layout, "PAUSED", f"{who} paused the duel.\nYou can still chat.")
    elif duel.decided_ticks > EXPLOSION_TICKS:
        _draw_verdict(screen, layout, duel, match, codename)


def _line_news(duel: Duel) -> str:
    name, ours = duel.opponent_name, duel.handshake.ours
    if not duel.plugged:
        return f"There is no cable to {name}."
    if ours.turned_away:
        return f"The caller is not {name}."
    return f"{name} is back." if ours.position else f"Waiting for {name} to return."


def _wreck_scene(flight: Flight, layout: Layout, subtick: float) -> Scene | None:
    """The winner's viewer cuts to the loser's ship, which may have met its end out of sight."""
    if flight.opponent.alive or not flight.ship.alive:
        return None
    theirs = Flight(flight.world, flight.frame_rate, flight.opponent.id, flight.phase)
    theirs.recent = flight.recent
    return Scene(theirs, layout, subtick)


def _strip(screen: Screen, layout: Layout, text: str, x: float, y: float, ink: int) -> None:
    """Text on black, from `x` rightwards."""
    layout.tag(screen, text, x + _width(layout, text) / 2, y, ink, layout.compact)


def _width(layout: Layout, text: str) -> float:
    return layout.compact.font.measure(text, layout.compact.scale)[0] / layout.sx


def _draw_standing(screen: Screen, layout: Layout, duel: Duel, match: Match) -> None:
    tally = f"WON {match.ours.wins} LOST {match.theirs.wins}"
    _strip(screen, layout, tally, STRIP_LEFT, STRIP_Y, OUR_INK)
    draw_shield(screen, layout, duel.opponent_name, match.flight.opponent.energy)


def draw_shield(screen: Screen, layout: Layout, name: str, energy: int) -> None:
    """Another ship's, at the top of the viewer."""
    _strip(screen, layout, name, SHIELD_BAR.x - 4 - _width(layout, name), STRIP_Y, THEIR_INK)
    x, y, width, height = layout.pixels(SHIELD_BAR)
    screen.fill_rect(x, y, width, height, inks.SILVER)
    screen.fill_rect(x + 1, y + 1, width - 2, height - 2, inks.BLACK)
    ink = inks.RED if energy < LOW_SHIELD else THEIR_INK
    screen.fill_rect(x + 2, y + 2, -(-(width - 4) * energy // FULL_SHIELD), height - 4, ink)


def _draw_chat(screen: Screen, layout: Layout, duel: Duel, codename: str, seconds: float) -> bool:
    """Finished lines, the older on top, then those being typed. Returns whether there are any."""
    cursor = "_" if seconds % 0.6 < 0.4 else " "
    speakers = (
        (duel.opponent_name, duel.their_chat, THEIR_INK),
        (codename, duel.our_chat, OUR_INK),
    )
    by_age = sorted(speakers, key=lambda speaker: -speaker[1].said_age)
    lines = [(f"{name}: {chat.said}", ink) for name, chat, ink in by_age if chat.said]
    lines += [(f"{name}> {chat.line}{cursor}", ink) for name, chat, ink in speakers if chat.line]
    for row, (text, ink) in enumerate(reversed(lines)):
        _strip(screen, layout, text, CHAT_LEFT, CHAT_BOTTOM - CHAT_PITCH * row, ink)
    return bool(lines)


def _draw_verdict(screen: Screen, layout: Layout, duel: Duel, match: Match, codename: str) -> None:
    won = match.winner == match.flight.local
    title, finish = ("WINNER", Finish.CHROME) if won else ("GAMEOVER", Finish.WIRE)
    shown = (duel.decided_ticks - EXPLOSION_TICKS) / (NO_INPUT_TICKS - EXPLOSION_TICKS)
    draw_title(screen, layout, title, 47, 27, finish, 1.5 * shown)
    if not duel.offers_rematch:
        return
    draw_panel(screen, layout, VERDICT_PANEL)
    result = "IS A DRAW" if match.winner is None else "IS YOURS" if won else "IS LOST"
    headline = f"ROUND {match.round} {result}"
    layout.write(screen, headline, MIDDLE, 81, inks.WHITE, layout.body, "center")
    rows = (
        (codename, match.ours.wins, match.ready, OUR_INK),
        (duel.opponent_name, match.theirs.wins, match.peer_ready, THEIR_INK),
    )
    for row, (name, wins, ready, ink) in enumerate(rows):
        y = 94 + 13 * row
        layout.write(screen, name, 63, y, ink, layout.large)
        layout.write(screen, str(wins), 192, y, ink, layout.large, "right")
        state, state_ink = ("✓ READY", inks.GREEN) if ready else ("thinking", inks.SILVER)
        layout.write(screen, state, 257, y, state_ink, layout.body, "right")


NOTICE_PANEL = Box(36, 72, 248, 44)
LOBBY_PANEL = Box(32, 60, 256, 100)
COLUMNS, LINE_PITCH = 38, 12
SHIP_Y, SHIP_OFFSET = 101, 88
PULSES, CABLE_REACH = 12, 55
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
    draw_dashboard(screen, Scene(_empty_flight(), layout, 0.0), codename, LEAVE_HINT)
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
    draw_spinning_model(screen, layout, Kind.COBRA, (ours, SHIP_Y), 20, seconds)
    layout.write(screen, codename, ours + 4, 121, inks.CYAN, layout.small, "center")
    if handshake.theirs:
        draw_spinning_model(screen, layout, Kind.COBRA, (theirs, SHIP_Y), 20, -seconds)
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
def _empty_flight() -> Flight:
    """An empty world, for the dashboard to read its meters from."""
    return new_flight(0, DEFAULT_FRAME_RATE)
