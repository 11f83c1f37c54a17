"""Font files, and proportional and wrapped text."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont

from vbios.graphics.fonts import load_font
from vconsole import prepared
from vconsole.blitter import Surface
from vconsole.blitter.fonts import FONT_8X8
from vconsole.devtools.export.fonts import fonts_for_page
from vconsole.errors import AssetError, ConsoleError
from vconsole.formats.fonts import reading
from vconsole.formats.fonts.reading import is_font, read_font
from vconsole.formats.fonts.specimen import specimen

TTF = ImageFont.load_default(10).font_bytes


def bdf(code=0x416, charset="ISO10646-1"):
    glyphs = [
        (32, 2, "0 0 0 0", ""),
        (ord("i"), 2, "1 3 0 0", "80 80 80"),
        (ord("j"), 2, "2 4 -1 -1", "40 40 40 80"),
        (code, 3, "4 4 0 0", "F0 90 90 90"),
    ]
    text = f"STARTFONT 2.1\nFONT -a-b-{charset}\nFONTBOUNDINGBOX 5 5 -1 -1\n"
    text += "STARTPROPERTIES 2\nFONT_ASCENT 3\nFONT_DESCENT 1\nENDPROPERTIES\nCHARS 4\n"
    for number, advance, box, rows in glyphs:
        text += f"STARTCHAR c{number}\nENCODING {number}\nDWIDTH {advance} 0\nBBX {box}\n"
        text += "\n".join(["BITMAP", *rows.split(), "ENDCHAR\n"])
    return f"{text}ENDFONT\n".encode()


FONT = read_font(bdf())
JI_ZHE = [".....####", ".#.#.#..#", ".#.#.#..#", ".#.#.#..#", "#........"]


def drawn(font, text, x=60, y=10, **how):
    surface = Surface(330, 90)
    surface.text(text, x, y, 1, font, **how)
    return surface.pixels


@pytest.mark.parametrize(("align", "shift"), [("left", 0), ("center", 7), ("right", 14)])
@pytest.mark.parametrize("scale", [(1, 1), (2, 3)])
def test_text_has_bearings_and_overhangs_under_clip_and_camera(align, shift, scale):
    shape = np.array([[pixel == "#" for pixel in row] for row in JI_ZHE])
    shape = shape.repeat(scale[0], 1).repeat(scale[1], 0)
    expected, surface = np.zeros((40, 60), bool), Surface(60, 40)
    left, top = 25 - scale[0] - shift * scale[0] // 2, 10 - scale[1]
    expected[top : top + shape.shape[0], left : left + shape.shape[1]] = shape
    expected[:, : left + 2] = False
    surface.clip(left + 2, 0, 60, 40)
    surface.camera(5, -3)
    surface.text("jiЖ", 30, 7, 1, FONT, scale=scale, align=align)
    assert np.array_equal(surface.pixels, expected)
    assert FONT.measure("jiЖ\ni", scale) == (7 * scale[0], 8 * scale[1])


@pytest.mark.parametrize(
    ("text", "columns", "lines"),
    [
        ("one two three", 7, "one two\nthree"),
        ("one   two", 4, "one\ntwo"),
        ("  a b\n\nc ", 9, "  a b\n\nc "),
        ("a abcdefg h", 3, "a\nabc\ndef\ng h"),
        ("a b\xa0c", 3, "a\nb c"),
        ("abc   ", 3, "abc"),
        ("ab", -1, "a\nb"),
        ("a b", float("inf"), "a b"),
    ],
)
def test_text_wraps(text, columns, lines):
    how, wrap = {"scale": (2, 1), "align": "center"}, columns * 16 + 15
    assert np.array_equal(drawn(FONT_8X8, text, wrap=wrap, **how), drawn(FONT_8X8, lines, **how))
    assert FONT_8X8.measure(text, 2, wrap=wrap) == FONT_8X8.measure(lines, 2)


def test_proportional_text_wraps_by_its_advances():
    assert FONT.measure("ii i ЖЖЖ", wrap=8) == (8, 12)


@pytest.mark.parametrize(
    ("charset", "code"),
    [
        ("KOI8-R", 0xF6),
        ("ISO8859-5", 0xB6),
        ("microsoft-cp1251", 0xC6),
        ("JISX0208.1983-0", 0x2728),
    ],
)
def test_text_in_a_font_of_another_character_set(charset, code):
    assert np.array_equal(drawn(read_font(bdf(code, charset)), "jЖ"), drawn(FONT, "jЖ"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_bdf_as_an_editor_saves_it(tmp_path, encoding):
    (tmp_path / "É.BDF").write_text(bdf().decode(), encoding, newline="\r\n")
    assert np.array_equal(drawn(load_font(tmp_path / "é.bdf"), "jЖ"), drawn(FONT, "jЖ"))


def test_the_bounding_box_stands_in_for_a_missing_ascent():
    assert read_font(bdf().replace(b"FONT_ASCENT", b"COMMENT")).height == 5


@pytest.mark.parametrize(
    ("data", "size", "cause"),
    [
        (bdf()[:-20], None, "cut short"),
        (bdf().replace(b"F0", b"XY"), None, "c1046.*hexadecimal"),
        (bdf().replace(b"4 4 0 0", b"4 99999 0 0"), None, "0 to 1024"),
        (bdf().replace(b"4 4 0 0", b"4 4 99999 0"), None, "beyond 1024"),
        (bdf(charset="CNS11643.1992-1"), None, "cns11643"),
        (bdf(), 8, "one size"),
        (TTF, None, "needs a `size`"),
        (TTF, 999, "1 to 256"),
        (TTF[:300], 8, "damaged"),
        (b"hello", None, "not a BDF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_file_and_the_cause(tmp_path, data, size, cause):
    (tmp_path / "bad").write_bytes(data)
    with pytest.raises(AssetError, match=f"bad: .*{cause}"):
        load_font(tmp_path / "bad", size)


@pytest.mark.parametrize("size", [12, 16, 23])
def test_outline_text_is_freetypes(size):
    text, expected = "Hjump, ©_“quiz”", Image.new("1", (330, 90))
    theirs = ImageFont.load_default(size)
    ImageDraw.Draw(expected).text((60, 10), text, 1, theirs)
    font = read_font(TTF, size)
    assert np.array_equal(drawn(font, text), np.array(expected))
    assert font.measure(text) == (round(theirs.getlength(text, "1")), sum(theirs.getmetrics()))


def test_a_page_gets_the_sizes_that_the_cart_loads(tmp_path, monkeypatch):
    source = (
        "from vbios import Cart\nfrom vbios.graphics.fonts import load_font\n"
        "FONT = load_font('a.ttf', 5 + 6)\n"
        "def later():\n    return load_font('a.ttf', size=14)\n"
        "class Game(Cart):\n    def draw(self, screen):\n"
        "        load_font('a.ttf', screen.height // 25)\n"
    )
    files = {"game.py": source.encode(), "a.ttf": TTF}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    for name, data in fonts_for_page(tmp_path / "game.py", files).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    expected = {size: drawn(read_font(TTF, size), "jump ©Ж") for size in (8, 11, 14)}
    monkeypatch.setattr(reading, "find_spec", lambda name: None)
    monkeypatch.setattr(prepared, "_SITE_PACKAGES", tmp_path)
    for size, pixels in expected.items():
        assert np.array_equal(drawn(read_font(TTF, size), "jump ©Ж"), pixels)
    with pytest.raises(ConsoleError, match=r"did not see .* size 99"):
        read_font(TTF, 99)


def test_fonts_are_recognised_and_have_a_specimen():
    assert is_font(b"", "A.TTF")
    assert not is_font(b"\0\1\0\0" + bytes(99), "a.pi2")
    for data in (bdf(), TTF):
        assert is_font(data)
        assert np.unique(specimen(data).view("<u4")).tolist() == [0xFF000000, 0xFFFFFFFF]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.booleans(), st.lists(st.tuples(st.integers(0, 1500), st.sampled_from(b"\0\n -19F\xff"))))
def test_a_damaged_font_draws_text_or_is_refused(outlines, changes):
    data = bytearray(TTF if outlines else bdf())
    for place, value in changes[:3]:
        data[place % len(data)] = value
    try:
        font = read_font(bytes(data), 9 if outlines else None)
    except ConsoleError:
        return
    drawn(font, "ji Ж?", 0, 0, wrap=9)
