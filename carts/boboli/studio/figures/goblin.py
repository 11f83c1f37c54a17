"""The goblin archer."""

from ... import ramps
from .frames import ATTACK, wincing
from .model import Joint
from .paints import BLACK, BLADE, GOLD, LEATHER, SCARLET, TIMBER, WHITE, Paint, flat
from .poses import SHOOT, Pose, living
from .rig import SIDES, Build, Rig

_MOVES = living(Pose((0.4, 0.2, -0.7), (-0.6, 0.8, -0.35), lean=6, nod=-8), 0.6) | SHOOT
_HIDE = Paint(ramps.SLIME, 10.4, 3.4, weight=1.1)
_YEW = Paint(ramps.GOLD, 10, 2, weight=1.6)


def goblin(ground: Joint, frame: int) -> None:
    rig = Rig(ground.sized(0.98), Build(5, 2, 4.8, 3.3, 5, 4.4), _MOVES[frame])
    for leg, arm in zip(rig.legs, rig.arms, strict=True):
        leg.draw(_HIDE, 1.2, 1, 0.9)
        leg.end.ball(LEATHER, (1.4, 2.5, 1.2), (0, 1, -0.2))
        arm.draw(_HIDE, 1.1, 0.9, 1.3)
    rig.trunk.ball(LEATHER.lighter(2), (3.3, 2.9, 3.6), (0, 0, 2))
    rig.trunk.dot(GOLD, (0, 3, 1), 2)
    rig.trunk.lathe(SCARLET, ((4, 3.6), (2, 6)), folds=6)
    rig.trunk.limb(LEATHER, [(-1.5, -3.4, 0.5), (2, -4, 5)], (1.2, 1.4))
    rig.trunk.cone(WHITE, (2, -4, 5), (3.6, -4.4, 8), 0.6, 1.2)
    _head(rig.head, rig.pose.wind, wincing(frame))
    _bow(rig, frame in ATTACK)


def _head(head: Joint, wind: float, hurt: bool) -> None:
    head.ball(_HIDE, (4.3, 4.1, 3.8))
    head.ball(SCARLET, 4.7, around=(68, 292))
    head.ball(SCARLET, (4.7, 5, 4.7), up=(36, 90))
    head.curl(SCARLET, [(0, -1, 2), (0, -3, 6.5), (0, -7.5, 3.5 + 2 * wind)], (3, 1.7, 0.5))
    head.cone(_HIDE.lighter(1), (0, 3.5, -0.4), (0, 6.6, -1.4), 1.1, 0.3)
    head.ball(flat(ramps.SLIME, 2), (2.3, 1, 0.5 + 0.5 * hurt), (0, 2.8, -2.3))
    for side in SIDES:
        head.cone(_HIDE.thin(), (side * 3.8, 1, 0), (side * 8.5, -1.5, 2.5 - wind), 1.6)
        head.dot(BLACK if hurt else flat(ramps.GOLD, 14), (side * 2, 3.7, 0.6), 2, 1 if hurt else 2)
        head.dot(BLACK, (side * 1.6, 3.9, 0.5))


def _bow(rig: Rig, aiming: bool) -> None:
    drawn = rig.pose.power
    bow = rig.arms[1].end.turn(-rig.pose.twist if aiming else -45).roll(-22 if aiming else -10)
    nock = (0, -2.4 - 5.5 * drawn, 0)
    for end in SIDES:
        tip = (0, -2.4 - drawn, end * (7.2 - drawn))
        bow.curl(_YEW, [(0, 1.2, 0), (0, 1.4, end * 4.5), tip], (0.55, 0.4))
        bow.cone(BLADE._replace(outlined=False, weight=1.1), tip, nock, 0.2, 0.2)
    if drawn:
        bow.cone(TIMBER.lighter(3), nock, (0, nock[1] + 11, 0), 0.4, 0.4)
        bow.cone(WHITE, (0, nock[1] + 10.5, 0), (0, nock[1] + 14, 0), 1.3)
