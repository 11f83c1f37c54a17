"""Short animations. Each painter is given the time, from 0 to nearly 1."""

from collections.abc import Callable
from math import pi, sin

from ...ramps import GOLD, GREY, ICE, PURPLE, RED, SKIN, SLIME, WHITE, ink
from ...view.catalogue import BLAST_RADIUS, FRAMES, Reel
from ..banking import Anchored
from .brush import Easel, around


def _rays(easel: Easel, count: int, near: float, far: float, colour: int, turn: float) -> None:
    for x, y in around(count, turn):
        easel.pen.line(round(x * near), round(y * near), round(x * far), round(y * far), colour)


def _hit(easel: Easel, time: float) -> None:
    if time < 0.4:
        size = 7 + 16 * time
        easel.star(6, size, size / 2.6, ink(RED, 11), 0.3)
        easel.star(6, size * 0.8, size / 3.4, ink(GOLD, 13), 0.3)
        easel.disc(0, 0, 3 - 4 * time, WHITE if time < 0.2 else 0)
        return
    for x, y in around(6, 0.3 - pi / 2):
        easel.twinkle(x * (7 + 11 * time), y * (7 + 11 * time), 4 * (1 - time), GOLD)


def _block(easel: Easel, time: float) -> None:
    if time < 0.4:
        easel.star(4, 8 - 6 * time, 2, WHITE, pi / 4)
        easel.outline()
    _rays(easel, 7, 4 + 10 * time, 8 + 7 * time, ink(GOLD, 13), 0.2)


def _parry(easel: Easel, time: float) -> None:
    easel.ring(6 + 15 * time, 3 - 2.4 * time, ink(ICE, 12))
    easel.dissolve(2 * time - 1)
    size = 22 * (1 - time)
    easel.star(4, size * 0.55, 2 - time, ink(GOLD, 12), pi / 4)
    easel.star(4, size, 3 - 3 * time, WHITE)


def _puff(easel: Easel, time: float) -> None:
    spread = 3 + 11 * time**0.6
    for at, (x, y) in sorted(enumerate(around(7, 0.4)), key=lambda lobe: lobe[1][1]):
        radius = (5.6 - at % 3 * 0.8) * (1 - time**2)
        easel.ball(x * spread, y * spread * 0.7 - 6 * time, radius, GREY, 14 - 2 * time)
    easel.dissolve(2 * time - 1.1)


def _dust(easel: Easel, time: float) -> None:
    for x, y, radius in ((1, -3, 3), (-2, 0, 3.2), (2, 1, 2.8)):
        easel.ball(x * (1 + time), y - 5 * time, radius * (1 - time**2 * 0.6), GREY, 12)
    easel.dissolve(1.7 * time - 0.7)


def _shards(easel: Easel, time: float) -> None:
    for at, (x, y) in enumerate(around(8, 0.5)):
        height = (9 + at % 3 * 5) * sin(pi * min(time * 1.15, 1))
        left, top = round(x * (3 + 14 * time)), round(y * 9 * time - height)
        corners = [(left + 2 * a, top + 2 * b) for a, b in around(3, at + 7 * time)]
        easel.pen.fill_polygon(corners, ink(SKIN, 8 + at % 3 * 2))
    easel.outline()


def _blast(easel: Easel, time: float) -> None:
    reach = BLAST_RADIUS * min(0.55 + 1.6 * time, 1)
    spreads = (0.68, 0.5, 0.66, 0.44, 0.7, 0.55, 0.62, 0.4, 0.6)
    lobes = [
        (x * reach * spread, y * reach * spread - 8 * time**2)
        for (x, y), spread in zip(around(len(spreads), 0.3), spreads, strict=True)
    ]
    for at, (x, y) in enumerate(lobes if time > 0.4 else ()):
        easel.ball(x, y - 2, reach * (0.42 - at % 2 * 0.08), GREY, 8)
    easel.dissolve(2.2 * time - 1.2)
    fires = (ink(RED, 7), ink(RED, 11), ink(GOLD, 12), WHITE)
    for heat, colour in enumerate(fires):
        size = reach * (0.4 - 0.06 * heat) - 15 * max(time - 0.5 + 0.12 * heat, 0)
        inward = 1 - 0.17 * heat
        for at, (x, y) in enumerate(lobes):
            easel.disc(x * inward, y * inward - heat / 2, size - at % 3 * 0.8, colour)
        easel.disc(0, 0, size * max(1.3 - 2 * time, 0) - 0.1, colour)
    for x, y in around(9, 1):
        easel.twinkle(x * (12 + 14 * time), y * (10 + 12 * time), 1.4 - time, GOLD)


def _splash(easel: Easel, time: float) -> None:
    easel.ring(6 + 12 * time, 2, ink(ICE, 14), 0.5)
    easel.ring(1 + 9 * time, 1.5, ink(ICE, 11), 0.5)
    easel.dissolve(2 * time - 1)
    for at, (x, y) in enumerate(around(9)):
        height = (10 + at % 3 * 5) * sin(pi * (time + 0.1))
        easel.ball(x * (4 + 11 * time), y * 6 * time - height, 2.2 - 1.4 * time, ICE, 15)


def _blink(easel: Easel, time: float) -> None:
    for size, colour in ((1, ink(PURPLE, 9)), (0.7, ink(PURPLE, 13)), (0.35, WHITE)):
        if time < 0.7:
            wide, tall = 9 * (1 - 1.4 * time) * size, (16 + 24 * time) * size
            easel.pen.fill_polygon(
                [(0, -16 - tall), (wide, -16), (0, tall - 16), (-wide, -16)], colour
            )
    for x, y in around(7, 3 * time):
        easel.twinkle(x * (7 + 12 * time), y * (9 + 12 * time) - 16, 3.4 - 3 * time, PURPLE)


def _summon(easel: Easel, time: float) -> None:
    radius = 14 * min(0.6 + 2 * time, 1)
    points = [(round(x * radius), round(y * radius * 0.6)) for x, y in around(6, 2 * time)]
    easel.pen.polygon(points[::2], ink(PURPLE, 14))
    easel.ring(radius, 2, ink(PURPLE, 11), 0.6)
    easel.dissolve(2.4 * time - 1.4)
    for at, (x, y) in enumerate(points):
        top = y - time * (22 + at % 3 * 7)
        easel.pen.line(x, top, x, top + 12 * sin(pi * time), ink(PURPLE, 12))
        easel.twinkle(x, top, 3 - 2 * time, PURPLE)


def _mend(easel: Easel, time: float) -> None:
    for at, (x, y) in enumerate(around(6, 3 * time)):
        left, top = round(x * 12), round(y * 4 - 22 * time - at % 3 * 4)
        arm = 2 if time < 0.7 else 1
        easel.pen.fill_rect(left - arm, top, 2 * arm + 1, 1, ink(SLIME, 13))
        easel.pen.fill_rect(left, top - arm, 1, 2 * arm + 1, ink(SLIME, 13))
        easel.pen.pixel(left, top, WHITE)
    easel.outline()
    if time < 0.6:
        easel.ring(7 + 14 * time, 1.8, ink(SLIME, 12), 0.5)


def _crystal(easel: Easel, time: float) -> None:
    for x, lean, height in ((-3, -3, 7), (3, 3, 6), (0, 0, 12)):
        tip = (x + lean, -height * min(0.5 + 2 * time, 1))
        easel.pen.fill_triangle(x - 2, 0, x, 2, *tip, ink(ICE, 15))
        easel.pen.fill_triangle(x + 2, 0, x, 2, *tip, ink(ICE, 10))
    easel.outline()
    easel.dissolve(3 * time - 1.9)


def _column(easel: Easel, time: float) -> None:
    wide, tall = 13 * sin(pi * (0.15 + 0.8 * time)), min(30 + 140 * time, 68)
    x, y = easel.x, easel.y
    beam = (abs(x) <= wide) & (y <= (wide**2 - x**2).clip(0) ** 0.5 / 2.5)
    beam &= -y < tall - x * x * 7 % 13
    easel.pixels[beam & (x % 2 == 0) & ((y < -26) | (y % 2 == 0))] = ink(GOLD, 13)
    easel.pixels[beam & (abs(x) > wide - 2)] = ink(GOLD, 12)
    easel.pixels[beam & (abs(x) > wide - 1)] = WHITE
    easel.ring(10 + 12 * time, 2, ink(GOLD, 13), 0.45)
    easel.dissolve(3 * time - 2)
    for at, (across, _) in enumerate(around(7, 4 * time)):
        easel.twinkle(across * 17, -5 * at - 30 * time, 1 + at % 3, GOLD)


def _twinkle(easel: Easel, time: float) -> None:
    for at, (x, y) in enumerate(around(5, 1.5 * time)):
        spread = 3 + 10 * time
        easel.twinkle(x * spread, y * spread - 6 * time, (3 + at % 2) * (1 - time), GOLD)


def _glint(easel: Easel, time: float) -> None:
    easel.star(4, 3 + 4 * sin(pi * time), 1.4, ink(GOLD, 13))
    easel.outline()
    easel.twinkle(0, 0, 2 + 2 * sin(pi * time), GOLD)


def _fizzle(easel: Easel, time: float) -> None:
    easel.disc(0, 0, 4 - 12 * time, WHITE)
    for x, y in around(6, 0.4):
        easel.ball(x * (3 + 7 * time), y * (3 + 6 * time) + 4 * time**2, 2 - 1.4 * time, GOLD, 13)


_PAINTERS: dict[Reel, Callable[[Easel, float], None]] = {
    Reel.HIT: _hit,
    Reel.BLOCK: _block,
    Reel.PARRY: _parry,
    Reel.PUFF: _puff,
    Reel.DUST: _dust,
    Reel.SHARDS: _shards,
    Reel.BLAST: _blast,
    Reel.SPLASH: _splash,
    Reel.BLINK: _blink,
    Reel.SUMMON: _summon,
    Reel.MEND: _mend,
    Reel.CRYSTAL: _crystal,
    Reel.COLUMN: _column,
    Reel.TWINKLE: _twinkle,
    Reel.GLINT: _glint,
    Reel.FIZZLE: _fizzle,
}


def entries() -> dict[int, Anchored]:
    made = {}
    for reel, paint in _PAINTERS.items():
        for frame in range(FRAMES):
            easel = Easel()
            paint(easel, frame / FRAMES)
            made[FRAMES * reel + frame] = easel.done()
    return made
