"""The layout of a figure's bank: entry `FRAMES * facing + frame`."""

from math import tau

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
