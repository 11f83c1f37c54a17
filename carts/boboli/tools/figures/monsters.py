"""The goblin, the skeletons and the golems. Only a golem's runes are red, for remapping."""

from ...view import ramps
from . import effects, poses, shapes
from .model import Joint
from .poses import Pose, dying, living, wincing
from .rig import SIDES, Build, Rig, cape, sword
from .shapes import Paint, flat

_GOBLIN_MOVES = (
    living(Pose((0.4, 0.2, -0.7), (-0.6, 0.8, -0.35), lean=6, nod=-8), 0.6) | poses.SHOOT
)
_HIDE = Paint(ramps.SLIME, 10.4, 3.4, weight=1.1)
_YEW = Paint(ramps.GOLD, 10, 2, weight=1.6)


def goblin(ground: Joint, frame: int) -> None:
    rig = Rig(ground.sized(0.98), Build(5, 2, 4.8, 3.3, 5, 4.4), _GOBLIN_MOVES[frame])
    for leg, arm in zip(rig.legs, rig.arms, strict=True):
        leg.draw(_HIDE, 1.2, 1, 0.9)
        leg.end.ball(shapes.LEATHER, (1.4, 2.5, 1.2), (0, 1, -0.2))
        arm.draw(_HIDE, 1.1, 0.9, 1.3)
    rig.trunk.ball(shapes.LEATHER.lighter(2), (3.3, 2.9, 3.6), (0, 0, 2))
    rig.trunk.dot(shapes.GOLD, (0, 3, 1), 2)
    rig.trunk.lathe(shapes.SCARLET, ((4, 3.6), (2, 6)), folds=6)
    rig.trunk.limb(shapes.LEATHER, [(-1.5, -3.4, 0.5), (2, -4, 5)], (1.2, 1.4))
    rig.trunk.cone(shapes.WHITE, (2, -4, 5), (3.6, -4.4, 8), 0.6, 1.2)
    _head(rig.head, rig.pose.wind, wincing(frame))
    _bow(rig, frame in poses.ATTACK)


def _head(head: Joint, wind: float, hurt: bool) -> None:
    head.ball(_HIDE, (4.3, 4.1, 3.8))
    head.ball(shapes.SCARLET, 4.7, around=(68, 292))
    head.ball(shapes.SCARLET, (4.7, 5, 4.7), up=(36, 90))
    head.curl(shapes.SCARLET, [(0, -1, 2), (0, -3, 6.5), (0, -7.5, 3.5 + 2 * wind)], (3, 1.7, 0.5))
    head.cone(_HIDE.lighter(1), (0, 3.5, -0.4), (0, 6.6, -1.4), 1.1, 0.3)
    head.ball(flat(ramps.SLIME, 2), (2.3, 1, 0.5 + 0.5 * hurt), (0, 2.8, -2.3))
    for side in SIDES:
        head.cone(_HIDE.thin(), (side * 3.8, 1, 0), (side * 8.5, -1.5, 2.5 - wind), 1.6)
        eye = shapes.BLACK if hurt else flat(ramps.GOLD, 14)
        head.dot(eye, (side * 2, 3.7, 0.6), 2, 1 if hurt else 2)
        head.dot(shapes.BLACK, (side * 1.6, 3.9, 0.5))


def _bow(rig: Rig, aiming: bool) -> None:
    drawn = rig.pose.power
    bow = rig.arms[1].end.turn(-rig.pose.twist if aiming else -45).roll(-22 if aiming else -10)
    nock = (0, -2.4 - 5.5 * drawn, 0)
    for end in SIDES:
        tip = (0, -2.4 - drawn, end * (7.2 - drawn))
        bow.curl(_YEW, [(0, 1.2, 0), (0, 1.4, end * 4.5), tip], (0.55, 0.4))
        bow.cone(shapes.BLADE._replace(outlined=False, weight=1.1), tip, nock, 0.2, 0.2)
    if drawn:
        bow.cone(shapes.TIMBER.lighter(3), nock, (0, nock[1] + 11, 0), 0.4, 0.4)
        bow.cone(shapes.WHITE, (0, nock[1] + 10.5, 0), (0, nock[1] + 14, 0), 1.3)


_UNDEAD_MOVES = living(Pose(lean=4)) | poses.SLASH | poses.CONJURE | poses.BLOCK
_TOWER = ((-4.6, 6.5), (0, 8.4), (4.6, 6.5), (4.4, -6.5), (0, -8.6), (-4.4, -6.5))


def skeleton(ground: Joint, frame: int) -> None:
    rig = Rig(ground, Build(8, 2.2, 7, 4, 6, 5.6), _pose(frame))
    _bones(rig, frame, 0.8)
    rig.hips.lathe(shapes.SCARLET, ((3.2, -2.2), (2.3, 0.6)), folds=5)
    sword(rig.weapon, 13, 1.1, shapes.BLADE.lighter(-1), shapes.TIMBER)
    disc = rig.shield.lean(90)
    disc.lathe(shapes.TIMBER.lighter(-1), ((3.3, 0), (0, 0.7)))
    disc.lathe(shapes.IRON.lighter(2), ((4.1, -0.4), (4.1, 0.2), (3.2, 0.5)))
    disc.ball(shapes.IRON.lighter(4), 1.3, (0, 0, 0.6))
    _finish(rig, frame, ramps.GREY, 20)


def bonelord(ground: Joint, frame: int) -> None:
    rig = Rig(ground.sized(1.15), Build(10, 3, 9.5, 6, 7.5, 5.6), _pose(frame))
    _bones(rig, frame, 1.15)
    if dying(frame) < 0.4:
        cape(rig.trunk.at(0, -0.5, 10.5), shapes.SCARLET, 7.4, 18, rig.pose.wind)
    else:
        rig.ground.lathe(shapes.SCARLET, ((9, 0), (4, 1), (0, 8.5 - 7 * dying(frame))), folds=7)
    rig.hips.lathe(shapes.IRON, ((4.8, -3.5), (3.2, 0.6)), folds=7)
    rig.hips.lathe(shapes.GOLD, ((3.6, 0), (3.4, 1.4)))
    for arm, leg in zip(rig.arms, rig.legs, strict=True):
        pauldron = arm.root.loose()
        pauldron.ball(shapes.IRON, (3.3, 3, 2.6), up=(-10, 90))
        pauldron.ball(shapes.GOLD, (3.4, 3.1, 2.6), up=(-25, -4))
        pauldron.cone(shapes.IVORY, (arm.side, 0, 1.5), (arm.side * 4, 0, 5), 1.2)
        leg.end.loose().limb(shapes.IRON, [(0, 2, 0), (0, 0, 0.3), (0, 0, 3.4)], (1.4, 1.9, 1.9))
        horn = [(arm.side * 4, 0, 2.5), (arm.side * 10, 0, 3), (arm.side * 7.5, 1, 9.5)]
        rig.head.curl(shapes.IVORY, horn, (1.6, 1.2, 0.3))
    rig.head.ball(shapes.IRON, 5.1, (0, 0, 0.5), up=(22, 90))
    rig.head.ball(shapes.IRON, 5.1, (0, 0, 0.5), around=(75, 285), up=(-40, 25))
    rig.head.ball(shapes.GOLD, 5.3, (0, 0, 0.5), up=(18, 30))
    rig.head.cone(shapes.GOLD, (0, 3.6, 3.5), (0, 4, 8), 1.2)
    sword(rig.weapon, 21, 1.8, Paint(ramps.ICE, 12.5, 3.5, gloss=3, weight=1.6), shapes.GOLD)
    rig.shield.plate(shapes.GOLD, _TOWER, 0.8)
    rig.shield.at(0, 0.6, 0).sized(0.82).plate(Paint(ramps.PURPLE, 6.5, 3), _TOWER, 1)
    rig.shield.at(0, -0.6, 0).sized(0.82).plate(shapes.IRON, _TOWER, 0.5)
    rig.shield.ball(shapes.BONE, (2.2, 1, 2.1), (0, 1.4, 1.6))
    rig.shield.ball(shapes.BONE, (1.2, 0.8, 1.4), (0, 1.4, -0.6))
    rig.shield.ball(shapes.RUBY, 1, (0, 1.2, -4.2))
    for side in SIDES:
        rig.shield.dot(shapes.BLACK, (side, 2.3, 1.4))
    effects.magic(rig.weapon.at(0, 0, 19), ramps.PURPLE, rig.pose.power)
    _finish(rig, frame, ramps.ICE, 29)


def _pose(frame: int) -> Pose:
    return _UNDEAD_MOVES[poses.HURT[0] if frame in poses.DIE else frame]


def _bones(rig: Rig, frame: int, thick: float) -> None:
    for leg, arm in zip(rig.legs, rig.arms, strict=True):
        leg.draw(shapes.BONE, thick, thick * 1.2, thick * 0.8)
        leg.end.loose().ball(shapes.BONE, (1.3, 2.3, 0.9), (0, 1, -0.5))
        arm.draw(shapes.BONE, thick * 1.5, thick * 0.9, thick * 1.3)
    back = rig.trunk.find(rig.arms[0].root)[2]
    chest = rig.trunk.sized(1, 0.75, 1).loose()
    chest.cone(shapes.BONE, (0, -1, 0), (0, -1, back + 2), thick, thick)
    chest.ball(
        flat(ramps.GREY, 3), (2.6 * thick + 0.4, 2.6 * thick, back * 0.36), (0, 0, back * 0.64)
    )
    for share, radius in ((0.35, 2.4), (0.65, 3.1), (0.95, 3.3)):
        rib = chest.at(0, 0, back * share)
        rib.lathe(
            shapes.BONE.lighter(1), ((radius * (thick + 0.2), -0.4), (radius * (thick + 0.15), 0.4))
        )
    skull = rig.head
    skull.ball(shapes.BONE, (4.6, 4.4, 4.1), (0, 0, 0.5))
    gape = 1.3 if frame >= poses.HURT[0] or abs(rig.pose.twist) > 25 else 0
    skull.ball(shapes.BONE, (2.7, 2.5, 1.6), (0, 1.8, -2.4))
    skull.ball(shapes.BONE.lighter(-1), (2.4, 2.3, 0.9), (0, 1.8, -4.2 - gape))
    skull.dot(flat(ramps.GREY, 4), (0, 4.3, -1.7))
    for side in SIDES:
        skull.ball(shapes.BLACK, (1.35, 0.9, 1.45), (side * 1.95, 3.5, 0.1))
        skull.dot(flat(ramps.RED, 11), (side * 1.9, 4.2, 0))
        skull.dot(flat(ramps.GREY, 4), (side * 1.1, 4, -3.4))


def _finish(rig: Rig, frame: int, ramp: int, reach: float) -> None:
    rig.trail(frame, ramp, reach)
    if frame == poses.GUARD[1]:
        effects.burst(rig.shield.at(0, 3, 1), ramps.GOLD, 2.5, 7)
    effects.crumble(rig.ground.model, dying(frame), reach / 4)


_BUILD = Build(leg=9, stance=4.4, back=13, shoulder=9, arm=14, neck=4.6)
_GOLEM_MOVES = (
    living(Pose((0.2, 0.15, -0.88), (-0.2, 0.15, -0.88), lean=6), 0.36) | poses.POUND | poses.HURL
)
_GRANITE = Paint(ramps.GREY, 9, 4.4)
_SANDSTONE = Paint(ramps.WOOD, 11, 4.2)
_CRYSTAL = Paint(ramps.ICE, 11.5, 4.6, gloss=4, weight=1.3)


def golem(ground: Joint, frame: int) -> None:
    rig = _giant(ground.sized(1.06), frame, _GRANITE, _SANDSTONE, ramps.RED)
    if dying(frame) < 0.5:
        light = flat(ramps.RED, 12 if frame in poses.ATTACK else 9.5)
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
    if frame in poses.CAST[:2]:
        grip = (rig.trunk.find(rig.arms[0].end) + rig.trunk.find(rig.arms[1].end)) / 2
        rig.trunk.at(*grip).rock(_GRANITE.lighter(1), (7, 6.5, 6.5), (0, 0, 2.5), 40)
    effects.crumble(ground.model, dying(frame), 6, 0.35)


def _crystal(base: Joint, length: float) -> None:
    for turn in (20, 110):
        outline = ((-1.2, -length * 0.6), (1.2, -length * 0.6), (1.9, 0.6), (0, length * 0.4))
        base.turn(turn).at(0, 0, length * 0.6).plate(_CRYSTAL, (*outline, (-1.9, 0.6)), 1.2)


def _giant(ground: Joint, frame: int, stone: Paint, joints: Paint, light: int) -> Rig:
    rig = Rig(ground, _BUILD, _GOLEM_MOVES[poses.HURT[1] if frame in poses.DIE else frame])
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
        head.dot(flat(light, 13 if frame in poses.ATTACK else 11), (side * 1.8, 4.2, 0.1), 2, 2)
    if frame in poses.ATTACK and (power := rig.pose.power):
        effects.dust(ground.at(0, 17, 0), 4 + 7 * power, 3.6 - 1.4 * power)
    return rig
