"""The skeleton and his lord."""

from ... import ramps
from . import effects
from .frames import DIE, GUARD, HURT, dying
from .model import Joint
from .paints import BLACK, BLADE, BONE, GOLD, IRON, IVORY, RUBY, SCARLET, TIMBER, Paint, flat
from .poses import BLOCK, CONJURE, SLASH, Pose, living
from .rig import SIDES, Build, Rig, cape, sword

_MOVES = living(Pose(lean=4)) | SLASH | CONJURE | BLOCK
_TOWER = ((-4.6, 6.5), (0, 8.4), (4.6, 6.5), (4.4, -6.5), (0, -8.6), (-4.4, -6.5))


def skeleton(ground: Joint, frame: int) -> None:
    rig = Rig(ground, Build(8, 2.2, 7, 4, 6, 5.6), _pose(frame))
    _bones(rig, frame, 0.8)
    rig.hips.lathe(SCARLET, ((3.2, -2.2), (2.3, 0.6)), folds=5)
    sword(rig.weapon, 13, 1.1, BLADE.lighter(-1), TIMBER)
    disc = rig.shield.lean(90)
    disc.lathe(TIMBER.lighter(-1), ((3.3, 0), (0, 0.7)))
    disc.lathe(IRON.lighter(2), ((4.1, -0.4), (4.1, 0.2), (3.2, 0.5)))
    disc.ball(IRON.lighter(4), 1.3, (0, 0, 0.6))
    _finish(rig, frame, ramps.GREY, 20)


def bonelord(ground: Joint, frame: int) -> None:
    rig = Rig(ground.sized(1.15), Build(10, 3, 9.5, 6, 7.5, 5.6), _pose(frame))
    _bones(rig, frame, 1.15)
    if dying(frame) < 0.4:
        cape(rig.trunk.at(0, -0.5, 10.5), SCARLET, 7.4, 18, rig.pose.wind)
    else:
        rig.ground.lathe(SCARLET, ((9, 0), (4, 1), (0, 8.5 - 7 * dying(frame))), folds=7)
    rig.hips.lathe(IRON, ((4.8, -3.5), (3.2, 0.6)), folds=7)
    rig.hips.lathe(GOLD, ((3.6, 0), (3.4, 1.4)))
    for arm, leg in zip(rig.arms, rig.legs, strict=True):
        pauldron = arm.root.loose()
        pauldron.ball(IRON, (3.3, 3, 2.6), up=(-10, 90))
        pauldron.ball(GOLD, (3.4, 3.1, 2.6), up=(-25, -4))
        pauldron.cone(IVORY, (arm.side, 0, 1.5), (arm.side * 4, 0, 5), 1.2)
        leg.end.loose().limb(IRON, [(0, 2, 0), (0, 0, 0.3), (0, 0, 3.4)], (1.4, 1.9, 1.9))
        horn = [(arm.side * 4, 0, 2.5), (arm.side * 10, 0, 3), (arm.side * 7.5, 1, 9.5)]
        rig.head.curl(IVORY, horn, (1.6, 1.2, 0.3))
    rig.head.ball(IRON, 5.1, (0, 0, 0.5), up=(22, 90))
    rig.head.ball(IRON, 5.1, (0, 0, 0.5), around=(75, 285), up=(-40, 25))
    rig.head.ball(GOLD, 5.3, (0, 0, 0.5), up=(18, 30))
    rig.head.cone(GOLD, (0, 3.6, 3.5), (0, 4, 8), 1.2)
    sword(rig.weapon, 21, 1.8, Paint(ramps.ICE, 12.5, 3.5, gloss=3, weight=1.6), GOLD)
    rig.shield.plate(GOLD, _TOWER, 0.8)
    rig.shield.at(0, 0.6, 0).sized(0.82).plate(Paint(ramps.PURPLE, 6.5, 3), _TOWER, 1)
    rig.shield.at(0, -0.6, 0).sized(0.82).plate(IRON, _TOWER, 0.5)
    rig.shield.ball(BONE, (2.2, 1, 2.1), (0, 1.4, 1.6))
    rig.shield.ball(BONE, (1.2, 0.8, 1.4), (0, 1.4, -0.6))
    rig.shield.ball(RUBY, 1, (0, 1.2, -4.2))
    for side in SIDES:
        rig.shield.dot(BLACK, (side, 2.3, 1.4))
    effects.magic(rig.weapon.at(0, 0, 19), ramps.PURPLE, rig.pose.power)
    _finish(rig, frame, ramps.ICE, 29)


def _pose(frame: int) -> Pose:
    return _MOVES[HURT[0] if frame in DIE else frame]


def _bones(rig: Rig, frame: int, thick: float) -> None:
    for leg, arm in zip(rig.legs, rig.arms, strict=True):
        leg.draw(BONE, thick, thick * 1.2, thick * 0.8)
        leg.end.loose().ball(BONE, (1.3, 2.3, 0.9), (0, 1, -0.5))
        arm.draw(BONE, thick * 1.5, thick * 0.9, thick * 1.3)
    back = rig.trunk.find(rig.arms[0].root)[2]
    chest = rig.trunk.sized(1, 0.75, 1).loose()
    chest.cone(BONE, (0, -1, 0), (0, -1, back + 2), thick, thick)
    chest.ball(
        flat(ramps.GREY, 3), (2.6 * thick + 0.4, 2.6 * thick, back * 0.36), (0, 0, back * 0.64)
    )
    for share, radius in ((0.35, 2.4), (0.65, 3.1), (0.95, 3.3)):
        rib = chest.at(0, 0, back * share)
        rib.lathe(BONE.lighter(1), ((radius * (thick + 0.2), -0.4), (radius * (thick + 0.15), 0.4)))
    skull = rig.head
    skull.ball(BONE, (4.6, 4.4, 4.1), (0, 0, 0.5))
    gape = 1.3 if frame >= HURT[0] or abs(rig.pose.twist) > 25 else 0
    skull.ball(BONE, (2.7, 2.5, 1.6), (0, 1.8, -2.4))
    skull.ball(BONE.lighter(-1), (2.4, 2.3, 0.9), (0, 1.8, -4.2 - gape))
    skull.dot(flat(ramps.GREY, 4), (0, 4.3, -1.7))
    for side in SIDES:
        skull.ball(BLACK, (1.35, 0.9, 1.45), (side * 1.95, 3.5, 0.1))
        skull.dot(flat(ramps.RED, 11), (side * 1.9, 4.2, 0))
        skull.dot(flat(ramps.GREY, 4), (side * 1.1, 4, -3.4))


def _finish(rig: Rig, frame: int, ramp: int, reach: float) -> None:
    rig.trail(frame, ramp, reach)
    if frame == GUARD[1]:
        effects.burst(rig.shield.at(0, 3, 1), ramps.GOLD, 2.5, 7)
    effects.crumble(rig.ground.model, dying(frame), reach / 4)
