"""The acolyte, and Sylabulus."""

from dataclasses import replace
from math import cos, sin

from ...view import ramps
from . import effects
from .model import Joint
from .poses import CONJURE, DIE, GUARD, HURT, SMITE, WARD, Pose, dying, living, wincing
from .rig import SIDES, Build, Rig, cape
from .shapes import BLACK, BONE, GOLD, IVORY, RUBY, SCARLET, SKIN, TIMBER, Paint, flat, glow

WIZARD = Build(leg=10, stance=2.4, back=8.5, shoulder=4.8, arm=7.5, neck=4.6)
_MOVES = living(Pose((0.6, 0.5, -0.35), aim=(70, 6)), 0.25) | SMITE | CONJURE | WARD
_ROBE = Paint(ramps.PURPLE, 8.4, 4)
_BEARD = Paint(ramps.GREY, 13.2, 3)


def acolyte(ground: Joint, frame: int) -> None:
    rig = _rig(ground, Build(7, 2, 6.5, 3.8, 5.5, 4.4), frame)
    _robe(rig, 7, 5.4, SCARLET.lighter(1))
    head = rig.head
    head.ball(_ROBE.lighter(1), 5, around=(48, 312))
    head.ball(_ROBE.lighter(1), (5, 5.6, 5), up=(28, 90))
    head.curl(
        _ROBE.lighter(1), [(0, 0, 2), (0, -1.5, 6.5), (0, -5 - rig.pose.wind, 6.5)], (3.4, 1.8, 0.4)
    )
    head.ball(flat(ramps.PURPLE, 1), 4.4)
    if dying(frame) < 0.5:
        for side in SIDES:
            hurt = wincing(frame)
            head.dot(flat(ramps.GOLD, 14), (side * 1.7, 4.1, -0.2), 1 + hurt, 2 - hurt)
    staff = _staff(rig, frame, 12)
    staff.cone(TIMBER, (0, 0, -6), (0, 0, 9), 0.6, 0.7)
    staff.ball(GOLD, 1.2, (0, 0, 8.5))
    staff.ball(RUBY.lighter(1.5), (1.7, 1.7, 2.3), (0, 0, 11))
    effects.magic(staff.at(0, 0, 11), ramps.RED, rig.pose.power)


def sylabulus(ground: Joint, frame: int) -> None:
    rig = _rig(ground.sized(1.1), WIZARD, frame)
    wizard(rig, frame)
    if frame in GUARD:
        _ward(ground, struck=frame == GUARD[1])


def wizard(rig: Rig, frame: int) -> None:
    _robe(rig, WIZARD.leg, 7.2, GOLD)
    cape(rig.trunk.at(0, -0.6, 9.5), SCARLET.lighter(-0.5), 7, 18, rig.pose.wind)
    collar = rig.trunk.at(0, 0, 8.5)
    collar.lathe(SCARLET, ((3.6, 0), (5, 3), (7, 5.4)), (85, 275))
    collar.lathe(GOLD, ((7, 5.4), (7.4, 6)), (85, 275))
    for arm in rig.arms:
        arm.root.ball(GOLD, (2.6, 2.4, 1.6), (0, 0, 0.8))
    if dying(frame) < 0.6:
        _face(rig.head, rig.pose.wind, wincing(frame))
    _hat(rig.head.at(0, -0.6, 2.7).lean(-14), rig.pose.wind)
    staff = _staff(rig, frame, 16)
    staff.cone(TIMBER.lighter(-1), (0, 0, -13), (0, 0, 12), 0.5, 0.8)
    staff.ball(GOLD, 1.2, (0, 0, 11.5))
    for claw in range(3):
        guide = [(0, 0, 11.5), (0, 5, 14), (0, 1.8, 18)]
        staff.turn(claw * 120 + 20).curl(GOLD._replace(weight=1), guide, (0.6, 0.5, 0.2))
    if dying(frame) < 1:
        effects.orb(staff.at(0, 0, 15.2), ramps.SLIME, 2.5)
    effects.magic(staff.at(0, 0, 15.2), ramps.SLIME, rig.pose.power)


def _rig(ground: Joint, build: Build, frame: int) -> Rig:
    """A dying mage goes up in smoke, and leaves his clothes in a heap."""
    if frame not in DIE:
        return Rig(ground, build, _MOVES[frame])
    gone = max(dying(frame) - 0.25, 0) / 0.75
    if gone < 1:
        for wisp in range(7):
            far, high = 3 + 6 * gone, build.leg * (1 + 2 * gone) + wisp * 1.6
            place = far * sin(wisp * 2.4 + gone * 3), far * cos(wisp * 2.4 + gone * 3), high
            ground.ball(glow(ramps.PURPLE, 12 + wisp % 3), 0.4 + 1.6 * sin(gone * 3), place)
    pose = replace(_MOVES[HURT[0]], lean=-20 + 30 * gone, twist=40 * sin(frame * 2) * (1 - gone))
    rig = Rig(ground.sized(1 + 0.1 * gone, 1 + 0.1 * gone, 1 - 0.82 * gone), build, pose)
    rig.head = ground.at(*ground.find(rig.head)).lean(-25 + 30 * gone).sized(1 - 0.15 * gone)
    return rig


def _staff(rig: Rig, frame: int, length: float) -> Joint:
    if frame not in DIE:
        return rig.weapon
    x, y, z = rig.weapon.origin
    landed = rig.ground.model.ground().at(x, y, max(z / 2, 1.5))
    return landed.turn(length * 10).lean(88 * dying(frame))


def _robe(rig: Rig, leg: float, hem: float, trim: Paint) -> None:
    skirt = rig.root.turn(rig.pose.step * 12).lean(rig.pose.wind * 3).sized(1, 0.9, 1)
    waist = hem * 0.58
    skirt.lathe(_ROBE, ((hem, 1.6), (hem * 0.76, leg * 0.55), (waist, leg + 1)), folds=9)
    skirt.lathe(trim, ((hem + 0.4, 0.6), (hem, 1.9)), folds=9)
    skirt.lathe(
        trim, ((hem + 0.4, 1.6), (hem * 0.76 + 0.4, leg * 0.55), (waist + 0.3, leg)), (-9, 9)
    )
    rig.trunk.ball(_ROBE, (waist + 0.5, waist, leg * 0.6), (0, 0, leg * 0.45))
    rig.trunk.lathe(trim, ((waist + 0.6, 0.2), (waist + 0.6, 1.4)))
    for arm, foot in zip(rig.arms, rig.legs, strict=True):
        foot.end.ball(trim.lighter(-2), (1.3, 2.6, 1), (0, hem * 0.42, -0.3))
        elbow, hand = arm.root.find(arm.middle), arm.root.find(arm.end)
        cuff = elbow + (hand - elbow) * 0.6
        arm.root.limb(_ROBE, [(0, 0, 0), elbow], (1.8, 1.7))
        arm.root.cone(_ROBE, elbow, cuff, 1.7, 2.4)
        arm.root.cone(trim, cuff, elbow + (hand - elbow) * 0.8, 2.4, 2.5)
        arm.end.ball(SKIN, 1.35)


def _face(head: Joint, wind: float, hurt: bool) -> None:
    head.ball(SKIN.lighter(-0.5), (3.7, 3.7, 3.9))
    head.ball(_BEARD, (4.1, 4.1, 4.6), (0, -0.2, -0.8), around=(75, 285))
    head.curl(SKIN, [(0, 3.5, 0.5), (0, 5.8, -0.2), (0, 5.4, -1.6)], (0.6, 0.8, 0.35))
    for lock in (0, -0.5, 0.5, -1, 1) if head.close_up else (0, -0.8, 0.8):
        tip = (lock * 1.4 + wind, 3.6, -13.5 + 4 * abs(lock))
        guide = [(lock * 2.4, 2.4 - abs(lock) * 0.6, -3), (lock * 3.2, 4.6, -6), tip]
        head.curl(_BEARD, guide, (1.6, 1.5, 0.3))
    for side in SIDES:
        eye = head.turn(side * 27).at(0, 3.5, 0.5)
        if not head.close_up:
            eye.dot(BLACK, (0, 0.3, 0.2), 2, 2 - hurt)
            eye.dot(flat(ramps.RED, 10), (0, 0.3, 0))
            continue
        eye.roll(-side * 20).ball(flat(ramps.PURPLE, 2), (1.25, 0.4, 0.85))
        eye.roll(-side * 20).ball(flat(ramps.GOLD, 14), (0.9, 0.4, 0.45), (0, 0.2, 0))
        eye.ball(flat(ramps.RED, 7), 0.33, (0, 0.5, 0))
        eye.limb(
            BONE, [(-side, 0.6, 0.5), (side * 1.1, 0.4, 1.3), (side * 2.3, 0, 2)], (0.3, 0.5, 0.1)
        )
        whisker = [(side * 0.5, 4.2, -1.7), (side * 3.4, 4.8, -1.6), (side * 3.8, 4.4, -5.5)]
        head.curl(_BEARD.lighter(1), whisker, (0.5, 0.7, 0.15))
    if head.close_up:
        head.ball(BLACK, (1.3, 0.6, 0.65), (0, 3.9, -2.8))
        head.ball(IVORY, (1, 0.5, 0.25), (0, 4.15, -2.55))


def _hat(brim: Joint, wind: float) -> None:
    brim.lathe(_ROBE, ((6.6, -0.2), (3.9, 0.6)))
    brim.lathe(GOLD, ((6.9, -0.3), (6.5, -0.1)))
    brim.lathe(_ROBE, ((3.9, 0.6), (2.3, 6)))
    brim.lathe(GOLD, ((4.1, 0.6), (3.65, 2)))
    brim.ball(RUBY, (1, 0.6, 1.1), (0, 3.9, 1.6))
    tip = (-5, -2.5 - 1.5 * wind, 9 + wind)
    brim.curl(_ROBE, [(0, 0, 5.4), (0.5, 0.5, 11), (-2, -1, 13), tip], (2.4, 1.4, 0.9, 0.4))
    brim.ball(GOLD, 0.9, tip)
    for star in range(5 * brim.close_up):
        spot = brim.turn(star * 75 - 50).at(0, 3.3 - star % 2 * 0.5, 3.4 + star % 2 * 1.7).lean(-16)
        spot.plate(GOLD.lighter(2), ((0, 0.9), (0.55, 0), (0, -0.9), (-0.55, 0)), 0.2)


def _ward(ground: Joint, struck: bool) -> None:
    light = glow(ramps.ICE, 15 if struck else 12)._replace(weight=1.1)
    dome = ground.at(0, 0, 15).turn(22 + 22 * struck)
    size = (15, 15, 27)
    for rib in range(0, 360, 90):
        dome.ball(light, size, around=(rib - 0.6, rib + 0.6), up=(-32, 90))
    for ring in (-31, 42):
        dome.ball(light, size, up=(ring, ring + 1 + struck))
    if struck:
        effects.burst(ground.at(0, 14, 18), ramps.ICE, 2, 8)
