"""A picture of 8-bit inks, and the drawing calls on it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vconsole.blitter.arguments import (
    Number,
    Pair,
    Table,
    batch_inks,
    call,
    cells,
    ink_table,
    inks,
    operation,
    pair,
    real,
    rows,
    side,
    struct_of,
    text_scale,
)
from vconsole.blitter.dither import dithering
from vconsole.blitter.entries import BoundSurface, direct, install_entries
from vconsole.blitter.font import Font, as_drawn, wrapped
from vconsole.blitter.op import Op
from vconsole.native import ffi, lib

_FLIP_X, _FLIP_Y, _OPAQUE = lib.VC_FLIP_X, lib.VC_FLIP_Y, lib.VC_OPAQUE
_HALVES_LEFT_OF_X = {"left": 0, "center": 1, "right": 2}


class Surface(BoundSurface):
    """A picture of 8-bit inks, from 1 to 8192 pixels a side. It starts as ink 0.

    Coordinates, sizes and inks are floored, and clamped to 2**28 either side of zero. Inks then
    wrap round at 256. A shape with a NaN in it is not drawn.
    """

    _font: Font | None = None  # what `text` uses when it is given none; for subclasses to set

    def __init__(self, width: Number, height: Number) -> None:
        w, h = side(width, "a surface's width"), side(height, "a surface's height")
        memory = ffi.new("uint8_t[]", w * h + lib.VC_SPARE)  # numpy's could be freed by a view
        struct = struct_of("vc_surface *", (memory,), w, h, (0, 0, w, h))
        self._bind(int(ffi.cast("uintptr_t", struct)))
        self._c, self._width, self._height = struct, w, h
        self._pixels: NDArray[np.uint8] = np.ndarray((h, w), np.uint8, ffi.buffer(memory, w * h))

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        install_entries(cls)

    @classmethod
    def from_array(cls, pixels: ArrayLike) -> Self:
        """A surface with a copy of a (height, width) array of inks."""
        array = inks(pixels, "pixels")
        if array.ndim != 2:
            raise ValueError(f"pixels must have shape (height, width), not {array.shape}")
        surface = cls(array.shape[1], array.shape[0])
        surface._pixels[:] = array
        return surface

    @property
    def pixels(self) -> NDArray[np.uint8]:
        """A writable (height, width) view, which knows nothing of the clip or the camera."""
        return self._pixels

    @property
    def width(self) -> int:
        return self._width

    @property
    def height(self) -> int:
        return self._height

    @direct
    def clip(
        self,
        x: Number | None = None,
        y: Number | None = None,
        w: Number | None = None,
        h: Number | None = None,
    ) -> None:
        """Confines drawing to a rectangle that the camera does not move. `clip()` resets it."""
        if x is None and y is None and w is None and h is None:
            x, y, w, h = 0, 0, self._width, self._height
        call(lib.vc_set_clip, self._c, x, y, w, h)

    @direct
    def camera(self, x: Number = 0, y: Number = 0) -> None:
        """Subtracts (x, y) from all later coordinates. `camera()` puts it back."""
        call(lib.vc_set_camera, self._c, x, y)

    @direct
    def clear(self, ink: Number = 0) -> None:
        """Fills the clip rectangle."""
        call(lib.vc_clear, self._c, ink)

    @direct
    def get(self, x: Number, y: Number) -> int:
        """The ink where `pixel` would draw, whatever the clip; 0 outside the surface."""
        ink: int = call(lib.vc_get, self._c, x, y)
        return ink

    @direct
    def pixel(self, x: Number, y: Number, ink: Number) -> None:
        call(lib.vc_pixel, self._c, x, y, ink)

    @direct
    def line(self, x0: Number, y0: Number, x1: Number, y1: Number, ink: Number) -> None:
        """Draws both ends, and the same pixels from either end."""
        call(lib.vc_line, self._c, x0, y0, x1, y1, ink)

    @direct
    def rect(self, x: Number, y: Number, w: Number, h: Number, ink: Number) -> None:
        call(lib.vc_rect, self._c, x, y, w, h, ink)

    @direct
    def fill_rect(
        self, x: Number, y: Number, w: Number, h: Number, ink: Number, op: int = Op.COPY
    ) -> None:
        call(lib.vc_fill_rect, self._c, x, y, w, h, ink, operation(op))

    @direct
    def circle(self, x: Number, y: Number, r: Number, ink: Number) -> None:
        """Centred on the pixel (x, y), and 2r + 1 pixels across."""
        call(lib.vc_ellipse, self._c, x, y, r, r, ink, False)

    @direct
    def fill_circle(self, x: Number, y: Number, r: Number, ink: Number) -> None:
        call(lib.vc_ellipse, self._c, x, y, r, r, ink, True)

    @direct
    def ellipse(self, x: Number, y: Number, rx: Number, ry: Number, ink: Number) -> None:
        call(lib.vc_ellipse, self._c, x, y, rx, ry, ink, False)

    @direct
    def fill_ellipse(self, x: Number, y: Number, rx: Number, ry: Number, ink: Number) -> None:
        call(lib.vc_ellipse, self._c, x, y, rx, ry, ink, True)

    @direct
    def triangle(
        self, x0: Number, y0: Number, x1: Number, y1: Number, x2: Number, y2: Number, ink: Number
    ) -> None:
        call(lib.vc_triangle, self._c, x0, y0, x1, y1, x2, y2, ink)

    @direct
    def fill_triangle(
        self, x0: Number, y0: Number, x1: Number, y1: Number, x2: Number, y2: Number, ink: Number
    ) -> None:
        """Draws what `triangle` does, and the inside."""
        call(lib.vc_fill_triangle, self._c, x0, y0, x1, y1, x2, y2, ink)

    @direct
    def polygon(self, points: ArrayLike, ink: Number) -> None:
        """Joins (n, 2) points in order, and the last to the first."""
        self._polygon(points, ink, filled=False)

    @direct
    def fill_polygon(self, points: ArrayLike, ink: Number) -> None:
        """Draws what `polygon` does, and every pixel that it winds around."""
        self._polygon(points, ink, filled=True)

    def flood_fill(self, x: Number, y: Number, ink: Number) -> None:
        """Fills the area of one ink around (x, y), within the clip. It never goes diagonally."""
        if not call(lib.vc_flood_fill, self._c, x, y, ink):
            raise MemoryError("no memory for a flood fill")

    def dither(self, share: Number) -> AbstractContextManager[None]:
        """In `with surface.dither(0.5):`, drawing reaches only that share of the pixels."""
        return dithering(self._pixels, real(share))

    def split(self, size: Pair) -> list["Surface"]:
        """Cuts a sheet into sprites of one size, in reading order."""
        return [Surface.from_array(cell) for cell in cells(self._pixels, size)]

    @direct
    def blit(
        self,
        sprite: "Surface",
        x: Number,
        y: Number,
        *,
        area: Sequence[Number] | None = None,
        flip_x: bool = False,
        flip_y: bool = False,
        scale: Pair = 1,
        angle: Number = 0,
        remap: Table | None = None,
        transparent: Number | None = 0,
        op: int = Op.COPY,
    ) -> None:
        """Draws a sprite, or its `area` (x, y, w, h), with the top left corner at (x, y).

        Pixels of the sprite's ink `transparent` are skipped. The rest go through `remap`, and are
        then combined with the surface by `op`. `angle` turns it clockwise about its centre, in
        degrees.
        """
        source = self._source(sprite)
        if area is None:
            area = (0, 0, source.width, source.height)
        elif len(area) != 4:
            raise ValueError(f"area must be (x, y, w, h), not {area!r}")
        flags = (_FLIP_X if flip_x else 0) | (_FLIP_Y if flip_y else 0)
        if transparent is None:
            transparent, flags = 0, flags | _OPAQUE
        scales = pair(scale, "scale")
        table = ffi.NULL if remap is None else ink_table(remap)
        style = (table, transparent, flags, operation(op))
        call(lib.vc_blit_area, self._c, source, x, y, *area, *scales, angle, *style)

    @direct
    def copy(
        self, source: "Surface", x: Number, y: Number, *, area: Sequence[Number] | None = None
    ) -> None:
        """Draws every pixel of `source` or of its `area`, ink 0 too."""
        self.blit(source, x, y, area=area, transparent=None)

    def remap_rect(self, x: Number, y: Number, w: Number, h: Number, table: Table) -> None:
        """Replaces each ink in a rectangle by `table[ink]`."""
        call(lib.vc_remap_rect, self._c, x, y, w, h, ink_table(table))

    @direct
    def shade(self, sprite: "Surface", x: Number, y: Number, table: Table) -> None:
        """Replaces each ink by `table[ink]` wherever the sprite is not ink 0."""
        call(lib.vc_shade, self._c, self._source(sprite), x, y, ink_table(table))

    @direct
    def tilemap(
        self,
        sheet: "Surface",
        tiles: ArrayLike,
        x: Number,
        y: Number,
        tile_size: Pair,
        *,
        transparent: Number | None = 0,
    ) -> None:
        """Draws a (rows, columns) array of tile numbers, counted across the sheet from 0.

        Numbers that are not on the sheet, such as -1, draw nothing.
        """
        source = self._source(sheet)
        w, h = pair(tile_size, "tile_size")
        # Converting a number can run any code, so it comes before the map's shape is read.
        grid = (real(x), real(y), side(w, "a tile's width"), side(h, "a tile's height"))
        numbers = np.asarray(tiles)
        if numbers.ndim != 2:
            raise ValueError(f"tiles must have shape (rows, columns), not {numbers.shape}")
        if numbers.dtype.kind not in "biu" and numbers.size:
            raise TypeError(f"tiles must hold integers of up to 64 bits, not {numbers.dtype}")
        seen = call(lib.vc_visible_cells, self._c, *grid, numbers.shape[1], numbers.shape[0])
        visible = numbers[seen.top : seen.bottom, seen.left : seen.right].astype(np.int64)
        key = (0, _OPAQUE) if transparent is None else (transparent, 0)
        call(lib.vc_tilemap, self._c, source, *grid, seen, visible.tobytes(), *key)

    @direct
    def text(
        self,
        text: str,
        x: Number,
        y: Number,
        ink: Number,
        font: Font | None = None,
        *,
        scale: Pair = 1,
        align: str = "left",
        wrap: Number | None = None,
    ) -> None:
        """Draws from `y` down. Each line has its "left", "center" or "right" at `x`.

        With `wrap`, lines break between words so as to be at most that many pixels wide.
        """
        if font is None:
            font = self._font
        if not isinstance(font, Font):
            raise TypeError(f"text needs a Font, not {type(font).__name__}")
        if not isinstance(text, str):
            raise TypeError(f"text must be a str, not {type(text).__name__}")
        if align not in _HALVES_LEFT_OF_X:
            raise ValueError(f'align must be "left", "center" or "right", not {align!r}')
        glyphs, characters = font.__glyphs__
        scale_x, scale_y = text_scale(scale)
        if wrap is not None:
            text = wrapped(font, text, wrap, scale_x)
        elif not text.isascii():
            text = as_drawn(text, characters)
        codes = str.encode(text, "utf-32", "surrogatepass")
        length, halves = len(codes) // 4 - 1, _HALVES_LEFT_OF_X[align]
        call(lib.vc_text, self._c, glyphs, codes, length, x, y, ink, scale_x, scale_y, halves)

    def blit_many(self, sprite: "Surface", xy: ArrayLike) -> None:
        """Draws a sprite at each of (n, 2) places, in order, with ink 0 transparent."""
        source = self._source(sprite)
        data, count = rows(xy, 2, "xy")
        lib.vc_blit_many(self._c, source, data, count)

    def pixel_many(self, xy: ArrayLike, ink: ArrayLike) -> None:
        """Draws (n, 2) pixels, in one ink or in n."""
        data, count = rows(xy, 2, "xy")
        ink_data, ink_step = batch_inks(ink, count)
        lib.vc_pixel_many(self._c, data, count, ink_data, ink_step)

    def line_many(self, lines: ArrayLike, ink: ArrayLike) -> None:
        """Draws (n, 4) lines, in one ink or in n."""
        data, count = rows(lines, 4, "lines")
        ink_data, ink_step = batch_inks(ink, count)
        lib.vc_line_many(self._c, data, count, ink_data, ink_step)

    def fill_triangle_many(self, triangles: ArrayLike, ink: ArrayLike) -> None:
        """Fills (n, 6) triangles, in one ink or in n."""
        data, count = rows(triangles, 6, "triangles")
        ink_data, ink_step = batch_inks(ink, count)
        lib.vc_fill_triangle_many(self._c, data, count, ink_data, ink_step)

    def fill_rect_many(self, rects: ArrayLike, ink: ArrayLike) -> None:
        """Fills (n, 4) rectangles, in one ink or in n."""
        data, count = rows(rects, 4, "rects")
        ink_data, ink_step = batch_inks(ink, count)
        lib.vc_fill_rect_many(self._c, data, count, ink_data, ink_step)

    def _polygon(self, points: ArrayLike, ink: Number, *, filled: bool) -> None:
        data, count = rows(points, 2, "points")
        if not call(lib.vc_polygon, self._c, data, count, ink, filled):
            raise MemoryError(f"no memory for a polygon of {count} points")

    def _source(self, sprite: "Surface") -> Any:
        """The C struct to read a sprite from: that of a copy, if drawing would overwrite it."""
        if not isinstance(sprite, Surface):
            raise TypeError(f"a sprite must be a Surface, not {type(sprite).__name__}")
        source: Surface = Surface.from_array(self._pixels) if sprite is self else sprite
        return source._c


install_entries(Surface)
