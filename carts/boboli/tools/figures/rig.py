"""The skeleton of those who walk on two legs, and the gear that several of them carry."""

from dataclasses import dataclass
from math import radians, sin
from typing import NamedTuple

import numpy as np

from . import effects, shapes
from .model import Joint
from .poses import ATTACK, Pose
from .shapes import Floats, Paint

SIDES = (1, -1)
"""Right, then left."""


@dataclass(frozen=True)
class Build:
    leg: float
    stance: float
    back: float
    shoulder: float
    arm: float
    neck: float


class Limb(NamedTuple):
    side: int
    root: Joint
    middle: Joint
    end: Joint

    def draw(self, paint: Paint, *radii: float) -> None:
        path = [self.root.find(joint) for joint in (self.root, self.middle, self.end)]
        self.root.loose().limb(paint, path, radii)


class Rig:
    def __init__(self, ground: Joint, build: Build, pose: Pose) -> None:
        self.ground, self.pose = ground, pose
        self.root = ground.at(0, pose.lunge, 3 * sin(radians(pose.fall))).lean(-pose.fall)
        self.hips = self.root.at(0, 0, build.leg + pose.rise).loose()
        self.trunk = self.hips.lean(pose.lean).roll(pose.sway).turn(pose.twist)
        # Heads tip back, so that faces show from above.
        neck = self.trunk.at(0, 0, build.back + build.neck).turn(-0.7 * pose.twist)
        self.head = neck.lean(pose.nod - 14 - 0.5 * max(pose.lean, 0)).loose()
        self.arms = [self._arm(build, side) for side in SIDES]
        self.legs = [self._leg(build, side) for side in SIDES]
        self.weapon = self.arms[0].end.turn(pose.aim[0]).lean(pose.aim[1]).loose()
        self.shield = self.arms[1].end.turn(pose.shield).lean(-12).at(0, 1.6, 0).loose()

    def _arm(self, build: Build, side: int) -> Limb:
        shoulder = self.trunk.at(side * build.shoulder, 0, build.back)
        hand = np.array(self.pose.right if side > 0 else self.pose.left) * build.arm
        bend = max(build.arm * 1.1 - float(np.linalg.norm(hand)), 0.5)
        elbow = hand / 2 + np.array([side * 0.6, -0.5, -0.3]) * bend
        return Limb(side, shoulder, shoulder.at(*elbow), shoulder.at(*hand))

    def _leg(self, build: Build, side: int) -> Limb:
        ahead = side * self.pose.step * build.leg / 2
        lift = max(side * self.pose.kick, 0) * build.leg
        x = side * build.stance
        knee = self.root.at(x, ahead / 2 + 0.5 + lift / 2, (build.leg + self.pose.rise + lift) / 2)
        foot = self.root.at(x * 1.1, ahead, lift + 1.4).turn(side * 14)
        return Limb(side, self.hips.at(x * 0.85, 0, 0), knee, foot)

    def trail(self, frame: int, ramp: int, reach: float) -> None:
        """The arc of a slash, on the frame of the blow and the one after."""
        centre = self.ground.at(0, 2, float(self.ground.find(self.arms[0].end)[2]) + 0.5)
        if frame == ATTACK[3]:
            effects.swoosh(centre, ramp, reach, (105, -48), reach * 0.5)
        elif frame == ATTACK[4]:
            effects.swoosh(centre, ramp, reach, (5, -80), reach * 0.16)


def sword(grip: Joint, length: float, width: float, blade: Paint, hilt: Paint) -> None:
    point = length - 4
    outline = ((-width, -2), (width, -2), (width * 1.1, point - 2 * width), (0, point))
    grip.at(0, 0, 4).plate(blade, (*outline, (-width * 1.1, point - 2 * width)), 0.8)
    guard = [(-width - 1.6, 0, 2.4), (0, 0, 1.8), (width + 1.6, 0, 2.4)]
    grip.limb(hilt, guard, (0.7, 0.8, 0.7))
    grip.ball(hilt, 0.9, (0, 0, -2.2))
    if grip.close_up:
        for face in SIDES:
            grip.ball(shapes.RUBY, 0.65, (0, face * 0.6, 1.9))
            bevel = (face * width * 1.1, 0, 2.4), (face * width * 1.2, 0, length - 2 * width)
            for y in (0.9, -0.9):
                edge = blade.lighter(2.5 * face - 1.5)
                grip.facet(edge, (0, y, 2.4), *bevel)
                grip.facet(edge, (0, y, 2.4), bevel[1], (0, y, length))
    else:
        # A core keeps the blade in sight when it is edge on.
        grip.cone(blade, (0, 0, 2), (0, 0, length - 1), 0.8, 0.4)


def cape(neck: Joint, paint: Paint, width: float, length: float, wind: float) -> None:
    def cloth(u: Floats, v: Floats) -> tuple[Floats, Floats, Floats]:
        turn = (u - 0.5) * 2.9
        radius = width * (0.62 + 0.5 * v**0.6) + v * 0.7 * np.sin(u * 25 + wind * 4)
        hem = length * (1 - 0.05 * np.sin(u * 25) - 0.2 * max(wind, 0) * v)
        blown = max(wind, 0) * v * v * length * 0.35
        return radius * np.sin(turn), -radius * np.cos(turn) * 0.8 - blown, -v * hem

    neck.sheet(paint, cloth)


def crown(base: Joint, radius: float, height: float, points: int = 6) -> None:
    base.lathe(shapes.GOLD, ((radius, 0), (radius * 1.05, height * 0.45)))
    for point in range(points):
        spike = base.turn(point * 360 / points).at(0, radius * 1.05, height * 0.45).lean(12)
        half = radius * 3 / points
        spike.plate(shapes.GOLD, ((-half, -0.2), (half, -0.2), (0, height * 0.6)), 0.3)
        spike.ball(shapes.GOLD.lighter(2), 0.8, (0, 0, height * 0.6))
        spike.ball(shapes.RUBY, (1, 0.6, 0.9), (0, 0, -height * 0.2))
