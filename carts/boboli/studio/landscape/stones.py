"""Boulders and pillars, in each region's stone."""

import numpy as np

from ...ramps import EARTH, GOLD, GRASS, SLATE, STONE
from ...view.landscape import catalogue as at
from ..banking import Anchored
from .sketch import Sketch, noise

_ROCK = ((STONE, 9), (STONE, 7), (STONE, 10), (STONE, 10), (STONE, 8), (SLATE, 8))
_MARBLE = ((STONE, 11), (STONE, 8), (EARTH, 12), (STONE, 11.5), (STONE, 10.5), (SLATE, 11.5))


def entries() -> dict[int, Anchored]:
    return {
        first + at.VARIANTS * style + variant: carve(style, variant)
        for first, carve in ((at.BOULDER, _boulder), (at.PILLAR, _pillar))
        for style in range(6)
        for variant in range(at.VARIANTS)
    }


def _boulder(style: int, variant: int) -> Anchored:
    """A ball cut into flat facets."""
    rock, (ramp, shade) = Sketch(24, 24, -12, -18), _ROCK[style]
    random = np.random.default_rng(60 + variant)
    u, v = (rock.x + 0.5) / 8.6, (rock.y + 4.5) / (8.4 + variant % 2)
    angles = (np.arange(6) + random.uniform(0, 0.5, 6) + variant / 4) * 2 * np.pi / 6
    faces = np.array([u * np.cos(angle) + (v + 0.15) * np.sin(angle) for angle in angles])
    facing = angles[faces.argmax(axis=0)]
    light = np.where(faces.max(axis=0) < 0.45, 0.9, -0.6 * np.cos(facing) - 0.7 * np.sin(facing))
    body = (faces.max(axis=0) < 0.9) & (np.hypot(u, v) < 1.1) & (rock.y < 4)
    grain = noise(variant, 24, 2.5)
    rock.paint(body, ramp, shade + 3.8 * light + 0.35 * grain - (rock.y > 1))
    if style in (at.FOREST, at.DUNGEON) or variant == style:
        rock.paint(
            body & (v + 0.3 * u + 0.16 * grain < -0.35), GRASS, shade - 1 + 2 * light + grain
        )
    rock.outline(ramp, 1.6)
    return rock.done()


def _pillar(style: int, variant: int) -> Anchored:
    pillar, (ramp, shade) = Sketch(20, 40, -10, -34), _MARBLE[style]
    x, y = pillar.x + 0.5, pillar.y
    pillar.paint(pillar.box(-7, -4, 14, 8), ramp, np.where(y < 1, shade + 1, shade - 3) - x / 6)
    top = (-28, -10, -19, -14)[variant] if style == at.RUINS else -28
    roundness = 1.6 - 0.24 * (x + 2) ** 2 * np.where(x > -2, 0.6, 0.9)
    flutes = 1.6 * (pillar.x % 3 == 0)
    broken = top > -28
    crest = top + broken * np.round(x * (0.5 - variant % 2) + pillar.x % 2)
    shaft = (abs(x) < 5) & (y >= crest) & (y < (abs(x) < 3.5) - 1)
    pillar.paint(shaft, ramp, shade + roundness - flutes)
    trim, bright = (GOLD, 9.0) if style == at.KEEP else (ramp, shade + 1)
    pillar.paint(shaft & (y > -4) & (y < -1), trim, bright + roundness)
    if broken:
        pillar.paint(shaft & (y < crest + 3), ramp, shade + 3 - 2.0 * (pillar.x % 3 == y % 3))
    else:
        pillar.paint(pillar.box(-6, -22, 12, 2), trim, bright - 2 + 0.7 * roundness)
        pillar.shade -= 3 * pillar.box(-5, -20, 10, 1)
        pillar.paint(pillar.box(-7, -29, 14, 7), ramp, np.where(y < -24, shade + 3, shade - 1))
        pillar.shade -= 1.5 * pillar.box(-5, -28, 10, 3)
    if style in (at.FOREST, at.RUINS) and variant % 2 == 0:
        leaves = noise(variant, 40, 2)[:, :20]
        vine = (abs(x - 4 * np.sin(y / 3.5)) < 1.5 + leaves) & (y > -17)
        pillar.paint(pillar.painted & vine, GRASS, 7.5 + 1.5 * leaves - x / 3)
    pillar.outline(ramp, 1.4)
    return pillar.done()
