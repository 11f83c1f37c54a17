"""Flames, braziers, torches, shrines, and the pools of light that they cast."""

import numpy as np

from ...ramps import EARTH, GOLD, ICE, RED, STONE
from ...view.landscape import catalogue as at
from ..banking import Anchored
from .sketch import Sketch


def entries() -> dict[int, Anchored]:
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
