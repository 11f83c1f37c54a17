"""The bat, which flies above its anchor."""

from itertools import pairwise
from math import cos, sin

from ... import ramps
from .frames import ATTACK, DIE, HURT, WALK, stride, wincing
from .model import Joint
from .paints import BLACK, WHITE, Paint, flat
from .rig import SIDES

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
