"""Tiled maps: https://doc.mapeditor.org/en/stable/reference/json-map-format/

pytiled-parser reads each tileset, layer and object. It is never given a file to open or cells to
unpack, since it would follow any path and unpack any amount.
"""

import base64
import math
import zlib
from functools import cache
from typing import Any

import numpy as np
import zstandard
from numpy.typing import NDArray
from pytiled_parser.parsers.json import layer as layers
from pytiled_parser.parsers.json import tiled_object, tileset

from ...errors import ConsoleError
from ...files import decode_text
from ..pictures.reading import decode
from .model import MAX_DEPTH, MAX_TILES, NUMBER, Layer, Level, Object, Read, Room, Tile
from .sources import beside
from .tmx import Json, document

# What Tiled leaves out, or older versions did not write, and the library insists on.
_LAYER = {"name": "", "opacity": 1, "visible": True, "offsetx": 0, "offsety": 0, "height": 0}
_OBJECT = dict.fromkeys(("id", "x", "y", "width", "height", "rotation"), 0) | {"visible": True}
_TILESET = {"name": "", "tilecount": 0, "spacing": 0, "margin": 0}
_CHUNK = 16


def read_tiled(text: str, read: Read) -> Level:
    raw = document(text)
    if "orientation" not in raw:
        raise ConsoleError("not a Tiled or LDtk map; a tileset or template is loaded by its map")
    if raw["orientation"] != "orthogonal":
        raise ConsoleError(f"the map is {raw['orientation']}: only orthogonal maps can be shown")
    return _Builder(raw, read).level


def _properties(raw: Json) -> Json:
    """As plain data, where the library would make paths and colours."""
    given = raw.get("properties") or []
    return given if isinstance(given, dict) else {each["name"]: each["value"] for each in given}


def _without(raw: Json, *keys: str) -> Any:
    return {key: value for key, value in raw.items() if key not in ("properties", *keys)}


def _cells(raw: Json, layer: Json) -> NDArray[np.uint32]:
    data, count = raw["data"], raw["width"] * raw["height"]
    if layer.get("encoding") == "base64":
        data, packing = base64.b64decode(data), layer.get("compression")
        try:
            if packing in ("zlib", "gzip"):
                data = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(data, 4 * count + 4)
            elif packing == "zstd":
                data = zstandard.ZstdDecompressor().stream_reader(data).read(4 * count + 4)
            elif packing:
                raise ConsoleError(f"the compression {packing} is unknown: choose zlib or CSV")
        except (zlib.error, zstandard.ZstdError) as error:
            raise ConsoleError(f"the layer {layer.get('name')} is damaged: {error}") from None
        cells = np.frombuffer(data, "<u4", len(data) // 4)
    else:
        cells = np.array(data.split(",", count) if isinstance(data, str) else data, "<u4")
    if cells.size != count:
        raise ConsoleError(f"the layer {layer.get('name')} does not have its {count:,} cells")
    return cells.reshape(raw["height"], raw["width"])


class _Builder:
    def __init__(self, raw: Json, read: Read) -> None:
        self._room, self._infinite = Room(), bool(raw.get("infinite"))
        self._read, self._picture_size = read, cache(self._measure)
        self._document = cache(lambda path: document(decode_text(read(path), path)))
        self._firsts: dict[str, int] = {}
        self._anchors: dict[int, str] = {}
        w, h = raw["tilewidth"], raw["tileheight"]
        level = self.level = Level((w, h), properties=_properties(raw))
        order = raw.get("renderorder", "")
        level.order = -1 if "left" in order else 1, -1 if "up" in order else 1
        level.parallax_origin = raw.get("parallaxoriginx", 0), raw.get("parallaxoriginy", 0)
        for each in raw.get("tilesets", []):
            self._tileset(each, "", each["firstgid"])
        self._layers(raw, Layer("", level.size))
        left, top, right, bottom = 0, 0, raw["width"], raw["height"]
        if self._infinite:
            spans = [each.bounds for each in level.layers if each.data]
            left, top, right, bottom = _around(spans or [(0, 0, 1, 1)])
        level.bounds = left * w, top * h, (right - left) * w, (bottom - top) * h
        xs, ys = zip((0, 0), *(each.offset for each in level.layers), strict=True)
        a, b, c, d = map(math.ceil, (-min(xs), -min(ys), max(xs), max(ys)))
        level.margins = a, b, c, d

    def _measure(self, path: str) -> tuple[int, int]:
        data = self._read(path)
        try:
            w, h = decode(data, path).size
        except ConsoleError as error:
            raise ConsoleError(f"{path}: {error}") from None
        self._room.take(w // 4, h // 4)
        return w, h

    def _tileset(self, raw: Json, file: str, first: int) -> None:
        if "source" in raw:
            file = beside(file, raw["source"])
            raw, self._firsts[file] = self._document(file), first
        tiles = raw.get("tiles") or []
        if isinstance(tiles, dict):
            properties = raw.get("tileproperties", {})
            tiles = [
                tiles.get(key, {}) | {"id": int(key), "properties": properties.get(key)}
                for key in tiles | properties
            ]
        plain = _TILESET | _without(raw, "wangsets", "grid", "transformations")
        plain["tiles"] = [_without(each, "objectgroup") for each in tiles]
        source = tileset.parse(plain, first, "utf-8")
        made = self._sheet(source, beside(file, raw["image"])) if raw.get("image") else {}
        for each in tiles:
            read = (source.tiles or {})[each["id"]]
            tile = made.setdefault(read.id, Tile())
            tile.kind, tile.properties = read.class_ or "", _properties(each)
            tile.frames = [(first + it.tile_id, it.duration) for it in read.animation or []]
            if each.get("image"):
                tile.image = beside(file, each["image"])
                if "width" in each:
                    tile.area = read.x, read.y, each["width"], each["height"]
        x, y = source.tile_offset or (0, 0)
        for number, tile in made.items():
            tile.offset = int(x), int(y)
            if source.tile_render_size == "grid" and tile.image:
                self._fit(tile, source.fill_mode != "stretch")
            self._add(tile, first + number)
            self._anchors[first + number] = source.alignment or ""

    def _sheet(self, source: Any, path: str) -> dict[int, Tile]:
        w, h, margin, gap = source.tile_width, source.tile_height, source.margin, source.spacing
        width, height = self._picture_size(path)
        xs, ys = range(margin, width - w + 1, w + gap), range(margin, height - h + 1, h + gap)
        if len(xs) * len(ys) > MAX_TILES:
            raise ConsoleError(f"a map's tilesets have at most {MAX_TILES:,} tiles")
        clear = source.transparent_color and source.transparent_color[:3]
        tiles = (Tile(image=path, area=(x, y, w, h), clear=clear) for y in ys for x in xs)
        return dict(enumerate(tiles))

    def _fit(self, tile: Tile, keep_aspect: bool) -> None:
        w, h = tile.size = self.level.size
        if keep_aspect:
            own = tile.area[2:] if tile.area else self._picture_size(tile.image)
            scale = min(w / own[0], h / own[1])
            across, down = tile.size = round(own[0] * scale) or 1, round(own[1] * scale) or 1
            tile.offset = tile.offset[0] + (w - across) // 2, tile.offset[1] - (h - down) // 2

    def _add(self, tile: Tile, number: int) -> int:
        self._room.take(64, 1)
        self.level.tiles[number] = tile
        return number

    def _layers(self, group: Json, parent: Layer) -> None:
        if len(parent.groups) > MAX_DEPTH:
            raise ConsoleError(f"groups are nested at most {MAX_DEPTH} deep")
        for raw in group.get("layers", []):
            if raw.get("mode", "normal") != "normal":
                raise ConsoleError(f"the blend mode {raw['mode']} of a layer cannot be shown")
            layer = self._common(raw, parent)
            if raw["type"] == "group":
                layer.groups = [*parent.groups, layer.name]
                self._layers(raw, layer)
                continue
            self.level.layers.append(layer)
            self.level.objects += [self._object(each, layer) for each in raw.get("objects", [])]
            if raw["type"] == "tilelayer":
                self._fill(layer, raw)
            elif raw.get("image"):
                tile = Tile(image=beside("", raw["image"]))
                if colour := raw.get("transparentcolor"):
                    red, green, blue = bytes.fromhex(colour[-6:])
                    tile.clear = red, green, blue
                layer.image = self._add(tile, NUMBER - len(self.level.layers))

    def _common(self, raw: Json, parent: Layer) -> Layer:
        plain = _LAYER | _without(raw, "startx") | {"type": "group", "layers": []}
        read = layers.parse(plain, "utf-8")
        r, g, b, a = (
            round(part * above) / 255
            for part, above in zip(read.tint_color or (255,) * 4, parent.tint, strict=True)
        )
        across, down = read.parallax_factor
        return Layer(
            read.name,
            parent.size,
            repeat=(bool(read.repeat_x), bool(read.repeat_y)),
            groups=parent.groups,
            kind=read.class_ or parent.kind,
            properties=parent.properties | _properties(raw),
            visible=bool(read.visible) and parent.visible,
            offset=(parent.offset[0] + read.offset.x, parent.offset[1] + read.offset.y),
            parallax=(parent.parallax[0] * across, parent.parallax[1] * down),
            opacity=parent.opacity * read.opacity,
            tint=(r, g, b, a),
        )

    def _fill(self, layer: Layer, raw: Json) -> None:
        parts = []
        for chunk in raw.get("chunks") or ([raw | {"x": 0, "y": 0}] if raw.get("data") else []):
            self._room.take(chunk["width"], chunk["height"])
            cells, x, y = _cells(chunk, raw), chunk["x"], chunk["y"]
            if self._infinite and cells.any():
                rows, columns = (np.flatnonzero(cells.any(axis)).tolist() for axis in (1, 0))
                cells = cells[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
                parts.append((x + columns[0], y + rows[0], cells))
            elif not self._infinite:
                parts.append((x, y, cells))
        if not parts:
            return
        spans = [(x, y, cells.shape[1], len(cells)) for x, y, cells in parts]
        left, top, right, bottom = _around(spans, _CHUNK if self._infinite else 1)
        if "chunks" in raw:
            self._room.take(right - left, bottom - top)
        whole = np.zeros((bottom - top, right - left), "<u4")
        for x, y, cells in parts:
            whole[y - top :, x - left :][: len(cells), : cells.shape[1]] = cells
        layer.bounds, layer.data = (left, top, right - left, bottom - top), whole.tobytes()

    def _object(self, raw: Json, layer: Layer) -> Object:
        properties = _properties(raw)
        if "template" in raw:
            base = self._template(beside("", raw["template"]))
            raw, properties = base | raw, _properties(base) | properties
        plain = _OBJECT | {"name": ""} | _without(raw, "template")
        read: Any = tiled_object.parse(plain, "utf-8")
        x, y = read.coordinates.x + layer.offset[0], read.coordinates.y + layer.offset[1]
        (w, h), kind, cell = read.size, read.class_ or "", raw.get("gid", 0)
        points = [(x + across, y + down) for across, down in getattr(read, "points", [])]
        if tile := self.level.tiles.get(cell & NUMBER):
            kind, properties = kind or tile.kind, tile.properties | properties
            if not w and tile.image:
                w, h = tile.area[2:] if tile.area else self._picture_size(tile.image)
            anchor = self._anchors.get(cell & NUMBER, "").replace("unspecified", "") or "bottomleft"
            x -= 0 if "left" in anchor else w if "right" in anchor else w / 2
            y -= 0 if "top" in anchor else h if "bottom" in anchor else h / 2
        elif points:
            left, top, right, bottom = _around([(*point, 0, 0) for point in points], 0)
            x, y, w, h = left, top, right - left, bottom - top
        if hasattr(read, "text"):
            properties = {"text": read.text} | properties
        box = x, y, w, h
        return Object(
            read.id, read.name, kind, layer.name, box, properties, cell, points, read.rotation
        )

    def _template(self, file: str) -> Json:
        """Its tile is numbered within its own tileset, which the map may have elsewhere."""
        template = self._document(file)
        base: Json = dict(template["object"])
        if "gid" in base:
            own = template["tileset"]
            if (path := beside(file, own["source"])) not in self._firsts:
                self._tileset(own, file, max(self._anchors, default=0) + 1)
            base["gid"] += self._firsts[path] - own["firstgid"]
        return base


def _around(spans: list[Any], step: int = 1) -> Any:
    """The left, top, right and bottom of some boxes, outwards to multiples of a `step` above 0."""
    low = [min(span[axis] for span in spans) for axis in (0, 1)]
    high = [max(span[axis] + span[axis + 2] for span in spans) for axis in (0, 1)]
    if not step:
        return *low, *high
    return *(at // step * step for at in low), *(-(-at // step) * step for at in high)
