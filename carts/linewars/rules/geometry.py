"""Integer geometry. Lengths are millimetres and times milliseconds, so speeds are m/s.

A body's own x points right, y up and z ahead. Unit vectors and radians are scaled by ONE.
"""

from math import isqrt

from vbios.state import Random

Vector = tuple[int, int, int]
Axes = tuple[Vector, Vector, Vector]

METRE = 1000
SECOND = 1000
BITS = 16
ONE = 1 << BITS
DEGREE = 1144

ORIGIN: Vector = (0, 0, 0)
LEVEL: Axes = ((ONE, 0, 0), (0, ONE, 0), (0, 0, ONE))


def clamp(value: int, low: int, high: int) -> int:
    return low if value < low else high if value > high else value


def add(a: Vector, b: Vector) -> Vector:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


def subtract(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def times(a: Vector, factor: int) -> Vector:
    return a[0] * factor, a[1] * factor, a[2] * factor


def along(start: Vector, direction: Vector, amount: int) -> Vector:
    """The point `amount` away from `start` along a unit vector."""
    return (
        start[0] + (direction[0] * amount >> BITS),
        start[1] + (direction[1] * amount >> BITS),
        start[2] + (direction[2] * amount >> BITS),
    )


def dot(a: Vector, b: Vector) -> int:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return (
        a[1] * b[2] - a[2] * b[1] >> BITS,
        a[2] * b[0] - a[0] * b[2] >> BITS,
        a[0] * b[1] - a[1] * b[0] >> BITS,
    )


def distance(a: Vector, b: Vector) -> int:
    x, y, z = a[0] - b[0], a[1] - b[1], a[2] - b[2]
    return isqrt(x * x + y * y + z * z)


def resized(a: Vector, length: int = ONE) -> Vector:
    """`a` at another length. The zero vector has no direction, so it is given one."""
    x, y, z = a
    size = isqrt(x * x + y * y + z * z)
    if size == 0:
        return 0, 0, length
    return x * length // size, y * length // size, z * length // size


def to_local(axes: Axes, a: Vector) -> Vector:
    (rx, ry, rz), (ux, uy, uz), (fx, fy, fz) = axes
    x, y, z = a
    return (
        rx * x + ry * y + rz * z >> BITS,
        ux * x + uy * y + uz * z >> BITS,
        fx * x + fy * y + fz * z >> BITS,
    )


def facing(ahead: Vector, up: Vector = LEVEL[1]) -> Axes:
    """Square axes that look along `ahead`, with their top as near to `up` as can be."""
    ahead = resized(ahead)
    right = cross(up, ahead)
    if dot(right, right) < ONE:
        right = cross((ahead[1], ahead[2], -ahead[0]), ahead)
    right = resized(right)
    return right, cross(ahead, right), ahead


def turned(axes: Axes, roll: int, climb: int, yaw: int) -> Axes:
    """Turns by three small angles. Squaring up each time stops rounding from building up."""
    if not (roll or climb or yaw):
        return axes
    right, up, ahead = axes
    return facing(
        along(along(ahead, up, climb), right, yaw), along(along(up, right, roll), ahead, -climb)
    )


def steered(axes: Axes, towards: Vector, limit: int) -> Axes:
    """Swings the nose up to `limit` towards a direction, banking into the turn."""
    x, y, z = to_local(axes, resized(towards))
    aside = isqrt(x * x + y * y)
    if z < 0 and aside < DEGREE:
        x, y = 0, limit
    elif z < 0 or aside > limit:
        x, y = x * limit // aside, y * limit // aside
    return turned(axes, 2 * x, y, x)


def closest_approach(start: Vector, end: Vector) -> int:
    """How near a straight path comes to the origin, so that fast things cannot jump a target."""
    path = subtract(end, start)
    length_squared = dot(path, path)
    share = clamp(-dot(start, path) * ONE // length_squared, 0, ONE) if length_squared else 0
    return distance(along(start, path, share), ORIGIN)


def scatter(random: Random, length: int) -> Vector:
    """A vector of the given length in a random direction."""
    x, y, z = (random.randint(-ONE, ONE) for _ in range(3))
    return resized((x, y, z), length)
