import base64
import gzip
import json
import struct
import zlib

import numpy as np
import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.map_samples import BLUE, GREEN, LDTK, RED, TMX, layer, sheet, tmx
from vconsole.errors import ConsoleError
from vconsole.formats.maps import reading
from vconsole.formats.maps.reading import is_map, maps_for_page, read_map, render_map
from vconsole.formats.maps.rendering import TilePictures, render
from vconsole.formats.maps.sources import Sources

CELLS = struct.pack("<4I", 1, 2, 0, 3)


def rendered(folder, text, **options):
    (folder / "tiles.png").write_bytes(sheet())
    (folder / "map").write_text(text, encoding="utf-8-sig", newline="\r\n")
    return render_map(folder / "map", **options)


def packed(data, compression=""):
    text = base64.b64encode(data).decode()
    return f'<data encoding="base64" compression="{compression}">{text}</data>'


def with_data(data):
    return tmx(f'<layer name="a" width="2" height="2">{data}</layer>', 2, 2)


@pytest.mark.parametrize(
    "data",
    [
        '<data encoding="csv">1,2,\n0,3</data>',
        '<data><tile gid="1"/><tile gid="2"/><tile/><tile gid="3"/></data>',
        packed(CELLS),
        packed(zlib.compress(CELLS), "zlib"),
        packed(gzip.compress(CELLS, mtime=0), "gzip"),
        packed(zstandard.compress(CELLS), "zstd"),
    ],
)
def test_every_encoding(tmp_path, data):
    picture = rendered(tmp_path, with_data(data))
    assert picture[4::8, 4::8].tolist() == [[RED, GREEN], [[0] * 4, BLUE]]


@pytest.mark.parametrize(("flags", "corner"), [(0, [0, 7]), (4, [0, 0]), (2, [7, 7]), (1, [7, 0])])
def test_flips_move_the_white_corner(tmp_path, flags, corner):
    picture = rendered(tmp_path, tmx(layer("a", [[flags << 29 | 1]]), 1, 1))
    assert np.argwhere(picture[..., 1]).tolist() == [corner]


def test_ldtk_stacks_tiles(tmp_path):
    picture = rendered(tmp_path, json.dumps(LDTK), level="Cave", layer="Walls")
    assert picture[4, 4::8].tolist() == [GREEN, [0] * 4]


def test_a_template_gives_what_the_object_leaves_out(tmp_path):
    (tmp_path / "tiles.png").write_bytes(sheet())
    (tmp_path / "t.tsx").write_text(
        '<tileset tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>'
    )
    (tmp_path / "t.tx").write_text(
        '<template><tileset firstgid="1" source="t.tsx"/><object type="bat" gid="2" width="8" '
        'height="8"><properties><property name="hp" type="int" value="3"/></properties>'
        "</object></template>"
    )
    text = tmx('<objectgroup><object id="1" template="t.tx" x="4" y="20"/></objectgroup>', 1, 1)
    level = read_map(text.encode(), None, Sources(tmp_path))
    (bat,) = level.objects
    assert (bat.kind, bat.box, bat.properties) == ("bat", (4, 12, 8, 8), {"hp": 3})
    assert level.tiles[bat.tile].area == (8, 0, 8, 8)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TMX.replace("orthogonal", "hexagonal"), "the map is hexagonal"),
        (TMX.replace("tiles.png", "/tiles.png"), "not a path relative"),
        (TMX.replace("tiles.png", "C:\\tiles.png"), "not a path relative"),
        (TMX.replace("tiles.png", "gone.png"), "gone.png, which is missing"),
        ('<!DOCTYPE map [<!ENTITY a "aa">]>' + TMX, "entities"),
        (with_data(packed(zlib.compress(bytes(1 << 22)), "zlib")), "its 4 cells"),
        (with_data(packed(CELLS)).replace('"2"', '"99999"'), "at most 16,777,216 cells"),
        (tmx("<group>" * 40 + "</group>" * 40, 1, 1), "nested at most"),
        (tmx("<group>" * 9999 + "</group>" * 9999, 1, 1), "damaged"),
    ],
    ids=range(9),
)
def test_refusals(tmp_path, text, cause):
    with pytest.raises(ConsoleError, match=cause):
        rendered(tmp_path, text)


def test_only_a_loose_map_reaches_outside(tmp_path):
    (cart := tmp_path / "cart").mkdir()
    (tmp_path / "tiles.png").write_bytes(b"x")
    (cart / "link.png").symlink_to(tmp_path / "tiles.png")
    for name in ("../tiles.png", "link.png", "LINK.png"):
        assert Sources(cart)(name) == b"x"
        with pytest.raises(ConsoleError, match="outside the cart"):
            Sources(cart, cart)(name)


def test_a_page_reads_what_the_export_prepared(monkeypatch):
    data, read = TMX.encode(), {"tiles.png": sheet()}.__getitem__
    level = read_map(data, None, read)
    (stored,) = maps_for_page([("a/map.tmx", data), ("a/Tiles.png", sheet())]).values()
    monkeypatch.setattr(reading, "find_spec", lambda name: None)
    monkeypatch.setattr(reading, "prepared", lambda data, kind: stored)
    assert read_map(data, None, read) == level
    with pytest.raises(ConsoleError, match="exported with the cart"):
        read_map(data, None, lambda name: b"another")


def test_maps_are_told_by_content():
    assert is_map(TMX.encode())
    assert is_map(json.dumps(LDTK).encode(), "a.json")
    assert not is_map(sheet())
    assert not is_map(b"{}", "a.json")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sampled_from([TMX, json.dumps(LDTK)]), st.data())
def test_damage_is_refused_or_drawn(text, data):
    at = data.draw(st.sampled_from([n for n, c in enumerate(text) if c in '0123456789"']))
    new = data.draw(st.sampled_from(["", "0", "-1", "99", "9" * 30, "1e99", "0.5", "x", "null"]))

    def read(name):
        return sheet()

    try:
        level = read_map((text[:at] + new + text[at + 1 :]).encode(), None, read)
        render(level, TilePictures(level, read))
    except ConsoleError:
        pass
