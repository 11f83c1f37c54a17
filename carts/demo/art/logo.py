"""The logo: slanted letters cut from polygons, in bevelled chrome."""

import numpy as np

from vbios import Surface

from ..video.inks import BRIGHTEST, FIRE, ICE, ROSE
from ..video.stage import Stage, per_mode

HEIGHT = 88
OUTLINE = ROSE
"""Black, but not ink 0, which a blit leaves out."""

# Corners as x,y on a grid that is 12 high. A second polygon is a hole.
_LETTERS = {
    "A": (
        "0,12 0,3 3,0 10,0 10,12 6.6,12 6.6,9 3.4,9 3.4,12",
        "3.4,6.4 3.4,4 4.6,2.8 6.6,2.8 6.6,6.4",
    ),
    "B": (
        "-2,0 8,0 10,2 10,4.6 8.6,6 10,7.4 10,10 8,12 0,12 0,2.4",
        "3.4,2.6 6.6,2.6 6.6,4.7 3.4,4.7",
        "3.4,7.3 6.6,7.3 6.6,9.4 3.4,9.4",
    ),
    "E": ("0,2 2,0 10,0 10,2.8 3.4,2.8 3.4,4.7 8,4.7 8,7.3 3.4,7.3 3.4,9.2 10,9.2 10,12 0,12",),
    "L": ("0,0 3.4,0 3.4,9.2 12,9.2 9,12 0,12",),
    "M": ("-2,0 2.6,0 5,4 7.4,0 10,0 10,12 6.9,12 6.9,5.8 5,8.8 3.1,5.8 3.1,12 0,12 0,2.4",),
    "R": (
        "0,0 8,0 10,2 10,5.4 8.2,7.2 10,9 10,12 6.6,12 6.6,10 4.6,8 3.4,8 3.4,12 0,12",
        "3.4,2.7 6.6,2.7 6.6,5.3 3.4,5.3",
    ),
    "T": ("0,0 10,0 10,2.8 6.7,2.8 6.7,12 3.3,12 3.3,2.8 0,2.8",),
}
_WORDS = (("BARE", 62, 3), ("METAL", 32, 46))
_UNIT_X, _UNIT_Y, _SLANT = 4.3, 3.0, 0.9


@per_mode
def logo(stage: Stage) -> Surface:
    """As wide as the screen."""
    mask = Surface(stage.width, round(HEIGHT * stage.down))
    face = np.zeros(mask.height, np.uint8)
    for word, left, top in _WORDS:
        for place, letter in enumerate(word):
            for number, corners in enumerate(_LETTERS[letter]):
                x, y = np.array([each.split(",") for each in corners.split()], float).T
                x = left + (11.4 * place + x) * _UNIT_X + (12 - y) * _SLANT
                points = np.stack([x * stage.across, (top + y * _UNIT_Y) * stage.down], axis=1)
                mask.fill_polygon(points, number == 0)
        depth = (np.arange(mask.height) / stage.down - top) / (12 * _UNIT_Y)
        # Chrome mirrors the sky above a horizon, and the desert below it.
        chrome = np.where(depth < 0.52, ICE + 18 + 86 * depth, FIRE + 10 + 98 * (depth - 0.52))
        face = np.where(depth > -0.05, chrome, face).astype(np.uint8)

    inside = mask.pixels > 0
    inks = inside * face[:, None]
    step = (round(stage.down), stage.across)
    inks[inside & ~np.roll(inside, (-step[0], -step[1]), (0, 1))] = ICE + 22
    inks[inside & ~np.roll(inside, step, (0, 1))] = ICE + BRIGHTEST
    result = Surface(mask.width, mask.height)
    for x, y in ((-1, -1), (1, -1), (-1, 1), (2, 2), (4, 3), (2, 3), (4, 1)):
        result.blit(mask, x * step[1], y * step[0], remap={1: OUTLINE})
    for x in (2, 1) if stage.mode.shades > 4 else ():  # a coloured edge needs a colour
        result.blit(mask, (x + 1) * step[1], x * step[0], remap={1: ROSE + 34 - 6 * x})
    result.blit(Surface.from_array(inks), 0, 0)
    return result
