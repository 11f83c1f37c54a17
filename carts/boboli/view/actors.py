"""Characters, pickups and shots. All places here are in map pixels."""

from functools import cache

from vbios import Surface

from ..content import CAST
from ..ramps import GOLD, PURPLE, RED, WHITE, ink
from ..rules.combat import DYING_TICKS, MERCY_TICKS
from ..rules.geometry import UNIT
from ..rules.world import MONSTERS, Guy, World
from . import tints, wares
from .banks import BLANK, Picture
from .catalogue import HEIGHT, PANEL_LEFT
from .inks import DARK
from .poses import STEP, breed_of, height_of, picture_of

Standing = tuple[int, Picture, int, int, bytes | None]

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
    for guy in world.guys:
        if guy.life and guy.x in across and guy.y in down:
            oval, x, y = _footprint(guy.kind)
            surface.shade(oval, guy.x // UNIT - x, guy.y // UNIT - y, DARK)
            if guy.act == "attack" and guy.timer < guy.blow and breed_of(guy).crushes:
                _warning(surface, guy, breed_of(guy).reach)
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


def _warning(surface: Surface, guy: Guy, reach: int) -> None:
    """The blow lands when the growing ring meets the outer one."""
    x, y = guy.x // UNIT, guy.y // UNIT
    friendly = guy.side != MONSTERS
    ramp = tints.LIVERIES[guy.side] if friendly else RED
    surface.shade(_disc(reach), x - reach, y - reach, DARK)
    surface.circle(x, y, reach * guy.timer // guy.blow, ink(ramp, 11))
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
    for guy in world.guys:
        is_knight = guy.id < knights
        plain = guy.life and guy.side == MONSTERS and not (guy.flash or guy.frozen)
        if guy.x not in across or guy.y not in down or (not plain and _is_blinking(guy, is_knight)):
            continue
        breed, x, y = breed_of(guy), guy.x // UNIT, guy.y // UNIT
        shuffle = guy.stride // STEP % 2 if guy.act == "guard" else 0
        picture, depth = picture_of(guy, breed, tick), y if guy.life else y - 8
        upright.append((depth, picture, x, y - shuffle, None if plain else _tint(guy, is_knight)))
        if (
            breed.warded
            and guy.life
            and any(each.master == guy.id and each.life for each in world.guys)
        ):
            half = height_of(guy.kind) // 2
            upright.append((y + 1, wares.bubble(half + 5, PURPLE, tick), x, y - half + 2, None))
    for loot in world.loot:
        if loot.x in across and loot.y in down:
            upright += wares.pickup(loot, tick)
    upright += [wares.shot(shot) for shot in world.shots if shot.x in across and shot.y in down]
    return upright


def _is_blinking(guy: Guy, is_knight: bool) -> bool:
    if is_knight:
        return bool(guy.life and guy.act != "hurt" and guy.flash % 6 >= 4)
    if guy.life or guy.timer < _BLINK_FROM:
        return False
    return guy.timer % 4 < 2 or guy.timer >= 2 * DYING_TICKS


def _tint(guy: Guy, is_knight: bool) -> bytes | None:
    if MERCY_TICKS - 4 < guy.flash <= MERCY_TICKS if is_knight else guy.flash > 1:
        return tints.FLASH
    if guy.frozen and (guy.frozen > _THAWING_TICKS or guy.frozen % 8 > 2):
        return tints.FROZEN
    if guy.side == MONSTERS:
        return None
    return tints.KNIGHTS[guy.side] if is_knight else tints.ALLIES[guy.side]
