"""The frames of a figure's bank, and the pose of a two-legged figure in each."""

from dataclasses import dataclass, replace
from math import cos, sin, tau

FACINGS, FRAMES = 8, 32

STAND = range(2)
WALK = range(2, 10)
ATTACK = range(10, 16)
CAST = range(16, 20)
GUARD = range(20, 22)
HURT = range(22, 24)
DIE = range(24, 32)

BASIC = (*STAND, *WALK, *ATTACK, *HURT, *DIE)


def stride(frame: int) -> float:
    """How far round the walk a frame is, in radians."""
    return (frame - WALK.start) * tau / len(WALK)


def dying(frame: int) -> float:
    """Zero while alive, and one for the remains."""
    return max(frame - DIE.start + 1, 0) / len(DIE)


def wincing(frame: int) -> bool:
    return frame >= HURT.start


Triple = tuple[float, float, float]


@dataclass(frozen=True)
class Pose:
    right: Triple = (0.6, 0.55, -0.5)
    left: Triple = (-0.2, 0.6, -0.6)
    """The hands, from their shoulders, in arm lengths."""
    aim: tuple[float, float] = (75, 24)
    """The weapon's degrees clockwise from ahead, and down from upright."""
    shield: float = -35
    lean: float = 0
    twist: float = 0
    sway: float = 0
    nod: float = 0
    step: float = 0
    """How far the right foot is ahead of the left, in leg lengths."""
    kick: float = 0
    """How high the right foot is, or the left if negative."""
    rise: float = 0
    lunge: float = 0
    fall: float = 0
    wind: float = 0
    """How far plumes and capes fly out."""
    power: float = 0


Moves = dict[int, Pose]


def moves(frames: range, *poses: Pose) -> Moves:
    return dict(zip(frames, poses, strict=True))


def living(rest: Pose, swing: float = 0.4) -> Moves:
    """Standing, walking, being hurt and toppling, for a figure that stands as `rest`."""
    reel = replace(
        rest, right=(0.8, 0.3, 0.2), left=(-0.8, 0.3, 0.1), aim=(80, 40), shield=-70, wind=-0.6
    )
    flat = replace(reel, right=(0.9, -0.2, 0.2), left=(-0.9, -0.1, -0.2), aim=(90, 50), shield=0)
    return {
        0: rest,
        1: replace(rest, rise=-0.9, wind=0.25, nod=rest.nod + 3),
        **{frame: _walking(rest, stride(frame), swing) for frame in WALK},
        **moves(
            HURT,
            replace(reel, lean=-20, nod=-8, lunge=-2, step=0.5, kick=0.4),
            replace(rest, lean=10, nod=14, lunge=-1.5, rise=-1.6, sway=6),
        ),
        **moves(
            DIE,
            replace(reel, lean=-22, nod=-12, rise=1),
            replace(reel, twist=35, sway=10, lean=-8, step=0.5, kick=0.4),
            replace(reel, fall=18, twist=-20, step=-0.4, kick=-0.4, lunge=1),
            replace(reel, fall=42, kick=0.5, step=0.6, lunge=3),
            replace(flat, fall=68, kick=0.4, step=0.9, lunge=6),
            replace(flat, fall=88, step=0.9, lunge=8),
            replace(flat, fall=79, step=-0.6, lunge=8, nod=14),
            replace(flat, fall=88, lunge=8, nod=14, sway=8),
        ),
    }


def _walking(rest: Pose, turn: float, swing: float) -> Pose:
    pace = sin(turn)
    (rx, ry, rz), (lx, ly, lz) = rest.right, rest.left
    return replace(
        rest,
        right=(rx, ry - swing * pace, rz),
        left=(lx, ly + swing * pace * 0.7, lz),
        aim=(rest.aim[0], rest.aim[1] - 18 * swing * pace),
        lean=rest.lean + 6,
        twist=rest.twist + 9 * pace,
        sway=-3 * cos(turn),
        step=1.25 * pace,
        kick=0.42 * cos(turn),
        rise=0.7 * cos(2 * turn) - 0.2,
        wind=0.65 + 0.35 * sin(2 * turn),
    )


SLASH = moves(
    ATTACK,
    Pose((0.8, 0.1, 0.2), aim=(120, 25), twist=18, rise=-0.6),
    Pose((0.8, -0.1, 0.7), aim=(140, 38), twist=36, lean=-8, lunge=-1, step=-0.6),
    Pose((0.8, -0.2, 0.8), aim=(140, 58), twist=50, lean=-12, lunge=-2, step=-0.9, rise=-1),
    Pose(
        (-0.1, 1.1, -0.2), (-0.7, -0.1, -0.5), (-8, 78), -80, 14, -30, step=1.3, lunge=3, wind=1.2
    ),
    Pose(
        (-0.5, 0.9, -0.4), (-0.7, -0.2, -0.5), (-30, 88), -85, 16, -48, step=1.2, lunge=3, rise=-1
    ),
    Pose((0.2, 0.8, -0.5), aim=(0, 55), lean=6, twist=-14, step=0.6, lunge=1, wind=-0.3),
)
CONJURE = moves(
    CAST,
    Pose((0.4, 0.6, 0), aim=(30, 10), rise=-1.5, nod=10, lean=5, power=0.4),
    Pose((0.6, 0.2, 0.8), (-0.8, 0.3, 0), (60, 5), -60, -8, nod=-8, rise=0.6, power=0.9, wind=0.6),
    Pose((0.2, 1, 0.3), (-0.8, 0.1, -0.2), (0, 42), -70, 10, -15, step=1, power=1.3, wind=1.3),
    Pose((0.3, 0.8, -0.2), aim=(15, 35), lean=4, step=0.5, wind=0.4),
)
_BRACED = Pose((0.6, -0.1, -0.3), (0.65, 1, -0.15), (110, 25), -8, 8, 10, step=-0.9, rise=-1.6)
BLOCK = moves(GUARD, _BRACED, replace(_BRACED, lean=-8, lunge=-2, nod=12, wind=-0.8))
POUND = moves(
    ATTACK,
    Pose((0.6, 0.4, 0.1), (-0.6, 0.4, 0.1), rise=-1.5),
    Pose((0.1, 0.2, 0.9), (-0.1, 0.2, 0.9), lean=-6, rise=0.5),
    Pose((-0.4, -0.1, 1.05), (0.4, -0.1, 1.05), lean=-14, rise=1.5, lunge=-1),
    Pose((-0.35, 1, -0.2), (0.35, 1, -0.2), lean=42, nod=-28, rise=-3, lunge=2, power=1),
    Pose((-0.3, 1, -0.25), (0.3, 1, -0.25), lean=38, nod=-25, rise=-2, lunge=2, power=1.5),
    Pose((0.1, 0.6, -0.6), (-0.1, 0.6, -0.6), lean=18, nod=-10, rise=-1, lunge=1),
)
HURL = moves(
    CAST,
    Pose((-0.1, 0.9, -0.3), (0.1, 0.9, -0.3), lean=32, nod=-20, rise=-3, power=0.5),
    Pose((-0.1, -0.1, 1), (0.1, -0.1, 1), lean=-12, step=-0.6, power=1),
    Pose((-0.1, 0.9, 0.6), (0.1, 0.9, 0.6), lean=20, nod=-14, step=0.9, lunge=2),
    Pose((0.1, 0.7, -0.4), (-0.1, 0.7, -0.4), lean=14, step=0.5, rise=-1),
)
SHOOT = moves(
    ATTACK,
    Pose((-0.5, 0.8, -0.2), (0.3, 0.9, -0.2), twist=10, power=0.1),
    Pose((-0.4, 0.5, 0.1), (-0.1, 1.2, 0.1), twist=30, step=-0.7, power=0.6),
    Pose((0, 0, 0.2), (-0.3, 1.2, 0.2), twist=42, lean=-9, step=-1, rise=-1, power=1),
    Pose((0.8, -0.3, 0.4), (-0.3, 1.4, 0.1), twist=38, lean=6, step=-1, lunge=1, wind=1),
    Pose((0.8, -0.2, 0), (-0.2, 1.1, -0.1), twist=28, step=-0.7, wind=0.5),
    Pose((0.5, 0.2, -0.5), (-0.2, 0.9, -0.3), twist=10, step=-0.3),
)
SMITE = moves(
    ATTACK,
    Pose((0.6, 0.2, 0), aim=(120, 8), twist=14, power=0.2),
    Pose((0.6, 0, 0.5), aim=(160, 20), twist=28, lean=-7, power=0.5, wind=0.3),
    Pose((0.6, -0.2, 0.7), aim=(160, 32), twist=38, lean=-12, lunge=-1, power=0.9, wind=0.5),
    Pose((0, 1, -0.1), (-0.7, 0, -0.3), (15, 52), lean=15, twist=-22, lunge=3, power=1.2, wind=1.2),
    Pose((0, 0.9, -0.3), aim=(15, 58), lean=14, twist=-26, lunge=2, wind=0.6),
    Pose((0.3, 0.7, -0.4), aim=(20, 30), lean=5, twist=-8, lunge=1),
)
_CROSSED = Pose((-0.95, 0.75, 0), (0.95, 0.85, 0), (-90, 25), nod=8, rise=-1, power=0.2)
WARD = moves(GUARD, _CROSSED, replace(_CROSSED, lean=-9, lunge=-1, wind=1))
