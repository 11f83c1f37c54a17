"""Animations, painted at a time from 0 to nearly 1, and shots, painted along a direction."""

from collections.abc import Callable
from math import pi, sin

from ...view.catalogue import BLAST_RADIUS, FLICKERS, FRAMES, HEADINGS, Animation
from ...view.ramps import GOLD, GREY, ICE, PURPLE, RED, SKIN, SLIME, WHITE, WOOD, ink
from ..banks import Anchored
from .brush import Canvas, around


def _rays(canvas: Canvas, count: int, near: float, far: float, colour: int, turn: float) -> None:
    for x, y in around(count, turn):
        canvas.pen.line(round(x * near), round(y * near), round(x * far), round(y * far), colour)


def _hit(canvas: Canvas, time: float) -> None:
    if time < 0.4:
        size = 7 + 16 * time
        canvas.star(6, size, size / 2.6, ink(RED, 11), 0.3)
        canvas.star(6, size * 0.8, size / 3.4, ink(GOLD, 13), 0.3)
        canvas.disc(0, 0, 3 - 4 * time, WHITE if time < 0.2 else 0)
        return
    for x, y in around(6, 0.3 - pi / 2):
        canvas.twinkle(x * (7 + 11 * time), y * (7 + 11 * time), 4 * (1 - time), GOLD)


def _block(canvas: Canvas, time: float) -> None:
    if time < 0.4:
        canvas.star(4, 8 - 6 * time, 2, WHITE, pi / 4)
        canvas.outline()
    _rays(canvas, 7, 4 + 10 * time, 8 + 7 * time, ink(GOLD, 13), 0.2)


def _parry(canvas: Canvas, time: float) -> None:
    canvas.ring(6 + 15 * time, 3 - 2.4 * time, ink(ICE, 12))
    canvas.dissolve(2 * time - 1)
    size = 22 * (1 - time)
    canvas.star(4, size * 0.55, 2 - time, ink(GOLD, 12), pi / 4)
    canvas.star(4, size, 3 - 3 * time, WHITE)


def _puff(canvas: Canvas, time: float) -> None:
    spread = 3 + 11 * time**0.6
    for at, (x, y) in sorted(enumerate(around(7, 0.4)), key=lambda lobe: lobe[1][1]):
        radius = (5.6 - at % 3 * 0.8) * (1 - time**2)
        canvas.ball(x * spread, y * spread * 0.7 - 6 * time, radius, GREY, 14 - 2 * time)
    canvas.dissolve(2 * time - 1.1)


def _dust(canvas: Canvas, time: float) -> None:
    for x, y, radius in ((1, -3, 3), (-2, 0, 3.2), (2, 1, 2.8)):
        canvas.ball(x * (1 + time), y - 5 * time, radius * (1 - time**2 * 0.6), GREY, 12)
    canvas.dissolve(1.7 * time - 0.7)


def _shards(canvas: Canvas, time: float) -> None:
    for at, (x, y) in enumerate(around(8, 0.5)):
        height = (9 + at % 3 * 5) * sin(pi * min(time * 1.15, 1))
        left, top = round(x * (3 + 14 * time)), round(y * 9 * time - height)
        corners = [(left + 2 * a, top + 2 * b) for a, b in around(3, at + 7 * time)]
        canvas.pen.fill_polygon(corners, ink(SKIN, 8 + at % 3 * 2))
    canvas.outline()


def _blast(canvas: Canvas, time: float) -> None:
    reach = BLAST_RADIUS * min(0.55 + 1.6 * time, 1)
    spreads = (0.68, 0.5, 0.66, 0.44, 0.7, 0.55, 0.62, 0.4, 0.6)
    lobes = [
        (x * reach * spread, y * reach * spread - 8 * time**2)
        for (x, y), spread in zip(around(len(spreads), 0.3), spreads, strict=True)
    ]
    for at, (x, y) in enumerate(lobes if time > 0.4 else ()):
        canvas.ball(x, y - 2, reach * (0.42 - at % 2 * 0.08), GREY, 8)
    canvas.dissolve(2.2 * time - 1.2)
    fires = (ink(RED, 7), ink(RED, 11), ink(GOLD, 12), WHITE)
    for heat, colour in enumerate(fires):
        size = reach * (0.4 - 0.06 * heat) - 15 * max(time - 0.5 + 0.12 * heat, 0)
        inward = 1 - 0.17 * heat
        for at, (x, y) in enumerate(lobes):
            canvas.disc(x * inward, y * inward - heat / 2, size - at % 3 * 0.8, colour)
        canvas.disc(0, 0, size * max(1.3 - 2 * time, 0) - 0.1, colour)
    for x, y in around(9, 1):
        canvas.twinkle(x * (12 + 14 * time), y * (10 + 12 * time), 1.4 - time, GOLD)


def _splash(canvas: Canvas, time: float) -> None:
    canvas.ring(6 + 12 * time, 2, ink(ICE, 14), 0.5)
    canvas.ring(1 + 9 * time, 1.5, ink(ICE, 11), 0.5)
    canvas.dissolve(2 * time - 1)
    for at, (x, y) in enumerate(around(9)):
        height = (10 + at % 3 * 5) * sin(pi * (time + 0.1))
        canvas.ball(x * (4 + 11 * time), y * 6 * time - height, 2.2 - 1.4 * time, ICE, 15)


def _blink(canvas: Canvas, time: float) -> None:
    for size, colour in ((1, ink(PURPLE, 9)), (0.7, ink(PURPLE, 13)), (0.35, WHITE)):
        if time < 0.7:
            wide, tall = 9 * (1 - 1.4 * time) * size, (16 + 24 * time) * size
            canvas.pen.fill_polygon(
                [(0, -16 - tall), (wide, -16), (0, tall - 16), (-wide, -16)], colour
            )
    for x, y in around(7, 3 * time):
        canvas.twinkle(x * (7 + 12 * time), y * (9 + 12 * time) - 16, 3.4 - 3 * time, PURPLE)


def _summon(canvas: Canvas, time: float) -> None:
    radius = 14 * min(0.6 + 2 * time, 1)
    points = [(round(x * radius), round(y * radius * 0.6)) for x, y in around(6, 2 * time)]
    canvas.pen.polygon(points[::2], ink(PURPLE, 14))
    canvas.ring(radius, 2, ink(PURPLE, 11), 0.6)
    canvas.dissolve(2.4 * time - 1.4)
    for at, (x, y) in enumerate(points):
        top = y - time * (22 + at % 3 * 7)
        canvas.pen.line(x, top, x, top + 12 * sin(pi * time), ink(PURPLE, 12))
        canvas.twinkle(x, top, 3 - 2 * time, PURPLE)


def _mend(canvas: Canvas, time: float) -> None:
    for at, (x, y) in enumerate(around(6, 3 * time)):
        left, top = round(x * 12), round(y * 4 - 22 * time - at % 3 * 4)
        arm = 2 if time < 0.7 else 1
        canvas.pen.fill_rect(left - arm, top, 2 * arm + 1, 1, ink(SLIME, 13))
        canvas.pen.fill_rect(left, top - arm, 1, 2 * arm + 1, ink(SLIME, 13))
        canvas.pen.pixel(left, top, WHITE)
    canvas.outline()
    if time < 0.6:
        canvas.ring(7 + 14 * time, 1.8, ink(SLIME, 12), 0.5)


def _crystal(canvas: Canvas, time: float) -> None:
    for x, lean, height in ((-3, -3, 7), (3, 3, 6), (0, 0, 12)):
        tip = (x + lean, -height * min(0.5 + 2 * time, 1))
        canvas.pen.fill_triangle(x - 2, 0, x, 2, *tip, ink(ICE, 15))
        canvas.pen.fill_triangle(x + 2, 0, x, 2, *tip, ink(ICE, 10))
    canvas.outline()
    canvas.dissolve(3 * time - 1.9)


def _column(canvas: Canvas, time: float) -> None:
    wide, tall = 13 * sin(pi * (0.15 + 0.8 * time)), min(30 + 140 * time, 68)
    x, y = canvas.x, canvas.y
    beam = (abs(x) <= wide) & (y <= (wide**2 - x**2).clip(0) ** 0.5 / 2.5)
    beam &= -y < tall - x * x * 7 % 13
    canvas.pixels[beam & (x % 2 == 0) & ((y < -26) | (y % 2 == 0))] = ink(GOLD, 13)
    canvas.pixels[beam & (abs(x) > wide - 2)] = ink(GOLD, 12)
    canvas.pixels[beam & (abs(x) > wide - 1)] = WHITE
    canvas.ring(10 + 12 * time, 2, ink(GOLD, 13), 0.45)
    canvas.dissolve(3 * time - 2)
    for at, (across, _) in enumerate(around(7, 4 * time)):
        canvas.twinkle(across * 17, -5 * at - 30 * time, 1 + at % 3, GOLD)


def _twinkle(canvas: Canvas, time: float) -> None:
    for at, (x, y) in enumerate(around(5, 1.5 * time)):
        spread = 3 + 10 * time
        canvas.twinkle(x * spread, y * spread - 6 * time, (3 + at % 2) * (1 - time), GOLD)


def _glint(canvas: Canvas, time: float) -> None:
    canvas.star(4, 3 + 4 * sin(pi * time), 1.4, ink(GOLD, 13))
    canvas.outline()
    canvas.twinkle(0, 0, 2 + 2 * sin(pi * time), GOLD)


def _fizzle(canvas: Canvas, time: float) -> None:
    canvas.disc(0, 0, 4 - 12 * time, WHITE)
    for x, y in around(6, 0.4):
        canvas.ball(x * (3 + 7 * time), y * (3 + 6 * time) + 4 * time**2, 2 - 1.4 * time, GOLD, 13)


_PAINTERS: dict[Animation, Callable[[Canvas, float], None]] = {
    Animation.HIT: _hit,
    Animation.BLOCK: _block,
    Animation.PARRY: _parry,
    Animation.PUFF: _puff,
    Animation.DUST: _dust,
    Animation.SHARDS: _shards,
    Animation.BLAST: _blast,
    Animation.SPLASH: _splash,
    Animation.BLINK: _blink,
    Animation.SUMMON: _summon,
    Animation.MEND: _mend,
    Animation.CRYSTAL: _crystal,
    Animation.COLUMN: _column,
    Animation.TWINKLE: _twinkle,
    Animation.GLINT: _glint,
    Animation.FIZZLE: _fizzle,
}


def effect_entries() -> dict[int, Anchored]:
    made = {}
    for animation, paint in _PAINTERS.items():
        for frame in range(FRAMES):
            canvas = Canvas()
            paint(canvas, frame / FRAMES)
            made[FRAMES * animation + frame] = canvas.done()
    return made


def _at(dx: float, dy: float, ahead: float, aside: float = 0) -> tuple[int, int]:
    return round(dx * ahead - dy * aside), round(dy * ahead + dx * aside)


def _arrow(canvas: Canvas, dx: float, dy: float, flicker: int) -> None:
    pen = canvas.pen
    for side in (-2, 2):
        pen.line(*_at(dx, dy, -6), *_at(dx, dy, -9, side), ink(RED, 11))
    pen.line(*_at(dx, dy, -8), *_at(dx, dy, 2), ink(WOOD, 15))
    pen.fill_triangle(*_at(dx, dy, 5), *_at(dx, dy, 1, 1.6), *_at(dx, dy, 1, -1.6), WHITE)
    canvas.outline()
    for back in range(12 + flicker, 19, 2):
        pen.pixel(*_at(dx, dy, -back), ink(GREY, 13))


def _spit(canvas: Canvas, dx: float, dy: float, flicker: int) -> None:
    for back, radius in ((12 + flicker, 1), (7 + flicker, 1.6), (3, 2.4), (0, 3.5)):
        canvas.ball(*_at(dx, dy, -back, sin(back * 2) * back / 8), radius, SLIME, 13)
    canvas.pen.fill_rect(-2, -2, 2, 1, WHITE)
    canvas.outline()


def _rock(canvas: Canvas, dx: float, dy: float, flicker: int) -> None:
    for back, aside in ((10, 2), (14, -2), (18, 1)):
        canvas.ball(*_at(dx, dy, -back - flicker, aside), 3.4 - back / 8, WOOD, 13)
    for x, y in around(3, flicker + dx):
        canvas.ball(2 * x, 2 * y, 4.2, GREY, 11 - x - y)
    canvas.outline()


def _bolt(canvas: Canvas, dx: float, dy: float, flicker: int) -> None:
    for size, colour in ((1, ink(PURPLE, 11)), (0.68, ink(ICE, 12)), (0.35, WHITE)):
        corners = ((6, 0), (0, 3.4), (-9, 0), (0, -3.4))
        canvas.pen.fill_polygon([_at(dx, dy, a * size, b * size) for a, b in corners], colour)
    canvas.outline()
    for step in range(3):
        aside = 2 if (step + flicker) % 2 else -2
        start, end = _at(dx, dy, -8 - 3 * step, aside), _at(dx, dy, -11 - 3 * step, -aside)
        canvas.pen.line(*start, *end, ink(ICE, 14 - step))


def _orb(canvas: Canvas, dx: float, dy: float, flicker: int) -> None:
    canvas.ball(0, 0, 4.6, PURPLE, 12)
    canvas.disc(-0.5, -0.5, 1.6 + flicker, WHITE)
    canvas.outline()
    for step in range(3):
        aside = 2 if (step + flicker) % 2 else -2
        canvas.twinkle(*_at(dx, dy, -8 - 4 * step, aside), 2 - step, ICE if step % 2 else PURPLE)


def _fireball(canvas: Canvas, dx: float, dy: float, flicker: int) -> None:
    layers = ((5.4, 20, ink(RED, 7)), (4.4, 15, ink(RED, 11)), (3.4, 9, ink(GOLD, 12)))
    for radius, length, colour in (*layers, (2, 3, WHITE)):
        for back in range(length):
            aside = sin(back * 0.7 + 3 * flicker) * back / 9
            canvas.disc(*_at(dx, dy, -back, aside), radius * (1 - back / length), colour)
    for back, aside in ((13, 5), (19, -4), (23, 2)):
        canvas.pen.pixel(*_at(dx, dy, -back, aside * (1 - 2 * flicker)), ink(GOLD, 13))


def shot_entries() -> dict[int, Anchored]:
    made = {}
    for number, paint in enumerate((_arrow, _spit, _rock, _bolt, _orb, _fireball)):
        for heading, (dx, dy) in enumerate(around(HEADINGS)):
            for flicker in range(FLICKERS):
                canvas = Canvas()
                paint(canvas, dx, dy, flicker)
                made[(number * HEADINGS + heading) * FLICKERS + flicker] = canvas.done()
    return made
