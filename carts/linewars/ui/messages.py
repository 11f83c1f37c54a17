"""The text of the cockpit's message line."""

from ..link.connection import Stage
from ..link.match import Match
from ..rules import EventType, Kind
from ..rules.bodies import LOW_SHIELD, SPECIES
from ..rules.flight import Flight
from ..rules.geometry import METRE, SECOND, distance, subtract, to_local
from ..rules.missions import Task
from .duel import Duel
from .pages import RIVAL

LEAVE_HINT = "ESC OR BUTTON B RETURNS TO THE MENU."
SOLO_HINT = "RETURN OR START: GO ON ALONE. ESC OR B: LEAVE."
NEWS_TIME = 1500
RANGE_STEP = 100  # metres; each new message repaints the cockpit
LESSON_TIME = 4 * SECOND
LESSONS = (
    "{@MOVE} ROLL AND DIVE. {@A} FIRES THE LASER.",
    "HOLD A FOE AHEAD TO LOCK, THEN {@B} FOR A MISSILE.",
    "{@Y} IS FASTER, {@X} IS SLOWER.",
    "KEEP TURNING: A STRAIGHT LINE IS EASY TO HIT.",
)
MOUSE_LESSONS = (
    "THE NOSE FOLLOWS THE MOUSE. LEFT BUTTON FIRES.",
    "HOLD A FOE AHEAD TO LOCK, THEN RIGHT BUTTON.",
    "THE WHEEL SETS THE SPEED.",
    LESSONS[-1],
)
BRIEFINGS = {
    2: "HORNETS: QUICK AND FRAIL. THEY RUN WHEN STUNG.",
    3: "MANTAS: THEY GO FOR YOUR TAIL.",
    4: "LANCERS: SHOOT THEIR MISSILES DOWN.",
    5: "A BASTION: IT FIRES ALL ROUND. USE MISSILES.",
}


def advice(flight: Flight, mouse: bool) -> str:
    world = flight.world
    if urgent := _urgent(flight):
        return urgent
    if sortie := flight.sortie:
        if sortie.ended:
            return sortie.failure or "MISSION COMPLETE"
        if sortie.stage.task is Task.GATES and sortie.scenery:
            ship = flight.ship
            if to_local(ship.axes, subtract(sortie.scenery.position, ship.position))[2] < 0:
                return "THE GATE IS BEHIND YOU. TURN TO THE DIAMOND."
        orders = (mouse and sortie.stage.by_mouse) or sortie.stage.orders
        return orders.replace("%", str(sortie.remaining(world)))
    if flight.rival:
        return _range_to(RIVAL, flight) if flight.opponent.alive else f"{RIVAL} IS DESTROYED!"
    if world.wave in BRIEFINGS and world.time - world.wave_began < 2 * LESSON_TIME:
        return BRIEFINGS[world.wave]
    if world.time < LESSON_TIME * len(LESSONS):
        return (MOUSE_LESSONS if mouse else LESSONS)[world.time // LESSON_TIME]
    left = len(world.aliens) + len(world.reserves)
    return f"HOSTILES: {left}" if left else "SECTOR CLEAR"


def duel_advice(duel: Duel, match: Match) -> str:
    name = duel.opponent_name
    if duel.stage is Stage.LEAVING:
        return "HANGING UP..."
    if duel.offers_solo:
        return SOLO_HINT
    if duel.interrupted:
        return f"WAITING FOR {name}."
    if duel.stage is not Stage.FIGHTING:
        return LEAVE_HINT
    if duel.rejoining:
        return f"WAITING FOR {name}. ESC LEAVES."
    if duel.halted:
        return f"{'START' if duel.paused else 'PAUSE'} RESUMES. ESC OR BUTTON B LEAVES."
    if duel.lockstep.inbox.peer_paused or duel.lockstep.quiet:
        return f"WAITING FOR {name}. ESC LEAVES."
    if match.ready:
        return f"WAITING FOR {name} TO TAKE THE REMATCH."
    if duel.offers_rematch:
        return "FIRE FOR A REMATCH. ESC OR BUTTON B LEAVES."
    if match.flight.ship.alive and not match.flight.opponent.alive:
        return f"{name} IS DESTROYED!"
    return _urgent(match.flight) or _line_trouble(duel, match) or _duel_news(duel, match)


def _line_trouble(duel: Duel, match: Match) -> str | None:
    if duel.comparison.parted:
        return "NOISY LINE! WORLDS DIFFER UNTIL THE NEXT ROUND."
    if duel.lockstep.noisy_for:
        return "NOISY LINE! TRY ERROR CORRECTION, AT 9600 BAUD."
    return "LINE ERRORS: YOUR TWO WORLDS MAY DIFFER." if match.diverged else None


def _duel_news(duel: Duel, match: Match) -> str:
    name, terms, flight = duel.opponent_name, match.terms, match.flight
    key_damp = duel.handshake.theirs and duel.handshake.theirs.key_damp
    opening = (
        f"ROUND {match.round} AGAINST {name}, KEY DAMP {'ON' if key_damp else 'OFF'}",
        f"{terms.baud} BAUD, {terms.pace} FRAMES A SECOND, "
        + ("ERRORS CORRECTED" if terms.corrected else "RAW LINE"),
        "TYPE TO CHAT. THE DOUBLE ARROW FINDS YOUR RIVAL.",
    )
    lesson = flight.world.time // LESSON_TIME
    if lesson < (len(opening) if match.round == 1 else 1):
        return opening[lesson]
    return _range_to(name, flight)


def _range_to(name: str, flight: Flight) -> str:
    metres = distance(flight.ship.position, flight.opponent.position) // METRE
    return f"RANGE TO {name}: {metres // RANGE_STEP * RANGE_STEP} M"


def _urgent(flight: Flight) -> str | None:
    ship = flight.ship
    if not ship.alive:
        return "SHIELD EXHAUSTED"
    if flight.world.missiles_after(ship):
        return "INCOMING MISSILE! SHOOT IT OR OUTRUN IT."
    if ship.overheated:
        return "LASER OVERHEATED"
    if news := _news(flight):
        return news
    return "SHIELD LOW. ASTEROIDS HIDE SUPPLY PODS." if ship.energy < LOW_SHIELD else None


def _news(flight: Flight) -> str | None:
    ship = flight.ship
    for event in reversed(flight.recent):
        if flight.world.time - event.time > NEWS_TIME:
            break
        if event.ship != ship.id:
            continue
        if event.what is EventType.PICKUP:
            return "SHIELD BOOSTED" if event.kind is Kind.SHIELD_POD else "MISSILES LOADED"
        if event.what is EventType.NO_LOCK:
            return "NO LOCK: HOLD A FOE AHEAD" if ship.missiles else "NO MISSILES LEFT"
        if event.what is EventType.EXPLOSION and event.kind in SPECIES and ship.tally.chain > 1:
            return f"CHAIN KILL! POINTS x{ship.tally.chain}"
    return None
