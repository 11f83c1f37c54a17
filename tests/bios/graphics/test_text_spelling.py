import numpy as np
import pytest

from vbios import FONT_6X6, FONT_8X8, FONT_8X16, Font, Surface
from vbios.widgets.text import FONT_6X8


def drawn(text, font):
    surface = Surface(120, 32)
    surface.text(text, 60, 0, 1, font, align="center")
    return surface.pixels.tobytes(), font.measure(text)


@pytest.mark.parametrize("font", [FONT_6X6, FONT_6X8, FONT_8X8, FONT_8X16])
@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("cafe\u0301\nA\u030a", "café\nÅ"),
        ("\u212b\u212a\u03bc", "ÅK\xb5"),
        ("a\xa0b\u202fc\u2009d\u3000e", "a b c d e"),
        ("\ufeffa\u200bb\xadc\u2060\u200e", "abc"),
        ("e\u200d\u0301♥\ufe0f", "é♥"),
        ("\u22125\u2011\u2013", "-5--"),
        ("it\u2019s \u201cx\u201d", 'it\'s "x"'),
        ("\uff21\uff11", "A1"),
        ("\u0438\u0306", "\u0439"),
    ],
)
def test_what_looks_the_same_draws_the_same(font, typed, plain):
    assert drawn(typed, font) == drawn(plain, font)


def inks_of(text, characters):
    """The number of each glyph drawn, in a font where glyph n has n pixels."""
    glyphs = np.tri(len(characters) + 1, 8, -1)[:, :, None]
    surface = Surface(len(text) + 1, 8)
    surface.text(text, 0, 0, 1, Font(glyphs, characters))
    return [count for count in surface.pixels.sum(axis=0).tolist() if count]


def test_a_font_s_own_glyphs_come_first():
    characters = "\xa0\xad\u2019'\u2126"
    assert inks_of(characters + "\u03a9", characters) == [1, 2, 3, 4, 5, 5]
    assert inks_of("が", "か\u3099") == [1, 2]


def test_a_font_may_be_named_with_separate_accents():
    sheet = Surface.from_array([[1, 0, 1, 1]])
    for font in Font.from_sheet(sheet, (2, 1), "e\u0301a"), Font([[[0]], [[1]]], "e\u0301"):
        surface = Surface(2, 1)
        surface.text("é", 0, 0, 1, font)
        assert surface.pixels.tolist() == [[1, 0]]
