import struct
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tests.console.formats.pictures.making import (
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
from vconsole.formats.pictures.reading import decode

ROW = bytes.fromhex("8000 4000 2000 1000")
ANIMATION = struct.pack(">16H", 1, 4, 8, 0, 3, 7, 9, 0, 2, 0, 1, 1, 122, 116, 0, 0)
CRACKART = b"CA\1\0" + registers([0, 0x700]) + bytes.fromhex("ee00 00a0 80 eeee ee0380 ee0200")
COLUMNS = chunk(b"VDAT", bytes.fromhex("0006 02ff0100 8000 4000 0002 2000 0001 1000"))
RGBI = "".join(
    f"{i >> 3 << 7:02x}{(i & 4) << 5:02x}{(i & 2) << 6 | (i & 1) << 4:02x}" for i in range(16)
)
HAM_E = [int(digit, 16) for digit in "a2f584dc6db07f14"]
DCTV = np.unpackbits(
    np.frombuffer(
        bytes.fromhex("00498728de110befd20c8e8b355b75ecb8296b03f92bb434ee671e7c4f536315"), np.uint8
    )
).tolist()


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
        (ilbm([[0o1111111, 0o2, 0o4000000]], 21), "ff0000 008100 000002"),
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


def pcx(bits, size, palette, body, info=0):
    header = struct.pack("<4B4H4x", 10, 5, 1, bits, 0, 0, size[0] - 1, size[1] - 1)
    layout = struct.pack("<xBHH", 1, size[0] * bits // 8, info)
    return (header + bytes.fromhex(palette).ljust(48, b"\0") + layout).ljust(128, b"\0") + body


@pytest.mark.parametrize(
    ("palette", "info", "expected"),
    [
        ("100000 600000", 0, "0000aa 55ffff ff55ff ffffff"),
        ("000000 800000", 0, "000000 00aaaa aa0000 aaaaaa"),
        ("000000 200000", 1, "000000 55ff55 ff5555 ffff55"),
        ("131313 a4ff67", 1, "0000aa 55ff55 ff5555 ffff55"),
        ("404040 0010a0", 1, "aa0000 00aaaa aa00aa aaaaaa"),
        ("131313 a4ff67 000000 010203", 1, "131313 a4ff67 000000 010203"),
    ],
)
def test_a_cga_pcx_has_the_cards_colours(palette, info, expected):
    assert colours(decode(pcx(2, (4, 1), palette, b"\x1b", info)), 4) == expected


def test_a_two_colour_cga_pcx_names_its_foreground():
    assert colours(decode(pcx(1, (640, 200), "e0", b"\x40" * 16000)), 2) == "000000 ffff55"


def test_pcx_runs_may_cross_rows_and_pass_the_end():
    body = b"\x01" + b"\xc3\xc1" * 40_000 + b"\xff\xff"
    picture = decode(pcx(1, (4000, 240), "", body))
    assert np.packbits(picture.pixels).tobytes() == b"\x01" + b"\xc1" * 119_999
    assert decode(pcx(1, (8, 2), "", b"\x00\xff\xff")).pixels.sum(axis=1).tolist() == [0, 8]
    with pytest.raises(ConsoleError, match="truncated"):
        decode(pcx(1, (8, 2), "", b"\x00\xff"))


@pytest.mark.parametrize(
    ("resolution", "length", "size", "home"),
    [
        (4, 38434, (320, 240), "st low"),
        (0, 44834, (320, 280), "st low"),
        (0, 64034, (320, 400), "st low"),
        (1, 64034, (640, 400), "st medium"),
        (2, 64034, (640, 800), "st high"),
        (0, 116514, (416, 560), "st low"),
        (4, 153634, (640, 480), "tt tt-medium"),
        (6, 153606, (1280, 960), "tt tt-high"),
        (7, 154114, (320, 480), "tt tt-low"),
    ],
)
def test_larger_degas_files_are_known_by_their_length(resolution, length, size, home):
    picture = decode(resolution.to_bytes(2).ljust(length - 1, b"\0") + b"\1")
    assert (picture.size, " ".join(picture.home)) == (size, home)
    assert np.argwhere(picture.pixels).tolist() == [[size[1] - 1, size[0] - 1]]


def test_a_neochrome_canvas_has_four_screens():
    picture = decode(b"\xba\xbe" + neochrome([], bytes(320) + ROW)[2:].ljust(128126, b"\0"))
    assert (picture.size, picture.pixels[1, :4].tolist()) == ((640, 400), [1, 2, 4, 8])


@pytest.mark.parametrize(("masking", "mask"), [(0, ""), (1, ""), (1, "4000 c000")])
def test_an_acbm_has_one_plane_after_another(masking, mask):
    body = bytes.fromhex("8000 4000  c000 0000" + mask)
    data = ilbm([[0, 0]] * 2, 2, body=body, kind=b"ACBM", masking=masking, compression=1)
    picture = decode(data.replace(b"BODY", b"ABIT"))
    assert picture.pixels.tolist() == [[3, 2], [0, 1]]
    assert picture.alpha.tolist() == [[0, 255], [255, 255]] if mask else picture.alpha is None


def test_a_lasso_keeps_what_it_encloses():
    alpha = decode(ilbm([[0, 1, 0], [1, 0, 1], [0, 1, 1]], 1, masking=3)).alpha
    assert (alpha // 255).tolist() == [[0, 1, 0], [1, 1, 1], [0, 1, 1]]


@pytest.mark.parametrize("interlace", ["", " -interlace"])
@pytest.mark.parametrize(
    ("top", "guns"), [(1, 1), (3, 1), (15, 1), (255, 1), (65535, 1), (255, 3), (65535, 3)]
)
@pytest.mark.parametrize("high", [False, True])
def test_only_a_pngs_key_colour_is_clear(top, guns, high, interlace):
    key = [top * high, 0, top * high][:guns]
    samples = [*key, *key[:-1], key[-1] ^ 1, *[top - key[0]] * guns]
    source = f"P{2 if guns == 1 else 3} 3 1 {top} {' '.join(map(str, samples))}\n".encode()
    data = tool("pnmtopng -force" + interlace, source)
    marked = b"tRNS" + struct.pack(f">{guns}H", *key)
    data = data[:33] + (2 * guns).to_bytes(4) + marked + zlib.crc32(marked).to_bytes(4) + data[33:]
    assert data[24] == top.bit_length()
    assert decode(data).alpha.tolist() == [[0, 255, 255]]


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
        ("a.pi1", degas([]) + b"x" * 1600, "33634 bytes is of no known size"),
        ("a.neo", neochrome([]) + b"x" * 32000, "no known size"),
        ("a.neo", b"\xba\xbe" + neochrome([])[2:], "needs 128128 bytes"),
        ("a.iff", ilbm([[0]], 24, extra=chunk(b"CLUT", bytes(264))), "CLUT"),
        ("a.iff", ilbm([[0]], 32, extra=chunk(b"CMYK", b"")), "CMYK"),
        ("a.iff", ilbm([[0]], 32, extra=chunk(b"XBMI", b"\0\4" + bytes(4))), "XBMI"),
        ("a.iff", ilbm([HAM_E * 40], 4, RGBI, 0x8000), "HAM-E"),
        ("a.iff", ilbm([DCTV], 4, RGBI, 0x8000), "DCTV"),
        ("a.iff", ilbm([[0]], 1, extra=bytes(40000)), "4096 chunks"),
        ("a.png", png_of_size(10_000), "limit of 4096"),
        ("a.png", png_of_size(100_000), "limit of 4096"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_are_refused_with_the_cause(name, data, cause):
    with pytest.raises(ConsoleError, match=cause):
        decode(data, name)


PACKED_CHANGES = "0001 0001 0000 0001" + "00" * 12 + "00000008 00000008 0100 0001 0080 0000 79a0"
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
    "pchg.iff": ilbm([[1]] * 2, 4, extra=chunk(b"PCHG", bytes.fromhex(PACKED_CHANGES))),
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
