"""The wizard's keep on its crag, and the cottages of the village."""

from collections.abc import Sequence

from ...formats import Pixels
from ...ramps import CYCLED, EARTH, GOLD, LAVA, PURPLE, RED, SKIN, WOOD, ink
from .brush import X, Y, box, noise, paint, polygon, run, skyline
from .land import HORIZON, rock

KEEP_X, KEEP_FOOT = 186, 111
# From back to front: the offset, width and height of each tower, and the height of its spire.
_TOWERS = ((-9, 7, 25, 9), (11, 7, 29, 9), (1, 11, 31, 13), (0, 36, 13, 0), (-20, 9, 18, 10))
_TOWERS_IN_FRONT = ((21, 9, 16, 10), (-2, 13, 17, 0))


def crag(canvas: Pixels, inks: Sequence[int], rim: int) -> None:
    outline = [(-58, 134), (-44, 126), (-34, 122), (-27, 109), (27, 109), (33, 119), (58, 134)]
    below = skyline([(KEEP_X + x, y) for x, y in outline], 14, 2.5, 5)
    where = (below > 0) & (Y < HORIZON) & (abs(X - KEEP_X) < 58)
    rock(canvas, where, inks, rim, 0.36 - (X - KEEP_X) / 130)


def keep(canvas: Pixels, inks: Sequence[int], rim: int, ruined: bool = False) -> None:
    standing = skyline([(160, 99), (172, 96), (184, 84), (194, 94), (212, 102)], 15, 4, 3) > 0
    whole = canvas.copy()
    for number, (offset, width, height, spire) in enumerate(_TOWERS + _TOWERS_IN_FRONT):
        _tower(whole, inks, rim, KEEP_X + offset, width, height, spire)
        for row in range(KEEP_FOOT - height + 4, KEEP_FOOT - 7, 7):
            glow = inks[0] if ruined else ink(LAVA, CYCLED[(number * 3 + row) % len(CYCLED)])
            whole[box(KEEP_X + offset - 1, row, 1 + (width > 8), 3)] = glow
    gate = box(KEEP_X - 4, KEEP_FOOT - 6, 5, 6) | box(KEEP_X - 3, KEEP_FOOT - 7, 3, 1)
    whole[gate] = inks[0] if ruined else ink(LAVA, CYCLED[2])
    whole[gate & (X % 2 == 1)] = inks[0]
    shown = standing if ruined else Y >= 0
    canvas[shown] = whole[shown]


def _tower(
    canvas: Pixels, inks: Sequence[int], rim: int, x: int, width: int, height: int, spire: int
) -> None:
    left, top = x - width // 2, KEEP_FOOT - height
    walls = box(left, top, width, height) | box(left - 1, top, width + 2, 3)
    if not spire:
        walls |= box(left - 1, top - 2, width + 2, 2) & ((X - left) % 3 != 1)
    light = 0.8 - (X - left) / width * 0.8 + 0.16 * noise(16, 2, 1, 1) - 0.4 * (top + 3 == Y)
    paint(canvas, walls, inks, light)
    canvas[box(left, top + 4, 1, height - 4) | box(left - 1, top, 1, 3)] = rim
    if spire:
        roof = polygon((left - 2, top - 1), (x - 1, top - spire / 2), (x, top - spire))
        roof |= polygon((left - 2, top - 1), (x, top - spire + 3), (left + width + 1, top - 1))
        paint(canvas, roof, run(PURPLE, 0, 6), 0.4 - (X - x) / width)
        canvas[box(x + 1, top - spire - 1, 4, 1) | box(x, top - spire, 3, 1)] = ink(RED, 8)


def cottage(canvas: Pixels, x: int, y: int, width: int) -> None:
    """Half-timbered, under thatch. (x, y) is its bottom left corner."""
    eaves = y - 9
    walls = box(x, eaves, width, 9)
    paint(canvas, walls, run(SKIN, 8, 15), 0.5 + (Y - eaves) / 14 - (X - x) / width * 0.4)
    canvas[walls & (((X - x) % 6 == 0) | (y - 1 == Y) | (x + width - 1 == X))] = ink(WOOD, 4)
    canvas[box(x + 8, y - 6, 3, 6)] = ink(WOOD, 2)
    canvas[box(x + 2, y - 6, 3, 2) | box(x + 14, y - 6, 3, 2)] = ink(GOLD, 5)
    canvas[box(x + width - 7, eaves - 13, 3, 6)] = ink(RED, 5)
    corners = (x - 2, eaves), (x + 3, eaves - 9), (x + width - 4, eaves - 9), (x + width + 1, eaves)
    straw = 0.8 - (Y - eaves + 9) / 16 + 0.3 * noise(17, 1, 5, 1) - 0.4 * (eaves == Y)
    paint(canvas, polygon(*corners), run(EARTH, 3, 6) + run(GOLD, 6, 11), straw)
