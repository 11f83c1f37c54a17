"""Which picture in its bank shows what a character is doing."""

from ..content import CAST
from ..rules.cast import Breed
from ..rules.geometry import SOUTH, UNIT
from ..rules.world import Guy
from .banks import BLANK, Picture, bank

STAND, WALK, ATTACK, BLOW, CASTING, RELEASE, GUARD, HURT, DIE = 0, 2, 10, 13, 16, 18, 20, 22, 24
FRAMES = 32
STEP = 5 * UNIT
"""The distance walked in one frame."""
_SINKING_TICKS = 12
_IN_PLACE_OF = {16: 10, 17: 12, 18: BLOW, 19: 14}


breed_of = CAST.breed_of


def height_of(kind: str) -> int:
    return bank(kind)[FRAMES * SOUTH].y


def picture_of(guy: Guy, breed: Breed, tick: int) -> Picture:
    pictures, frame = bank(guy.kind), frame_of(guy, breed, tick)
    picture = pictures[FRAMES * guy.facing + frame]
    if picture is not BLANK:
        return picture
    choices = (
        pictures[FRAMES * facing + other]
        for facing in (guy.facing, SOUTH)
        for other in (frame, _IN_PLACE_OF.get(frame, STAND), STAND)
    )
    return next((choice for choice in choices if choice is not BLANK), BLANK)


def frame_of(guy: Guy, breed: Breed, tick: int) -> int:
    act, timer = guy.act, guy.timer
    if act in ("walk", "stand"):
        clock = 0 if guy.frozen else tick + 7 * guy.id
        if breed.moves == "fly":
            return WALK + clock // 2 % 8
        return WALK + guy.stride // STEP % 8 if act == "walk" else STAND + clock // 28 % 2
    if act in ("attack", "cast"):
        # A swimmer's casting frames show it rising.
        return _strike(guy) if act == "attack" or breed.moves == "swim" else _spell(guy)
    if act == "dive":
        sinking = timer < _SINKING_TICKS
        return CASTING + 3 - 4 * timer // _SINKING_TICKS if sinking else GUARD + timer // 10 % 2
    if act == "guard":
        return GUARD + bool(guy.push_x or guy.push_y)
    return {
        "dash": BLOW,
        "hurt": HURT + (timer >= 5),
        "die": DIE + min(timer // 4, 7),
        "rise": CASTING + min(4 * timer // max(guy.span, 1), 3),
    }[act]


def _strike(guy: Guy) -> int:
    if guy.blow < 0:
        return BLOW if guy.timer >= 10 else ATTACK + 2
    if guy.timer < guy.blow:
        return ATTACK + min(4 * guy.timer // guy.blow, 2)
    return BLOW + min(3 * (guy.timer - guy.blow) // max(guy.span - guy.blow, 1), 2)


def _spell(guy: Guy) -> int:
    if guy.blow < 0:  # a roar
        return RELEASE if guy.timer >= 10 else CASTING + 1
    if guy.timer < guy.blow:
        return CASTING + 2 * guy.timer // guy.blow
    return RELEASE + (2 * guy.timer > guy.blow + guy.span)
