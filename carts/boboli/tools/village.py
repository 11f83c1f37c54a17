"""Renders the villagers, the shop's wares and the pieces of the puzzles."""

from collections.abc import Callable
from functools import partial
from math import sin

from ..rules.gear import GEAR
from ..rules.terrain import FOLK
from ..view import ramps
from ..view.catalogue import FIRST_PIECE, PIECE_FRAMES, PIECES
from .banks import bank_files
from .figures.knight import WEAPONS
from .figures.model import Camera, Joint, Model
from .figures.poses import Pose, living
from .figures.rig import SIDES, Build, Rig
from .figures.shapes import (
    BLACK,
    BONE,
    GOLD,
    IRON,
    IVORY,
    LEATHER,
    RUBY,
    SCARLET,
    SKIN,
    STEEL,
    TIMBER,
    Paint,
    flat,
    glow,
)  # fmt: skip

_STONE = Paint(ramps.GREY, 9.5, 4)
_LOOKS = {
    "farmer": (Paint(ramps.BLUE, 10, 4), TIMBER),
    "granny": (Paint(ramps.PURPLE, 10, 4), BONE),
    "smith": (LEATHER, SCARLET),
    "child": (SCARLET.lighter(2), GOLD),
    "mayor": (SCARLET, BONE),
    "hermit": (Paint(ramps.ICE, 10, 4), BONE),
}
"""Clothes and hair."""


def _villager(name: str, frame: int, ground: Joint) -> None:
    (cloth, hair), build = _LOOKS[name], Build(6.5, 2.2, 6.4, 4.4, 5.5, 4.8)
    rig = Rig(ground.sized(0.76 if name == "child" else 0.95), build, living(Pose())[frame])
    for leg, arm in zip(rig.legs, rig.arms, strict=True):
        leg.draw(LEATHER, 1.8, 1.6, 1.4)
        leg.end.ball(LEATHER.lighter(-2), (1.7, 2.7, 1.4), (0, 0.9, 0))
        arm.draw(SKIN if name == "smith" else cloth, 1.8, 1.5, 1.3)
        arm.end.ball(SKIN, 1.4)
    rig.trunk.ball(cloth, (4.4, 4.2 + (name == "mayor"), 4.6), (0, 0, 3.4))
    rig.trunk.lathe(cloth, ((5.4, -5 if name in ("granny", "hermit") else -1.5), (4, 2)), folds=9)
    rig.head.ball(SKIN, 4.5)
    rig.head.ball(hair, 4.9, around=(62, 298), up=(-30, 90))
    rig.head.ball(hair, 4.9, up=(38, 90))
    for side in SIDES:
        rig.head.dot(BLACK, (side * 1.8, 4.3, 0), 1, 2)
    _dress(name, rig, hair)


def _dress(name: str, rig: Rig, hair: Paint) -> None:
    head, hand = rig.head, rig.arms[0].end.loose()
    if name == "farmer":
        head.lathe(GOLD, ((7.4, 2.6), (4, 3.6), (3, 6.5), (0, 7)))
        hand.cone(TIMBER, (0, 0, -7), (0, 0, 11), 0.6, 0.6)
        for prong in (-2, 0, 2):
            hand.limb(STEEL.thin(), [(0, 0, 11), (prong, 0, 12), (prong, 0, 17)], (0.5, 0.5, 0.3))
    elif name == "mayor":
        head.lathe(IRON.lighter(-2), ((6, 3), (3.6, 3.4), (4, 10), (0, 10)))
        rig.trunk.ball(GOLD, (2, 1, 2), (0, 5, 4))
    elif name == "hermit":
        head.cone(hair, (0, 3, -2.5), (0, 6, -10), 2.6, 0.5)
        hand.cone(TIMBER, (0, 0, -7), (0, 0, 14), 0.6, 1)
    elif name == "smith":
        WEAPONS["hammer"](hand.sized(0.6))
    else:
        for x in (0,) if name == "granny" else (-5.5, 5.5):
            head.ball(hair, 2.3, (x, -1, 6 - abs(x)))
        rig.trunk.lathe(BONE, ((5.8, -3), (4.6, 3)), (-45, 45))


def _box(at: Joint, paint: Paint, x: float, y: float, z: float) -> None:
    """Only the top and the front, which are all that shows from the south."""
    for tint, back, low in ((paint, -y, z), (paint.lighter(-1.5), y, 0)):
        at.facet(tint, (-x, y, z), (x, y, z), (x, back, low))
        at.facet(tint, (-x, y, z), (x, back, low), (-x, back, low))


def _fire(at: Joint, frame: int, size: float) -> None:
    for tongue, x in enumerate((-0.55, 0.55, 0)):
        sway = sin(2.1 * frame + 2 * tongue)
        tip = (size * (x + sway / 4), 0, size * (2.2 + sway / 2 + (x == 0)))
        at.cone(glow(ramps.RED, 10), (size * x, 0, 0), tip, size * 0.6, 0.2)
    at.cone(glow(ramps.GOLD, 14), (0, size / 2, 0), (0, size / 2, size * 2), size * 0.55, 0.2)


def _chest(at: Joint, frame: int) -> None:
    _box(at, TIMBER, 7, 4, 6)
    lid = at.at(0, -8, 10) if frame else at.at(0, 0, 6)
    _box(lid, TIMBER.lighter(1), 7, 4, 3)
    for x in (-5, 5):
        _box(at.at(x, 0, 0), GOLD, 1, 4.3, 5.8)
        _box(lid.at(x, 0, 0), GOLD, 1, 4.3, 3.3)
    at.ball(GOLD.lighter(2), (1.5, 1, 2), (0, 4.5, 5))
    if frame:
        _box(at.at(0, 0, 6), BLACK, 6, 3, 0.2)


def _stairs(at: Joint, frame: int) -> None:
    _box(at, _STONE.lighter(2), 9, 11, 0.5)
    _box(at, BLACK, 7, 9, 1)
    for step in range(4):
        _box(at.at(0, 7 - 4 * step, 1), flat(ramps.GREY, 14 - 2.5 * step), 6.5 - step / 2, 1, 0.4)


def _door(at: Joint, frame: int) -> None:
    for y in (-6, 6):
        for x in (-6, -2, 2, 6):
            at.cone(STEEL.thin(), (x, y, 0), (x, y, 2 if frame else 19), 1, 0.7)
        for z in () if frame else (5, 14):
            at.cone(GOLD, (-8, y + 1, z), (8, y + 1, z), 0.9, 0.9)


def _block(at: Joint, frame: int) -> None:
    _box(at, _STONE.lighter(2), 7.5, 8, 10)
    at.at(0, 0, 10).lathe(GOLD if frame else _STONE.lighter(-5), ((5, 0.4), (3.4 * (not frame), 1)))


def _plate(at: Joint, frame: int) -> None:
    at.sized(1, 1.3, 1).lathe(GOLD, ((7, 0), (6.5, 1), (4.5, 1)))
    at.sized(1, 1.3, 1).lathe(IRON, ((4.5, 0.6), (0, 0.6)))


def _rune(at: Joint, frame: int) -> None:
    _box(at, glow(ramps.ICE, 15) if frame else flat(ramps.GREY, 2), 7, 9, 0.6)
    ink = BLACK if frame else flat(ramps.ICE, 12)
    at.limb(ink, [(0, 7, 1), (-5, 0, 1), (0, -7, 1), (5, 0, 1), (0, 7, 1)], (0.6,) * 5)


def _torch(at: Joint, frame: int) -> None:
    at.lathe(GOLD, ((4.5, 0), (1.4, 2), (1.4, 8), (5.5, 12), (4.5, 12)))
    at.lathe(BLACK, ((4.5, 11.8), (0, 11.8)))
    if frame:
        _fire(at.at(0, 0, 12), frame, 4)


def _rod(at: Joint, frame: int) -> None:
    at.lathe(STEEL, ((5, 0), (1.2, 3), (1, 18)))
    for z in (7, 11):
        at.ball(GOLD, (3.6, 3.6, 0.8), (0, 0, z))
    at.ball(glow(ramps.ICE, 15) if frame else Paint(ramps.ICE, 8, 4, gloss=6), 3.4, (0, 0, 19))
    for spark in range(5 * bool(frame)):
        arc = at.at(0, 0, 19).roll(72 * spark + 25 * frame)
        arc.limb(glow(ramps.GOLD, 15), [(0, 0, 3), (2, 0, 6), (-1, 0, 7), (1, 0, 10)], (0.5,) * 4)


def _crack(at: Joint, frame: int) -> None:
    at.rock(_STONE, (8.5, 7, 9), (0, 0, 6), 3)
    split = [(1, 2, 15.5), (-2, 6, 12), (2, 8, 8), (-2, 8.5, 5), (1, 8, 1)]
    at.limb(BLACK, split, (0.9,) * 5)


def _stall(name: str, at: Joint, frame: int) -> None:
    _box(at, TIMBER, 7, 5, 5)
    _box(at.at(0, 0, 5), Paint(ramps.PURPLE, 6, 3), 7.5, 5.5, 1)
    top = at.at(0, 0, 7)
    if frame:  # not yet found, or in use
        return
    if name in WEAPONS:
        WEAPONS[name](top.at(-3, 0, 3).roll(22).sized(0.9))
    elif name == "mirror":
        top.ball(GOLD, (6, 1, 7.5), (0, 0, 7))
        top.ball(Paint(ramps.ICE, 13, 3, gloss=7), (4.6, 1.4, 6), (0, 0.6, 7))
    elif name == "boots":
        for x in (-4, 2):
            top.limb(SCARLET.lighter(2), [(x, 0, 9), (x, 0, 1), (x + 3, 2, 0)], (2.1, 1.7, 1.5))
            top.cone(BONE, (x, 1, 7), (x - 4, 1, 12), 1.4, 0.3)
    elif name == "fang":
        top.curl(IVORY, [(-1, 0, 11), (4, 0, 6), (0, 0, 0)], (2.8, 2, 0.3))
        top.ball(RUBY, 2.2, (-1, 1, 12))
    else:
        top.at(0, 0, 5).lean(80).lathe(GOLD, ((3, 0), (4, 1), (5, 0), (4, -1), (3, 0)))
        top.ball(Paint(ramps.BLUE, 11, 4, gloss=7), 2.6, (0, 0, 11))


_PIECES: dict[str, Callable[[Joint, int], None]] = {
    "chest": _chest, "stairs": _stairs, "door": _door, "block": _block, "plate": _plate,
    "rune": _rune, "torch": _torch, "rod": _rod, "crack": _crack,
    "flame": lambda at, frame: _fire(at.at(0, 0, 2), frame, 7),
} | {name: partial(_stall, name) for name in GEAR}  # fmt: skip


def files() -> dict[str, bytes]:
    entries = {}
    for number, name in enumerate(FOLK):
        for frame in range(2):
            _villager(name, frame, (model := Model()).ground())
            camera = Camera(model)
            for facing in range(8):
                entries[16 * number + 2 * facing + frame] = camera.shoot(45 * facing)
    for number, name in enumerate(PIECES):
        for frame in range(PIECE_FRAMES):
            _PIECES[name]((model := Model()).ground(), frame)
            entries[FIRST_PIECE + PIECE_FRAMES * number + frame] = Camera(model).shoot(180)
    return bank_files("village", entries)
