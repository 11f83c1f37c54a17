"""Close-ups for the side panel, the title and the ending."""

from collections.abc import Callable
from functools import partial

from ...view import ramps
from ..banks import Anchored
from . import effects, knight, mages
from .model import Camera, Model
from .poses import Pose
from .rig import SIDES, Build, Rig, cape
from .shapes import SCARLET, SKIN, glow

_PANEL_SIDE = 32
_HEROIC = Build(leg=8, stance=3, back=6.8, shoulder=5.2, arm=6.5, neck=5.6)


def _bust(health: int) -> Anchored:
    model = Model(2.05)
    rig = Rig(model.ground(), knight.BUILD, Pose(nod=10 + 2 * health))
    knight.armour(rig)
    knight.head(rig.head.roll((0, -4, 7, 16)[health]), 0, health)
    pixels, x, y = Camera(model).shoot(172, 4)
    top, left = y - 55, max(x - _PANEL_SIDE // 2, 0)
    return pixels[top : top + _PANEL_SIDE, left : left + _PANEL_SIDE], 0, 0


def _hero(pose: Pose, zoom: float, heading: float) -> Anchored:
    model = Model(zoom)
    rig = Rig(model.ground(), _HEROIC, pose)
    knight.armour(rig)
    rig.weapon = rig.weapon.turn(180 - heading).roll(14)
    knight.arms(rig)
    knight.head(rig.head.sized(0.92), pose.wind, knight.WELL)
    if pose.power:
        gleam = rig.weapon.at(0, 1.5, 17)
        for turn, shade, size in ((45, 12, 0.6), (135, 12, 0.6), (0, 15, 1), (90, 15, 1)):
            ray = ((0, 4.4), (0.45, 0), (0, -4.4), (-0.45, 0))
            gleam.roll(turn).sized(size).plate(glow(ramps.GOLD, shade), ray)
    return Camera(model).shoot(heading, 10)


def _villain() -> Anchored:
    model = Model(3.05)
    pose = Pose((0.8, 0.5, -0.25), (-1.1, 0.2, 0.15), (80, 6), lean=7, nod=12, wind=1.1)
    rig = Rig(model.ground(), mages.WIZARD, pose)
    mages.wizard(rig, 0)
    cape(rig.trunk.at(0, -1, 9.5).sized(1.75, 1, 1), SCARLET.lighter(-1.5), 7, 19, 0.3)
    hand = rig.arms[1].end
    for finger in range(4):
        claw = hand.turn(finger * 80)
        claw.curl(SKIN, [(0, 0.8, 0.3), (0, 2.8, 1), (0, 1.9, 3.2)], (0.5, 0.4, 0.15))
    effects.orb(hand.at(0, 0, 4.4), ramps.RED, 1.6)
    for side in SIDES:
        effects.burst(hand.at(0, 0, 4.4).turn(side * 50).sized(0.45), ramps.RED, 4.5, 8, 5)
    return Camera(model).shoot(208, 6)


_READY = Pose((0.8, 0.3, -0.2), (-0.2, 0.7, -0.55), (0, 0), 0, -3, nod=8, step=-0.6, wind=0.7)
_TRIUMPH = Pose((0.7, 0.2, 0.75), (-0.5, 0.4, -0.6), (0, 0), -20, -4, sway=-5, nod=6, power=1)

PORTRAITS: list[Callable[[], Anchored]] = [
    *(partial(_bust, health) for health in range(4)),
    partial(_hero, _READY, 3.6, 148),
    _villain,
    partial(_hero, _TRIUMPH, 2.75, 168),
]
