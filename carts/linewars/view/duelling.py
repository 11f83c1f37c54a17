"""The cockpit in a duel: the opponent, the chat, the line's troubles and the verdict."""

from vbios import Screen

from ..advice import duel_advice
from ..duel import DEAF_TICKS, EXPLOSION_TICKS, Duel, Stage
from ..flight import TICK_RATE, Flight
from ..link.lockstep import GIVE_UP_TICKS
from ..match import Match
from ..rules.bodies import FULL_SHIELD, LOW_SHIELD
from . import inks
from .connecting import draw_connecting, draw_failure, draw_notice
from .front import draw_panel
from .hud import draw_hud, draw_pointers
from .instruments import draw_dashboard
from .layout import MIDDLE, Box, Face, Layout
from .lettering import Finish, draw_title
from .scene import Scene, draw_space

OUR_INK, THEIR_INK = inks.CYAN, inks.YELLOW
STRIP_Y, STRIP_LEFT, STRIP_RIGHT = 21.5, 41, 279
SHIELD_BAR = Box(STRIP_RIGHT - 46, STRIP_Y - 3.6, 46, 7.2)
CHAT_LEFT, CHAT_BOTTOM, CHAT_PITCH = 21, 157, 9.6
VERDICT_PANEL = Box(50, 68, 220, 52)


def draw_duel(screen: Screen, layout: Layout, duel: Duel, codename: str, seconds: float) -> None:
    match = duel.match
    if match is None or not (duel.lockstep.connected or duel.rejoining):
        draw_connecting(screen, layout, duel, codename, seconds)
        return
    lockstep, live = duel.lockstep, duel.stage is Stage.FIGHTING
    peer_paused = lockstep.inbox.peer_paused
    moving = live and not (duel.halted or peer_paused or lockstep.quiet or duel.rejoining)
    subtick = screen.subtick if moving else 0.0
    scene = Scene(match.flight, layout, subtick)
    fighting = moving and scene.ship.alive and match.flight.opponent.alive and not match.decided
    draw_space(screen, _wreck_scene(match.flight, layout, subtick) or scene)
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
    elif live and duel.rejoining:
        text = f"The line was noisy. Both ends begin\nround {match.round} from the same world."
        draw_notice(screen, layout, "NEW ROUND", text)
    elif live and lockstep.quiet:
        left = -((lockstep.silence - GIVE_UP_TICKS) // TICK_RATE)
        text = f"No answer. Is the cable plugged in?\nGiving up in {left}..."
        draw_notice(screen, layout, "NO SIGNAL", text)
    elif duel.halted or peer_paused:
        who = "You have" if duel.halted else f"{duel.opponent_name} has"
        draw_notice(screen, layout, "PAUSED", f"{who} paused the duel.\nYou can still chat.")
    elif duel.decided_ticks > EXPLOSION_TICKS:
        _draw_verdict(screen, layout, duel, match, codename)


def _wreck_scene(flight: Flight, layout: Layout, subtick: float) -> Scene | None:
    """The winner's viewer cuts to the loser's ship, which may have met its end out of sight."""
    if flight.opponent.alive or not flight.ship.alive:
        return None
    theirs = Flight(flight.world, flight.frame_rate, flight.opponent.id, flight.phase)
    theirs.recent = flight.recent
    return Scene(theirs, layout, subtick)


def _face(layout: Layout) -> Face:
    return layout.body if layout.sy >= 2 else layout.small


def _strip(screen: Screen, layout: Layout, text: str, x: float, y: float, ink: int) -> None:
    """Text on black, from `x` rightwards."""
    layout.tag(screen, text, x + _width(layout, text) / 2, y, ink, _face(layout))


def _width(layout: Layout, text: str) -> float:
    face = _face(layout)
    return face.font.measure(text, face.scale)[0] / layout.sx


def _draw_standing(screen: Screen, layout: Layout, duel: Duel, match: Match) -> None:
    tally = f"WON {match.ours.wins} LOST {match.theirs.wins}"
    _strip(screen, layout, tally, STRIP_LEFT, STRIP_Y, OUR_INK)
    name, energy = duel.opponent_name, match.flight.opponent.energy
    _strip(screen, layout, name, SHIELD_BAR.x - 4 - _width(layout, name), STRIP_Y, THEIR_INK)
    x, y, width, height = layout.pixels(SHIELD_BAR)
    screen.fill_rect(x, y, width, height, inks.SILVER)
    screen.fill_rect(x + 1, y + 1, width - 2, height - 2, inks.BLACK)
    ink = inks.RED if energy < LOW_SHIELD else THEIR_INK
    screen.fill_rect(x + 2, y + 2, -(-(width - 4) * energy // FULL_SHIELD), height - 4, ink)


def _draw_chat(screen: Screen, layout: Layout, duel: Duel, codename: str, seconds: float) -> bool:
    """Finished lines, the older on top, then those being typed. Returns whether there are any."""
    cursor = "_" if seconds % 0.6 < 0.4 else " "
    voices = (
        (duel.opponent_name, duel.their_speech, THEIR_INK),
        (codename, duel.our_speech, OUR_INK),
    )
    by_age = sorted(voices, key=lambda voice: -voice[1].said_age)
    lines = [(f"{name}: {speech.said}", ink) for name, speech, ink in by_age if speech.said]
    lines += [
        (f"{name}> {speech.line}{cursor}", ink) for name, speech, ink in voices if speech.line
    ]
    for row, (text, ink) in enumerate(reversed(lines)):
        _strip(screen, layout, text, CHAT_LEFT, CHAT_BOTTOM - CHAT_PITCH * row, ink)
    return bool(lines)


def _draw_verdict(screen: Screen, layout: Layout, duel: Duel, match: Match, codename: str) -> None:
    won = match.winner == match.flight.local
    title, finish = ("WINNER", Finish.CHROME) if won else ("GAMEOVER", Finish.WIRE)
    shown = (duel.decided_ticks - EXPLOSION_TICKS) / (DEAF_TICKS - EXPLOSION_TICKS)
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
