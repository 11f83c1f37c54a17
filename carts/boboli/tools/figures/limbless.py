"""The slimes, the urn, and the serpents, of which nothing under water is drawn."""

from math import cos, pi, sin
from typing import NamedTuple

import numpy as np

from ...view import ramps
from . import effects
from .model import Joint, bezier
from .poses import ATTACK, CAST, DIE, GUARD, HURT, STAND, WALK, dying, stride, wincing
from .rig import SIDES, cape, crown
from .shapes import BLACK, BONE, GOLD, IVORY, SCARLET, WHITE, Paint, flat, glow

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


_FOAM = glow(ramps.ICE, 14)._replace(weight=1.1)
_BELLY = Paint(ramps.GOLD, 13, 2.4)


class _Rearing(NamedTuple):
    high: float = 19
    ahead: float = 3
    nod: float = 0
    gape: float = 5
    sway: float = 0
    sunk: float = 0


_REARINGS = {
    0: _Rearing(),
    1: _Rearing(18, gape=14, sway=0.6),
    **{n: _Rearing(18.5 + cos(2 * stride(n)) / 2, 4, sway=2 * sin(stride(n))) for n in WALK},
    ATTACK[0]: _Rearing(20, 1, -10, 10),
    ATTACK[1]: _Rearing(22, -2, -22, 20),
    ATTACK[2]: _Rearing(23, -4, -32, 32),
    ATTACK[3]: _Rearing(15, 9, 0, 52),
    ATTACK[4]: _Rearing(15, 8, 10, 28),
    ATTACK[5]: _Rearing(17, 5, 5, 10),
    CAST[0]: _Rearing(15, nod=-25, sunk=13),
    CAST[1]: _Rearing(17, nod=-30, sunk=8),
    CAST[2]: _Rearing(22, 2, -25, 35),
    CAST[3]: _Rearing(20, 3, -6, 15),
    HURT[0]: _Rearing(19, -3, -35, 42, 2),
    HURT[1]: _Rearing(16, 0, 12, 20, -2),
    DIE[0]: _Rearing(22, -2, -50, 48),
    DIE[1]: _Rearing(21, 0, -40, 48, 4),
    DIE[2]: _Rearing(19, 2, -20, 40, -4),
    DIE[3]: _Rearing(15, 5, 10, 30, 3),
    DIE[4]: _Rearing(10, 7, 22, 25, 1, 1),
    DIE[5]: _Rearing(4, 8, 5, 15, 0, 2),
    DIE[6]: _Rearing(5, 8, 0, 15, 0, 2.5),
    DIE[7]: _Rearing(4, 8, 0, 15, 0, 3.4),
}


def serpent(ground: Joint, frame: int) -> None:
    fin = Paint(ramps.BLUE, 10.5, 3, weight=1.3)
    if head := _swimmer(ground, frame, Paint(ramps.ICE, 9.8, 3.8, gloss=4), fin, 1):
        _eyes(head, frame, flat(ramps.GOLD, 13))


def wyrm(ground: Joint, frame: int) -> None:
    fin = Paint(ramps.RED, 9.5, 3, weight=1.3)
    if head := _swimmer(ground.sized(1.7), frame, Paint(ramps.ICE, 8.4, 4, gloss=5), fin, 1.35):
        for side in SIDES:
            horn = [(side * 1.8, -0.5, 2), (side * 4.6, -2.5, 3.5), (side * 3.6, -3, 8)]
            head.curl(IVORY, horn, (1.1, 0.8, 0.2))
            barbel = [(side * 1.6, 5.4, -0.4), (side * 5, 6, 0), (side * 4.6, 4.5, -4.5)]
            head.curl(GOLD, barbel, (0.4, 0.2))
            head.limb(GOLD, [(side * 1, 3, 1.9), (side * 3, 1, 2.6)], (0.4, 0.6))
        head.cone(IVORY, (0, 5, 0.8), (0, 5.8, 3.4), 0.7)
        _eyes(head, frame, flat(ramps.RED, 11))


def _eyes(head: Joint, frame: int, paint: Paint) -> None:
    for side in SIDES:
        head.dot(BLACK if wincing(frame) else paint, (side * 2.3, 2.3, 1.4), 2, 2 - wincing(frame))
        head.dot(BLACK, (side * 2.1, 2.6, 1.3))


def _swimmer(water: Joint, frame: int, scales: Paint, fin: Paint, crest: float) -> Joint | None:
    """Returns the head, unless it is under water."""
    if frame in GUARD:
        _coil(water.at(0, 0, -1.4 - 0.8 * (frame - GUARD[0])), scales, fin, crest * 1.4)
        _foam(water.sized(0.7, 1, 1), 7 + frame - GUARD[0], frame)
        return None
    high, ahead, nod, gape, sway, sunk = _REARINGS[frame]
    base = water.at(0, 0, -sunk)
    guide = [
        (0, 1, -2),
        (-sway, 6, high * 0.4),
        (-sway, ahead - 9, high * 0.8),
        (sway, ahead - 1, high),
    ]
    path = [bezier(guide, share) for share in np.linspace(0, 1, 9)]
    radii = np.linspace(3.4, 2.1, len(path))
    base.limb(scales, path, radii.tolist())
    for point, radius in zip(path[1:], radii[1:], strict=True):
        base.at(*point).ball(_BELLY, (radius * 0.72, radius * 0.6, 1.5), (0, radius * 0.55, -0.3))
        _fin(base.at(*point).lean(-70), fin, radius + 2 * crest)
    swell = sin(stride(frame)) * 0.8 - sunk / 3
    _coil(water.at(-4, -3.5, swell).turn(50).sized(0.72), scales, fin, crest)
    tail = water.at(6.5, -2.5, -swell - sunk)
    tail.curl(scales, [(-1, 0, -1), (2, -1, 2), (1 + sway / 2, -1, 6)], (1.9, 1.4, 0.7))
    tail.at(1 + sway / 2, -1, 7).turn(35).plate(fin, ((0, -2), (2.6, 3), (0, 1.2), (-2.6, 3)), 0.6)
    _foam(water.at(0, 2, 0), 4.6, frame)
    if frame in (*CAST[:3], DIE[5]):
        effects.spray(water.at(0, 2, frame % 4 * 2.5), _FOAM, 6.5 + frame % 4, 0.9)
    head = base.at(sway, ahead, high).lean(nod - 4)
    _head(head, gape, scales, fin, crest)
    if frame == ATTACK[3]:
        effects.orb(head.at(0, 8, -2.4), ramps.ICE, 1.9)
    return head


def _head(head: Joint, gape: float, scales: Paint, fin: Paint, crest: float) -> None:
    head.ball(scales, (3.5, 3.6, 2.9))
    head.ball(scales.lighter(1), (2.3, 3.6, 1.6), (0, 3.4, -0.2))
    jaw = head.at(0, 0.5, -1.6).lean(gape)
    jaw.ball(_BELLY, (2, 3.5, 0.9), (0, 2.4, -0.3))
    jaw.ball(flat(ramps.RED, 7), (1.4, 2.7, 0.6), (0, 2.3, 0.4))
    _fin(head.lean(-25), fin, 3.5 + 2 * crest)
    for side in SIDES:
        head.cone(WHITE, (side * 1.3, 5.4, -1), (side * 1.3, 5.5, -3), 0.5)
        frill = head.at(side * 3, -1, 0).turn(side * 28).sized(crest * (1 + gape / 130))
        spines = ((0, 1.6), (3, 2.8), (2.2, 0.8), (3.8, -0.2), (2, -0.9), (2.4, -2.6), (0, -1.5))
        frill.plate(fin, tuple((side * x, z) for x, z in spines), 0.3)


def _fin(root: Joint, paint: Paint, height: float) -> None:
    root.turn(90).plate(paint, ((-2.2, 0), (2.2, 0), (1.2, round(height, 1))), 0.8)


def _coil(centre: Joint, scales: Paint, fin: Paint, crest: float) -> None:
    turns = np.linspace(0, pi, 7)
    centre.limb(scales, [(0, 4.6 * cos(n), 4.6 * sin(n) - 1) for n in turns], [2.7] * len(turns))
    for lean in (-42, 0, 42):
        _fin(centre.at(0, 0, -1).lean(lean).at(0, 0, 6), fin, 1.5 + 2 * crest)


def _foam(centre: Joint, radius: float, frame: int) -> None:
    for arc in range(frame * 25, frame * 25 + 360, 90):
        centre.lathe(_FOAM, ((radius + 0.9, 0.1), (radius, 0.3)), (arc, arc + 68))
