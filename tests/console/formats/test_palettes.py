from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vconsole.errors import ConsoleError
from vconsole.formats.palettes import decode_palette, is_palette

COLOURS = [[255, 0, 130], [4, 8, 12]]
TEXTS = {
    "a.gpl": "GIMP Palette\nName: Été\nColumns: 2\n#\n255   0 130\tRosé 2\n  4 8 12\n",
    "a.HEX": "FF0082\n\n#04080c",
    "a.pal": "JASC-PAL\n0100\n2\n255 0 130\n4 8 12 255\n",
}
RIFF = b"RIFF\0\0\0\0PAL note\1\0\0\0x\0data\x0c\0\0\0\0\3\2\0\xff\0\x82\0\4\x08\x0c\0"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", TEXTS)
def test_text(name, encoding):
    data = TEXTS[name].replace("\n", "\r\n").encode(encoding)
    assert is_palette(data, name)
    assert decode_palette(data, name).tolist() == COLOURS


@pytest.mark.parametrize("levels", [[255, 0, 130, 4, 8, 12], [63, 0, 32, 1, 2, 3]])
def test_raw_levels_have_8_bits_or_6(levels):
    assert decode_palette(bytes(levels * 128), "a.pal").tolist() == COLOURS * 128


def test_riff_is_known_by_its_content():
    assert is_palette(RIFF)
    assert decode_palette(RIFF).tolist() == COLOURS


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.pal", b"\x10" * 768, "too dark to tell"),
        ("a.pal", b"ff0082\r\n" * 96, "JASC text, RIFF or 768"),
        ("a.pal", b"JASC-PAL\n0100\n2\n1 2 3", "declares 2 colours, and has 1"),
        ("a.pal", RIFF[:-2], "truncated"),
        ("a.gpl", b"GIMP Palette\n1 2 256", "line 2 should be three levels"),
        ("a.hex", b"ff008280", "line 1 should be RRGGBB"),
        ("a.hex", b"ff0082\n" * 257, "257 colours"),
        ("a.hex", b"", "0 colours"),
    ],
    ids=range(8),
)
def test_refusals_name_the_cause(name, data, cause):
    with pytest.raises(ConsoleError, match=cause):
        decode_palette(data, name)


@given(st.sampled_from([RIFF, *map(str.encode, TEXTS.values())]), st.integers(0, 50), st.text())
def test_damage_is_read_or_refused(data, at, junk):
    with suppress(ConsoleError):
        assert decode_palette(data[:at] + junk.encode() + data[at + 1 :]).shape[1] == 3
