"""Draws recent events and life bars over the playfield."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from math import cos, hypot, sin, tau
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vbios import Surface

from ..assets import CAST
from ..rules.combat import PARRY_TICKS
from ..rules.geometry import UNIT
from ..rules.world import MONSTERS, Actor, Event, EventKind, World
from . import palette, widgets
from .banks import BLANK, Picture, bank
from .catalogue import BLAST_RADIUS, FRAMES, Animation
from .ramps import BLACK, BLUE, GOLD, GREY, ICE, PURPLE, RED, SLIME, WHITE, ink
from .sprites import FLIGHT, breed_of, height_of, pickup_frames, window
from .widgets import filled


def _frame(animation: Animation, age: int, ticks: int) -> Picture:
    return bank("effects")[FRAMES * animation + FRAMES * age // ticks]


@lru_cache(maxsize=256)
def _circuit(radius: int, count: int) -> NDArray[np.int32]:
    """Places round a circle, the farthest first."""
    angles = sorted((tau * (at + 0.3) / count for at in range(count)), key=sin)
    return np.array([(radius * cos(angle), radius * sin(angle)) for angle in angles], np.int32)


def _ring_of(surface: Surface, picture: Picture, x: int, y: int, radius: int, count: int) -> None:
    places = _circuit(radius, max(count, 1))
    surface.blit_many(picture.sprite, np.add(places, (x - picture.x, y - picture.y)))


def _pound(surface: Surface, event: Event, x: int, y: int) -> None:
    radius = event.amount * min(event.age + 5, 8) // 8
    if event.age < 6:
        surface.circle(x, y, radius, WHITE)
        surface.circle(x, y, radius - 3, ink(GOLD, 13))
    if event.age < 24:
        _ring_of(
            surface, _frame(Animation.DUST, event.age, 24), x, y, radius, event.amount * 2 // 3
        )


def _frost(surface: Surface, event: Event, x: int, y: int) -> None:
    radius = event.amount * min(event.age + 2, 10) // 10
    if event.age < 14:
        for inset, colour in ((0, WHITE), (1, ink(ICE, 13)), (4, ink(ICE, 11))):
            surface.circle(x, y, radius - inset, colour)
    if event.age < 32:
        snow = _frame(Animation.TWINKLE, event.age, 32)
        for across, down in _circuit(radius * 3 // 5, 6).tolist():
            snow.draw(surface, x + across, y + down, palette.dyed(GOLD, ICE))
        _ring_of(surface, _frame(Animation.CRYSTAL, event.age, 32), x, y, radius, event.amount // 3)


def _blast(surface: Surface, event: Event, x: int, y: int) -> None:
    if event.age < 24:
        picture, scale = _frame(Animation.BLAST, event.age, 24), event.amount / BLAST_RADIUS
        left, top = x - picture.x * scale, y - FLIGHT // 2 - picture.y * scale
        tint = palette.RUBBLE if event.about == "rock" else None
        surface.blit(picture.sprite, left, top, scale=scale, remap=tint)


def _lightning(surface: Surface, event: Event, x: int, y: int) -> None:
    if event.age >= 18:
        return
    dx, dy = event.to_x // UNIT - x, event.to_y // UNIT - y
    trunk, forks = _jagged(dx, dy, event.age // 3)
    start = np.array((x, y - 12) * 2)
    if event.age < 12:
        for offset in ((-1, 0), (0, 1), (1, 0), (0, -1)):
            surface.line_many(trunk + start + offset * 2, ink(BLUE, 11))
        surface.line_many(forks + start, ink(GOLD, 14))
    surface.line_many(trunk + start, WHITE)


@lru_cache(maxsize=32)
def _jagged(dx: int, dy: int, flicker: int) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """The lines of a bolt and of its forks."""
    length = hypot(dx, dy) or 1
    joints = max(int(length) // 8, 3)

    def point(along: float, aside: float) -> tuple[float, float]:
        return dx * along / joints - dy * aside / length, dy * along / joints + dx * aside / length

    sways = [(-1) ** (at + flicker) * (1 + (at * at * 7 + flicker * 3) % 5) for at in range(joints)]
    trunk = [point(at, sway) for at, sway in enumerate([0, *sways[1:], 0])]
    forks = [
        (*near, *far)
        for at in range(1, joints, 3)
        for side in (9 if sways[at] > 0 else -9,)
        for near, far in pairwise((trunk[at], point(at + 0.3, side), point(at + 1.3, 1.4 * side)))
    ]
    lines = [(*near, *far) for near, far in pairwise(trunk)]
    return np.array(lines, np.int32), np.array(forks, np.int32)


def _roar(surface: Surface, event: Event, x: int, y: int) -> None:
    if event.age < 30:
        near = 20 + 2 * (event.age % 15)
        rays = np.hstack((_circuit(near, 14), _circuit(near + 7, 14)))
        rays += (x, y - height_of(event.about) * 2 // 3) * 2
        surface.line_many(rays + 1, ink(RED, 9))
        surface.line_many(rays, WHITE)


def _triumph(surface: Surface, event: Event, x: int, y: int) -> None:
    for at, (across, down) in enumerate(((0, -14), (-16, -26), (15, -4), (12, -32), (-13, 0))):
        if 0 <= (age := event.age - 5 * at) < 20:
            _frame(Animation.BLAST, age, 20).draw(surface, x + across, y + down)
    _ring_of(surface, _frame(Animation.GLINT, event.age % 8, 8), x, y - 14, 3 * event.age, 12)


def _treasure(surface: Surface, event: Event, x: int, y: int) -> None:
    y -= 34 * event.age // (event.age + 4)
    _ring_of(surface, _frame(Animation.GLINT, event.age % 16, 16), x, y - 7, 10 + event.age // 3, 5)
    pickup_frames(event.about)[event.age // 2 % FRAMES].draw(surface, x, y)


_DRAWN_EFFECTS: dict[EventKind, Callable[[Surface, Event, int, int], None]] = {
    "pound": _pound,
    "frost": _frost,
    "blast": _blast,
    "lightning": _lightning,
    "roar": _roar,
    "triumph": _triumph,
    "treasure": _treasure,
}


class Playback(NamedTuple):
    animation: Animation
    ticks: int
    lift: int = 0
    ramp: int = GOLD
    """What the animation's gold turns into."""


_PLAYBACKS: dict[EventKind, Playback] = {
    "hit": Playback(Animation.HIT, 14, 11),
    "ouch": Playback(Animation.HIT, 14, 13, RED),
    "block": Playback(Animation.BLOCK, 12, 11),
    "parry": Playback(Animation.PARRY, 20, 11),
    "ward": Playback(Animation.BLOCK, 16, 18, PURPLE),
    "slain": Playback(Animation.PUFF, 24, 5),
    "fallen": Playback(Animation.PUFF, 32, 5),
    "shatter": Playback(Animation.SHARDS, 24, 3),
    "fizzle": Playback(Animation.FIZZLE, 14, FLIGHT),
    "splash": Playback(Animation.SPLASH, 28),
    "blink": Playback(Animation.BLINK, 24),
    "summon": Playback(Animation.SUMMON, 36),
    "mend": Playback(Animation.MEND, 36),
    "no_magic": Playback(Animation.FIZZLE, 18, 22, GREY),
    "pickup": Playback(Animation.TWINKLE, 20, 8),
    "treasure": Playback(Animation.TWINKLE, 40, 24),
    "gate": Playback(Animation.PUFF, 32, 4),
    "locked": Playback(Animation.BLOCK, 12, 6, GREY),
    "shrine": Playback(Animation.COLUMN, 40, 0, ICE),
    "level": Playback(Animation.COLUMN, 40),
}
_LINE = 8
_SHOT_RAMPS = {"arrow": GREY, "spit": SLIME, "bolt": ICE, "orb": PURPLE}
_WORDS: dict[EventKind, tuple[str, int]] = {
    "hit": ("{}", WHITE),
    "ouch": ("-{}", ink(RED, 11)),
    "mend": ("+{}", ink(SLIME, 13)),
    "parry": ("Parry!", ink(ICE, 13)),
    "ward": ("Warded", ink(PURPLE, 15)),
    "no_magic": ("No magic", ink(BLUE, 13)),
    "level": ("Level {}!", widgets.YELLOW),
}


def draw_events(surface: Surface, world: World, left: int, top: int) -> None:
    across, down = window(left, top)
    for actor in world.actors[len(world.knights) :]:
        if 0 < actor.life < actor.max_life and actor.act != "dive":
            bar, x, y = _life_bar(actor.kind, actor.life, actor.max_life, actor.side == MONSTERS)
            surface.blit(bar, actor.x // UNIT - x, actor.y // UNIT - y)
        if actor.act == "attack" and 0 < actor.blow - actor.timer < PARRY_TICKS:
            _parry_hint(surface, actor)
    seen = [event for event in world.events if event.x in across and event.y in down]
    for event in seen:
        x, y = event.x // UNIT, event.y // UNIT
        playback = _PLAYBACKS.get(event.kind)
        if playback and event.age < playback.ticks:
            ramp = _SHOT_RAMPS.get(event.about, playback.ramp)
            tint = None if ramp == GOLD else palette.dyed(GOLD, ramp)
            picture = _frame(playback.animation, event.age, playback.ticks)
            picture.draw(surface, x, y - playback.lift, tint)
        if draw := _DRAWN_EFFECTS.get(event.kind):
            draw(surface, event, x, y)
    taken: list[tuple[int, int, int]] = []
    for event in reversed(seen):
        if event.kind in _WORDS:
            _float_words(surface, event, taken)


@lru_cache(maxsize=128)
def _life_bar(kind: str, life: int, most: int, hostile: bool) -> Picture:
    """Anchored at the feet. A champion's is at the top of the screen instead."""
    breed = CAST.forms[kind][0]
    if breed.champion:
        return BLANK
    half, ramp = min(breed.radius + 1, 12), RED if hostile else SLIME
    bar, full = Surface(2 * half + 2, 4), filled(2 * half, life, most)
    bar.clear(BLACK)
    bar.fill_rect(1, 1, full, 1, ink(ramp, 14))
    bar.fill_rect(1, 2, full, 1, ink(ramp, 9))
    return Picture(bar, half + 1, height_of(kind) + 5)


def _parry_hint(surface: Surface, actor: Actor) -> None:
    """A glint, for as long as a shield raised now would parry."""
    breed = breed_of(actor)
    if breed.damage and not breed.crushes and actor.side == MONSTERS:
        glint = _frame(Animation.GLINT, actor.blow - actor.timer, PARRY_TICKS)
        glint.draw(surface, actor.x // UNIT + 6, actor.y // UNIT - height_of(actor.kind) + 2)


def _float_words(surface: Surface, event: Event, taken: list[tuple[int, int, int]]) -> None:
    """Older words are lifted clear of the newer ones, whose x, y and width are in `taken`."""
    pattern, colour = _WORDS[event.kind]
    height = height_of(event.about) if event.about in CAST.forms else 26
    rise = 12 * event.age // (event.age + 6)
    y = event.y // UNIT - height - 8 - rise
    words, x = pattern.format(event.amount), event.x // UNIT
    width = widgets.FONT.measure(words)[0] + 2
    for other_x, other_y, other_width in sorted(taken, key=lambda place: -place[1]):
        if 2 * abs(x - other_x) < width + other_width and abs(y - other_y) < _LINE:
            y = other_y - _LINE
    taken.append((x, y, width))
    widgets.write(surface, words, x, y, colour, "center")
