"""Lays a file's layers over each other, as the editor shows them."""

from collections.abc import Collection, Iterator
from dataclasses import replace

import numpy as np

from ....errors import ConsoleError, unknown
from ..frames import Frames, sheet_of
from ..picture import Bytes, Picture
from .blending import HSL_MODES, blend, times
from .chunks import Cel, Document, Layer

MAX_DRAWN_PIXELS = 128 << 20
_LAYER_COST, _CEL_COST = 64, 1024
"""As pixels: what each layer of each frame takes, and the least that a cel takes."""
_PIXELS_AT_A_TIME = 1 << 16


def recognises(data: bytes) -> bool:
    return data[4:6] == b"\xe0\xa5" and data[132:134] == b"\xfa\xf1"


def read(data: bytes) -> Picture:
    """The first frame."""
    return _Painter(Document(data), None).sheet(1)


def read_frames(data: bytes, layers: Collection[str] | None = None) -> Frames:
    file = Document(data)
    sheet = _Painter(file, layers).sheet(len(file.durations))
    return Frames(sheet, file.durations, file.tags, file.slices)


class _Painter:
    def __init__(self, file: Document, names: Collection[str] | None) -> None:
        known = [layer.name for layer in file.layers]
        for name in names or ():
            if name not in known:
                raise unknown("layer", name, known)
        self._file, self._names = file, names or ()
        self._shown = set(self._chosen(file.top_layers, names is None))

    def _chosen(self, numbers: list[int], in_shown_group: bool) -> Iterator[int]:
        for number in numbers:
            layer = self._file.layers[number]
            shown = layer.name in self._names or (
                in_shown_group and layer.visible and not layer.reference
            )
            inside = list(self._chosen(layer.children or [], shown))
            if shown or inside:
                yield from (number, *inside)

    def sheet(self, count: int) -> Picture:
        file = self._file
        self._check_cost(count)
        # A fifth channel has the palette index that was drawn last.
        sheet = np.zeros((count * file.height, file.width, 5), np.uint8)
        for frame, canvas in enumerate(np.split(sheet, count)):
            self._draw(canvas, frame, file.top_layers)
        picture = sheet_of("Aseprite", sheet[..., :4], file.aspect)
        picture = replace(picture, animated=len(file.durations) > 1)
        if file.depth == 1:
            indices, palette = sheet[..., 4], file.palettes[0][: file.colours, :3]
            if (palette[indices] == picture.pixels)[sheet[..., 3] > 0].all():
                return replace(picture, pixels=indices, palette=palette)
        return picture

    def _check_cost(self, count: int) -> None:
        file, cost = self._file, count * len(self._file.layers) * _LAYER_COST
        area = file.width * file.height
        for number in self._shown:
            layer = file.layers[number]
            cost += count * area * (layer.children is not None and file.blends_groups)
            for cel in (cels[number] for cels in file.cels[:count] if number in cels):
                height, width = self._size(layer, cel)
                cost += max(min(height, file.height) * min(width, file.width), _CEL_COST)
        if cost > MAX_DRAWN_PIXELS:
            raise ConsoleError(f"its layers are past the limit of {MAX_DRAWN_PIXELS:,} pixels")

    def _in_order(self, numbers: list[int]) -> Iterator[int]:
        for number in filter(self._shown.__contains__, numbers):
            children = self._file.layers[number].children
            flat = children is not None and not self._file.blends_groups
            yield from self._in_order(children or []) if flat else [number]

    def _draw(self, canvas: Bytes, frame: int, numbers: list[int]) -> None:
        file, cels = self._file, self._file.cels[frame]
        depths = {each: cels[each].z if each in cels else 0 for each in self._in_order(numbers)}
        for number in sorted(depths, key=lambda each: (each + depths[each], depths[each])):
            layer = file.layers[number]
            mode = 0 if file.depth == 2 and layer.mode in HSL_MODES else layer.mode
            if layer.children is not None:
                self._draw(group := np.zeros_like(canvas), frame, layer.children)
                _lay(canvas, group, mode, layer.opacity)
            elif cel := cels.get(number):
                height, width = self._size(layer, cel)
                top, left = max(cel.y, 0), max(cel.x, 0)
                area = canvas[top : max(cel.y + height, 0), left : max(cel.x + width, 0)]
                if area.size:
                    rows = slice(top - cel.y, top - cel.y + area.shape[0])
                    columns = slice(left - cel.x, left - cel.x + area.shape[1])
                    pixels = self._pixels(layer, cel, frame, rows, columns)
                    _lay(area, pixels, mode, times(cel.opacity, layer.opacity))

    def _tiles(self, layer: Layer) -> Bytes:
        if layer.tileset is None or layer.tileset not in self._file.tilesets:
            raise ConsoleError(f"the tiles of layer {layer.name!r} are not in this file")
        return self._file.tilesets[layer.tileset]

    def _size(self, layer: Layer, cel: Cel) -> tuple[int, int]:
        height, width = self._tiles(layer).shape[1:3] if cel.masks else (1, 1)
        return cel.cells.shape[0] * height, cel.cells.shape[1] * width

    def _pixels(self, layer: Layer, cel: Cel, frame: int, rows: slice, columns: slice) -> Bytes:
        file = self._file
        if cel.masks:
            stored, there = _tiled(cel, self._tiles(layer), rows, columns)
        else:
            stored = cel.cells[rows, columns]
            there = np.ones(stored.shape[:2], np.uint8)
        pixels = np.zeros((*there.shape, 5), np.uint8)
        if file.depth == 1:
            pixels[..., 4] = indices = stored[..., 0]
            pixels[..., :4] = file.palettes[frame][indices]
            there &= (indices != file.clear_index) | layer.background
        else:
            pixels[..., :3], pixels[..., 3] = stored[..., :-1], stored[..., -1]
        pixels[..., 3] *= there
        return pixels


def _tiled(cel: Cel, tiles: Bytes, rows: slice, columns: slice) -> tuple[Bytes, Bytes]:
    """That part of a cel of tiles, and 1 where it has a tile."""
    count, height, width, _ = tiles.shape
    row, y = np.divmod(np.arange(rows.start, rows.stop, dtype=np.int32)[:, None], height)
    column, x = np.divmod(np.arange(columns.start, columns.stop, dtype=np.int32), width)
    codes = cel.cells.view(f"<u{cel.cells.shape[2]}")[row, column, 0].astype(np.uint32)
    number, flip_x, flip_y, diagonal = (codes & np.uint32(mask) for mask in cel.masks)
    x, y = np.where(flip_x, width - 1 - x, x), np.where(flip_y, height - 1 - y, y)
    x, y = np.where(diagonal, y, x), np.where(diagonal, x, y)
    there = (number < count) & (x < width) & (y < height)
    return tiles[(number * there).astype(np.intp), y * there, x * there], there.astype(np.uint8)


def _lay(canvas: Bytes, pixels: Bytes, mode: int, opacity: int) -> None:
    step = _PIXELS_AT_A_TIME // canvas.shape[1]
    for top in range(0, len(canvas) if opacity else 0, step):
        back, front = canvas[top : top + step], pixels[top : top + step]
        drawn = front[..., 3] > 0
        laid = front[drawn]
        if mode or opacity < 255 or (laid[:, 3] < 255).any():
            laid[:, :4] = blend(back[drawn][:, :4], laid[:, :4], mode, opacity)
        back[drawn] = laid
