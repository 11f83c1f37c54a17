"""The slimes, and the urn."""

from math import cos, sin
from typing import NamedTuple

from ...view import ramps
from . import effects
from .model import Joint
from .poses import ATTACK, CAST, DIE, HURT, STAND, WALK, dying, wincing
from .rig import SIDES, cape, crown
from .shapes import BLACK, BONE, GOLD, SCARLET, WHITE, Paint, flat

_JELLY = Paint(ramps.SLIME, 9.8, 3.8, gloss=8, metal=0.9)
_CLAY = Paint(ramps.SKIN, 8.6, 4.2, gloss=3)


class _Wobble(NamedTuple):
    tall: float
    lift: float = 0
    lean: float = 0
    ahead: float = 0


_WOBBLES = {
    frame: _Wobble(*wobble)
    for frames, wobbles in (
        (STAND, [(1,), (0.88,)]),
        (WALK[:4], [(0.78,), (0.66,), (1.25, 0.5, 12), (1.2, 3.5, 10)]),
        (WALK[4:], [(1, 5.5), (1.05, 4, -6), (1.18, 1, -8), (0.7,)]),
        (ATTACK[:3], [(0.85, 0, -8, -1), (0.68, 0, -12, -2), (0.55, 0, -14, -3)]),
        (ATTACK[3:], [(1.4, 3, 32, 3), (0.62, 0, 0, 4), (1.1, 0, -8, 1)]),
        (CAST, [(0.75,), (1.35, 1), (0.58,), (1.08,)]),
        (HURT, [(1.25, 0, -22, -1), (0.75, 0, 8, -1)]),
        (DIE, [(1.3,), (0.7,), (1.45,), (0.55,), (0.4,), (0.3,), (0.24,), (0.2,)]),
    )
    for frame, wobble in zip(frames, wobbles, strict=True)
}


def slime(ground: Joint, frame: int) -> None:
    body = _blob(ground, frame, 6.4, _JELLY)
    body.curl(_JELLY, [(0, 0, 7), (0, 0, 12), (0, -2.2, 12.6)], (2.6, 1.3, 0.5))
    _face(body, frame)


def slimelet(ground: Joint, frame: int) -> None:
    body = _blob(ground, frame, 3.8, _JELLY.lighter(1.3))
    for side in SIDES if dying(frame) < 0.5 else ():
        body.dot(BLACK, (side * 2.8, 4.8, 6.4), 1, 1 if wincing(frame) else 2)


def slimeking(ground: Joint, frame: int) -> None:
    body = _blob(ground, frame, 14.5, _JELLY.lighter(-0.6))
    if dying(frame) < 0.5:
        cape(body.at(0, 0, 6.4).sized(0.5), SCARLET, 13.6, 12, 0.2)
        for tuft in range(11):
            body.turn(80 + tuft * 20).ball(BONE, 1, (0, 5.2, 6.6))
        for side in SIDES:
            eye = body.turn(side * 23).at(0, 5.3, 6)
            eye.ball(WHITE, (1.4, 0.7, 0.4 if wincing(frame) else 1.5))
            eye.ball(BLACK, (0.65, 0.4, 0.8), (-side * 0.25, 0.55, -0.1))
            brow = [(-side * 1.4, 0.5, 1), (side * 1.3, -0.5, 2)]
            eye.limb(_JELLY.lighter(-5), brow, (0.45, 0.4))
            body.cone(WHITE, (side * 1.4, 6.4, 3.7), (side * 1.4, 6.7, 2.4), 0.5)
        body.ball(flat(ramps.RED, 3), (2.8, 1, 1.5 if frame >= ATTACK[2] else 0.8), (0, 5.6, 3.2))
    top = ground.at(*ground.find(body.at(0, -0.5, 9)))
    crown(top.lean(_WOBBLES[frame].lean - 6).roll(8 + 22 * dying(frame)), 5.6, 8)
    if frame in CAST[1:]:
        step = frame - CAST[1]
        effects.spray(ground.at(0, 0, (22, 12, 1)[step]), _JELLY.lighter(2), 12 + step * 5, 2.2)


def _blob(ground: Joint, frame: int, radius: float, jelly: Paint) -> Joint:
    """Returns a joint in which every slime is the same size."""
    tall, lift, lean, ahead = _WOBBLES[frame]
    scale, wide = radius / 6.4, min(tall**-0.5, 1.3)
    base = ground.at(0, ahead * scale**0.5, lift * scale**0.5).lean(lean)
    body = base.sized(scale * wide, scale * wide, scale * tall)
    body.ball(jelly, (6.4, 6.2, 5.6), (0, 0, 3.8), up=(0, 90))
    body.ball(jelly, (6.4, 6.2, 3.8), (0, 0, 3.8), up=(-90, 0))
    if (share := dying(frame)) > 0.4:
        height = max(sin(share * 4 - 0.8), 0) * radius
        effects.spray(ground.at(0, 0, height), jelly, radius * (0.6 + share), scale**0.7 * 1.2, 7)
    return body


def _face(body: Joint, frame: int) -> None:
    if dying(frame) > 0.5:
        return
    for side in SIDES:
        if wincing(frame):
            body.dot(BLACK, (side * 2.4, 4.9, 6.6), 2)
        else:
            body.dot(BLACK, (side * 2.4, 4.9, 6.6), 2, 3)
            body.dot(WHITE, (side * 2.4, 4.7, 7.5))
    body.dot(flat(ramps.SLIME, 2), (0, 6.3, 4), 3, 2 if frame in ATTACK else 1)


def urn(ground: Joint, frame: int) -> None:
    rock = {HURT[0]: 13, HURT[1]: -9}.get(frame, 0)
    pot = ground.roll(rock)
    bands = (
        (_CLAY, ((2.8, 0), (2.6, 0.8), (4.2, 2.6), (5, 4.6))),
        (Paint(ramps.ICE, 8, 4, gloss=3), ((5, 4.6), (5.1, 6.2))),
        (_CLAY, ((5.1, 6.2), (4.5, 8), (2.4, 9.6), (2.3, 10.6))),
        (_CLAY.lighter(2), ((2.3, 10.6), (3.4, 11.6), (2.3, 11.7))),
    )
    for shard in range(6):
        around = (shard * 60 - 1, shard * 60 + 61)
        low, high = pot.loose(), pot.loose()
        for piece, (paint, profile) in zip((low, low, high, high), bands, strict=True):
            piece.lathe(paint, profile, around)
        low.ball(GOLD, 0.6, (5 * sin(shard * 1.047), 5 * cos(shard * 1.047), 5.4))
    for side in SIDES:
        handle = [(side * 2.8, 0, 10.6), (side * 9.5, 0, 13), (side * 5, 0, 6)]
        pot.loose().curl(_CLAY.thin(), handle, (0.6, 0.6))
    if frame not in DIE:
        pot.lathe(flat(ramps.SKIN, 1), ((2.3, 11.3), (0, 11.3)))
    elif frame in DIE[1:5]:
        effects.dust(ground, 12 * dying(frame) + 2, 2.2 - 2 * dying(frame))
    effects.crumble(ground.model, dying(frame), 6, 0.4)
