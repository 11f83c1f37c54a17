"""Sines, angles and roots that give the same bits on every host. Angles are in radians.

The C library's differ in the last bit from one system to the next, which is enough to part two
linked worlds. These use only + - * / and the square root, which IEEE 754 fixes exactly.
"""

from math import copysign, factorial, pi, sqrt, tau

__all__ = ["atan2", "cos", "hypot", "pi", "sin", "sqrt", "tau"]

_SINE = [(-1 if n % 2 else 1) / factorial(2 * n + 1) for n in reversed(range(9))]
_COSINE = [(-1 if n % 2 else 1) / factorial(2 * n) for n in reversed(range(9))]
_ARC = [(-1 if n % 2 else 1) / (2 * n + 1) for n in reversed(range(12))]
# A quarter turn in two parts. The first has 33 bits, so a multiple of it is exact.
_QUARTER, _REST_OF_QUARTER = 1.57079632673412561417, 6.07710050650619224932e-11


def sin(angle: float) -> float:
    return _wave(float(angle), 0)


def cos(angle: float) -> float:
    return _wave(float(angle), 1)


def hypot(x: float, y: float) -> float:
    x, y = float(x), float(y)
    return sqrt(x * x + y * y)


def atan2(y: float, x: float) -> float:
    """The angle of the point (x, y), from -pi to pi."""
    up, across = abs(float(y)), abs(float(x))
    angle = pi / 2 - _arc(across / up) if up > across else _arc(up / across if up else 0.0)
    return copysign(pi - angle if x < 0 else angle, y)


def _wave(angle: float, shift: int) -> float:
    if abs(angle) > 1e6:
        angle %= tau
    quarters = round(angle / _QUARTER)
    rest = angle - quarters * _QUARTER - quarters * _REST_OF_QUARTER
    quarters += shift
    value = _series(_COSINE, rest) if quarters & 1 else rest * _series(_SINE, rest)
    return -value if quarters & 2 else value


def _arc(slope: float) -> float:
    for _ in range(2):  # each halves the angle, so that the series is short
        slope /= 1 + sqrt(1 + slope * slope)
    return 4 * slope * _series(_ARC, slope)


def _series(terms: list[float], x: float) -> float:
    total, square = 0.0, x * x
    for term in terms:
        total = total * square + term
    return total
