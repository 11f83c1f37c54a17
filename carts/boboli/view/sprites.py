"""Chooses and places the sprites of characters, pickups and shots, in map pixels."""

from functools import cache
from math import atan2, cos, sin, tau

from vbios import Surface

from ..assets import CAST
from ..rules.cast import Breed
from ..rules.combat import DYING_TICKS, INVULNERABLE_TICKS
from ..rules.geometry import SOUTH, UNIT
from ..rules.spawning import LOOT_TICKS
from ..rules.world import MONSTERS, NOBODY, Actor, Loot, Shot, World
from . import palette
from .banks import BLANK, Picture, Standing, bank
from .catalogue import FLICKERS, FRAMES, HEADINGS, HEIGHT, PANEL_LEFT, PICKUPS, SHOTS
from .palette import DARK
from .ramps import GOLD, PURPLE, RED, WHITE, ink

FLIGHT = 9
"""How high shots fly."""
_BOB = (1, 1, 2, 3, 3, 3, 2, 1)
_TOSS_TICKS, _FADING_TICKS = 20, 180


@cache
def pickup_frames(kind: str) -> list[Picture]:
    """A pickup that is added to the cast looks like the others of its effect."""
    found = CAST.pickups[kind]
    name: str = found.effect
    if name == "key":
        name = f"key{found.amount}"
    elif name == "spell":
        name = CAST.spells[found.amount - 1].effect
    first = FRAMES * PICKUPS.index(name)
    return [bank("pickups")[first + frame] for frame in range(FRAMES)]


def pickup_sprites(loot: Loot, tick: int) -> list[Standing]:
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
        (y + 1, _bubble(11, tick // 4 % 8), x, y - lift - 11, None),
    ]


def shot_sprite(flying: Shot) -> Standing:
    heading = round(atan2(flying.dy, flying.dx) * HEADINGS / tau) % HEADINGS
    entry = (shot_number(flying.kind) * HEADINGS + heading) * FLICKERS + flying.age // 3 % FLICKERS
    y = flying.y // UNIT
    return y + 2, bank("shots")[entry], flying.x // UNIT, y - FLIGHT, None


def shot_number(kind: str) -> int:
    if kind not in SHOTS:
        found = CAST.shots[kind]
        kind = "fireball" if found.blast else "orb" if found.homing else "bolt"
    return SHOTS.index(kind)


@cache
def _bubble(radius: int, frame: int) -> Picture:
    middle = radius + 2
    film = Surface(2 * middle + 1, 2 * middle + 1)
    film.fill_circle(middle, middle, radius, ink(PURPLE, 10))
    film.fill_circle(middle - 1, middle - 1, radius - 3, 0)
    film.pixels[::2, ::2] = film.pixels[1::2, 1::2] = 0
    film.circle(middle, middle, radius, ink(PURPLE, 13))
    film.camera(-middle, -middle)
    for step in range(radius):
        angle = tau * (0.57 + 0.11 * step / radius)
        film.pixel(round((radius - 3) * cos(angle)), round((radius - 3) * sin(angle)), WHITE)
    for mote in range(3):
        angle = tau * (mote + frame / 8) / 3
        film.fill_circle(round(radius * cos(angle)), round(radius * sin(angle)), 1, WHITE)
    return Picture(film, middle, middle)


STAND, WALK, ATTACK, BLOW, CASTING, RELEASE, GUARD, HURT, DIE = 0, 2, 10, 13, 16, 18, 20, 22, 24
_POSES = 32
STEP = 5 * UNIT
"""The distance walked in one frame."""
_SINKING_TICKS = 12
_IN_PLACE_OF = {16: 10, 17: 12, 18: BLOW, 19: 14}


breed_of = CAST.breed_of


def height_of(kind: str) -> int:
    return bank(kind)[_POSES * SOUTH].y


def picture_of(actor: Actor, breed: Breed, tick: int, weapon: str = "") -> Picture:
    pictures = bank(f"knight-{weapon}" if weapon else actor.kind)
    frame = frame_of(actor, breed, tick)
    picture = pictures[_POSES * actor.facing + frame]
    if picture is not BLANK:
        return picture
    choices = (
        pictures[_POSES * facing + other]
        for facing in (actor.facing, SOUTH)
        for other in (frame, _IN_PLACE_OF.get(frame, STAND), STAND)
    )
    return next((choice for choice in choices if choice is not BLANK), BLANK)


def frame_of(actor: Actor, breed: Breed, tick: int) -> int:
    act, timer = actor.act, actor.timer
    if act in ("walk", "stand"):
        clock = 0 if actor.frozen else tick + 7 * actor.id
        if breed.moves == "fly":
            return WALK + clock // 2 % 8
        return WALK + actor.stride // STEP % 8 if act == "walk" else STAND + clock // 28 % 2
    if act in ("attack", "cast"):
        # A swimmer's casting frames show it rising.
        return _strike(actor) if act == "attack" or breed.moves == "swim" else _spell(actor)
    if act == "dive":
        sinking = timer < _SINKING_TICKS
        return CASTING + 3 - 4 * timer // _SINKING_TICKS if sinking else GUARD + timer // 10 % 2
    if act == "guard":
        return GUARD + bool(actor.push_x or actor.push_y)
    return {
        "dash": BLOW,
        "hurt": HURT + (timer >= 5),
        "die": DIE + min(timer // 4, 7),
        "rise": CASTING + min(4 * timer // max(actor.span, 1), 3),
    }[act]


def _strike(actor: Actor) -> int:
    if actor.blow < 0:
        return BLOW if actor.timer >= 10 else ATTACK + 2
    if actor.timer < actor.blow:
        return ATTACK + min(4 * actor.timer // actor.blow, 2)
    return BLOW + min(3 * (actor.timer - actor.blow) // max(actor.span - actor.blow, 1), 2)


def _spell(actor: Actor) -> int:
    if actor.blow < 0:  # a roar
        return RELEASE if actor.timer >= 10 else CASTING + 1
    if actor.timer < actor.blow:
        return CASTING + 2 * actor.timer // actor.blow
    return RELEASE + (2 * actor.timer > actor.blow + actor.span)


_MARGIN = 56
"""Nothing reaches further than this from its place."""
_BLINK_FROM = DYING_TICKS * 3 // 2
_THAWING_TICKS = 40


def window(left: int, top: int) -> tuple[range, range]:
    """The x and y, in the rules' units, of whatever might show in a view."""
    return (
        range((left - _MARGIN) * UNIT, (left + PANEL_LEFT + _MARGIN) * UNIT),
        range((top - _MARGIN) * UNIT, (top + HEIGHT + _MARGIN) * UNIT),
    )


def draw_shadows(surface: Surface, world: World, left: int, top: int) -> None:
    """Also marks the ground on which a crushing blow is about to land."""
    across, down = window(left, top)
    for actor in world.actors:
        if actor.life and actor.x in across and actor.y in down:
            oval, x, y = _footprint(actor.kind)
            surface.shade(oval, actor.x // UNIT - x, actor.y // UNIT - y, DARK)
            if actor.act == "attack" and actor.timer < actor.blow and breed_of(actor).crushes:
                _warning(surface, actor, breed_of(actor).reach)
    for things, radius in ((world.loot, 5), (world.shots, 3)):
        oval, x, y = _oval(radius)
        for thing in things:
            surface.shade(oval, thing.x // UNIT - x, thing.y // UNIT - y, DARK)


@cache
def _footprint(kind: str) -> Picture:
    breed = CAST.forms[kind][0]
    return BLANK if breed.moves == "swim" else _oval(breed.radius + (breed.moves == "walk"))


@cache
def _oval(radius: int) -> Picture:
    oval = Surface(2 * radius + 1, radius + 1)
    oval.fill_ellipse(radius, radius // 2, radius, radius // 2, WHITE)
    return Picture(oval, radius, radius // 2)


def _warning(surface: Surface, actor: Actor, reach: int) -> None:
    """The blow lands when the growing ring meets the outer one."""
    x, y = actor.x // UNIT, actor.y // UNIT
    friendly = actor.side != MONSTERS
    ramp = palette.KNIGHT_RAMPS[actor.side] if friendly else RED
    surface.shade(_disc(reach), x - reach, y - reach, DARK)
    surface.circle(x, y, reach * actor.timer // actor.blow, ink(ramp, 11))
    surface.circle(x, y, reach - 1, ink(ramp, 9))
    surface.circle(x, y, reach, ink(ramp if friendly else GOLD, 13))


@cache
def _disc(radius: int) -> Surface:
    disc = Surface(2 * radius + 1, 2 * radius + 1)
    disc.fill_circle(radius, radius, radius, WHITE)
    return disc


def standing(world: World, player: int, left: int, top: int) -> list[Standing]:
    """(depth, picture, x, y, remap) for all that is upright. The deepest goes on last."""
    across, down = window(left, top)
    tick, knights = world.tick, len(world.knights)
    upright: list[Standing] = []
    for actor in world.actors:
        is_knight = actor.id < knights
        plain = actor.life and actor.side == MONSTERS and not (actor.flash or actor.frozen)
        in_view = actor.x in across and actor.y in down
        if not in_view or (not plain and _is_blinking(actor, is_knight)):
            continue
        breed, x, y = breed_of(actor), actor.x // UNIT, actor.y // UNIT
        shuffle = actor.stride // STEP % 2 if actor.act == "guard" else 0
        weapon = world.knights[actor.id].weapon if is_knight else ""
        picture, depth = picture_of(actor, breed, tick, weapon), y if actor.life else y - 8
        upright.append((depth, picture, x, y - shuffle, None if plain else _tint(actor, is_knight)))
        if breed.warded and actor.life and world.has_minions(actor):
            half = height_of(actor.kind) // 2
            upright.append((y + 1, _bubble(half + 5, tick // 4 % 8), x, y - half + 2, None))
    for loot in world.loot:
        if loot.x in across and loot.y in down:
            upright += pickup_sprites(loot, tick)
    upright += [shot_sprite(shot) for shot in world.shots if shot.x in across and shot.y in down]
    return upright


def _is_blinking(actor: Actor, is_knight: bool) -> bool:
    if is_knight:
        return bool(actor.life and actor.act != "hurt" and actor.flash % 6 >= 4)
    if actor.life or actor.timer < _BLINK_FROM:
        return False
    return actor.timer % 4 < 2 or actor.timer >= 2 * DYING_TICKS


def _tint(actor: Actor, is_knight: bool) -> bytes | None:
    if INVULNERABLE_TICKS - 4 < actor.flash <= INVULNERABLE_TICKS if is_knight else actor.flash > 1:
        return palette.FLASH
    if actor.frozen and (actor.frozen > _THAWING_TICKS or actor.frozen % 8 > 2):
        return palette.FROZEN
    if actor.side == MONSTERS:
        return None
    return palette.KNIGHTS[actor.side] if is_knight else palette.ALLIES[actor.side]
