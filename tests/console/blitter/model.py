"""What docs/drawing.md promises, a pixel at a time, in exact arithmetic.

Each shape is a test that every pixel of the surface takes. Nothing here steps along an edge or
clips a shape, as the kernels do, so the two are unlikely to share a mistake.
"""

import math
from fractions import Fraction
from functools import wraps

import numpy as np

LIMIT = 2**28
HALF = Fraction(1, 2)

# The Atari ST's table of logic operations, in order.
LOGIC = [
    lambda s, d: 0,
    lambda s, d: s & d,
    lambda s, d: s & ~d,
    lambda s, d: s,
    lambda s, d: ~s & d,
    lambda s, d: d,
    lambda s, d: s ^ d,
    lambda s, d: s | d,
    lambda s, d: ~(s | d),
    lambda s, d: ~(s ^ d),
    lambda s, d: ~d,
    lambda s, d: s | ~d,
    lambda s, d: ~s,
    lambda s, d: ~s | d,
    lambda s, d: ~(s & d),
    lambda s, d: 255,
]


class NotANumberError(Exception):
    pass


def whole(value):
    value = value.item() if isinstance(value, np.generic) else value
    if value != value:
        raise NotANumberError
    return math.floor(min(max(value, -LIMIT), LIMIT))


def nothing_for_nan(method):
    @wraps(method)
    def guarded(*arguments, **options):
        try:
            method(*arguments, **options)
        except NotANumberError:
            return

    return guarded


def both(value):
    return value if isinstance(value, tuple) else (value, value)


def full_table(table):
    given = table if isinstance(table, dict) else dict(enumerate(table))
    return np.array([given.get(ink, ink) for ink in range(256)], np.uint8)


def sampled(count, offset, start, length, scale, flipped):
    """For each of `count` surface pixels, the sprite pixel that it shows, or -1."""
    size = whole(length * float(min(max(scale, -1e30), 1e30)) + 0.5) if length > 0 else 0
    shown = np.full(count, -1)
    for position in range(max(offset, 0), min(offset + size, count)):
        i = size - 1 - (position - offset) if flipped else position - offset
        shown[position] = start + math.floor((i + HALF) * length / size)
    return shown


class Model:
    def __init__(self, pixels):
        self.pixels = pixels.copy()
        self.height, self.width = pixels.shape
        self.ys, self.xs = np.indices(pixels.shape)
        self.clip()
        self.camera()

    def place(self, x, y):
        return whole(x) - self.camera_x, whole(y) - self.camera_y

    def box(self, x, y, w, h):
        return (self.xs >= x) & (self.xs < x + w) & (self.ys >= y) & (self.ys < y + h)

    def paint(self, where, inks, op=3):
        inks = inks if isinstance(inks, np.ndarray) else whole(inks) % 256
        mixed = LOGIC[op](inks, self.pixels.astype(int)) & 255
        self.pixels[:] = np.where(where & self.open, mixed, self.pixels)

    def on_line(self, a, b):
        (x0, y0), (x1, y1) = (a, b) if a[1] <= b[1] else (b, a)
        across, down = (self.xs - x0) * (1 if x1 >= x0 else -1), self.ys - y0
        (n, along), (m, aside) = sorted(
            [(abs(x1 - x0), across), (y1 - y0, down)], key=lambda axis: -axis[0]
        )
        nearest = (2 * along * m + n) // (2 * n) if n else 0
        return (along >= 0) & (along <= n) & (aside == nearest)

    def in_polygon(self, points, filled):
        corners = [self.place(x, y) for x, y in points]
        outline, winding = np.zeros_like(self.open), np.zeros_like(self.xs)
        for a, b in zip(corners, corners[1:] + corners[:1], strict=True):
            outline |= self.on_line(a, b)
            side = (b[0] - a[0]) * (self.ys - a[1]) - (b[1] - a[1]) * (self.xs - a[0])
            winding += (a[1] <= self.ys) & (self.ys < b[1]) & (side > 0)
            winding -= (b[1] <= self.ys) & (self.ys < a[1]) & (side < 0)
        return outline | (winding != 0) if filled else outline

    def in_ellipse(self, x, y, rx, ry, filled):
        (x, y), rx, ry = self.place(x, y), whole(rx), whole(ry)
        dy, dx = np.ogrid[-1 - y : self.height + 1 - y, -1 - x : self.width + 1 - x]
        inside = (abs(dx) <= rx) & (abs(dy) <= ry)
        if rx > 0 and ry > 0:
            wide, tall = rx * rx + rx, ry * ry + ry
            inside &= dx.astype(object) ** 2 * tall + dy.astype(object) ** 2 * wide < wide * tall
        enclosed = inside[:-2, 1:-1] & inside[2:, 1:-1] & inside[1:-1, :-2] & inside[1:-1, 2:]
        return inside[1:-1, 1:-1] & (filled | ~enclosed)

    def look_up(self, picture, rows, columns):
        """The picture's pixels at these rows and columns, and which of them exist."""
        height, width = picture.shape
        exists = (rows >= 0) & (rows < height) & (columns >= 0) & (columns < width)
        return picture[rows % height, columns % width].astype(int), exists

    def clip(self, *box):
        try:
            self.open = self.box(*map(whole, box or (0, 0, self.width, self.height)))
        except NotANumberError:
            self.open = self.box(0, 0, 0, 0)

    def camera(self, x=0, y=0):
        self.camera_x, self.camera_y = (whole(v) if v == v else 0 for v in (x, y))

    def get(self, x, y):
        if x != x or y != y:
            return 0
        return int(self.pixels[self.box(*self.place(x, y), 1, 1)].sum())

    @nothing_for_nan
    def clear(self, ink=0):
        self.paint(True, ink)

    def pixel(self, x, y, ink):
        self.fill_rect(x, y, 1, 1, ink)

    @nothing_for_nan
    def line(self, x0, y0, x1, y1, ink):
        self.paint(self.on_line(self.place(x0, y0), self.place(x1, y1)), ink)

    @nothing_for_nan
    def rect(self, x, y, w, h, ink):
        (x, y), w, h = self.place(x, y), whole(w), whole(h)
        self.paint(self.box(x, y, w, h) & ~self.box(x + 1, y + 1, w - 2, h - 2), ink)

    @nothing_for_nan
    def fill_rect(self, x, y, w, h, ink, op=3):
        self.paint(self.box(*self.place(x, y), whole(w), whole(h)), ink, op)

    def circle(self, x, y, r, ink):
        self.ellipse(x, y, r, r, ink)

    def fill_circle(self, x, y, r, ink):
        self.fill_ellipse(x, y, r, r, ink)

    @nothing_for_nan
    def ellipse(self, x, y, rx, ry, ink):
        self.paint(self.in_ellipse(x, y, rx, ry, filled=False), ink)

    @nothing_for_nan
    def fill_ellipse(self, x, y, rx, ry, ink):
        self.paint(self.in_ellipse(x, y, rx, ry, filled=True), ink)

    def triangle(self, x0, y0, x1, y1, x2, y2, ink):
        self.polygon([(x0, y0), (x1, y1), (x2, y2)], ink)

    def fill_triangle(self, x0, y0, x1, y1, x2, y2, ink):
        self.fill_polygon([(x0, y0), (x1, y1), (x2, y2)], ink)

    @nothing_for_nan
    def polygon(self, points, ink):
        self.paint(self.in_polygon(points, filled=False), ink)

    @nothing_for_nan
    def fill_polygon(self, points, ink):
        self.paint(self.in_polygon(points, filled=True), ink)

    @nothing_for_nan
    def blit(
        self, sprite, x, y, *, area=None, flip_x=False, flip_y=False, scale=1, remap=None,
        transparent=0, op=3,
    ):  # fmt: skip
        x, y = self.place(x, y)
        left, top, w, h = map(whole, area or (0, 0, sprite.width, sprite.height))
        columns = sampled(self.width, x, left, w, both(scale)[0], flip_x)
        rows = sampled(self.height, y, top, h, both(scale)[1], flip_y)
        inks, shown = self.look_up(sprite.pixels, rows[:, None], columns[None, :])
        if transparent is not None:
            shown &= inks != whole(transparent) % 256
        self.paint(shown, inks if remap is None else full_table(remap)[inks].astype(int), op)

    def copy(self, source, x, y, *, area=None):
        self.blit(source, x, y, area=area, transparent=None)

    @nothing_for_nan
    def remap_rect(self, x, y, w, h, table):
        self.paint(self.box(*self.place(x, y), whole(w), whole(h)), full_table(table)[self.pixels])

    @nothing_for_nan
    def shade(self, sprite, x, y, table):
        x, y = self.place(x, y)
        inks, shown = self.look_up(sprite.pixels, self.ys - y, self.xs - x)
        self.paint(shown & (inks != 0), full_table(table)[self.pixels])

    @nothing_for_nan
    def tilemap(self, sheet, tiles, x, y, tile_size, *, transparent=0):
        (x, y), (w, h) = self.place(x, y), both(tile_size)
        across, down = sheet.width // w, sheet.height // h
        if not across or not np.size(tiles):
            return
        numbers, on_map = self.look_up(np.asarray(tiles), (self.ys - y) // h, (self.xs - x) // w)
        shown = on_map & (numbers >= 0) & (numbers < across * down)
        row, column = np.divmod(numbers * shown, across)
        inks, _ = self.look_up(
            sheet.pixels, row * h + (self.ys - y) % h, column * w + (self.xs - x) % w
        )
        if transparent is not None:
            shown &= inks != whole(transparent) % 256
        self.paint(shown, inks)

    @nothing_for_nan
    def text(self, text, x, y, ink, glyphs, characters, *, scale=1, align="left"):
        x, y = self.place(x, y)
        scale_x, scale_y = (min(whole(factor), 8192) for factor in both(scale))
        if scale_x < 1 or scale_y < 1:
            return
        h, w = glyphs.shape[1] * scale_y, glyphs.shape[2] * scale_x
        for row, line in enumerate(text.split("\n")):
            left = x - {"left": 0, "center": len(line) * w // 2, "right": len(line) * w}[align]
            for column, character in enumerate(line):
                bits, shown = self.look_up(
                    glyphs[characters.rfind(character) + 1] != 0,
                    (self.ys - y - row * h) // scale_y,
                    (self.xs - left - column * w) // scale_x,
                )
                self.paint(shown & (bits != 0), ink)
