"""What the ship's computer puts on the message line."""

from .flight import Flight
from .rules import Happening, Kind
from .rules.bodies import LOW_SHIELD
from .rules.space import SECOND
from .rules.species import SPECIES

NEWS_TIME = 1500
LESSON_TIME = 4 * SECOND
LESSONS = (
    "ARROWS ROLL AND DIVE. SPACE FIRES THE LASER.",
    "HOLD A FOE AHEAD TO LOCK, THEN TAB FOR A MISSILE.",
    "LEFT SHIFT IS FASTER, LEFT CTRL IS SLOWER.",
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
    world, ship = flight.world, flight.ship
    if not ship.alive:
        return "SHIELD EXHAUSTED"
    if world.missiles_after(ship):
        return "INCOMING MISSILE! SHOOT IT OR OUTRUN IT."
    if ship.overheated:
        return "LASER OVERHEATED"
    if news := _news(flight):
        return news
    if ship.energy < LOW_SHIELD:
        return "SHIELD LOW. ASTEROIDS HIDE SUPPLY PODS."
    if world.wave in BRIEFINGS and world.time - world.wave_began < 2 * LESSON_TIME:
        return BRIEFINGS[world.wave]
    if world.time < LESSON_TIME * len(LESSONS):
        return (MOUSE_LESSONS if mouse else LESSONS)[world.time // LESSON_TIME]
    left = len(world.aliens) + len(world.reserves)
    return f"HOSTILES: {left}" if left else "SECTOR CLEAR"


def _news(flight: Flight) -> str | None:
    ship = flight.ship
    for event in reversed(flight.recent):
        if flight.world.time - event.time > NEWS_TIME:
            break
        if event.ship != ship.id:
            continue
        if event.what is Happening.PICKUP:
            return "SHIELD BOOSTED" if event.kind is Kind.SHIELD_POD else "MISSILES LOADED"
        if event.what is Happening.NO_LOCK:
            return "NO LOCK: HOLD A FOE AHEAD" if ship.missiles else "NO MISSILES LEFT"
        if event.what is Happening.EXPLOSION and event.kind in SPECIES and ship.tally.chain > 1:
            return f"CHAIN KILL! POINTS x{ship.tally.chain}"
    return None
