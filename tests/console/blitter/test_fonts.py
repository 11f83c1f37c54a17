"""The built-in fonts, judged by what they draw."""

import subprocess
import sys
from itertools import combinations

import numpy as np
import pytest

from vconsole.blitter import Surface
from vconsole.blitter.fonts import FONT_6X6, FONT_8X8, FONT_8X16, _parse

ASCII = "".join(map(chr, range(0x20, 0x7F)))
LATIN_1 = "".join(map(chr, range(0xA0, 0x100))).replace("\N{SOFT HYPHEN}", "")
COVERED = ASCII + LATIN_1 + "←↑→↓▲▼◀▶✓•…█♥★€"
TWINS = {"\N{NO-BREAK SPACE}": " "}
FONTS = {(6, 6): FONT_6X6, (8, 8): FONT_8X8, (8, 16): FONT_8X16}


@pytest.fixture(params=FONTS, ids=lambda size: "{}x{}".format(*size))
def size(request):
    return request.param


def draw(character, size):
    surface = Surface(*size)
    surface.text(character, 0, 0, 1, FONTS[size])
    return surface.pixels != 0


def test_the_blitter_alone_loads_no_font():
    check = "import sys, vconsole.blitter; assert 'vconsole.blitter.fonts' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_every_covered_character_has_a_glyph(size):
    missing = draw("漢", size)
    assert [c for c in COVERED if np.array_equal(draw(c, size), missing)] == []


def test_only_spaces_are_blank(size):
    assert [c for c in COVERED if not draw(c, size).any()] == [" ", "\N{NO-BREAK SPACE}"]


def test_glyphs_are_distinct(size):
    first = {}
    for character in COVERED:
        owner = first.setdefault(draw(character, size).tobytes(), character)
        assert owner == TWINS.get(character, character)


@pytest.mark.parametrize("group", ["0O", "1lI", "5S", "8B"])
def test_lookalikes_differ_by_more_than_a_pixel(size, group):
    for a, b in combinations(group, 2):
        assert (draw(a, size) != draw(b, size)).sum() > 1


@pytest.mark.parametrize("character", ["Ā", "漢", "🙂", "\x7f"])
def test_other_characters_draw_a_bold_fallback(size, character):
    glyph = draw(character, size)
    assert np.array_equal(glyph, draw("\N{REPLACEMENT CHARACTER}", size))
    assert glyph.mean() > 1 / 3


def test_only_joining_glyphs_touch_their_neighbour(size):
    assert [c for c in COVERED if draw(c, size)[:, -1].any()] == ["_", "█"]
    assert draw("█", size).all()


def test_descenders_go_below_the_baseline(size):
    baseline = np.flatnonzero(draw("x", size).any(axis=1))[-1]
    for character in "gjpqy":
        assert draw(character, size)[baseline + 1 :].any()


@pytest.mark.parametrize(
    ("art", "complaint"),
    [
        ("missing A\n## .#\n## #", "not all 2x2"),
        ("missing A\n## .#", "not all 2x2"),
        ("missing\n## .#\n## #.", "not all 2x2"),
        ("missing A\n## .#\n## x.", "drawn in '#' and '.'"),
        ("A\n##\n##", "must start with"),
    ],
)
def test_a_slip_in_the_art_is_reported(art, complaint):
    with pytest.raises(ValueError, match=complaint):
        _parse(art, 2, 2)
