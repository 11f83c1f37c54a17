"""Gates, spikes, rails, signs, banners, lights, shrines and the parts of a cottage."""

import numpy as np

from ...view.landscape import catalogue as at
from ...view.ramps import (
    BLUE,
    EARTH,
    GOLD,
    GRASS,
    GREY,
    ICE,
    LAVA,
    LEAF,
    PURPLE,
    RED,
    SKIN,
    SLIME,
    STONE,
    WATER,
)
from ..banks import Anchored
from .sketch import Sketch, noise

_METALS = ((SKIN, 8), (SLIME, 9), (BLUE, 9), (GREY, 11), (GOLD, 10.5))


def tiles() -> dict[int, Anchored]:
    spikes = {at.SPIKES + stage: _spikes(height) for stage, height in enumerate((0, 2, 7))}
    return spikes | {at.RAIL_ACROSS: _rail_across(), at.RAIL_DOWN: _rail_down(), at.RUG: _rug()}


def props() -> dict[int, Anchored]:
    hangings = (
        (_ivy(1), _ivy(2)),
        (_ivy(3), _ivy(4)),
        (_banner(WATER, 5), _grating()),
        (_ivy(5), _grating()),
        (_grating(), _chains()),
        (_banner(PURPLE, 7), _banner(LAVA, 5)),
    )
    gates = [
        make(ramp, shade, shut)
        for ramp, shade in _METALS
        for make in (_gate_across, _gate_down)
        for shut in (True, False)
    ]
    return {
        at.SIGN: _sign(),
        at.DOOR: _door(),
        at.WINDOW: _window(),
        at.CHIMNEY: _chimney(),
        at.DORMER: _dormer(),
        **dict(enumerate((each for pair in hangings for each in pair), at.HANGING)),
        **dict(enumerate(gates, at.GATE)),
    }


def _lock(gate: Sketch, y: int, ramp: int, shade: float) -> None:
    gate.paint(gate.oval(8, y, 5, 5.4) < 1, ramp, 2)
    gate.paint(gate.oval(8, y, 4, 4.4) < 1, ramp, shade + 1.5 + 3 * gate.light(8, y, 4, 4.4))
    gate.paint(gate.box(7, y - 2, 2, 5) | gate.box(6, y - 1, 4, 1), GREY, 1)


def _gate_across(ramp: int, shade: float, shut: bool) -> Anchored:
    gate = Sketch(16, 28, 0, -12)
    x, y = gate.x, gate.y
    if not shut:
        gate.paint(gate.box(0, 11, 16, 3), ramp, np.where((x % 4 == 1) & (y == 12), 1, shade - 3))
        return gate.done()
    gate.paint(y > -5, GREY, 1)
    bars = (y > -9 + (x % 4 != 1)) & (x % 4 > 0)
    gate.paint(bars, ramp, np.choose(x % 4, (0, shade + 3, shade - 1, 2)) - y / 10)
    for top in (-4, 11):
        gate.paint(gate.box(0, top, 16, 3), ramp, shade + 3 - 3 * (y - top))
    _lock(gate, 5, ramp, shade)
    return gate.done()


def _gate_down(ramp: int, shade: float, shut: bool) -> Anchored:
    gate = Sketch(16, 28, 0, -12)
    x, y = gate.x, gate.y
    if not shut:
        gate.paint(gate.box(6, 0, 3, 16), ramp, np.where((y % 4 == 1) & (x == 7), 1, shade - 3))
        return gate.done()
    gate.paint(gate.box(2, -8, 12, 24), GREY, 1)
    gate.paint(gate.box(3, -7, 10, 23) & (y % 4 < 2), ramp, shade + 1 - 3 * (y % 4))
    for left in (3, 11):
        gate.paint(gate.box(left, -7, 2, 23), ramp, shade + 3 - 4 * (x - left))
    _lock(gate, 2, ramp, shade)
    return gate.done()


def _spikes(height: int) -> Anchored:
    trap = Sketch(16, 20, 0, -4)
    trap.paint(trap.y >= 0, STONE, 2)
    trap.paint(trap.box(0, 0, 15, 15), STONE, 6 + 3.0 * ((trap.x == 0) | (trap.y == 0)))
    for x, y in ((4, 5), (11, 5), (4, 12), (11, 12)):
        trap.paint(trap.oval(x, y, 2.4, 1.7) < 1, STONE, 0)
        width = (trap.y - y + height + 1.5) * 0.26
        blade = (abs(trap.x + 0.3 - x) < width) & (trap.y <= y) & (height > 0)
        trap.paint(blade, GREY, np.where(trap.x < x, 12, np.where(trap.x == x, 15, 7)))
    return trap.done()


def _rail_across() -> Anchored:
    rail = Sketch(16, 10, 0, -8)
    rail.paint(rail.box(0, -5, 16, 3), EARTH, 12 - 5 * (rail.y + 5))
    rail.paint(rail.box(0, 0, 16, 2), EARTH, 6 - 3 * rail.y)
    rail.paint(rail.box(6, -7, 4, 9), EARTH, np.choose(rail.x % 4, (6, 2, 11, 9)))
    rail.paint(rail.box(6, -7, 3, 1), EARTH, 14)
    return rail.done()


def _rail_down() -> Anchored:
    rail = Sketch(6, 16, -3, 0)
    rail.paint(rail.box(-2, 0, 4, 16), EARTH, np.choose(rail.x % 4, (8, 2, 3, 12)))
    rail.paint(rail.box(-2, 4, 4, 7), EARTH, np.where(rail.y < 7, 13, 5) - rail.x)
    return rail.done()


def _rug() -> Anchored:
    rug = Sketch(30, 20, -15, -10)
    inset = np.minimum(12.5 - abs(rug.x + 0.5), 8.5 - abs(rug.y + 0.5))
    lozenge = abs(rug.x + 0.5) + 1.5 * abs(rug.y + 0.5)
    rug.paint(rug.box(-15, -9, 30, 18) & (rug.y % 2 == 0), EARTH, 10)
    rug.paint(inset >= 0, WATER, 2 + 1.0 * (lozenge % 4 < 2))
    rug.paint((inset == 2) | (abs(lozenge - 5) < 0.8), EARTH, 9)
    return rug.done()


def _sign() -> Anchored:
    sign = Sketch(20, 22, -10, -17)
    sign.paint(sign.box(-1, -15, 3, 18), EARTH, 6 - 2 * sign.x)
    sign.paint(sign.box(-7, -13, 15, 9), EARTH, 11 + 2.0 * (sign.y == -13) - 4.0 * (sign.y == -5))
    words = sign.box(-5, -11, 11, 1) | sign.box(-5, -8, 9, 1)
    sign.paint(words & ((sign.x + sign.y) % 4 > 0), EARTH, 3)
    sign.outline(EARTH, 1)
    return sign.done()


def _door() -> Anchored:
    door = Sketch(14, 18, -7, -17)
    door.paint((door.oval(0, -9, 6, 6) < 1) | door.box(-6, -9, 12, 9), EARTH, 2)
    leaf = (door.oval(0, -9, 5, 5) < 1) | door.box(-5, -9, 10, 8)
    door.paint(leaf, EARTH, 7 - 2.0 * (door.x % 3 == 1) - 2.0 * (door.y % 6 == 2))
    door.paint(door.box(2, -7, 2, 2), GOLD, 12)
    door.paint(door.box(-6, -1, 12, 2), STONE, 8 - 4 * door.y)
    return door.done()


def _window() -> Anchored:
    window = Sketch(12, 14, -6, -15)
    x, y = window.x, window.y
    window.paint(window.box(-4, -13, 9, 8), EARTH, 3)
    window.paint(window.box(-3, -12, 7, 6) & (x != 0) & (y != -9), WATER, 6.4 - (x + y + 13) / 3)
    window.paint(window.box(-4, -5, 9, 2), EARTH, 1 - y)
    window.paint(window.box(-4, -6, 9, 1), np.where(x % 2, GRASS, LAVA), 7)
    return window.done()


def _chimney() -> Anchored:
    stack = Sketch(12, 16, -6, -14)
    joints = (stack.y % 3 == 0) | ((stack.x + stack.y // 3 * 2) % 4 == 0)
    stack.paint(stack.box(-3, -9, 7, 10), STONE, 9 - stack.x / 2 - 3.0 * joints)
    stack.paint(stack.box(-4, -12, 9, 4), STONE, 13 - 4.0 * (stack.y == -9))
    stack.paint(stack.box(-2, -11, 5, 1), STONE, 1)
    stack.outline(STONE, 2)
    return stack.done()


def _dormer() -> Anchored:
    brow = Sketch(20, 14, -10, -12)
    brow.paint((brow.oval(0, 0, 9, 10) < 1) & (brow.y < 0), EARTH, 11.5 - brow.x / 2.5 - brow.x % 2)
    brow.paint((brow.oval(0, 0, 5.4, 7) < 1) & (brow.y <= 0), EARTH, 3)
    brow.paint(brow.box(-3, -4, 6, 4) & (brow.x != 0), WATER, 5 - brow.x / 2)
    return brow.done()


def _banner(ramp: int, shade: float) -> Anchored:
    banner = Sketch(16, 16)
    x, y = abs(banner.x - 7.5), banner.y
    cloth = (x < 4) & (y > 2) & (y < 16 - x)
    banner.paint(cloth, ramp, shade - 1.0 * (banner.x % 3 == 0) - (banner.x > 8))
    banner.paint(cloth & ((y >= 15 - x) | (abs(x + abs(y - 7) - 2) < 0.6)), GOLD, 11)
    banner.paint(banner.box(3, 2, 10, 1), GOLD, 9)
    banner.outline(STONE, 1)
    return banner.done()


def _grating() -> Anchored:
    hole = Sketch(16, 16)
    hole.paint((hole.oval(8, 9, 5.4, 5.4) < 1) | hole.box(3, 9, 10, 5), STONE, 10 - hole.x / 3)
    gap = (hole.oval(8, 9, 4, 4) < 1) | hole.box(4, 9, 8, 4)
    hole.paint(gap, STONE, 6.0 * (hole.x % 3 == 0))
    return hole.done()


def _chains() -> Anchored:
    chains = Sketch(16, 16)
    for x, end in ((4, 11), (11, 9)):
        chains.paint(chains.box(x, 4, 2, end - 4), STONE, 1 + 10.0 * ((chains.x + chains.y) % 2))
        chains.paint(abs(chains.oval(x + 1, end + 1, 2, 2) - 0.85) < 0.3, STONE, 11)
    return chains.done()


def _ivy(seed: int) -> Anchored:
    ivy = Sketch(16, 16)
    leaves = noise(seed, 16, 2)
    ivy.paint(ivy.oval(8, 2, 6, 11) + 0.2 * leaves < 1, LEAF, 11 + 2 * leaves - ivy.y / 4)
    return ivy.done()


def light_entries() -> dict[int, Anchored]:
    found = {at.BRAZIER: _brazier(), at.SHRINE: _shrine(None)}
    for frame in range(at.FLICKERS):
        found[at.FLAME + frame] = _flame(frame, 4.6, 14).done()
        found[at.TORCH + frame] = _torch(frame)
        found[at.SHRINE + 1 + frame] = _shrine(frame)
    for number, radius in enumerate((38, 27, 16, 36.5, 26, 15)):
        found[at.POOL + number] = _pool(radius)
    return found


def _flame(frame: int, width: float, height: float) -> Sketch:
    fire = Sketch(16, 32, -8, -22)
    turn = 2 * np.pi * frame / at.FLICKERS
    up = np.clip(-fire.y / (height * (1 + 0.12 * np.sin(2 * turn))), 0, 1)
    sway = 0.4 * width * up * np.sin(6 * up - turn)
    girth = width * (1 - up) ** 0.8 * np.minimum(0.8 + 2 * up, 1.15)
    heat = (1 - abs(fire.x + 0.5 - sway) / (girth + 0.01)) * (1 - 0.6 * up) * (fire.y <= 0)
    for least, ramp, shade in ((0, RED, 9), (0.2, RED, 11), (0.36, GOLD, 12), (0.62, GOLD, 15)):
        fire.paint(heat > least, ramp, shade)
    ember = fire.box(round(2 * np.sin(turn)), -round(height) - frame + 1, 1, 1)
    fire.paint(ember, GOLD, 13 - frame)
    return fire


def _torch(frame: int) -> Anchored:
    torch = _flame(frame, 2.6, 8)
    torch.paint(torch.box(-1, 1, 2, 6), EARTH, 3 - 4 * torch.x)
    torch.paint(torch.box(-2, 1, 4, 2), STONE, 2 + 4.0 * (torch.y == 1))
    return torch.done()


def _brazier() -> Anchored:
    stand = Sketch(20, 22, -10, -16)
    for foot in (-5, 0, 5):
        stand.paint(stand.stroke(foot / 3, -5, foot, 2 + (foot == 0), 2), STONE, 7 - foot / 2)
    bowl = (stand.oval(0, -9, 7, 6) < 1) & (stand.y >= -9)
    stand.paint(bowl, GOLD, 6 + 4 * stand.light(0, -8, 7, 6))
    stand.paint(stand.oval(0, -9, 7, 2.8) < 1, GOLD, 10 - stand.x / 3)
    stand.paint(stand.oval(0, -9, 5.4, 1.7) < 1, RED, 5)
    stand.outline(STONE, 1)
    return stand.done()


def _shrine(frame: int | None) -> Anchored:
    """A round dais with a star cut in it; motes rise from it once it is lit."""
    dais = Sketch(28, 36, -14, -24)
    ring = dais.oval(0, 0, 11, 8.5)
    dais.paint(dais.oval(0, 2, 11, 8.5) < 1, STONE, 6 - dais.x / 5)
    dais.paint(ring < 1, STONE, 12 - (dais.x + dais.y) / 6)
    dais.outline(STONE, 2)
    star = np.sqrt(abs(dais.x + 0.5) / 8) + np.sqrt(abs(dais.y + 0.5) / 6.5) < 1.05
    if frame is None:
        dais.paint(ring < 0.75, STONE, 5 + 2.0 * (dais.oval(1, 1, 8, 6) < 1))
        dais.paint(star, ICE, 8)
        return dais.done()
    pulse = np.sin(2 * np.pi * frame / at.FLICKERS)
    dais.paint(ring < 0.75, ICE, 11 + pulse - 6 * ring)
    dais.paint(star, ICE, 15)
    for number, x in enumerate((-8, -4, 0, 4, 7)):
        rise = (frame + number * 5 // 2) % at.FLICKERS
        dais.paint(dais.box(x, -4 - 3 * rise, 1, 3 - rise // 2), ICE, 15 - rise / 2)
    return dais.done()


def _pool(radius: float) -> Anchored:
    pool = Sketch(88, 72, -44, -36)
    checks = (pool.x + pool.y) % 2 * 4 / radius
    pool.paint(pool.oval(0, 0, radius, radius * 0.8) + checks < 1.08, GOLD, 15)
    return pool.done()
