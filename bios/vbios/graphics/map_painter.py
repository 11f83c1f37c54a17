"""Draws a loaded map in inks. What it keeps between calls is only a cache."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from vconsole.blitter import Surface
from vconsole.formats.maps.model import NUMBER, Layer
from vconsole.formats.maps.rendering import TilePictures, pixel, tiles_in
from vconsole.runtime.contract.program import TICK_RATE

from ..state.collision import cells
from ..state.map_file import Changes, Contents
from .inks import Inks
from .sprites import drawn_inks

Bytes = NDArray[np.uint8]
_MAX_SIDE = 8192
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])


class Painter:
    def __init__(self, contents: Contents, pictures: TilePictures, inks: Inks) -> None:
        self._level, self._pictures, self._inks = contents.level, pictures, inks
        self._sprites: dict[int, Surface] = {}
        self._layers = {
            layer.name: _LayerPainter(layer, contents, pictures, inks)
            for layer in self._level.layers
            if layer.data or layer.image
        }

    def sprite(self, tile: int) -> Surface:
        if tile not in self._sprites:
            if not (pixels := self._pictures.flipped(tile)).size:
                raise ValueError(f"the map has no picture for tile number {tile}")
            self._sprites[tile] = Surface.from_array(_inked([pixels], self._inks, 1)[0])
        return self._sprites[tile]

    def draw(
        self,
        surface: Surface,
        names: Sequence[str],
        changes: dict[str, Changes],
        tick: int,
        x: float,
        y: float,
    ) -> None:
        level, camera = self._level, (surface._c.camera_x, surface._c.camera_y)  # noqa: SLF001
        # As in the editors, the layers line up when the view is centred on the origin.
        across = camera[0] - x + surface.width / 2 - level.parallax_origin[0]
        down = camera[1] - y + surface.height / 2 - level.parallax_origin[1]
        named = [layer for name in names for layer in level.named(name)]
        for layer in named if names else (each for each in level.layers if each.visible):
            if painter := self._layers.get(layer.name):
                left = math.floor(x) + pixel(layer.offset[0] + (1 - layer.parallax[0]) * across)
                top = math.floor(y) + pixel(layer.offset[1] + (1 - layer.parallax[1]) * down)
                painter.update(changes.get(layer.name, {}), tick * 1000 // TICK_RATE)
                painter.draw(surface, left, top, camera)


class _LayerPainter:
    """Each different cell has a slot. While all fit their cells, the slots are on one sheet."""

    def __init__(self, layer: Layer, file: Contents, pictures: TilePictures, inks: Inks) -> None:
        self._layer, self._file, self._pictures, self._inks = layer, file, pictures, inks
        self._changes: Changes = {}
        self._slots: dict[int, int] = {}
        self._own: list[tuple[Surface, int, int]] = []
        self._add(tiles_in(file.level, layer))
        self._grid = np.searchsorted(np.array([*self._slots], "<u4"), layer.cells).astype(np.int32)
        self._grid[layer.cells == 0] = -1

    def update(self, changes: Changes, milliseconds: int) -> None:
        if changes != self._changes:
            left, top, columns, rows = self._layer.bounds
            for (column, row), _ in changes.items() ^ self._changes.items():
                if 0 <= column - left < columns and 0 <= row - top < rows:
                    new, at = changes.get((column, row)), (row - top, column - left)
                    cell = self._layer.cells.item(at) if new is None else self._file.number(new)
                    if cell and cell not in self._slots:
                        self._add([cell, *(frame for frame, _ in self._frames(cell))])
                    self._grid[at] = self._slots.get(cell, -1)
            self._changes = dict(changes)
        for slot, length, frames in self._animated:
            remaining = milliseconds % length
            frame = next(frame for frame, time in frames if (remaining := remaining - time) < 0)
            if self._shown[slot] is not self._own[frame]:
                self._show(slot, frame)

    def draw(self, surface: Surface, x: int, y: int, camera: tuple[int, int]) -> None:
        layer, (w, h) = self._layer, self._layer.size
        if layer.image:
            picture = self._own[0][0]
            for top in _copies(y, picture.height, camera[1], surface.height, layer.repeat[1]):
                for left in _copies(x, picture.width, camera[0], surface.width, layer.repeat[0]):
                    surface.blit(picture, left, top)
            return
        x, y = x + layer.bounds[0] * w, y + layer.bounds[1] * h
        if self._sheet:
            surface.tilemap(self._sheet, self._grid, x, y, w if w == h else (w, h))
            return
        left, top, far = camera[0] - x, camera[1] - y, self._overhang
        columns = cells(left - far, left + surface.width + far, w, 0, layer.bounds[2])
        rows = cells(top - far, top + surface.height + far, h, 0, layer.bounds[3])
        across, down = self._file.level.order
        for row in rows[::down] if columns else ():
            slots = self._grid[row, columns.start : columns.stop].tolist()
            for column, slot in zip(columns[::across], slots[::across], strict=True):
                if slot >= 0:
                    sprite, dx, dy = self._shown[slot]
                    surface.blit(sprite, x + column * w + dx, y + row * h + dy)

    def _frames(self, cell: int) -> list[tuple[int, int]]:
        tile = self._file.level.tiles.get(cell & NUMBER)
        return [(frame | cell & ~NUMBER, time) for frame, time in tile.frames] if tile else []

    def _add(self, new: list[int]) -> None:
        new = [cell for cell in dict.fromkeys(new) if cell not in self._slots]
        sprites = [self._pictures.sprite(cell, self._layer) for cell in new]
        inked = _inked([each[0] for each in sprites], self._inks, self._layer.opacity)
        for cell, pixels, (_, x, y) in zip(new, inked, sprites, strict=True):
            self._slots[cell] = len(self._own)
            blank = Surface(1, 1), 0, 0
            self._own.append((Surface.from_array(pixels), x, y) if pixels.size else blank)
        self._animated = []
        for cell, slot in self._slots.items():
            frames = [(self._slots.get(frame, slot), time) for frame, time in self._frames(cell)]
            if length := sum(time for _, time in frames):
                self._animated.append((slot, length, frames))
        self._lay_out()

    def _lay_out(self) -> None:
        w, h = self._layer.size
        self._shown, self._across = list(self._own), math.isqrt(len(self._own)) + 1
        self._overhang = max(
            [0, *(max(-x, -y, x + it.width - w, y + it.height - h) for it, x, y in self._own)]
        )
        fits = not self._overhang and self._across * max(w, h) <= _MAX_SIDE
        self._sheet = Surface(self._across * w, self._across * h) if fits else None
        for slot in range(len(self._own)):
            self._show(slot, slot)

    def _show(self, slot: int, frame: int) -> None:
        sprite, x, y = self._shown[slot] = self._own[frame]
        if self._sheet:
            (w, h), (row, column) = self._layer.size, divmod(slot, self._across)
            self._sheet.fill_rect(column * w, row * h, w, h, 0)
            self._sheet.blit(sprite, column * w + x, row * h + y)


def _copies(at: int, size: int, view: int, length: int, repeat: bool) -> Sequence[int]:
    return range(view - (view - at) % size, view + length, size) if repeat else [at]


def _inked(pictures: list[Bytes], inks: Inks, opacity: float) -> list[Bytes]:
    """Matched all at once, which is quicker. Inks do not blend, so opacity is a pattern."""
    rgba = np.concatenate([np.zeros((0, 4), np.uint8), *(it.reshape(-1, 4) for it in pictures)])
    flat, solid = np.zeros(len(rgba), np.uint8), rgba[:, 3] >= 128
    if solid.any():
        flat[solid] = drawn_inks(rgba[solid, :3], inks)
    inked, start = [], 0
    for h, w, _ in (each.shape for each in pictures):
        pixels, start = flat[start : start + h * w].reshape(h, w), start + h * w
        if opacity < 1:
            pixels = pixels * (_BAYER[np.arange(h) % 4][:, np.arange(w) % 4] + 0.5 < opacity * 16)
        inked.append(pixels)
    return inked
