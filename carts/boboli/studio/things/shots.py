"""Things in flight, with their trails. Each painter is given a unit step forwards."""

from math import sin

from ...ramps import GOLD, GREY, ICE, PURPLE, RED, SLIME, WHITE, WOOD, ink
from ...view.catalogue import FLICKERS, HEADINGS
from ..banking import Anchored
from .brush import Easel, around


def _at(dx: float, dy: float, ahead: float, aside: float = 0) -> tuple[int, int]:
    return round(dx * ahead - dy * aside), round(dy * ahead + dx * aside)


def _arrow(easel: Easel, dx: float, dy: float, flicker: int) -> None:
    pen = easel.pen
    for side in (-2, 2):
        pen.line(*_at(dx, dy, -6), *_at(dx, dy, -9, side), ink(RED, 11))
    pen.line(*_at(dx, dy, -8), *_at(dx, dy, 2), ink(WOOD, 15))
    pen.fill_triangle(*_at(dx, dy, 5), *_at(dx, dy, 1, 1.6), *_at(dx, dy, 1, -1.6), WHITE)
    easel.outline()
    for back in range(12 + flicker, 19, 2):
        pen.pixel(*_at(dx, dy, -back), ink(GREY, 13))


def _spit(easel: Easel, dx: float, dy: float, flicker: int) -> None:
    for back, radius in ((12 + flicker, 1), (7 + flicker, 1.6), (3, 2.4), (0, 3.5)):
        easel.ball(*_at(dx, dy, -back, sin(back * 2) * back / 8), radius, SLIME, 13)
    easel.pen.fill_rect(-2, -2, 2, 1, WHITE)
    easel.outline()


def _rock(easel: Easel, dx: float, dy: float, flicker: int) -> None:
    for back, aside in ((10, 2), (14, -2), (18, 1)):
        easel.ball(*_at(dx, dy, -back - flicker, aside), 3.4 - back / 8, WOOD, 13)
    for x, y in around(3, flicker + dx):
        easel.ball(2 * x, 2 * y, 4.2, GREY, 11 - x - y)
    easel.outline()


def _bolt(easel: Easel, dx: float, dy: float, flicker: int) -> None:
    for size, colour in ((1, ink(PURPLE, 11)), (0.68, ink(ICE, 12)), (0.35, WHITE)):
        corners = ((6, 0), (0, 3.4), (-9, 0), (0, -3.4))
        easel.pen.fill_polygon([_at(dx, dy, a * size, b * size) for a, b in corners], colour)
    easel.outline()
    for step in range(3):
        aside = 2 if (step + flicker) % 2 else -2
        start, end = _at(dx, dy, -8 - 3 * step, aside), _at(dx, dy, -11 - 3 * step, -aside)
        easel.pen.line(*start, *end, ink(ICE, 14 - step))


def _orb(easel: Easel, dx: float, dy: float, flicker: int) -> None:
    easel.ball(0, 0, 4.6, PURPLE, 12)
    easel.disc(-0.5, -0.5, 1.6 + flicker, WHITE)
    easel.outline()
    for step in range(3):
        aside = 2 if (step + flicker) % 2 else -2
        easel.twinkle(*_at(dx, dy, -8 - 4 * step, aside), 2 - step, ICE if step % 2 else PURPLE)


def _fireball(easel: Easel, dx: float, dy: float, flicker: int) -> None:
    layers = ((5.4, 20, ink(RED, 7)), (4.4, 15, ink(RED, 11)), (3.4, 9, ink(GOLD, 12)))
    for radius, length, colour in (*layers, (2, 3, WHITE)):
        for back in range(length):
            aside = sin(back * 0.7 + 3 * flicker) * back / 9
            easel.disc(*_at(dx, dy, -back, aside), radius * (1 - back / length), colour)
    for back, aside in ((13, 5), (19, -4), (23, 2)):
        easel.pen.pixel(*_at(dx, dy, -back, aside * (1 - 2 * flicker)), ink(GOLD, 13))


def entries() -> dict[int, Anchored]:
    made = {}
    for number, paint in enumerate((_arrow, _spit, _rock, _bolt, _orb, _fireball)):
        for heading, (dx, dy) in enumerate(around(HEADINGS)):
            for flicker in range(FLICKERS):
                easel = Easel()
                paint(easel, dx, dy, flicker)
                made[(number * HEADINGS + heading) * FLICKERS + flicker] = easel.done()
    return made
