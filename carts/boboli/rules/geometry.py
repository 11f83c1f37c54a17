"""Places and directions, in sixteenths of a pixel. A tile's number is `column + (row << 8)`."""

from math import isqrt

UNIT = 16
TILE = 16 * UNIT
STEPS = (
    (0, -256),
    (181, -181),
    (256, 0),
    (181, 181),
    (0, 256),
    (-181, 181),
    (-256, 0),
    (-181, -181),
)
"""For each facing, clockwise from north, a step of length 256."""
SOUTH = 4


def tile_at(x: int, y: int) -> int:
    return (x >> 8 & 0xFF) | (y & 0xFF00)


def centre(tile: int) -> tuple[int, int]:
    return (tile & 0xFF) * TILE + TILE // 2, (tile & 0xFF00) + TILE // 2


def length(dx: int, dy: int) -> int:
    return isqrt(dx * dx + dy * dy)


def share(value: int, part: int, whole: int) -> int:
    """Rounds towards 0, so that going left is no quicker than going right."""
    return value * part // whole if value * part >= 0 else -(-value * part // whole)


def scaled(dx: int, dy: int, size: int) -> tuple[int, int]:
    """The same direction, at this length."""
    whole = length(dx, dy) or 1
    return share(dx, size, whole), share(dy, size, whole)


def turned(dx: int, dy: int, notches: int) -> tuple[int, int]:
    """Turns clockwise by notches of 15 degrees."""
    for _ in range(notches % 24):
        dx, dy = share(989 * dx - 265 * dy, 1, 1024), share(265 * dx + 989 * dy, 1, 1024)
    return dx, dy


def facing_of(dx: int, dy: int) -> int:
    if 12 * abs(dx) <= 5 * abs(dy):
        return 0 if dy < 0 else SOUTH
    if 12 * abs(dy) <= 5 * abs(dx):
        return 2 if dx > 0 else 6
    return (1 if dy < 0 else 3) if dx > 0 else (7 if dy < 0 else 5)


def is_ahead(facing: int, dx: int, dy: int) -> bool:
    """Whether an offset is within about 80 degrees of a facing."""
    step_x, step_y = STEPS[facing]
    return step_x * dx + step_y * dy >= 44 * length(dx, dy)
