"""The wolf, the dire wolf and the bat."""

from itertools import pairwise
from math import cos, sin
from typing import NamedTuple

from ...view import ramps
from .model import Joint
from .poses import ATTACK, CAST, DIE, HURT, WALK, stride, wincing
from .rig import SIDES
from .shapes import BLACK, GOLD, WHITE, Paint, flat, glow


class _Gait(NamedTuple):
    rise: float = 0
    pitch: float = 0
    nod: float = 0
    gape: float = 0
    fore: float = 0
    hind: float = 0
    tail: float = 0
    ahead: float = 0
    roll: float = 0


def _gallop(turn: float) -> _Gait:
    pace = sin(turn)
    return _Gait(
        0.9 * pace + 0.4, -7 * cos(turn), 6 * cos(turn), 10, 3.6 * pace, -3.6 * pace, cos(turn)
    )


_GAITS = {
    0: _Gait(),
    1: _Gait(-0.6, nod=4, gape=14, tail=1.2),
    **{frame: _gallop(stride(frame)) for frame in WALK},
    ATTACK[0]: _Gait(-1, 6, 0, 10, 1, 0, 1, -1),
    ATTACK[1]: _Gait(-2, 11, -6, 20, 2, 1, 2, -2),
    ATTACK[2]: _Gait(-2.8, 14, -10, 28, 3, 1.5, 3, -3),
    ATTACK[3]: _Gait(4.5, -12, 2, 50, 6, -6, -1, 3),
    ATTACK[4]: _Gait(0.5, 15, -5, 8, 2.5, -3, 2, 3),
    ATTACK[5]: _Gait(-1.2, 3, 0, 5, 0, 1.5, 0, 1),
    CAST[0]: _Gait(-1.2, 5, 18),
    CAST[1]: _Gait(0, -16, -25, 14, 0, 1, -1),
    CAST[2]: _Gait(0.4, -25, -38, 38, 0, 2, -1.5),
    CAST[3]: _Gait(0, -10, -15, 12),
    HURT[0]: _Gait(1, -16, -12, 36, 2, 1, -2, -2),
    HURT[1]: _Gait(-1.5, 5, 14, 10, 1, 1, -2, -2, 10),
    DIE[0]: _Gait(1.5, -22, -18, 40, 3, 1, -2),
    DIE[1]: _Gait(2.5, -26, -20, 40, 3, 0, -1, roll=15),
    DIE[2]: _Gait(1.5, -14, -10, 30, 2, -1, 0, roll=38),
    DIE[3]: _Gait(-1, -5, 0, 25, 2, -2, 1, roll=60),
    DIE[4]: _Gait(-4, 0, 10, 20, 2, -2, 0, roll=88),
    DIE[5]: _Gait(-3, 0, 0, 20, 0, 0, -1, roll=105),
    DIE[6]: _Gait(-4, 0, 10, 20, 2, -2, -1, roll=92),
    DIE[7]: _Gait(-4.4, 0, 20, 16, 1, -1, -2, roll=86),
}


def wolf(ground: Joint, frame: int) -> None:
    coat, pale = Paint(ramps.GREY, 9, 3.8), Paint(ramps.GREY, 13, 2.6)
    body, head = _hound(ground.sized(0.92), frame, coat, pale)
    body.ball(Paint(ramps.WOOD, 8, 3.4), (2.4, 6, 2.4), (0, -0.6, 1.4))
    for side in (-1, 0, 1):
        hackle = body.at(0, 3.6, 0.5).roll(side * 65)
        hackle.cone(coat.lighter(1), (0, 0, 2), (0, -2.4, 5.8), 2)
    _eyes(head, frame, flat(ramps.GOLD, 11), 1)


def direwolf(ground: Joint, frame: int) -> None:
    mane = Paint(ramps.GREY, 13.2, 3)
    body, head = _hound(
        ground.sized(1.6, 1.45, 1.55), frame, Paint(ramps.GREY, 5.8, 3.4, gloss=1.5), mane
    )
    body.ball(mane, (4.3, 3.2, 4.4), (0, 3.6, 1.2))
    for tuft in range(11):
        ruff = body.at(0, 4, 1.2).roll(tuft * 360 / 11)
        ruff.cone(mane, (0, 0.5, 3), (0, -2, 7), 1.9)
    for spine in range(3):
        body.cone(mane, (0, -spine * 2.2, 2.4), (0, -spine * 2.2 - 2.4, 5.2 - spine * 0.5), 1.2)
    for side in SIDES:
        head.ball(GOLD, 0.7, (side * 3.2, 0, 3))
    _eyes(head, frame, flat(ramps.RED, 10), 2)
    for ring in range({CAST[2]: 3, CAST[3]: 1}.get(frame, 0)):
        radius = 2 + 1.4 * ring
        cry = head.at(0, 8 + 2.2 * ring, 0).lean(90)
        cry.lathe(glow(ramps.ICE, 15 - ring), ((radius, 0), (radius + 0.3, 0.2)))


def _eyes(head: Joint, frame: int, paint: Paint, size: int) -> None:
    for side in SIDES:
        head.dot(BLACK, (side * 1.6, 2.2, 1.9), size + 1)
        if not wincing(frame):
            head.dot(paint, (side * 1.7, 2.5, 1.2), size, size)


def _hound(ground: Joint, frame: int, coat: Paint, pale: Paint) -> tuple[Joint, Joint]:
    gait = _GAITS[frame]
    height = 8.8 + gait.rise - 1.4 * (gait.roll > 50)
    body = ground.at(0, gait.ahead - 1, height).lean(gait.pitch).roll(gait.roll)
    body.limb(coat, [(0, -4.4, 0), (0, -1, 0.2), (0, 2.8, 0.2)], (2.7, 2.2, 3.6))
    body.ball(pale, (2.6, 2.2, 3), (0, 4.8, -0.8))
    tip = (0, -10, 1.4 * gait.tail - 1)
    body.curl(coat, [(0, -6.5, 1), (0, -8.5, 1 + gait.tail / 2), tip], (0.9, 1.8, 1.4))
    body.cone(pale, tip, (0, -12.6, 2 * gait.tail - 1.5), 1.4)
    for side in SIDES:
        for y, reach, bend in ((3.2, gait.fore, 0.4), (-4.6, gait.hind, -1.4)):
            hip = body.at(side * 2.1, y, -1)
            paw = hip.find(hip.at(0, reach + side * 0.35 * reach, -6.8 + abs(reach) * 0.3))
            if frame not in (*WALK, *DIE, ATTACK[3], HURT[0]):
                x, ahead, _ = ground.find(hip)
                paw = hip.find(ground.at(x, ahead + reach, 1))
            hip.limb(coat, [(0, 0, 0), paw / 2 + (0, bend, 0), paw], (1.9, 1.1, 0.9))
            hip.at(*paw).ball(pale, (1.2, 1.6, 1), (0, 0.5, 0))
    head = body.at(0, 6.6, 3.8).lean(gait.nod - 9).sized(1.1)
    head.ball(coat, (3.4, 3.1, 3))
    head.limb(pale, [(0, 2, -0.6), (0, 5.4, -0.9)], (1.6, 0.9))
    head.ball(BLACK, 0.8, (0, 6, -0.6))
    jaw = head.at(0, 1, -1.7).lean(gait.gape)
    jaw.limb(pale.lighter(-2), [(0, 0, 0), (0, 4, -0.2)], (1.3, 0.7))
    for side in SIDES:
        head.cone(coat.thin(), (side * 1.9, -0.6, 1.8), (side * 3, -0.8, 5.6), 1.4)
        head.cone(pale, (side * 2.2, 0.4, -1), (side * 5, -1.2, -1.8), 1.5)
        if gait.gape > 15:
            head.cone(WHITE, (side * 0.9, 4.4, -1.2), (side * 0.9, 4.5, -3), 0.4)
    if gait.gape > 12:
        jaw.ball(flat(ramps.RED, 8), (1, 2.2, 0.6), (0, 2.2, 0.8))
    return body, head


_FUR = Paint(ramps.PURPLE, 11, 3.4)
_WEB = Paint(ramps.PURPLE, 7.6, 2.4, weight=1.3)

# Height, how far ahead, the wings' angle, lean, and roll.
_FLIGHT: dict[int, tuple[float, float, float, float, float]] = {
    0: (14, 0, 22, 0, 0),
    1: (15, 0, -25, 0, 0),
    **{n: (14.5 - 1.3 * sin(stride(n)), 0, 42 * cos(stride(n)) + 5, 12, 0) for n in WALK},
    ATTACK[0]: (16, -1, 35, -10, 0),
    ATTACK[1]: (18, -2, 42, -20, 0),
    ATTACK[2]: (20, -3, 52, -25, 0),
    ATTACK[3]: (9, 5, 15, 40, 0),
    ATTACK[4]: (10, 4, -45, 10, 0),
    ATTACK[5]: (13, 1, 20, 0, 0),
    HURT[0]: (16, -2, 60, -30, 22),
    HURT[1]: (14, -2, -35, -10, -18),
    DIE[0]: (16, 0, 60, -30, 20),
    DIE[1]: (16, 0, -20, -30, -35),
    DIE[2]: (14, 0, 55, -35, 60),
    DIE[3]: (11, 0, 65, -45, -50),
    DIE[4]: (7, 0, 60, -60, 25),
    DIE[5]: (2, 0, 10, -85, 0),
    DIE[6]: (3.5, 0, 30, -75, 0),
    DIE[7]: (2, 0, -12, -88, 0),
}
_SCALLOPS = ((9, 1.2), (7.4, -0.6), (6.8, -3), (4.8, -1.8), (3.4, -3.8), (1.6, -2.2), (0, -2.6))


def bat(ground: Joint, frame: int) -> None:
    height, ahead, beat, lean, roll = _FLIGHT[frame]
    body = ground.at(0, ahead, height).lean(lean).roll(roll)
    body.ball(_FUR.lighter(-1), (2, 2, 2.6), (0, -0.8, -1.6))
    head = body.at(0, 2.4, 1.2).lean(-22).sized(1.15)
    head.ball(_FUR, (2.9, 2.6, 2.5))
    for side in SIDES:
        head.cone(_FUR.thin(), (side * 1.5, 0, 1.4), (side * 2.8, 0, 5.6), 1.3)
        head.dot(BLACK if wincing(frame) else flat(ramps.GOLD, 14), (side * 1.3, 2.3, 0.6))
        head.dot(BLACK, (side * 1.3, 2.2, 1.5), 2)
        head.dot(WHITE, (side * 0.9, 2.3, -1.5), 1, 1 + (frame in ATTACK))
        wing = body.at(side * 1.4, -1.4, -0.5).roll(-side * beat * (frame != DIE[7]))
        wing = wing.lean(0 if frame in DIE[5:] else 78).sized(1.08, 1, 1.2)
        wrist = (side * 4, 0, 2.8)
        edge = [(side * x, 0.0, z) for x, z in _SCALLOPS]
        for panel, corners in enumerate(pairwise([*edge, (0, 0, 0.5)])):
            wing.facet(_WEB.lighter(-1.6 * (panel % 2)), wrist, *corners)
        wing.limb(_FUR.lighter(1), [(0, 0, 0.5), wrist, edge[0]], (0.7, 0.6, 0.3))
