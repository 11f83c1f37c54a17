"""How each sort of monster fights. A mind sets its body's course, or begins an act."""

from collections.abc import Callable

from .cast import Breed
from .geometry import TILE, UNIT, facing_of, length, scaled, turned
from .stage import Stage
from .world import Guy

Thinker = Callable[[Stage, Guy, Breed, Guy], None]

HOP_TICKS = 48
SURFACING_TICKS = 28


def approach(stage: Stage, guy: Guy, breed: Breed, goal: Guy) -> None:
    way = stage.ground.waypoint(guy.x, guy.y, goal.x, goal.y, breed.barred)
    if way:
        _head(guy, way[0] - guy.x, way[1] - guy.y, breed.speed)


def _head(guy: Guy, dx: int, dy: int, speed: int) -> None:
    guy.dx, guy.dy = scaled(dx, dy, speed)
    guy.facing = facing_of(dx, dy)


def _circle(guy: Guy, foe: Guy, notches: int, speed: int) -> None:
    """Heads so many notches off the line to the foe, each monster to its own side."""
    _head(guy, *turned(foe.x - guy.x, foe.y - guy.y, notches if guy.id % 2 else -notches), speed)


def face(guy: Guy, foe: Guy) -> None:
    guy.facing = facing_of(foe.x - guy.x, foe.y - guy.y)


def sees(stage: Stage, guy: Guy, foe: Guy, distance: int) -> bool:
    near = stage.gap(guy.x, guy.y, foe) <= distance
    return near and stage.ground.is_clear(guy.x, guy.y, foe.x, foe.y)


def _attack(guy: Guy, breed: Breed, foe: Guy) -> None:
    face(guy, foe)
    guy.dx, guy.dy = foe.x - guy.x, foe.y - guy.y
    guy.begin("attack", breed.windup, breed.windup + breed.recover)
    guy.rest = guy.span + breed.rest


def _close_in(stage: Stage, guy: Guy, breed: Breed, foe: Guy) -> None:
    """Strikes only at a foe in reach, and otherwise finds a way to one."""
    if not sees(stage, guy, foe, breed.reach * UNIT * 7 // 8):
        approach(stage, guy, breed, foe)
    elif guy.rest:
        face(guy, foe)
    else:
        _attack(guy, breed, foe)


def _hop(stage: Stage, guy: Guy, breed: Breed, foe: Guy) -> None:
    _close_in(stage, guy, breed, foe)
    if guy.act != "attack" and (stage.world.tick + 11 * guy.id) % HOP_TICKS >= HOP_TICKS * 2 // 3:
        guy.dx = guy.dy = 0


def _lunge(stage: Stage, guy: Guy, breed: Breed, foe: Guy) -> None:
    near = stage.gap(guy.x, guy.y, foe) < 7 * TILE // 2
    if not (near and stage.ground.is_open(guy.x, guy.y, foe.x, foe.y, breed.barred)):
        approach(stage, guy, breed, foe)
    elif guy.rest:
        _circle(guy, foe, 7, breed.speed * 2 // 3)
    else:
        _attack(guy, breed, foe)


def _snipe(stage: Stage, guy: Guy, breed: Breed, foe: Guy) -> None:
    if not sees(stage, guy, foe, 11 * TILE // 2):
        approach(stage, guy, breed, foe)
    elif not guy.rest:
        _attack(guy, breed, foe)
    elif stage.gap(guy.x, guy.y, foe) < 3 * TILE:
        _circle(guy, foe, 10, breed.speed)
    else:
        face(guy, foe)


def _swoop(stage: Stage, guy: Guy, breed: Breed, foe: Guy) -> None:
    if guy.rest and sees(stage, guy, foe, 3 * TILE):
        _circle(guy, foe, 9, breed.speed)
        return
    _close_in(stage, guy, breed, foe)
    if guy.act != "attack" and (guy.dx or guy.dy):
        _head(guy, *turned(16 * guy.dx, 16 * guy.dy, stage.random.randint(-3, 3)), breed.speed)


def _lurk(stage: Stage, guy: Guy, breed: Breed, foe: Guy) -> None:
    in_range = sees(stage, guy, foe, 6 * TILE)
    if guy.act == "dive" and in_range and not guy.rest:
        face(guy, foe)
        guy.begin("rise", span=SURFACING_TICKS)
        guy.dx = guy.dy = 0
        stage.spark("splash", guy.x, guy.y, about=guy.kind)
    elif guy.act == "dive":
        _head(guy, foe.x - guy.x, foe.y - guy.y, breed.speed)
    elif in_range and not guy.rest:
        _attack(guy, breed, foe)
    elif guy.rest < breed.rest // 2:
        guy.begin("dive")
        guy.rest = breed.rest // 2
        stage.spark("splash", guy.x, guy.y, about=guy.kind)


def _fence(stage: Stage, guy: Guy, breed: Breed, foe: Guy) -> None:
    """Keeps its shield up when near, and is open only around its own blow."""
    _close_in(stage, guy, breed, foe)
    if guy.act != "attack":
        guy.act = "guard" if stage.gap(guy.x, guy.y, foe) < 2 * TILE else "stand"


def _blink(stage: Stage, guy: Guy, breed: Breed, foe: Guy) -> None:
    crowded = stage.gap(guy.x, guy.y, foe) < 2 * TILE
    if crowded and 0 < guy.rest < breed.rest // 3:
        places = (stage.free_place(guy.x, guy.y, 5 * TILE, breed.barred) for _ in range(3))
        away = {length(at[0] - foe.x, at[1] - foe.y): at for at in places if at}
        stage.spark("blink", guy.x, guy.y, about=guy.kind)
        guy.x, guy.y = away[max(away)]
        stage.spark("blink", guy.x, guy.y, about=guy.kind)
        guy.rest = 0
    elif not sees(stage, guy, foe, 6 * TILE):
        approach(stage, guy, breed, foe)
    elif guy.rest:
        face(guy, foe)
    else:
        _attack(guy, breed, foe)


MINDS: dict[str, Thinker] = {
    "hop": _hop,
    "lunge": _lunge,
    "snipe": _snipe,
    "swoop": _swoop,
    "lurk": _lurk,
    "fence": _fence,
    "blink": _blink,
    "pound": _close_in,
}
SHOOTERS = ("snipe", "lurk", "blink")
