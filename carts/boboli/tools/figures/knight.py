"""Boboli. Only his tabard, shield and plume are blue, so that a remap makes the second knight."""

from collections.abc import Callable

from ...rules.gear import GEAR, SWORD
from ...view import ramps
from . import effects
from .model import Joint
from .poses import BLOCK, CONJURE, GUARD, SLASH, Pose, living, wincing
from .rig import SIDES, Build, Rig, sword
from .shapes import (
    BLACK,
    BLADE,
    GOLD,
    IRON,
    LEATHER,
    SCARLET,
    SKIN,
    STEEL,
    TIMBER,
    WHITE,
    Paint,
    flat,
)

BUILD = Build(leg=6.5, stance=2.5, back=6.4, shoulder=5, arm=5.5, neck=5.6)
_MOVES = living(Pose()) | SLASH | CONJURE | BLOCK
_CLOTH = Paint(ramps.BLUE, 8.6, 3.8)
_PLUME = Paint(ramps.BLUE, 10, 4)
_WHISKERS = Paint(ramps.GOLD, 5, 3, weight=1.2)
_BLADE = BLADE._replace(ramp=ramps.ICE, shade=14.4, contrast=1.4)
_SLOT = flat(ramps.GREY, 4)
_HEATER = ((-3.8, 4), (0, 4.6), (3.8, 4), (3.8, 0), (2.6, -3.2), (0, -5.4), (-2.6, -3.2), (-3.8, 0))

WELL, SORE, SPENT, DEAD = range(4)


def _spear(hand: Joint) -> None:
    hand.cone(TIMBER, (0, 0, -5), (0, 0, 18), 0.7, 0.7)
    hand.limb(_BLADE, [(0, 0, 17), (0, 0, 20), (0, 0, 26)], (0.7, 1.9, 0.2))


def _hammer(hand: Joint) -> None:
    hand.cone(TIMBER, (0, 0, -3), (0, 0, 13), 0.8, 0.8)
    hand.cone(STEEL, (-4, 0, 14), (4, 0, 14), 3.2, 3.2)


WEAPONS: dict[str, Callable[[Joint], None]] = {
    "dagger": lambda hand: sword(hand, 9, 1.2, _BLADE, GOLD),
    "spear": _spear,
    "hammer": _hammer,
    "sunblade": lambda hand: sword(hand, 18, 2, GOLD.lighter(3), SCARLET),
}


def knight(ground: Joint, frame: int, weapon: str = "") -> None:
    rig = Rig(ground.sized(0.95), BUILD, _MOVES[frame])
    armour(rig)
    arms(rig, weapon)
    head(rig.head, rig.pose.wind, DEAD if wincing(frame) else WELL)
    rig.trail(frame, ramps.ICE, 22 * GEAR.get(weapon, SWORD).reach / 100)
    effects.magic(rig.weapon.at(0, 0, 14), ramps.GOLD, rig.pose.power)
    if frame == GUARD[1]:
        effects.burst(rig.shield.at(0, 3, 1), ramps.GOLD, 2.5, 7)


def armour(rig: Rig) -> None:
    for leg in rig.legs:
        leg.draw(IRON.lighter(1.5), 2, 1.8, 1.6)
        leg.middle.ball(STEEL, 1.6, (0, 0.8, 0))
        leg.end.ball(STEEL, (2, 3, 1.6), (0, 0.9, 0))
    trunk = rig.trunk.sized(1, 0.85, 1)
    trunk.ball(_CLOTH, (4.9, 4.9, 4.6), (0, 0, 3.6))
    trunk.lathe(_CLOTH, ((5.1, -1.6), (4.4, 1.4)), folds=9)
    trunk.lathe(LEATHER, ((4.7, 0.7), (4.9, 1.9)))
    trunk.ball(GOLD, (1.3, 0.6, 1), (0, 4.8, 1.3))
    trunk.ball(STEEL, (3.9, 4, 1.5), (0, 0, 7))
    if trunk.close_up:
        trunk.lathe(GOLD, ((5.25, -1.9), (5.1, -1.3)), folds=9)
        _star(trunk.at(0, 4.85, 4.2).lean(-8).sized(0.55))
    for arm in rig.arms:
        arm.draw(IRON.lighter(1.5), 1.6, 1.4, 1.4)
        pauldron = arm.root.roll(arm.side * 25)
        pauldron.ball(STEEL, (2.7, 2.7, 2.3), up=(-15, 90))
        arm.end.ball(STEEL, 1.7)
        if trunk.close_up:
            pauldron.ball(GOLD, (2.85, 2.85, 2.4), up=(-20, -4))
            arm.middle.ball(STEEL, 1.65)


def arms(rig: Rig, weapon: str = "") -> None:
    if weapon:
        WEAPONS[weapon](rig.weapon)
    else:
        sword(rig.weapon, 18 if rig.weapon.close_up else 15.5, 1.4, _BLADE, GOLD)
    rig.shield.plate(GOLD, _HEATER, 0.7)
    rig.shield.at(0, 0.55, 0).sized(0.8).plate(_CLOTH.lighter(0.6), _HEATER, 0.9)
    rig.shield.at(0, -0.5, 0).sized(0.8).plate(_CLOTH.lighter(-2), _HEATER, 0.5)
    _star(rig.shield.at(0, 1.35, 0.3).sized(0.8))


def _star(centre: Joint) -> None:
    rays = ((0, 3), (0.7, 0.7), (2.6, 0), (0.7, -0.7), (0, -3.6), (-0.7, -0.7), (-2.6, 0))
    centre.plate(GOLD.lighter(2), (*rays, (-0.7, 0.7)), 0.6)


def head(centre: Joint, wind: float, health: int) -> None:
    centre.ball(STEEL, 5.5, around=(52, 308))
    centre.ball(STEEL, 5.5, up=(24, 90))
    centre.ball(STEEL, 5.6, up=(-90, -44))
    visor = centre.lean(-8 if health < SPENT else -3).roll(9 * (health == SPENT))
    visor.ball(STEEL.lighter(1), (5.9, 6.6, 5.9), around=(-85, 85), up=(21, 46))
    visor.ball(GOLD, (6, 6.8, 6), around=(-88, 88), up=(14, 21))
    for side in SIDES:
        centre.ball(GOLD, (0.7, 1.2, 1.2), (side * 5.6, 0, 1.2))
    centre.cone(GOLD, (0, -1, 5), (0, -1.3, 6.8), 1.3, 0.9)
    for fan in (0, -1.2, -0.6, 0.6, 1.2) if centre.close_up else (0,):
        tip = (fan * 1.6, -8.5 - 2 * wind, 2 + 3.5 * wind + abs(fan) * 1.5)
        guide = [(0, -1, 6.6), (fan, -2, 10 - abs(fan)), (fan * 1.5, -7.5, 9.5 - abs(fan)), tip]
        centre.curl(
            _PLUME, guide, (0.8, 1.4, 1.3, 0.3) if centre.close_up else (1.2, 2.1, 1.8, 0.7)
        )
    centre.ball(SKIN, 4.9)
    if centre.close_up:
        for slot in range(-50, 51, 20):
            visor.ball(_SLOT, (6.1, 6.8, 6.1), around=(slot - 2, slot + 2), up=(28, 39))
        _face(centre, health)
        return
    for side in SIDES:
        size = (2, 1) if health == DEAD else (1, 2)
        centre.dot(BLACK, (side * 2, 4.6, 0), *size)
    centre.ball(_WHISKERS, (3, 1, 0.7), (0, 4.2, -2.5))


def _face(centre: Joint, health: int) -> None:
    centre.ball(SKIN._replace(gloss=2), (1.05, 1.1, 0.95), (0, 5.1, -1))
    centre.ball(flat(ramps.RED, 3), (1.2, 0.6, 0.5 + 0.15 * health), (0, 3.9, -3))
    for side in SIDES:
        droop = 0.9 * health
        guide = [(side * 0.4, 5, -2), (side * 3, 5.4, -3.4), (side * 4.6, 4.8, -0.9 - droop)]
        centre.curl(_WHISKERS, guide, (0.55, 0.7, 0.2))
        eye = centre.turn(side * 23).at(0, 4.65, 0.25)
        if health == DEAD:
            for slope in SIDES:
                eye.cone(BLACK, (-0.8, 0.4, -0.8 * slope), (0.8, 0.4, 0.8 * slope), 0.2, 0.2)
            continue
        if health == SPENT and side > 0:
            eye.ball(Paint(ramps.PURPLE, 6, 2), (1.3, 0.5, 1.2))
            eye.cone(BLACK, (-0.8, 0.5, 0), (0.8, 0.5, -0.2), 0.2, 0.2)
        else:
            eye.ball(WHITE, (1, 0.45, 1.05 - 0.15 * health))
            eye.ball(BLACK, (0.5, 0.3, 0.7), (-side * 0.15, 0.35, 0))
        frown = 0.3 if health == WELL else -0.35
        brow = [(-side * 1, 0.4, 1.2 - frown), (side * 1, 0.2, 1.2 + frown)]
        eye.limb(_WHISKERS.lighter(-2), brow, (0.35, 0.3))
    for cut in range(min(health, SPENT)):
        wound = centre.turn(-40 + 34 * cut).at(0, 4.85, 0)
        wound.cone(
            flat(ramps.RED, 8), (0, 0.1, 2.1 * cut - 0.3), (0.2, 0, 2.1 * cut - 1.8), 0.4, 0.3
        )
