import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.console.blitter.strategies import (
    assert_alike,
    inks,
    noise,
    numbers,
    scenes,
    seeded,
    seeds,
    xs,
)
from vconsole.blitter import Font, Surface

CHARACTERS = "ab\0é\ud83d\ude00\U0001f600\ufeff"
glyph_sets = st.builds(
    lambda seed, shape: noise(seed, (len(CHARACTERS) + 1, *shape)) % 3,
    seeds,
    st.sampled_from([(6, 6), (8, 8), (16, 8), (1, 1), (5, 3), (4, 19)]),
)
texts = st.lists(st.sampled_from(CHARACTERS + "\n\n?\U0001f601\U0010ffff"), max_size=9).map("".join)
factors = numbers(0, 4)
scales = st.just(1) | factors | st.tuples(factors, factors)
alignments = st.sampled_from(["left", "center", "right"])
BLOCKS = Font(np.ones((1, 5, 3)), "")


@seeded(300)
@given(scenes, texts, xs, numbers(-6, 12), inks, glyph_sets, scales, alignments)
def test_text_matches_the_model(scene, text, x, y, ink, glyphs, scale, align):
    surface, model = scene.build()
    surface.text(text, x, y, ink, Font(glyphs, CHARACTERS), scale=scale, align=align)
    model.text(text, x, y, ink, glyphs, CHARACTERS, scale=scale, align=align)
    assert_alike(surface, model)


@seeded(200)
@given(scenes, st.text("ab?", max_size=9), numbers(-30, 30), numbers(-9, 12), inks, seeds)
def test_8x8_cells_match_the_model_wherever_they_are_cut(scene, text, x, y, ink, seed):
    (surface, model), glyphs = scene.build(), noise(seed, (3, 8, 8)) % 3
    surface.text(text, x, y, ink, Font(glyphs, "ab"))
    model.text(text, x, y, ink, glyphs, "ab", scale=1, align="left")
    assert_alike(surface, model)


@pytest.mark.parametrize(
    ("text", "scale", "size"),
    [("abc", 1, (9, 5)), ("a\nbcde\nf", 2, (24, 30)), ("ab", (3, 1.9), (18, 5)), ("a", 0, (0, 0))],
)
def test_measure_is_the_size_that_is_drawn(text, scale, size):
    surface = Surface(40, 40)
    surface.text(text, 0, 0, 1, BLOCKS, scale=scale)
    assert BLOCKS.measure(text, scale) == size
    assert (surface.pixels.any(axis=0).sum(), surface.pixels.any(axis=1).sum()) == size


def test_an_empty_line_has_a_height():
    assert (BLOCKS.width, BLOCKS.height) == (3, 5)
    assert BLOCKS.measure("") == (0, 5)
    assert BLOCKS.measure("a\n") == (3, 10)


def test_a_subclass_can_supply_the_default_font():
    class Screen(Surface):
        def __init__(self):
            super().__init__(8, 8)
            self._font = BLOCKS

    screen = Screen()
    screen.text("a", 0, 0, 1)
    assert screen.pixels.sum() == 15


def test_a_font_keeps_its_own_glyphs():
    glyphs = np.ones((1, 2, 2), bool)
    font, surface = Font(glyphs, ""), Surface(2, 2)
    glyphs[:] = False
    surface.text("a", 0, 0, 1, font)
    assert surface.pixels.all()
