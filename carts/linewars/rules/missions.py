"""The campaign as data: each mission's sector, briefing and stages."""

from enum import Enum, auto
from typing import NamedTuple

from .bodies import Kind


class Task(Enum):
    FIGHT = auto()
    GATES = auto()
    SPEED = auto()  # reach full speed
    LAUNCH = auto()  # fire a missile
    CONVOY = auto()  # see the freighter to its gate
    CHASE = auto()
    TURRETS = auto()
    REACTOR = auto()


class Stage(NamedTuple):
    task: Task
    orders: str  # for the message line; % stands for how many are left
    foes: str = ""  # by their initials
    amount: int = 0  # of gates or turrets
    seconds: int = 0  # the time limit, if any
    bend: tuple[int, int] | None = None  # metres right and up to the gate; else at random
    by_mouse: str = ""  # the orders under mouse control, if they differ


class Mission(NamedTuple):
    name: str
    sector: int
    subject: Kind  # shown in the briefing. A freighter or a station has to survive
    briefing: str
    stages: tuple[Stage, ...]
    rocks: int = 0


FOES = {"d": Kind.DART, "h": Kind.HORNET, "m": Kind.MANTA, "l": Kind.LANCER, "b": Kind.BASTION}
SECTORS = ("HALCYON", "CINDER BELT", "THE VEIL", "FROSTFALL", "EMBER DEEP", "THE HIVE")


def _fights(*groups: str) -> tuple[Stage, ...]:
    orders = "GROUP {} OF {}. HOSTILES: %"
    return tuple(
        Stage(Task.FIGHT, orders.format(number, len(groups)), foes)
        for number, foes in enumerate(groups, 1)
    )


def _run(gates: int, seconds: int, foes: str = "") -> Stage:
    return Stage(Task.GATES, "FLY THROUGH THE GATES: % TO GO", foes, gates, seconds)


def _chase(escort: str) -> Stage:
    return Stage(Task.CHASE, "FULL SPEED! SHOOT THE COURIER.", escort, seconds=80)


def _assault(turrets: int, guards: str, last_guards: str) -> tuple[Stage, ...]:
    return (
        Stage(Task.TURRETS, "SHOOT OFF THE TURRETS: % LEFT", guards, turrets),
        Stage(Task.REACTOR, "THE REACTOR IS BARE. DESTROY IT!", last_guards),
    )


_CONVOY = Stage(Task.CONVOY, "COVER THE FREIGHTER TO THE GATE.", "hd")
_SCHOOL = (
    Stage(Task.GATES, "{@UP} AND {@DOWN} TIP THE NOSE. FLY THROUGH THE GATE.", amount=1,
          bend=(0, 260), by_mouse="THE NOSE FOLLOWS THE MOUSE. FLY THROUGH THE GATE."),
    Stage(Task.GATES, "{@RIGHT} ROLLS. PUT THE GATE ON TOP, THEN CLIMB.", amount=1,
          bend=(480, 0), by_mouse="ROLL RIGHT TO PUT THE GATE ON TOP, THEN CLIMB."),
    Stage(Task.SPEED, "HOLD {@Y} FOR FULL SPEED.", by_mouse="WHEEL UP FOR FULL SPEED."),
    Stage(Task.GATES, "{@X} SLOWS. THE DIAMOND LEADS TO THE GATE.", amount=1,
          bend=(-1100, 300), by_mouse="WHEEL DOWN SLOWS. THE DIAMOND LEADS TO THE GATE."),
    Stage(Task.FIGHT, "A DART! AIM, AND FIRE BURSTS WITH {@A}.", "d",
          by_mouse="A DART! AIM, AND FIRE WITH THE LEFT BUTTON."),
    Stage(Task.LAUNCH, "HOLD IT AHEAD UNTIL LOCK LIGHTS, THEN {@B}.",
          by_mouse="HOLD IT AHEAD UNTIL LOCK, THEN RIGHT BUTTON."),
    Stage(Task.FIGHT, "THE ARROW FINDS FOES. KEEP TURNING! % LEFT", "dd"),
)  # fmt: skip

MISSIONS = (
    Mission("FIRST FLIGHT", 0, Kind.COBRA,
            "Welcome to Halcyon, pilot. That Cobra cost more than this base, so learn it gently. "
            "Follow the orders on the line under your viewer.", _SCHOOL),
    Mission("DAWN PATROL", 0, Kind.DART,
            "Those Darts were scouts, and our beacons are going dark one by one. "
            "Fly the beacon line, and clear whatever you find there.",
            (_run(1, 0), *_fights("ddd", "dhd"), _run(2, 0), *_fights("dhdhh"))),
    Mission("THE GRAVEL RUN", 1, Kind.GATE,
            "The miners are cut off, and the only way in is through the Belt. Pass every gate "
            "before the lane closes. Shoot what you cannot dodge.", (_run(8, 110),), rocks=12),
    Mission("ORE AND ORPHANS", 1, Kind.FREIGHTER,
            "The Marigold has four hundred miners aboard, and not one gun. "
            "Stay close, and see her to the jump gate.",
            (*_fights("dddh", "hhdh", "dhmdd"), _CONVOY), rocks=5),
    Mission("LOOSE TALK", 2, Kind.COURIER,
            "A courier saw where the Marigold went. It is nearly as fast as you are. "
            "Open the throttle, and stop it before it jumps.",
            (*_fights("hdh", "hmh"), _chase("h"))),
    Mission("THE ANVIL", 2, Kind.CARRIER,
            "Too late: it had called a carrier. No laser will mark that hull. "
            "Shoot off its four turrets, and the reactor must open to cool.",
            (*_fights("dmd", "hhl"), *_assault(4, "d", "hh"))),
    Mission("HOLD THE LIGHT", 3, Kind.STATION,
            "Lantern Station is tracing the carrier's last call, and they know it. "
            "Hold off three raids. Kill the Lancers first.",
            _fights("ddhhdd", "ldmdlh", "lmlhhmd")),
    Mission("COLD TRAIL", 3, Kind.MANTA,
            "The trace ends somewhere in the ice. Sweep the markers. "
            "Mantas hunt here, so watch your tail.",
            (_run(2, 0), *_fights("mmhm", "mlmhmm", "bdhmd")), rocks=6),
    Mission("THE FUSE", 4, Kind.FREIGHTER,
            "We have found their nest, and built a charge to crack its shield. The Patience "
            "carries it past the red sun. Try not to let them hit her.",
            (*_fights("mdhdmh", "llhmdd", "bhhlm"), _CONVOY)),
    Mission("NO WITNESSES", 4, Kind.COURIER,
            "Two couriers have scanned the Patience. If either gets home, the Hive will be "
            "waiting for us. Run them down, one after the other.",
            (_chase("hd"), *_fights("mlhmh"), _chase("mh")), rocks=6),
    Mission("THE BACK DOOR", 5, Kind.BOULDER,
            "The charge has worked, but the shield is knitting shut. One Cobra can get through "
            "the rubble in time. You have volunteered.",
            (_run(10, 125, "hh"), *_fights("mlmhh", "blmd")), rocks=15),
    Mission("THE QUEEN", 5, Kind.CARRIER,
            "There she is: six turrets, and every fighter she has left. "
            "Break her guard, strip her guns, and end this war. Come home, pilot.",
            (*_fights("mhlmhd", "bmhbl"), *_assault(6, "dhdh", "mlhm"))),
)  # fmt: skip
