import struct

import numpy as np
import pytest

from tests.console.formats.pictures.making import chunk, ilbm, neochrome, registers, rgb_of, tool
from tests.console.formats.pictures.test_viewing import hold, seat_for
from vbios import load_inks, load_sprite
from vconsole import ConsoleError
from vconsole.formats.pictures.reading import decode, read_picture
from vconsole.formats.pictures.writing import encode

COLUMN = [[1]] * 4
TABLE = [registers([0, colour]) for colour in (0xF00, 0x0F0, 0x00F, 0x123)]
EACH_ROW = "ff0000 00ff00 0000ff 112233"
LACE, HALF_BRIGHT, HAM = 0x4, 0x80, 0x800


def column(picture):
    return " ".join(bytes(pixel).hex() for pixel in picture.rgb()[:4, 0])


def pchg(flags, start, mask, changes, packed=False):
    data = bytes.fromhex(mask.ljust(8, "0") + changes)
    if packed:  # a tree in which the nth different byte is n noughts and a one
        leaves = sorted(set(data))
        bits = "".join("0" * leaves.index(byte) + "1" for byte in data)
        bits += "0" * (-len(bits) % 32)
        tree = struct.pack(f">{len(leaves) + 1}H", 0x100, *reversed(leaves))
        data = (
            struct.pack(">II", len(tree), len(data)) + tree + int(bits, 2).to_bytes(len(bits) // 8)
        )
    lines = int(mask, 16).bit_count()
    return chunk(
        b"PCHG", struct.pack(">HHhHHHHHI", packed, flags, start, 8, lines, 0, 31, 2, 4) + data
    )


def rast(*lines):
    records = [line.to_bytes(2) + registers([0, colour]) for line, colour in lines]
    return b"".join(records).ljust(6800, b"\0")


@pytest.mark.parametrize(
    ("extra", "view", "expected"),
    [
        (chunk(b"SHAM", b"\0\0" + b"".join(TABLE)), 0, EACH_ROW),
        (chunk(b"SHAM", b"\0\0" + b"".join(TABLE)), LACE, EACH_ROW),
        (chunk(b"SHAM", b"\0\0" + b"".join(TABLE[:2])), LACE, "ff0000 ff0000 00ff00 00ff00"),
        (chunk(b"CTBL", b"".join(TABLE)), 0, EACH_ROW),
        (chunk(b"BEAM", b"".join(row + bytes(32) for row in TABLE)), 0, EACH_ROW),
        (
            chunk(b"RAST", rast((0, 0x700), (3, 0x00F), (1, 0x080))),
            0,
            "ee0000 001100 001100 0000ff",
        ),
    ],
    ids=["sham", "sham laced", "sham for two rows", "ctbl", "beam of 32", "rast"],
)
def test_tables(extra, view, expected):
    assert column(decode(ilbm(COLUMN, 4, "000000 888888", view, extra))) == expected


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize(
    ("flags", "start", "changes", "expected"),
    [
        (1, 1, "0100 1f00  0101 10f0 100f", "888888 ff0000 ff0000 00ff00"),
        (1, -1, "0100 1f00  0101 10f0 100f", "ff0000 00ff00 00ff00 00ff00"),
        (2, 0, "0001 0001 00 010302  0001 0001 00 040605", "010203 010203 040506 040506"),
    ],
)
def test_pchg(flags, start, changes, expected, packed):
    data = ilbm([[1, 17]] * 4, 5, "000000 888888", 0, pchg(flags, start, "a0", changes, packed))
    picture = decode(data)
    assert column(picture) == expected
    assert picture.rgb()[3, 1].tolist() == [0, 0, 255 * (flags == 1)]


def test_ham_starts_each_row_from_its_own_colour_0_and_halves_follow_their_entry():
    table = chunk(b"CTBL", b"".join(row[2:4] * 16 for row in TABLE))
    assert (
        column(decode(ilbm([[0x38]] * 4, 6, "000000", HAM, table))) == "ff8800 008800 0088ff 118833"
    )
    halves = decode(ilbm([[33]] * 4, 6, "000000", HALF_BRIGHT, table))
    assert column(halves) == "7f0000 007f00 00007f 081119"


@pytest.mark.parametrize("pad", [b"", b"\0"])
def test_rast_may_follow_the_form(pad):
    form = ilbm(
        COLUMN, 4, body=b"\x00\x80" + b"\xfa\0" + b"\x00\x80\xfa\0" * 3 + b"\x80", compression=1
    )
    picture = decode(form[:-1] + pad + chunk(b"RAST", rast((0, 0x700), (2, 0x070))))
    assert (column(picture), picture.home) == ("ee0000 ee0000 00ee00 00ee00", ("ste", "low"))


def test_neochrome_masters_rasters_lie_beside_the_picture(tmp_path):
    (path := tmp_path / "sky.neo").write_bytes(neochrome([], b"\xff\xff\0\0\0\0\0\0" * 4000))
    (tmp_path / "SKY.RST").write_bytes(rast((0, 0x700), (2, 0x070)))
    assert column(read_picture(path)) == "ff0000 ff0000 00ff00 00ff00"
    inks = load_inks(path)
    assert [inks[ink] for ink in load_sprite(path, inks).pixels[1:3, 0]] == [
        (255, 0, 0),
        (0, 255, 0),
    ]
    (tmp_path / "SKY.RST").write_bytes(b"short")
    with pytest.raises(ConsoleError, match="RST file has 5 bytes"):
        read_picture(path)


@pytest.mark.parametrize(
    ("planes", "last", "cause"),
    [
        (4, chunk(b"SHAM", b"\0\1" + TABLE[0]), "SHAM version 1"),
        (4, chunk(b"CTBL", b"\0\0"), "truncated: its CTBL"),
        (4, chunk(b"RAST", rast())[:99], "truncated: its chunk 'RAST'"),
        (4, pchg(1, 0, "c0", "0100 1f00"), "truncated: its PCHG"),
        (4, pchg(3, 0, "00", ""), "flags 3"),
        (4, pchg(6, 0, "80", "0001 0001 80 010203"), "transparent colours"),
        (24, chunk(b"CTBL", b"".join(TABLE)), "CTBL with 24 planes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_by_name(planes, last, cause):
    with pytest.raises(ConsoleError, match=cause):
        decode(ilbm(COLUMN, planes) + last)


def sliced(width, height, planes, view):
    random = np.random.default_rng(3)
    table = chunk(b"CTBL", random.bytes(32 * height))
    body = random.bytes(width // 8 * planes * height)
    return ilbm([[0] * width] * height, planes, "112233" * 16, view, table, body)


@pytest.mark.parametrize(
    ("planes", "view", "home"),
    [(4, 0, "ecs lores"), (6, HAM, "ecs ham6"), (6, HALF_BRIGHT, "aga ehb")],
)
def test_the_raster_list_shows_them_and_scrolls_with_them(planes, view, home):
    data = sliced(320, 280, planes, view)
    runner, rgb = seat_for(data), decode(data).rgb()
    assert "{machine} {mode}".format(**runner.summary()) == home
    assert runner.core.machine.video.raster
    assert np.array_equal(runner.frame(captions=False), rgb[12:268])
    hold(runner, "down", 9)
    assert np.array_equal(runner.frame(captions=False), rgb[24:])


def test_a_small_picture_has_a_black_border():
    data = sliced(64, 56, 4, 0)
    expected = np.pad(decode(data).rgb(), ((100, 100), (128, 128), (0, 0)))
    assert np.array_equal(seat_for(data).frame(captions=False), expected)


def test_an_interlaced_picture_shows_one_field_with_its_palettes():
    data = sliced(320, 512, 6, HAM | LACE)
    assert np.array_equal(seat_for(data).frame(captions=False), decode(data).rgb()[1::2])


@pytest.mark.parametrize(("planes", "view"), [(4, 0), (6, HAM), (6, HALF_BRIGHT)])
def test_they_survive_conversion(planes, view):
    picture = decode(sliced(32, 40, planes, view))
    for name in ("a.iff", "a.png", "a.pcx"):
        data, losses = encode(picture, name)
        assert np.array_equal(decode(data).rgb(), picture.rgb())
        assert not losses
    assert np.array_equal(decode(encode(picture, "a.iff")[0]).row_palettes, picture.row_palettes)


def test_netpbm_reads_them_as_we_do_and_as_we_write_them():
    source = sliced(32, 40, 4, 0)
    for data in (source, encode(decode(source), "a.iff")[0]):
        assert np.array_equal(rgb_of(tool("ilbmtoppm", data)), decode(source).rgb())
