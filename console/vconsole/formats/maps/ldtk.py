"""LDtk projects: https://ldtk.io/json"""

from typing import Any

import msgspec
import numpy as np

from ...errors import ConsoleError, unknown
from ...files import decode_text
from .model import FLIP_X, FLIP_Y, Layer, Level, Object, Read, Room, Side, Tile
from .sources import beside

_Stack = list[tuple[int, int, int, float]]


class _Part(msgspec.Struct, rename="camel", kw_only=True):
    pass


def _derived(name: str, **default: Any) -> Any:
    return msgspec.field(name=f"__{name}", **default)


class _Field(_Part):
    name: str = _derived("identifier")
    value: Any = _derived("value")


class _Area(_Part):
    tileset_uid: int
    x: int = 0
    y: int = 0
    w: int = 1
    h: int = 1


class _Entity(_Part):
    px: tuple[int, int]
    width: int
    height: int
    name: str = _derived("identifier")
    pivot: tuple[float, float] = _derived("pivot")
    tile: _Area | None = _derived("tile", default=None)
    iid: str = ""
    field_instances: list[_Field] = []


class _Tile(_Part):
    px: tuple[int, int]
    src: tuple[int, int]
    f: int = 0
    a: float = 1


class _Layer(_Part, kw_only=True):
    name: str = _derived("identifier")
    columns: int = _derived("cWid")
    rows: int = _derived("cHei")
    size: Side = _derived("gridSize")
    opacity: float = _derived("opacity", default=1)
    x: int = _derived("pxTotalOffsetX", default=0)
    y: int = _derived("pxTotalOffsetY", default=0)
    tileset: int | None = _derived("tilesetDefUid", default=None)
    layer_def_uid: int
    visible: bool = True
    int_grid_csv: list[int] = []
    auto_layer_tiles: list[_Tile] = []
    grid_tiles: list[_Tile] = []
    entity_instances: list[_Entity] = []


class _Backdrop(_Part):
    top_left_px: tuple[float, float]
    scale: tuple[float, float]
    crop_rect: tuple[float, float, float, float]


class _Level(_Part):
    identifier: str
    px_wid: int
    px_hei: int
    layer_instances: list[_Layer] | None = None
    external_rel_path: str | None = None
    field_instances: list[_Field] = []
    bg_rel_path: str | None = None
    backdrop: _Backdrop | None = _derived("bgPos", default=None)


class _Value(_Part):
    value: int = 0
    identifier: str | None = None
    color: str = "#000000"


class _LayerDef(_Part):
    uid: int
    int_grid_values: list[_Value] = []
    parallax_factor_x: float = 0
    parallax_factor_y: float = 0


class _Tag(_Part):
    enum_value_id: str
    tile_ids: list[int]


class _Tileset(_Part):
    uid: int
    identifier: str
    tile_grid_size: Side
    rel_path: str | None = None
    spacing: int = 0
    padding: int = 0
    columns: Side = _derived("cWid", default=1)
    enum_tags: list[_Tag] = []


class _Defs(_Part):
    layers: list[_LayerDef]
    tilesets: list[_Tileset]


class _World(_Part):
    levels: list[_Level]


class _Project(_Part):
    defs: _Defs
    levels: list[_Level] = []
    worlds: list[_World] = []


def open_project(text: str) -> tuple[_Defs, list[_Level]]:
    project = msgspec.json.decode(text, type=_Project)
    return project.defs, project.levels + [it for world in project.worlds for it in world.levels]


def read_ldtk(text: str, name: str | None, read: Read) -> Level:
    defs, levels = open_project(text)
    chosen = next((each for each in levels if name in (None, each.identifier)), None)
    if not chosen:
        if not levels:
            raise ConsoleError("the project has no levels")
        raise unknown("level", name, [each.identifier for each in levels])
    if chosen.layer_instances is None and chosen.external_rel_path:
        path = beside("", chosen.external_rel_path)
        chosen = msgspec.json.decode(decode_text(read(path), path), type=_Level)
    return _Builder(defs).build(chosen)


def _fields(fields: list[_Field]) -> dict[str, Any]:
    return {field.name: field.value for field in fields}


class _Builder:
    def __init__(self, defs: _Defs) -> None:
        self._layers = {each.uid: each for each in defs.layers}
        self._tilesets = {each.uid: each for each in defs.tilesets}
        self._level, self._room = Level(), Room()
        self._numbers: dict[bytes, int] = {}

    def build(self, source: _Level) -> Level:
        level, layers = self._level, source.layer_instances or []
        level.bounds = 0, 0, source.px_wid, source.px_hei
        level.parallax_origin = source.px_wid / 2, source.px_hei / 2
        level.properties = _fields(source.field_instances)
        if grids := [each for each in layers if each.int_grid_csv] or layers:
            level.size = grids[0].size, grids[0].size
        if source.bg_rel_path and source.backdrop:
            self._backdrop(source.bg_rel_path, source.backdrop)
        for layer in reversed(layers):
            level.layers.append(self._layer(layer))
            level.objects += [self._object(each, layer) for each in layer.entity_instances]
        return level

    def _number(self, tile: Tile) -> int:
        number = self._numbers.setdefault(msgspec.msgpack.encode(tile), len(self._numbers) + 1)
        self._level.tiles[number] = tile
        return number

    def _backdrop(self, path: str, place: _Backdrop) -> None:
        x, y, w, h = place.crop_rect
        tile = Tile(image=beside("", path), area=(int(x), int(y), round(w) or 1, round(h) or 1))
        tile.size = round(w * place.scale[0]) or 1, round(h * place.scale[1]) or 1
        self._level.layers.append(
            Layer("backdrop", self._level.size, image=self._number(tile), offset=place.top_left_px)
        )

    def _object(self, entity: _Entity, layer: _Layer) -> Object:
        x = entity.px[0] + layer.x - entity.pivot[0] * entity.width
        y = entity.px[1] + layer.y - entity.pivot[1] * entity.height
        fields, area = _fields(entity.field_instances), entity.tile
        name = fields.get("name", fields.get("Name"))
        box = x, y, entity.width, entity.height
        made = Object(entity.iid, name if isinstance(name, str) else "", entity.name, "", box)
        made.layer, made.properties = layer.name, fields
        if area and (path := self._tilesets[area.tileset_uid].rel_path):
            tile = Tile(image=beside("", path), area=(area.x, area.y, area.w, area.h))
            made.tile = self._number(tile)
        return made

    def _layer(self, source: _Layer) -> Layer:
        rules, size = self._layers[source.layer_def_uid], source.size
        layer = Layer(source.name, (size, size), visible=source.visible, opacity=source.opacity)
        layer.offset = source.x, source.y
        layer.parallax = 1 - rules.parallax_factor_x, 1 - rules.parallax_factor_y
        if source.tileset is None and not source.int_grid_csv:
            return layer
        self._room.take(source.columns, source.rows)
        if source.int_grid_csv and len(source.int_grid_csv) != source.columns * source.rows:
            raise ConsoleError(f"the layer {source.name} has the wrong number of cells")
        plain = {0: Tile()}
        for place, each in enumerate(rules.int_grid_values, 1):
            tile = plain[each.value or place] = Tile(each.identifier or str(each.value or place))
            if source.tileset is None:
                red, green, blue = bytes.fromhex(each.color.removeprefix("#"))
                tile.colour, tile.size = (red, green, blue), layer.size
        numbers = {value: value and self._number(tile) for value, tile in plain.items()}
        cells = np.zeros(source.columns * source.rows, "<u4")
        cells[: len(source.int_grid_csv)] = [numbers.get(v, 0) for v in source.int_grid_csv]
        for cell, stack in self._stacks(source, layer).items():
            tags = [self._level.tiles[part[0] & ~(FLIP_X | FLIP_Y)].kind for part in stack]
            kind = self._level.tiles[int(cells[cell])].kind if cells[cell] else ""
            kind = kind or next(filter(None, reversed(tags)), "")
            cells[cell] = self._number(Tile(kind, stack=stack))
        layer.bounds, layer.data = (0, 0, source.columns, source.rows), cells.tobytes()
        return layer

    def _stacks(self, source: _Layer, layer: Layer) -> dict[int, _Stack]:
        stacks: dict[int, _Stack] = {}
        tiles = source.auto_layer_tiles + source.grid_tiles
        if source.tileset is None or not tiles or not source.columns * source.rows:
            return stacks
        tileset, size = self._tilesets[source.tileset], source.size
        if not tileset.rel_path:
            raise ConsoleError(f"the tileset {tileset.identifier} has no picture file")
        path, side = beside("", tileset.rel_path), tileset.tile_grid_size
        tags = {tile: tag.enum_value_id for tag in tileset.enum_tags for tile in tag.tile_ids}
        for tile in tiles:
            across, down = ((at - tileset.padding) // (side + tileset.spacing) for at in tile.src)
            kind = tags.get(down * tileset.columns + across, "")
            number = self._number(Tile(kind, image=path, area=(*tile.src, side, side)))
            number |= FLIP_X * (tile.f & 1) | FLIP_Y * (tile.f >> 1 & 1)
            x, y = tile.px
            column = min(max((x + size // 2) // size, 0), source.columns - 1)
            row = min(max((y + size // 2) // size, 0), source.rows - 1)
            stack = stacks.setdefault(row * source.columns + column, [])
            stack.append((number, x - column * size, y - row * size, tile.a))
            layer.placed.append((number, x, y, tile.a))
        return stacks
