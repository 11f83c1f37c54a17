"""The golem, whose runes alone are red so that a remap makes a friend of it, and the colossus."""

from ... import ramps
from . import effects
from .frames import ATTACK, CAST, DIE, HURT, dying
from .model import Joint
from .paints import Paint, flat
from .poses import HURL, POUND, Pose, living
from .rig import SIDES, Build, Rig

_BUILD = Build(leg=9, stance=4.4, back=13, shoulder=9, arm=14, neck=4.6)
_MOVES = living(Pose((0.2, 0.15, -0.88), (-0.2, 0.15, -0.88), lean=6), 0.36) | POUND | HURL
_GRANITE = Paint(ramps.GREY, 9, 4.4)
_SANDSTONE = Paint(ramps.WOOD, 11, 4.2)
_CRYSTAL = Paint(ramps.ICE, 11.5, 4.6, gloss=4, weight=1.3)


def golem(ground: Joint, frame: int) -> None:
    rig = _giant(ground.sized(1.06), frame, _GRANITE, _SANDSTONE, ramps.RED)
    if dying(frame) < 0.5:
        light = flat(ramps.RED, 12 if frame in ATTACK else 9.5)
        for face in SIDES:
            rune = [(0, 12), (2.6, 9), (0, 6), (-2.6, 9), (0, 12)]
            rig.trunk.limb(light, [(x, face * 5.6, z) for x, z in rune], [0.55] * len(rune))
        for arm in rig.arms:
            arm.end.ball(light, (4.1, 4.1, 4), up=(16, 26))
    effects.crumble(ground.model, dying(frame), 4, 0.35)


def colossus(ground: Joint, frame: int) -> None:
    rig = _giant(ground.sized(1.42), frame, _SANDSTONE, _GRANITE.lighter(-1.5), ramps.ICE)
    for arm in rig.arms:
        cluster = arm.root.loose()
        for tilt, sweep, length in ((14, 0, 10.5), (48, 18, 9), (30, -40, 8)):
            _crystal(cluster.lean(sweep).roll(arm.side * tilt), length)
        _crystal(arm.end.loose().roll(arm.side * 70), 7)
        _crystal(rig.trunk.at(arm.side * 2.5, -3, 9).lean(-55).roll(arm.side * 22), 11)
    for tilt in (-32, 0, 32):
        _crystal(rig.head.at(0, 2, 1).roll(tilt).sized(0.7), 11 - abs(tilt) / 12)
    heart = rig.trunk.at(0, 5.4, 8.5)
    heart.plate(_CRYSTAL.lighter(1), ((0, 3.8), (3, 0), (0, -3.8), (-3, 0)), 2)
    if frame in CAST[:2]:
        grip = (rig.trunk.find(rig.arms[0].end) + rig.trunk.find(rig.arms[1].end)) / 2
        rig.trunk.at(*grip).rock(_GRANITE.lighter(1), (7, 6.5, 6.5), (0, 0, 2.5), 40)
    effects.crumble(ground.model, dying(frame), 6, 0.35)


def _crystal(base: Joint, length: float) -> None:
    for turn in (20, 110):
        outline = ((-1.2, -length * 0.6), (1.2, -length * 0.6), (1.9, 0.6), (0, length * 0.4))
        base.turn(turn).at(0, 0, length * 0.6).plate(_CRYSTAL, (*outline, (-1.9, 0.6)), 1.2)


def _giant(ground: Joint, frame: int, stone: Paint, joints: Paint, light: int) -> Rig:
    rig = Rig(ground, _BUILD, _MOVES[HURT[1] if frame in DIE else frame])
    rig.hips.rock(joints, (6, 4.6, 4), (0, 0, 1.5), 1)
    rig.trunk.loose().rock(stone, (8.6, 6.3, 6.8), (0, 0, 9), 2)
    for arm, leg in zip(rig.arms, rig.legs, strict=True):
        seed = 10 + 5 * arm.side
        leg.middle.loose().rock(joints, (3.2, 3.3, 4), (0, 0, 1), seed)
        leg.end.loose().rock(stone, (3.8, 4.8, 3), (0, 0.8, 1), seed + 1)
        arm.root.loose().rock(stone.lighter(0.7), (4.6, 4.6, 4.3), (0, 0, 0.5), seed + 2)
        arm.middle.loose().rock(joints, (3.1, 3.1, 4), seed=seed + 3)
        arm.end.loose().rock(stone, (4.3, 4.5, 4.6), seed=seed + 4)
    head = rig.head.at(0, 3, 1.2).lean(-8).sized(1.12)
    head.rock(stone.lighter(1), (4.2, 4, 3.9), seed=3)
    head.rock(stone.lighter(2), (4.5, 2, 1.1), (0, 2.4, 2.4), 4)
    head.ball(flat(ramps.GREY, 2), (3.5, 1.2, 1.4), (0, 3, 0.1))
    head.rock(joints, (3.7, 2.4, 1.5), (0, 2.2, -2.7), 6)
    for side in SIDES:
        head.dot(flat(light, 13 if frame in ATTACK else 11), (side * 1.8, 4.2, 0.1), 2, 2)
    if frame in ATTACK and (power := rig.pose.power):
        effects.dust(ground.at(0, 17, 0), 4 + 7 * power, 3.6 - 1.4 * power)
    return rig
