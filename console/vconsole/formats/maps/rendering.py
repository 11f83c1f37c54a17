"""A map's tiles, and the whole of it, as RGBA in the file's own colours."""

import math
from collections.abc import Iterator

import numpy as np

from ...errors import ConsoleError
from ..pictures.picture import Bytes
from ..pictures.reading import decode
from .model import FLIP_X, FLIP_Y, NUMBER, TRANSPOSE, Layer, Level, Read, Tile

MAX_PIXELS = 1 << 26
MAX_PAINTED = 1 << 29
Sprite = tuple[Bytes, int, int]
"""RGBA, and where it goes from the top left corner of its cell."""


class TilePictures:
    def __init__(self, level: Level, read: Read) -> None:
        """Reads every picture now, which is how `pack` and `--watch` learn of them."""
        self._level, self._room = level, MAX_PIXELS
        self._images: dict[str, Bytes] = {}
        self._sprites: dict[tuple[object, ...], Sprite] = {}
        for name in dict.fromkeys(tile.image for tile in level.tiles.values() if tile.image):
            data = read(name)
            try:
                picture = decode(data, name)
            except ConsoleError as error:
                raise ConsoleError(f"{name}: {error}") from None
            image = self._images[name] = self._blank(*picture.size)
            image[..., :3] = picture.rgb()
            image[..., 3] = 255 if picture.alpha is None else picture.alpha

    def sprite(self, cell: int, layer: Layer) -> Sprite:
        key = cell, layer.size, layer.tint
        if key not in self._sprites:
            tile = self._level.tiles.get(cell & NUMBER, Tile())
            if tile.stack:
                pixels, x, y = self._stacked(tile)
            else:
                pixels = self.flipped(cell)
                x, y = tile.offset[0], tile.offset[1] + layer.size[1] - len(pixels)
            if layer.tint != (1, 1, 1, 1):
                pixels = (pixels * np.array(layer.tint) + 0.5).astype(np.uint8)
            self._take(pixels.size // 4)
            self._sprites[key] = pixels, x, y
        return self._sprites[key]

    def flipped(self, cell: int) -> Bytes:
        pixels = self._plain(self._level.tiles.get(cell & NUMBER, Tile()))
        if cell & TRANSPOSE:
            pixels = pixels.swapaxes(0, 1)
        return pixels[:: -1 if cell & FLIP_Y else 1, :: -1 if cell & FLIP_X else 1]

    def _plain(self, tile: Tile) -> Bytes:
        pixels = self._images.get(tile.image, np.zeros((0, 0, 4), np.uint8))
        if tile.colour:
            pixels = np.array([[(*tile.colour, 255)]], np.uint8)
        if tile.area:
            x, y, w, h = tile.area
            pixels = pixels[max(y, 0) : max(y + h, 0), max(x, 0) : max(x + w, 0)]
        if tile.clear:
            self._take(pixels.size // 4)
            pixels = pixels * (pixels[..., :3] != tile.clear).any(axis=2, keepdims=True)
        if tile.size and pixels.size:
            w, h = tile.size
            self._take(w * h)
            pixels = pixels[(2 * np.arange(h) + 1) * len(pixels) // (2 * h)]
            pixels = pixels[:, (2 * np.arange(w) + 1) * pixels.shape[1] // (2 * w)]
        return pixels

    def _stacked(self, tile: Tile) -> Sprite:
        parts = [(self.flipped(cell), x, y, opacity) for cell, x, y, opacity in tile.stack]
        left, top = min(part[1] for part in parts), min(part[2] for part in parts)
        right = max(x + pixels.shape[1] for pixels, x, _, _ in parts)
        bottom = max(y + len(pixels) for pixels, _, y, _ in parts)
        whole = self._blank(right - left, bottom - top)
        for pixels, x, y, opacity in parts:
            _paint(whole, pixels, x - left, y - top, opacity)
        return whole, left, top

    def _blank(self, w: int, h: int) -> Bytes:
        self._take(w * h)
        return np.zeros((h, w, 4), np.uint8)

    def _take(self, pixels: int) -> None:
        self._room -= pixels
        if self._room < 0:
            raise ConsoleError(f"a map's tiles have at most {MAX_PIXELS:,} pixels in all")


def pixel(place: float) -> int:
    return math.floor(place + 0.5)


def tiles_in(level: Level, layer: Layer) -> list[int]:
    """The different cells of a layer and the frames of their animations, in order."""
    found = {layer.image, *np.unique(layer.cells).tolist()}
    for cell in list(found):
        tile = level.tiles.get(cell & NUMBER, Tile())
        found.update(frame | cell & ~NUMBER for frame, _ in tile.frames)
    return sorted(found - {0})


def render(level: Level, pictures: TilePictures, layer: str | None = None) -> Bytes:
    """The visible tile layers, or the layer or group of that name."""
    left, top, width, height = level.bounds
    left, top = left - level.margins[0], top - level.margins[1]
    width, height = width + sum(level.margins[::2]), height + sum(level.margins[1::2])
    if min(width, height) < 1 or width * height > MAX_PIXELS:
        raise ConsoleError(
            f"the map is {width:,} by {height:,} pixels, and a picture has 1 to {MAX_PIXELS:,}"
        )
    canvas, room = np.zeros((height, width, 4), np.uint8), MAX_PAINTED
    shown = [each for each in level.layers if each.visible and not each.image]
    for each in shown if layer is None else level.named(layer):
        dx, dy = pixel(each.offset[0]) - left, pixel(each.offset[1]) - top
        for pixels, x, y, opacity in _pieces(level, pictures, each):
            room -= max(pixels.size // 4, 256)
            if room < 0:
                raise ConsoleError("the map has too many tiles to draw as one picture")
            _paint(canvas, pixels, x + dx, y + dy, opacity * each.opacity)
    return canvas


def _pieces(
    level: Level, pictures: TilePictures, layer: Layer
) -> Iterator[tuple[Bytes, int, int, float]]:
    if layer.image:
        pixels = pictures.sprite(layer.image, layer)[0]
        yield pixels, 0, 0, 1
    for cell, x, y, opacity in layer.placed:
        yield pictures.flipped(cell), x, y, opacity
    if layer.placed:
        return
    (w, h), (left, top, _, _), cells = layer.size, layer.bounds, layer.cells
    for row in np.flatnonzero(cells.any(axis=1))[:: level.order[1]].tolist():
        for column in np.flatnonzero(cells[row])[:: level.order[0]].tolist():
            cell = int(cells[row, column])
            if (tile := level.tiles.get(cell & NUMBER)) and tile.frames:
                cell = tile.frames[0][0] | cell & ~NUMBER
            pixels, x, y = pictures.sprite(cell, layer)
            yield pixels, (left + column) * w + x, (top + row) * h + y, 1


def _paint(canvas: Bytes, pixels: Bytes, x: int, y: int, opacity: float) -> None:
    pixels = pixels[max(-y, 0) :, max(-x, 0) :]
    under = canvas[max(y, 0) :, max(x, 0) :][: len(pixels), : pixels.shape[1]]
    pixels = pixels[: len(under), : under.shape[1]]
    if opacity == 1 and (pixels[..., 3] == 255).all():
        under[:] = pixels
        return
    # Tiled rounds an opacity to 256ths and then 255ths, and a colour times its alpha to a byte.
    alpha, share = pixels[..., 3:] / 255, (int(opacity * 256) * 255 >> 8) / 255
    colour, over = (pixels[..., :3] * alpha).round() * share, alpha * share
    rest = under[..., 3:] / 255 * (1 - over)
    mixed = (colour + under[..., :3] * rest) / np.maximum(over + rest, 1e-9)
    under[..., :3], under[..., 3:] = mixed + 0.5, (over + rest) * 255 + 0.5
