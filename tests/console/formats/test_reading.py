import struct
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tests.console.formats.making import (
    chunk,
    degas,
    ilbm,
    neochrome,
    noise,
    registers,
    rgb_of,
    saved,
    tool,
)
from vconsole import ConsoleError
from vconsole.formats.reading import decode

ROW = bytes.fromhex("8000 4000 2000 1000")
ANIMATION = struct.pack(">16H", 1, 4, 8, 0, 3, 7, 9, 0, 2, 0, 1, 1, 122, 116, 0, 0)
CRACKART = b"CA\1\0" + registers([0, 0x700]) + bytes.fromhex("ee00 00a0 80 eeee ee0380 ee0200")
COLUMNS = chunk(b"VDAT", bytes.fromhex("0006 02ff0100 8000 4000 0002 2000 0001 1000"))


def colours(picture, count):
    return " ".join(bytes(pixel).hex() for pixel in picture.rgb()[0, :count])


@pytest.mark.parametrize(
    ("resolution", "size", "mode", "pixels"),
    [
        (0, (320, 200), "low", [1, 2, 4, 8]),
        (1, (640, 200), "medium", [1, 2, 0, 0]),
        (2, (640, 400), "high", [1, 0, 0, 0]),
    ],
)
def test_degas_planes_take_turns_word_by_word(resolution, size, mode, pixels):
    picture = decode(degas([0x777], ROW, resolution))
    assert (picture.size, picture.home) == (size, ("st", mode))
    assert picture.pixels[0, :4].tolist() == pixels


def test_atari_registers():
    assert colours(decode(degas([0, 0x731], ROW)), 1) == "ff6d24"
    enhanced = decode(degas([0, 0x7F8], ROW))
    assert (colours(enhanced, 1), enhanced.home) == ("eeff11", ("ste", "low"))
    assert colours(decode(degas([0x777], ROW, 2)), 2) == "000000 ffffff"
    assert colours(decode(degas([0, 0x777], ROW, 2)), 2) == "ffffff 000000"


def test_colour_cycling_of_each_format():
    compressed = b"\x80\0" + registers([]) + b"\x81\0" * 250
    assert decode(compressed).cycles == ()
    for data in (degas([], animation=ANIMATION), compressed + ANIMATION):
        assert decode(data).cycles == ((1, 3, 10), (4, 7, -5))
    assert decode(neochrome([], limits=0x8025, speed=0x80F9)).cycles == ((2, 5, -10),)
    assert decode(neochrome([], limits=0x8025, speed=0x0006)).cycles == ()
    ranges = [(8192, 1, 1, 2), (16384, 3, 3, 5), (8192, 0, 1, 7), (36, 1, 1, 7), (99, 1, 1, 8)]
    extra = b"".join(chunk(b"CRNG", struct.pack(">2xHHBB", *each)) for each in ranges)
    extra += chunk(b"CCRT", struct.pack(">hBBII2x", -1, 6, 7, 0, 250_000))
    assert decode(ilbm([[0]], 3, extra=extra)).cycles == ((1, 2, 30), (3, 5, -60), (6, 7, -4))


def test_crackart_runs_go_down_the_screen():
    assert decode(CRACKART).pixels[:7, :2].tolist() == [[1, 0], [1, 1], *[[1, 0]] * 4, [0, 0]]
    assert decode(b"CA\0\2" + ROW.ljust(32000, b"\0")).size == (640, 400)


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (ilbm([[1, 0]], 1, "000000 f08010"), "ff8811 000000"),
        (ilbm([[1, 0]], 1, "000000 f08010", flags=0x80), "f08010 000000"),
        (ilbm([[1, 3]], 2), "555555 ffffff"),
        (ilbm([[1, 33]], 6, "000000 ff8811", view=0x80), "ff8811 774400"),
        (ilbm([[1, 33]], 6, "000000 ff8812", view=0x80), "ff8812 7f4409"),
        (ilbm([[0x2F, 0x31, 1, 0x18]], 6, "112233 445566", 0x800), "ff2233 ff1133 445566 445588"),
        (ilbm([[0x2F]], 6, "112233" * 16), "ff2233"),
        (ilbm([[0xBF, 0xC1, 1]], 8, "010203 445566", 0x800), "fd0203 fd0603 445566"),
        (ilbm([[0x332211]], 24), "112233"),
        (ilbm([[0x321]], 12), "112233"),
        (ilbm([[0] * 3], 8, "010101 020202", body=b"\1\0\1\0", kind=b"PBM "), "020202 010101"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_iff_colours(data, expected):
    assert colours(decode(data), len(expected.split())) == expected


def test_iff_masks_and_vertical_runs():
    assert decode(ilbm([[1, 3, 2]], 1, masking=1)).alpha.tolist() == [[0, 255, 255]]
    assert decode(ilbm([[1, 3]], 2, masking=2, transparent=3)).alpha.tolist() == [[255, 0]]
    picture = decode(ilbm([[0] * 4] * 6, 1, body=COLUMNS, compression=2))
    assert picture.pixels.argmax(axis=1).tolist() == [0, 0, 1, 2, 2, 3]


@pytest.mark.parametrize(
    ("command", "count"),
    [
        *(("ppmtoilbm -maxplanes 8", count) for count in (2, 7, 200)),
        ("ppmtoilbm -nocompress", 16),
        ("ppmtoilbm -24force", None),
        *(("ppmtopcx", count) for count in (2, 4, 7, 16, 200, None)),
        *(("ppmtopcx -packed", count) for count in (4, 16)),
        ("pamtogif", 16),
    ],
)
def test_what_netpbm_writes_at_an_odd_width(command, count):
    rgb = noise(37, 21, count)
    assert np.array_equal(decode(tool(command, saved(rgb, "PPM"))).rgb(), rgb)


@pytest.mark.parametrize("chain", ["ppmtopi1 pi1toppm", "ppmtoneo neotoppm"])
def test_atari_files_agree_with_netpbm(chain):
    writer, reader = chain.split()
    data = tool(writer, saved(noise(320, 200, 16), "PPM"))
    assert np.array_equal(decode(data).rgb() >> 5, rgb_of(tool(reader, data)) >> 5)


def test_a_cga_pcx_has_the_cards_colours():
    header = bytearray(struct.pack("<4B4H", 10, 5, 1, 2, 0, 0, 3, 0).ljust(128, b"\0"))
    header[16], header[19], header[65], header[66] = 0x10, 0x60, 1, 1
    assert colours(decode(bytes(header) + b"\x1b"), 4) == "0000aa 55ffff ff55ff ffffff"


def test_sixteen_bit_greys_are_scaled():
    assert colours(decode(saved(np.array([[0x8000, 0x1234]], np.uint16))), 2) == "808080 121212"


def test_content_comes_before_the_extension():
    assert decode(neochrome([]), "wrong.pi1").format == "NEOchrome"
    assert decode(ilbm([[0]], 1), "wrong.png").format == "IFF ILBM"
    for length in (32128, 32256):  # as a modem leaves it
        assert decode(degas([]).ljust(length, b"\x1a"), "PADDED.Pi1").size == (320, 200)


def png_of_size(side):
    header = b"IHDR" + struct.pack(">II5B", side, side, 8, 0, 0, 0, 0)
    small = saved(Image.new("L", (1, 1)))
    return small[:12] + header + zlib.crc32(header).to_bytes(4) + small[33:]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.png", b"", "empty"),
        ("a.jpg", b"\xff\xd8\xff", "known format; save it as PNG"),
        ("a.pi1", degas([])[:999], "needs 32034 bytes, and there are 999"),
        ("a.pi1", degas([], resolution=7), "resolution is 7"),
        ("a.iff", ilbm([[0] * 5000], 1), "5000x1 is larger than the limit"),
        ("a.iff", ilbm([[0]], 99), "99 planes"),
        ("a.iff", ilbm([[0]], 1, kind=b"8SVX"), "'8SVX'"),
        ("a.iff", ilbm([[0]], 1, extra=chunk(b"SHAM", b"")), "palette for each row"),
        ("a.iff", ilbm([[0]], 1, extra=bytes(40000)), "4096 chunks"),
        ("a.png", png_of_size(10_000), "limit of 4096"),
        ("a.png", png_of_size(100_000), "limit of 4096"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_are_refused_with_the_cause(name, data, cause):
    with pytest.raises(ConsoleError, match=cause):
        decode(data, name)


SMALL = Image.fromarray(noise(19, 7, 9))
SAMPLES = {
    "a.pi1": degas([0x777], ROW),
    "a.pc1": b"\x80\0" + registers([]) + b"\x81\0" * 250,
    "a.neo": neochrome([0x777], ROW, 0x8025, 0x8006),
    "a.ca1": CRACKART,
    "ham.iff": ilbm([[0x2F, 0x31]] * 3, 6, "112233", 0x800, chunk(b"CRNG", b"\0\0\1\0\0\1\0\3")),
    "runs.iff": ilbm([[0] * 16] * 2, 1, body=b"\xf9\x55", compression=1, masking=1),
    "columns.iff": ilbm([[0] * 4] * 6, 1, body=COLUMNS, compression=2),
    "a.lbm": ilbm([[0] * 3], 8, body=b"\1\0\1\0", kind=b"PBM "),
    "a.pcx": saved(SMALL.quantize(), "PCX"),
    "a.png": saved(SMALL.quantize(), transparency=1),
    "a.gif": saved(SMALL, "GIF"),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_truncated_file_is_refused(name):
    data = SAMPLES[name]
    assert decode(data, name).rgb().ndim == 3
    for length in (3, 11, len(data) // 2, len(data) * 3 // 4):
        with pytest.raises(ConsoleError):
            decode(data[:length], name)


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 140), st.binary(max_size=3), st.integers(0, 3))))
def test_a_damaged_file_is_refused_or_is_a_whole_picture(name, edits):
    data = bytearray(SAMPLES[name])
    for at, new, replaced in edits[:3]:
        data[at : at + (replaced or len(new))] = new
    try:
        picture = decode(bytes(data), name)
    except ConsoleError:
        return
    assert picture.rgb().shape == (*picture.size[::-1], 3)
    assert all(last < len(picture.palette) for _, last, _ in picture.cycles)
