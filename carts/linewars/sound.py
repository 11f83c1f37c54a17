"""The music and sound effects, and the effect for each event of a battle."""

from vbios import Effect, Tune, load_sample

from .rules import Event, EventType, Kind
from .rules.bodies import SPECIES
from .rules.flight import Flight

# "Vector Sunrise", in D minor: a run-up, the theme twice, and a chorus.
_RUN_UP = """
    @square v11 s0,140,10 q8 l16
    o4 [d a >d f e d <a f]2 | [d b- >d f e d <b- f]2 | [e g >c e g e c <g]2 |
    e a >c+ e a e c+ <a >a4/<a r4 |
"""
_THEME = """
    @pulse v13 s4,320,13 m22 q7 l8
    o4 d. a. >d4 <a >c d | f. e. d4. <b- >d | c. <a. f4 a >c f | e4. d16 c16 <g2 |
    d. a. >d4 <a >c d | f. g. a4. f d | g. f. d4 <b- >d g |
"""
_CHORUS = """
    @saw v14 s12,500,14 m30 q8
    o5 d4 f4 b-4. a | g4. e c e g4 | a. a. a >c4 <a g | f4. e d2 |
    d4 g4 b-4. a | g4. a b- >c d e | e16/f f e. c <a4 >c4 | c+4. <a e g f e |
"""
_MELODY = f"t138 {_RUN_UP} {_THEME} e4. d c+4 <a4 {_THEME} a4 g f e f e c+ {_CHORUS}"
_CHORDS = ("Dm B- C A " + "Dm B- F C Dm B- Gm A " * 2 + "B- C Am Dm Gm C F A").split()
_TRIADS = {
    "Dm": ("d", "3,7"),
    "B-": ("d", "3,8"),
    "F": ("c", "5,9"),
    "C": ("c", "4,7"),
    "Gm": ("d", "5,8"),
    "A": ("c+", "3,8"),
    "Am": ("c", "4,9"),
}
_BEAT = "@kick c8 @hat c8 @snare c8 @hat c c @kick c8 c8 @snare c8 @hat c8"
_FILL = "@kick c8 @hat c8 @snare c8 @kick c c @snare c8 c c v11 c v12 c v13 c c"


def _bass(chord: str) -> str:
    root = chord.removesuffix("m")
    return f"o2 [{root}8 >{root} <{root}]3 >{root}8 <{root}8"


def _arpeggio(chord: str) -> str:
    """Each chord is in the inversion nearest to middle C, so that they move by steps."""
    lowest, intervals = _TRIADS[chord]
    return f"x{intervals} [{lowest}8. {lowest}8. {lowest}8]2"


TITLE = Tune(
    _MELODY,
    "@saw v13 s0,160,11 q7 l16 " + " ".join(map(_bass, _CHORDS)),
    f"v13 l16 [@kick c4]12 {_FILL} [[{_BEAT}]7 {_FILL}]3",
    "@square v10 s0,300,11 o4 " + " ".join(map(_arpeggio, _CHORDS)),
)
# "Long Patrol", in A minor. It is quiet and has two voices, to leave room for the effects.
_PATROL_BASS = " ".join(f"o2 [{root} {root} >{root} <{root}]2" for root in "aafgaafeddaaffee")
PATROL = Tune(
    """t126 @triangle v9 s10,600,9 m18 l8 o4
    a2 >c4 e4 | d4. c <b4 >c4 | <a2. f4 | g4 b4 >d2 | e2 a4 g4 | e4. d c4 e4 | c4 <a4 >c4 d4 |
    <b2. r4 | >f4. e d4 <a4 | >d e f4 a2 | e4. d c4 <a4 | >c d e4 a2 | a4 g4 f4 c4 | f2 e4 d4 |
    e2 <b4 >d4 | <b4 g+4 e4 r4""",
    f"@saw v8 s0,140,7 q6 l8 {_PATROL_BASS}",
)
GAME_OVER = Tune(
    "t100 @pulse v13 s4,500,12 m25 l8 o5 d. <a. f g. f. e | f e c+ e s4,1600,0 d2.",
    "@triangle v14 s0,900,12 o3 d2 <b-2 | a2 s0,1800,0 d2.",
    "@square v9 s0,900,10 o4 x3,7 d2 x5,8 d2 | x3,8 c+2 x3,7 s0,1800,0 d2.",
    loop=False,
)

WAVE_START = Effect(
    "t150 @saw v13 s4,200,13 q7 o4 l12 a a a >d4 <a8 s4,700,6 m25 >a4.",
    "@pulse v11 s4,200,13 q7 o4 l12 d d d f4 f8 s4,700,6 >d4.",
    priority=6,
)
WAVE_CLEAR = Effect(
    "t150 @pulse v13 s0,200,12 o5 l16 d f+ a >d8 <a s0,800,4 m25 >f+4.",
    "@triangle v13 s0,200,12 o4 l16 d4 r <a s0,800,4 >d4.",
    priority=6,
)
LASER = Effect(
    "@saw v14 s0,130,9 o7 e16/<<<a", priority=2, sample=load_sample("assets/sounds/laser.8svx")
)
ALIEN_SHOT = Effect("@pulse v11 s0,160,8 o5 g24/<c >d32/<<g")
ARRIVAL = Effect("@triangle v12 s120,260,7 x7,12 o3 d6/>>d", priority=1)
HIT = Effect("v13 o6 a64/e @noise s0,70,6 o8 c32/<c", priority=3)
HURT = Effect("@saw v15 o3 e32/<c @noise s0,240,6 o5 c8/<<c", priority=7)
SMALL_BLAST = Effect(
    "@noise v13 s0,320,3 o6 c6/<<<c",
    priority=4,
    sample=load_sample("assets/sounds/small_blast.8svx"),
)
BLAST = Effect(
    "@kick v15 c32 @noise s0,750,5 o6 c4./<<<<c",
    priority=5,
    sample=load_sample("assets/sounds/blast.8svx"),
)
OWN_DEATH = Effect(
    "@noise v15 s0,260,11 o6 c8/<<c >>e8/<<c s0,1300,2 >g2^8/<<<c",
    "@saw v13 s0,1500,4 m200 o4 a2./<<<d",
    priority=9,
    sample=load_sample("assets/sounds/wreck.8svx"),
)
LAUNCH = Effect(
    "@kick v14 c32 @noise s40,600,9 o3 c4/>>>>c",
    priority=5,
    sample=load_sample("assets/sounds/launch.8svx"),
)
LOCK = Effect("v11 q6 o6 l32 a a >e16", priority=5)
NO_LOCK = Effect("@saw v11 q6 o3 l24 d c+", priority=1)
MISSILE_ALERT = Effect("@pulse v12 o5 l16 [a/>e <]2", priority=6)
OVERHEAT = Effect("@saw v12 x1 o5 a6/<<a @noise s0,400,4 x0 o8 c6", priority=6)
SHIELD_PICKUP = Effect("@triangle v14 l32 o5 d f+ a >d s0,260,4 f+8", priority=6)
MISSILE_PICKUP = Effect("@pulse v12 l32 o4 a >e <a >e s0,260,4 a8", priority=6)
CHAT = Effect("@triangle v13 s0,70,8 o6 e64 a32", priority=3)
MENU_MOVE = Effect("v11 s0,50,9 o6 d48", priority=1)
MENU_CHOOSE = Effect("v11 o5 a32 s0,110,6 >d16", priority=2)

_ALERT_PERIOD = 900  # milliseconds
_FOR_EVERYONE = {
    EventType.ALIEN_SHOT: ALIEN_SHOT,
    EventType.ARRIVAL: ARRIVAL,
    EventType.WAVE_START: WAVE_START,
    EventType.WAVE_CLEAR: WAVE_CLEAR,
}
_FOR_THE_PILOT = {
    EventType.LASER: LASER,
    EventType.OVERHEAT: OVERHEAT,
    EventType.LOCK: LOCK,
    EventType.GATE: SHIELD_PICKUP,
    EventType.NO_LOCK: NO_LOCK,
    EventType.LAUNCH: LAUNCH,
    EventType.HIT: HIT,
    EventType.HURT: HURT,
}


def effects_since(flight: Flight, time: int) -> list[Effect]:
    world = flight.world
    if world.time <= time:
        return []
    effects = [_effect_of(event, flight.local) for event in flight.recent if event.time > time]
    alert_is_due = world.time // _ALERT_PERIOD > time // _ALERT_PERIOD
    if alert_is_due and flight.ship.alive and world.missiles_after(flight.ship):
        effects.append(MISSILE_ALERT)
    return [effect for effect in effects if effect]


def _effect_of(event: Event, pilot: int) -> Effect | None:
    ours = event.ship == pilot
    match event.what:
        case EventType.EXPLOSION if event.body == pilot:
            return OWN_DEATH
        case EventType.EXPLOSION:
            large = event.kind in SPECIES or event.kind in (Kind.COBRA, Kind.BOULDER)
            return BLAST if large else SMALL_BLAST
        case EventType.PICKUP if ours:
            return SHIELD_PICKUP if event.kind is Kind.SHIELD_POD else MISSILE_PICKUP
        case EventType.LASER if not ours:
            return ALIEN_SHOT
    return _FOR_EVERYONE.get(event.what) or (_FOR_THE_PILOT.get(event.what) if ours else None)
