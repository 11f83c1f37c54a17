"""The sprites of pickups and shots. One added to the cast looks like others of its effect."""

from functools import cache
from math import atan2, cos, sin, tau

from vbios import Surface

from ..assets import CAST
from ..rules.geometry import UNIT
from ..rules.spawning import LOOT_TICKS
from ..rules.world import NOBODY, Loot, Shot
from .banks import Picture, bank
from .catalogue import FLICKERS, FRAMES, HEADINGS, PICKUPS, SHOTS
from .ramps import PURPLE, WHITE, ink

FLIGHT = 9
"""How high shots fly."""
_BOB = (1, 1, 2, 3, 3, 3, 2, 1)
_TOSS_TICKS, _FADING_TICKS = 20, 180


@cache
def pickup_frames(kind: str) -> list[Picture]:
    found = CAST.pickups[kind]
    name: str = found.effect
    if name == "key":
        name = f"key{found.amount}"
    elif name == "spell":
        name = CAST.spells[found.amount - 1].effect
    first = FRAMES * PICKUPS.index(name)
    return [bank("pickups")[first + frame] for frame in range(FRAMES)]


def pickup(loot: Loot, tick: int) -> list[tuple[int, Picture, int, int, None]]:
    x, y = loot.x // UNIT, loot.y // UNIT
    clock = tick + 5 * x + 3 * y
    lift, gleam = _BOB[clock // 7 % len(_BOB)], clock // 3 % 32
    if loot.spawn == NOBODY:
        if loot.age > LOOT_TICKS - _FADING_TICKS and loot.age % 10 < 4:
            return []
        lift += max(loot.age * (_TOSS_TICKS - loot.age) // 7, 0)
    picture = pickup_frames(loot.kind)[gleam if gleam < FRAMES else 0]
    if not loot.sealed:
        return [(y, picture, x, y - lift, None)]
    return [
        (y, picture, x, y - lift - 4, None),
        (y + 1, bubble(11, PURPLE, tick), x, y - lift - 11, None),
    ]


def shot(flying: Shot) -> tuple[int, Picture, int, int, None]:
    heading = round(atan2(flying.dy, flying.dx) * HEADINGS / tau) % HEADINGS
    entry = (shot_number(flying.kind) * HEADINGS + heading) * FLICKERS + flying.age // 3 % FLICKERS
    y = flying.y // UNIT
    return y + 2, bank("shots")[entry], flying.x // UNIT, y - FLIGHT, None


def shot_number(kind: str) -> int:
    if kind not in SHOTS:
        found = CAST.shots[kind]
        kind = "fireball" if found.blast else "orb" if found.homing else "bolt"
    return SHOTS.index(kind)


def bubble(radius: int, ramp: int, tick: int) -> Picture:
    return _bubble(radius, ramp, tick // 4 % 8)


@cache
def _bubble(radius: int, ramp: int, frame: int) -> Picture:
    middle = radius + 2
    film = Surface(2 * middle + 1, 2 * middle + 1)
    film.fill_circle(middle, middle, radius, ink(ramp, 10))
    film.fill_circle(middle - 1, middle - 1, radius - 3, 0)
    film.pixels[::2, ::2] = film.pixels[1::2, 1::2] = 0
    film.circle(middle, middle, radius, ink(ramp, 13))
    film.camera(-middle, -middle)
    for step in range(radius):
        angle = tau * (0.57 + 0.11 * step / radius)
        film.pixel(round((radius - 3) * cos(angle)), round((radius - 3) * sin(angle)), WHITE)
    for mote in range(3):
        angle = tau * (mote + frame / 8) / 3
        film.fill_circle(round(radius * cos(angle)), round(radius * sin(angle)), 1, WHITE)
    return Picture(film, middle, middle)
