"""Reads a file's layers, cels, tilesets, palettes, tags and slices.

Colour profiles and user data are skipped.
"""

import struct
import zlib
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ....errors import ConsoleError
from ....hardware.video.palettes import widen
from ..frames import MAX_PIXELS, Bounds, SliceKey, Tag, check_frames
from ..picture import Bytes
from .blending import MODES

MAX_RECORDS = 1 << 18
MAX_LAYERS = 1024
MAX_NESTING = 32
_GROUP, _TILES = 1, 2
_RAW, _LINKED, _PACKED, _PACKED_TILES = range(4)


class Layer(NamedTuple):
    name: str
    visible: bool
    background: bool
    reference: bool
    mode: int
    opacity: int
    tileset: int | None
    children: list[int] | None
    """None unless it is a group."""


class Cel(NamedTuple):
    x: int
    y: int
    opacity: int
    z: int
    cells: Bytes
    """(height, width, bytes) of pixels or tiles."""
    masks: tuple[int, ...]
    """For tiles, the bits of the number and of the flips: in x, in y and diagonal."""


class _Reader:
    def __init__(self, data: bytes, what: str) -> None:
        self._data, self._at, self._what = data, 0, what

    def take(self, count: int) -> bytes:
        if not 0 <= count <= len(self._data) - self._at:
            raise ConsoleError(f"truncated or damaged: {self._what} ends too soon")
        self._at += count
        return self._data[self._at - count : self._at]

    def rest(self) -> bytes:
        return self.take(len(self._data) - self._at)

    def fields(self, layout: str) -> tuple[Any, ...]:
        return struct.unpack("<" + layout, self.take(struct.calcsize("<" + layout)))

    def text(self) -> str:
        return self.take(*self.fields("H")).decode(errors="replace")


class Document:
    def __init__(self, data: bytes) -> None:
        file = _Reader(data, "the file")
        magic, count, self.width, self.height, bits, self._flags, speed = file.fields("4x5HIH8x")
        if magic != 0xA5E0:
            raise ConsoleError("not an Aseprite file, or one with a damaged header")
        self.clear_index, across, down = file.fields("B5xBB92x")
        if bits not in (8, 16, 32) or not count:
            raise ConsoleError(f"damaged: it has {count} frames of {bits} bits a pixel")
        check_frames(count, self.width, self.height)
        self.depth: int = bits // 8
        self.aspect: float = across / down if across and down else 1.0
        self.blends_groups = bool(self._flags & 2)
        self.layers: list[Layer] = []
        self.top_layers: list[int] = []
        self.tilesets: dict[int, Bytes] = {}
        """Each is (tiles, height, width, bytes)."""
        self.tags: dict[str, Tag] = {}
        self.slices: dict[str, list[SliceKey]] = {}
        self.durations: list[int] = []
        self.cels: list[dict[int, Cel]] = []
        self.palettes: list[Bytes] = []
        """One for each frame, as 256 RGBA entries of which the file gives `colours`."""
        self.colours = 1
        self._last_frame, self._open_groups = count - 1, [self.top_layers]
        self._records, self._pixels, self._has_new_palette = 0, 0, False
        for number in range(count):
            size, magic, few, duration, many = file.fields("I3H2xI")
            if magic != 0xF1FA:
                raise ConsoleError(f"damaged: frame {number} has no header")
            self.durations.append(duration or speed or 100)
            self._frame(_Reader(file.take(size - 16), f"frame {number}"), many or few)

    def _frame(self, frame: _Reader, chunks: int) -> None:
        self.cels.append({})
        self.palettes.append(
            self.palettes[-1].copy() if self.palettes else np.zeros((256, 4), np.uint8)
        )
        readers: dict[int, Callable[[_Reader], None]] = {
            0x0004: lambda chunk: self._old_palette(chunk, 8),
            0x0011: lambda chunk: self._old_palette(chunk, 6),
            0x2004: self._layer,
            0x2005: self._cel,
            0x2018: self._tags,
            0x2019: self._palette,
            0x2022: self._slice,
            0x2023: self._tileset,
        }
        for _ in self._counted(chunks):
            size, kind = frame.fields("IH")
            body = frame.take(size - 6)
            if kind in readers:
                readers[kind](_Reader(body, f"a chunk of type {kind:#06x}"))

    def _counted(self, count: int) -> range:
        self._records += max(count, 0)
        if self._records > MAX_RECORDS:
            raise ConsoleError(f"past the limit of {MAX_RECORDS:,} chunks, colours, tags and keys")
        return range(count)

    def _old_palette(self, chunk: _Reader, bits: int) -> None:
        entry = 0
        for _ in self._counted(0 if self._has_new_palette else chunk.fields("H")[0]):
            skip, count = chunk.fields("BB")
            entry += skip
            for _ in self._counted(count or 256):
                rgb = (widen(level % (1 << bits), bits) for level in chunk.take(3))
                self._colour(entry, *rgb, 255)
                entry += 1

    def _palette(self, chunk: _Reader) -> None:
        self._has_new_palette = True
        first, last = chunk.fields("4xII8x")
        for step in self._counted(last - first + 1):
            flags, *rgba = chunk.fields("H4B")
            self._colour(first + step, *rgba)
            if flags & 1:
                chunk.text()

    def _colour(self, entry: int, *rgba: int) -> None:
        if entry < 256:
            self.palettes[-1][entry] = rgba
            self.colours = max(self.colours, entry + 1)

    def _layer(self, chunk: _Reader) -> None:
        flags, kind, level, mode, opacity = chunk.fields("3H4xHB3x")
        name, background = chunk.text(), bool(flags & 8)
        if kind > _TILES or mode >= len(MODES):
            raise ConsoleError(f"layer {name!r} has an unknown type or blend mode: {kind}, {mode}")
        if level > MAX_NESTING or len(self.layers) == MAX_LAYERS:
            raise ConsoleError(f"past the limit of {MAX_LAYERS} layers, {MAX_NESTING} groups deep")
        if level >= len(self._open_groups):
            raise ConsoleError(f"damaged: layer {name!r} is in a group that is missing")
        del self._open_groups[level + 1 :]
        self._open_groups[level].append(len(self.layers))
        if kind == _GROUP:
            self._open_groups.append([])
        layer = Layer(
            name,
            visible=bool(flags & 1),
            background=background,
            reference=bool(flags & 64),
            mode=0 if background else mode,
            opacity=opacity if self._flags & 1 and not background else 255,
            tileset=chunk.fields("I")[0] if kind == _TILES else None,
            children=self._open_groups[-1] if kind == _GROUP else None,
        )
        self.layers.append(layer)

    def _cel(self, chunk: _Reader) -> None:
        layer, x, y, opacity, kind, z = chunk.fields("HhhBHh5x")
        if layer >= len(self.layers):
            raise ConsoleError(f"damaged: a cel is on layer {layer}, which is missing")
        masks: tuple[int, ...] = ()
        if kind == _LINKED:
            (frame,) = chunk.fields("H")
            if frame >= len(self.cels) or layer not in self.cels[frame]:
                raise ConsoleError(f"damaged: a cel is linked to frame {frame}, which has none")
            cells, masks = self.cels[frame][layer][-2:]
        elif kind in (_RAW, _PACKED):
            width, height = chunk.fields("HH")
            cells = self._cells(chunk.rest(), height, width, self.depth, packed=kind == _PACKED)
        elif kind == _PACKED_TILES:
            width, height, bits = chunk.fields("3H")
            if bits not in (8, 16, 32):
                raise ConsoleError(f"damaged: a cel has {bits} bits a tile")
            masks = chunk.fields("4I10x")
            cells = self._cells(chunk.rest(), height, width, bits // 8)
        else:
            raise ConsoleError(f"a cel has the unknown type {kind}")
        self.cels[-1][layer] = Cel(x, y, opacity, z, cells, masks)

    def _tileset(self, chunk: _Reader) -> None:
        number, flags, count, width, height = chunk.fields("3IHH16x")
        chunk.text()
        if flags & 2 and count and width and height:
            chunk.take(8 if flags & 1 else 0)
            tiles = self._cells(chunk.take(*chunk.fields("I")), count * height, width, self.depth)
            self.tilesets[number] = tiles.reshape(count, height, width, self.depth)

    def _cells(
        self, data: bytes, height: int, width: int, depth: int, packed: bool = True
    ) -> Bytes:
        self._pixels += width * height
        if self._pixels > MAX_PIXELS:
            raise ConsoleError(f"its cels and tiles are past the limit of {MAX_PIXELS:,} pixels")
        size = width * height * depth
        try:
            data = zlib.decompressobj().decompress(data, size + 1) if packed else data
        except zlib.error:
            raise ConsoleError("damaged: a cel or tileset cannot be unpacked") from None
        whole = _Reader(data, "a cel or tileset").take(size)
        return np.frombuffer(whole, np.uint8).reshape(height, width, depth)

    def _tags(self, chunk: _Reader) -> None:
        for _ in self._counted(*chunk.fields("H8x")):
            first, last, direction, repeats = chunk.fields("HHBH10x")
            name = chunk.text()
            if first > last or direction > 3:
                raise ConsoleError(f"damaged: tag {name!r} has no frames, or an unknown direction")
            # A tag can outlast frames that were deleted.
            first, last = min(first, self._last_frame), min(last, self._last_frame)
            self.tags.setdefault(name, Tag(first, last, direction % 2 == 1, direction > 1, repeats))

    def _slice(self, chunk: _Reader) -> None:
        count, flags = chunk.fields("II4x")
        name, keys = chunk.text(), []
        for _ in self._counted(count):
            frame, *bounds = chunk.fields("IiiII")
            chunk.take(16 if flags & 1 else 0)  # the centre of a nine-patch
            pivot = chunk.fields("ii") if flags & 2 else (0, 0)
            keys.append(SliceKey(frame, Bounds(*bounds), pivot))
        self.slices.setdefault(name, sorted(keys))
