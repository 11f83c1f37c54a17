"""Each drawing call that a peer also has, as a statement for each library, and its arguments.

A statement runs once for each of 1000 shapes, or once if it names no column of them. Where a
library has several ways, each is timed and the best counts.
"""

from dataclasses import dataclass

import numpy as np

WIDTH, HEIGHT, SHAPES = 320, 200, 1000
RANDOM = np.random.default_rng(1)


def ball(side):
    y, x = np.indices((side, side)) - (side - 1) / 2
    return (RANDOM.integers(1, 16, (side, side)) * (np.hypot(x, y) < side / 2)).astype(np.uint8)


def some(low, high):
    return RANDOM.integers(low, high, SHAPES)


PICTURES = {"ball16": ball(16), "ball32": ball(32), "sheet": RANDOM.integers(0, 16, (64, 64))}
PICTURES["backdrop"] = RANDOM.integers(0, 16, (HEIGHT, WIDTH))
TILES = RANDOM.integers(0, 64, (HEIGHT // 8 + 1, WIDTH // 8 + 1))
WORDS = "SCORE 012345 LIVES 03"
# Some shapes hang over an edge, so clipping is part of the price.
x, y, w, h, r = some(-16, WIDTH), some(-16, HEIGHT), some(1, 41), some(1, 41), some(1, 21)
NUMBERS = {"x": x, "y": y, "w": w, "h": h, "r": r, "rx": w // 2, "ry": h // 2}
NUMBERS |= {"ex": x - w // 2, "ey": y - h // 2, "ew": w | 1, "eh": h | 1, "turn": some(1, 360)}
NUMBERS |= {name: some(-10, WIDTH + 10) for name in ("x0", "x1")}
NUMBERS |= {name: some(-10, HEIGHT + 10) for name in ("y0", "y1")}
NUMBERS |= {f"{corner}x": x + some(-20, 40) for corner in "abc"}
NUMBERS |= {f"{corner}y": y + some(-20, 40) for corner in "abc"}
NUMBERS |= {"px": some(0, WIDTH), "py": some(0, HEIGHT), "u": some(0, 48), "v": some(0, 48)}
NUMBERS |= {"left": x - 8, "top": y - 8}
INKS = some(1, 16)
PENTAGON = (0, -15), (14, -5), (9, 12), (-9, 12), (-14, -5)


def tuples(*names):
    return list(zip(*(NUMBERS[name].tolist() for name in names), strict=True))


TUPLES = {"at": tuples("x", "y"), "box": tuples(*"xywh"), "oval": tuples("ex", "ey", "ew", "eh")}
TUPLES |= {"start": tuples("x0", "y0"), "end": tuples("x1", "y1"), "place": tuples("px", "py")}
TUPLES["corners"] = list(zip(*(tuples(f"{c}x", f"{c}y") for c in "abc"), strict=True))
TUPLES["part"] = [(u, v, 16, 16) for u, v in tuples("u", "v")]
TUPLES["points"] = [[(x + dx, y + dy) for dx, dy in PENTAGON] for x, y in TUPLES["at"]]


@dataclass
class Work:
    vconsole: str
    pyxel: str
    pygame: str
    """Ways are separated by " | "."""
    target: float = 1
    alike: float = 1
    """The share of pixels that must agree, where each library rounds or letters in its own way."""


def sprites(side):
    one = f"on.blt(x, y, ball{side}, 0.0, 0.0, {side}.0, {side}.0, 0)"
    one += " | " + one.replace("ball", "bank")
    blit = f"on.blit(ball{side}, at) | on.blit(rle{side}, at)"
    batch = f"on.fblits(many_ball{side}) | on.fblits(many_rle{side})"
    return {
        f"{side}x{side} sprite": Work(f"on.blit(ball{side}, x, y)", one, blit, 2.5),
        f"1000 of them, batched, {side}": Work(f"on.blit_many(ball{side}, places)", one, batch, 3),
    }


CORNERS = "ax, ay, bx, by, cx, cy"
WORKS = {
    **sprites(16),
    **sprites(32),
    "part of a sheet": Work(
        "on.blit(sheet, x, y, area=part)",
        "on.blt(x, y, sheet, u, v, 16.0, 16.0, 0)",
        "on.blit(sheet, at, part)",
    ),
    "flipped sprite": Work(
        "on.blit(ball16, x, y, flip_x=True)",
        "on.blt(x, y, ball16, 0.0, 0.0, -16.0, 16.0, 0)",
        "on.blit(transform.flip(ball16, True, False), at)",
    ),
    "doubled sprite": Work(
        "on.blit(ball16, left, top, scale=2)",
        "on.blt(x, y, ball16, 0.0, 0.0, 16.0, 16.0, 0, scale=2.0)",
        "on.blit(transform.scale(ball16, (32, 32)), (left, top))",
        alike=0.1,
    ),
    "turned and doubled": Work(
        "on.blit(ball16, left, top, scale=2, angle=turn)",
        "on.blt(x, y, ball16, 0.0, 0.0, 16.0, 16.0, 0, turn, 2.0)",
        "on.blit(transform.rotate(transform.scale(ball16, (32, 32)), -turn), (left, top))",
        2.5,
        0.05,
    ),
    "screen of tiles": Work(
        "on.tilemap(sheet, tiles, -3, -3, 8, transparent=None)",
        "on.bltm(0.0, 0.0, tiles, 3.0, 3.0, 320.0, 200.0)",
        "on.fblits(tiles)",
        5,
    ),
    "screen copied": Work(
        "on.copy(backdrop, 0, 0)",
        "on.blt(0.0, 0.0, backdrop, 0.0, 0.0, 320.0, 200.0)",
        "on.blit(backdrop, (0, 0))",
    ),
    "screen cleared": Work("on.clear(5)", "on.cls(5)", "on.fill(5)"),
    "screen flooded twice": Work(
        "on.flood_fill(9, 9, 1); on.flood_fill(9, 9, 2)",
        "on.fill(9.0, 9.0, 1); on.fill(9.0, 9.0, 2)",
        "draw.flood_fill(on, 1, (9, 9)); draw.flood_fill(on, 2, (9, 9))",
    ),
    "21 letters": Work(
        "on.text(words, x, y, ink)",
        "on.text(x, y, words, ink)",
        "on.blit(font.render(words, False, blue), at)",
        2.5,
        0.03,
    ),
    "pixel": Work(
        "on.pixel(x, y, ink)",
        "on.pset(x, y, ink)",
        "on.set_at(at, ink) | gfxdraw.pixel(on, x, y, blue)",
        1.4,
    ),
    "pixel read": Work("on.get(px, py)", "on.pget(px, py)", "on.get_at_mapped(place)"),
    "line": Work(
        "on.line(x0, y0, x1, y1, ink)",
        "on.line(x0, y0, x1, y1, ink)",
        "draw.line(on, ink, start, end) | gfxdraw.line(on, x0, y0, x1, y1, blue)",
        1.7,
        0.6,
    ),
    "rectangle": Work(
        "on.rect(x, y, w, h, ink)",
        "on.rectb(x, y, w, h, ink)",
        "draw.rect(on, ink, box, 1) | gfxdraw.rectangle(on, box, blue)",
        alike=0.95,
    ),
    "filled rectangle": Work(
        "on.fill_rect(x, y, w, h, ink)",
        "on.rect(x, y, w, h, ink)",
        "draw.rect(on, ink, box) | gfxdraw.box(on, box, blue)",
        2.5,
        0.95,
    ),
    "dithered rectangle": Work(
        "with on.dither(0.5): on.fill_rect(40, 40, 240, 120, 7)",
        "on.dither(0.5); on.rect(40.0, 40.0, 240.0, 120.0, 7); on.dither(1.0)",
        "",
        alike=0.5,
    ),
    "circle": Work(
        "on.circle(x, y, r, ink)",
        "on.circb(x, y, r, ink)",
        "draw.circle(on, ink, at, r, 1) | gfxdraw.circle(on, x, y, r, blue)",
        alike=0.4,
    ),
    "filled circle": Work(
        "on.fill_circle(x, y, r, ink)",
        "on.circ(x, y, r, ink)",
        "draw.circle(on, ink, at, r) | gfxdraw.filled_circle(on, x, y, r, blue)",
        2.5,
        0.8,
    ),
    "ellipse": Work(
        "on.ellipse(x, y, rx, ry, ink)",
        "on.ellib(ex, ey, ew, eh, ink)",
        "draw.ellipse(on, ink, oval, 1) | gfxdraw.ellipse(on, x, y, rx, ry, blue)",
        alike=0.4,
    ),
    "filled ellipse": Work(
        "on.fill_ellipse(x, y, rx, ry, ink)",
        "on.elli(ex, ey, ew, eh, ink)",
        "draw.ellipse(on, ink, oval) | gfxdraw.filled_ellipse(on, x, y, rx, ry, blue)",
        alike=0.8,
    ),
    "triangle": Work(
        f"on.triangle({CORNERS}, ink)",
        f"on.trib({CORNERS}, ink)",
        f"draw.polygon(on, ink, corners, 1) | gfxdraw.trigon(on, {CORNERS}, blue)",
        alike=0.6,
    ),
    "filled triangle": Work(
        f"on.fill_triangle({CORNERS}, ink)",
        f"on.tri({CORNERS}, ink)",
        f"draw.polygon(on, ink, corners) | gfxdraw.filled_trigon(on, {CORNERS}, blue)",
        2.5,
        0.85,
    ),
    "pentagon": Work(
        "on.polygon(points, ink)",
        "",
        "draw.polygon(on, ink, points, 1) | gfxdraw.polygon(on, points, blue)",
        alike=0.6,
    ),
    "filled pentagon": Work(
        "on.fill_polygon(points, ink)",
        "",
        "draw.polygon(on, ink, points) | gfxdraw.filled_polygon(on, points, blue)",
        alike=0.85,
    ),
    "clip and reset": Work(
        "on.clip(x, y, w, h); on.clip()",
        "on.clip(x, y, w, h); on.clip()",
        "on.set_clip(box); on.set_clip(None)",
    ),
    "camera and reset": Work("on.camera(x, y); on.camera()", "on.camera(x, y); on.camera()", ""),
}
