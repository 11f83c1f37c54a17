"""The map, the cast and the art files: good, as people save them, and broken."""

import contextlib
import shutil
import struct

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from tests.carts.boboli.playground import make_map
from tests.support import FIXTURES, ROOT, tap
from vbios.state import Random
from vcarts.boboli.assets import CAST, formats
from vcarts.boboli.rules import MapError, Orders, check, new_world, read_cast, read_map, step
from vconsole import Console, ConsoleError

CART = ROOT / "carts" / "boboli"
GOOD = make_map("##### #@a?# #A### #.Z.#", "sign 3 1 Hello.")
CAST_TEXT = (CART / "assets/cast.toml").read_text()
EMPTY = struct.pack("<3H", 0, 0, 0)
READERS = {
    "slimelet.umk": formats.read_umk,
    "slimelet.ctr": formats.read_ctr,
    "boboli.pal": formats.read_pal,
    "dark.mat": formats.read_mat,
    "little.fnt": formats.read_fnt,
}


def test_a_umk_is_read_as_the_manual_describes_it():
    data = struct.pack("<3H", 3, 2, 5) + bytes([7, 0, 3, 8, 9]) + EMPTY * 255
    sprites = formats.read_umk(data)
    assert sprites[0].tolist() == [[7, 0, 0], [0, 8, 9]]
    assert [sprite.size for sprite in sprites[1:]] == [0] * 255
    assert formats.write_umk(sprites) == data


def test_anchors_are_signed_and_colours_have_six_bits():
    assert formats.read_ctr(bytes([5, 0xFE]) + bytes(510))[0] == (5, -2)
    assert formats.read_pal(bytes([63, 0, 32]) + bytes(765))[0] == (255, 0, 130)


@settings(max_examples=30)
@given(arrays(np.uint8, array_shapes(min_dims=2, max_dims=2, max_side=40)))
def test_any_sprite_comes_back_from_a_umk(pixels):
    assert np.array_equal(formats.read_umk(formats.write_umk([pixels]))[0], pixels)


@pytest.mark.parametrize(
    ("reader", "data", "cause"),
    [
        (formats.read_umk, EMPTY * 255, "sprite 255 is missing"),
        (formats.read_umk, EMPTY * 256 + b"x", "1 bytes follow"),
        (formats.read_umk, struct.pack("<3H", 65535, 65535, 0), "past the limit of 320x200"),
        (formats.read_umk, struct.pack("<3H", 2, 2, 9) + b"ab", "sprite 0 is cut short"),
        (formats.read_umk, struct.pack("<3H", 2, 2, 2) + b"\0\xff", "holds 255 pixels"),
        (formats.read_umk, struct.pack("<3H", 1, 1, 2) + b"a\0", "run with no length"),
        (formats.read_ctr, bytes(511), "has 511 bytes"),
        (formats.read_pal, bytes(767) + b"\x40", "colour 255 has a level of 64"),
        (formats.read_mat, b"", "has 0 bytes"),
        (formats.read_fnt, bytes(1535) + b"\1", "glyph 255 is wider"),
    ],
)
def test_a_malformed_art_file_is_refused_with_the_cause(reader, data, cause):
    with pytest.raises(ValueError, match=cause):
        reader(data)


def spliced(content, data, junk):
    at = data.draw(st.integers(0, len(content)))
    return content[:at] + data.draw(junk) + content[at + data.draw(st.integers(0, 6)) :]


@pytest.mark.parametrize("name", READERS)
@settings(max_examples=60)
@given(data=st.data())
def test_a_damaged_art_file_is_read_whole_or_refused(name, data):
    damaged = spliced((CART / "assets/art" / name).read_bytes(), data, st.binary(max_size=6))
    with contextlib.suppress(ValueError):
        assert len(READERS[name](damaged)) == 256


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("Boboli map", "Bobby map", 1, "begins with the line"),
        ("version 1", "version 2", 1, "version 2; the game reads 1"),
        ("meadow", "swamp", 2, "no style; choose from: meadow"),
        ("0 0 5 4", "0 0 6 4", 2, "reaches past the map, which is 5x4"),
        (" Field", "", 2, "expected `region STYLE"),
        ("sign 3 1", "sign 2 1", 3, "no [?] in column 2 of row 1"),
        ("sign", "sing", 3, "not 'sing'"),
        ("Hello.", "x" * 141, 3, "at most 140"),
        ("@", ".", 4, "must have one @"),
        ("#.Z.#", "#@Z.#", 8, "must have one @"),
        ("#A###", "#A##", 7, "4 tiles wide, but most are 5"),
        ("#A###", "#A#é#", 7, "'é' in column 3 stands for nothing"),
        ("#A###", "#B###", 7, "needs the green key, which is out of reach"),
        ("#A###", "#####", 8, "no way leads to Sylabulus"),
        ("#.Z.#", "." * 251, 8, "at most 250"),
        ("\nmap\n", "\n", 7, "must end with a line `map`"),
        ("Hello.", "Hello." + "\n" * 300_000, 1, "longer than the limit"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_broken_map_is_refused_with_its_line(old, new, line, cause):
    with pytest.raises(MapError, match=f"^line {line}: .*{cause}"):
        read_map(GOOD.replace(old, new), CAST)


def test_a_map_may_have_comments_blank_lines_indents_and_other_case():
    untidy = GOOD.replace("\n", " \n\n ; note\n\t").replace("region meadow", "REGION  Meadow")
    assert vars(read_map(untidy, CAST)) == vars(read_map(GOOD, CAST))


def test_an_accent_typed_as_a_character_of_its_own_joins_its_letter():
    assert [*read_map(GOOD.replace("Hello", "He\u0301"), CAST).signs.values()] == ["Hé."]
    assert read_cast(CAST_TEXT.replace('"Urn"', '"U\u0308rn"')).forms["urn"][0].title == "Ürn"


@settings(max_examples=150)
@given(st.data())
def test_an_edited_map_is_refused_or_can_be_played(data):
    text = spliced(GOOD, data, st.text("#@.?AZn~ \n019", max_size=6))
    with contextlib.suppress(MapError):
        world = new_world(text, CAST, 2)
        step(world, CAST, [Orders(dx=1), Orders(dy=1)], Random())
        check(world, CAST)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format = 1", "format = 2", "must be `format = 1`"),
        ('mind = "hop"', 'mind = "ponder"', "guys.slime: .*'ponder'"),
        (
            'splits = "slimelet"',
            'splits = "jelly"',
            "guys.slime: there is no monster called 'jelly'",
        ),
        ('letter = "w"', 'letter = "#"', "wolf: the letter '#' stands for something else"),
        ('title = "Urn"', 'titel = "Urn"', "guys.urn: .*`titel`"),
        ("below = 25", "below = 99", "phase 3: `below` must be less than"),
        ("[guys.knight]", "[guys.squire]", "no .guys.knight."),
        ("[shots]", "[shots", "at line"),
    ],
)
def test_a_broken_cast_is_refused_with_the_entry(old, new, cause):
    with pytest.raises(ValueError, match=cause):
        read_cast(CAST_TEXT.replace(old, new, 1))


def test_the_first_formats_of_map_and_cast_still_open():
    folder = FIXTURES / "format-1"
    cast = read_cast((folder / "boboli-cast.toml").read_text())
    assert [form.below for form in cast.forms["wizard"]] == [100, 50]
    land = read_map((folder / "boboli-map.txt").read_text(), CAST)
    assert (land.width, land.height, land.start) == (9, 5, 1 + (1 << 8))
    assert list(land.signs.values()) == ["The wizard is in."]
    assert [spawn.kind for spawn in land.spawns] == ["key1", "slime", "serpent", "sylabulus"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("map.txt", GOOD.replace("@", "!").encode("utf-16"), "map.txt: line 6: '!' in column 1"),
        ("art/boboli.pal", b"short", "boboli.pal: has 5 bytes"),
    ],
    ids=["map", "palette"],
)
def test_a_copy_of_the_cart_with_a_broken_file_is_refused_by_name(tmp_path, name, content, cause):
    copy = shutil.copytree(CART, tmp_path / "côpy", ignore=shutil.ignore_patterns("tools"))
    (copy / "assets" / name).write_bytes(content)
    with pytest.raises(ConsoleError, match=cause):
        tap(Console(copy), "return")
