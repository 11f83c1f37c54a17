"""Rotation, flood fill, dither and sheets, against Pillow and numpy."""

import inspect
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from tests.console.blitter.strategies import numbers, seeded
from vconsole.blitter import Font, Op, Surface

SHIP = np.random.default_rng(1).integers(1, 256, (10, 14), np.uint8)


def drawn(pixels, x=13, y=15, **style):
    surface = Surface(40, 40)
    surface.blit(Surface.from_array(pixels), x, y, **style)
    return surface.pixels


@pytest.mark.parametrize("quarters", range(-4, 6))
def test_right_angles_turn_exactly(quarters):
    turned = np.rot90(SHIP, -quarters)
    height, width = turned.shape
    assert np.array_equal(
        drawn(SHIP, angle=90 * quarters), drawn(turned, 20 - width // 2, 20 - height // 2)
    )


@pytest.mark.parametrize("angle", [7, 33.3, 100, 200, -50])
def test_other_angles_agree_with_pillow(angle):
    expected = np.asarray(Image.fromarray(drawn(SHIP)).rotate(-angle, Image.NEAREST))
    assert np.count_nonzero(drawn(SHIP, angle=angle) != expected) <= 1  # a tie may round either way


@pytest.mark.parametrize(
    "style",
    [
        {"flip_x": True},
        {"flip_y": True, "scale": 2},
        {"area": (-2, 3, 10, 20), "transparent": None},
        {"remap": {int(SHIP[0, 0]): 0}, "transparent": SHIP[1, 1]},
        {"op": Op.NOT_S},
    ],
)
def test_a_hair_of_a_turn_draws_what_no_turn_does_in_every_style(style):
    assert np.array_equal(drawn(SHIP, angle=1e-6, **style), drawn(SHIP, **style))


@seeded(200)
@given(st.tuples(*[numbers(-20, 40)] * 8))
def test_wild_turns_stay_in_the_clip_and_clipping_moves_no_pixel(values):
    x, y, angle, scale, *area = values
    whole, clipped = Surface(30, 30), Surface(30, 30)
    clipped.clip(5, 6, 10, 12)
    for surface in (whole, clipped):
        surface.blit(Surface.from_array(SHIP), x, y, angle=angle, scale=scale, area=area)
    expected = np.zeros((30, 30), np.uint8)
    expected[6:18, 5:15] = whole.pixels[6:18, 5:15]
    assert np.array_equal(clipped.pixels, expected)


@pytest.mark.parametrize("angle", [math.nan, math.inf])
def test_an_angle_that_is_no_number_draws_nothing(angle):
    assert not drawn(SHIP, angle=angle).any()


@pytest.mark.parametrize("seed", range(20))
def test_flood_fill_agrees_with_pillow_within_the_clip(seed):
    pixels = (np.random.default_rng(seed).random((60, 80)) < 0.35).astype(np.uint8)
    surface = Surface.from_array(pixels)
    surface.clip(3, 2, 70, 50)
    surface.camera(100, 0)
    surface.flood_fill(133.5, 22, 7)
    inside = Image.fromarray(pixels[2:52, 3:73]).copy()
    ImageDraw.floodfill(inside, (30, 20), 7)
    pixels[2:52, 3:73] = inside
    assert np.array_equal(surface.pixels, pixels)


@pytest.mark.parametrize("arguments", [(-1, 0, 5), (0, 10**400, 5), (math.nan, 0, 5), (1, 1, 256)])
def test_a_flood_from_outside_or_in_the_same_ink_does_nothing(arguments):
    surface = Surface(4, 4)
    surface.flood_fill(*arguments)
    assert not surface.pixels.any()


def test_dither_reaches_its_share_of_the_pixels_and_each_share_holds_the_last():
    reached = np.zeros((9, 10), bool)
    for sixteenths in range(-1, 18):
        surface = Surface.from_array(np.full((9, 10), 3))
        with surface.dither(sixteenths / 16):
            surface.fill_rect(0, 0, 8, 8, 12)
        assert set(surface.pixels.flat) <= {3, 12}
        assert (surface.pixels[reached] == 12).all()
        reached = surface.pixels == 12
        assert reached.sum() == 4 * min(max(sixteenths, 0), 16)


def test_a_sheet_splits_into_whole_cells_in_reading_order():
    sprites = Surface.from_array(SHIP).split((4, 5))
    assert len(sprites) == 6
    assert np.array_equal(sprites[4].pixels, SHIP[5:, 4:8])
    with pytest.raises(ValueError, match="a 14x10 sheet holds no 16x16 cell"):
        Surface.from_array(SHIP).split(16)


def test_a_font_from_a_sheet_has_its_letters_in_both_cases_a_space_and_a_box():
    sheet = Surface.from_array([[5, 0, 0, 0, 9, 0], [0, 5, 0, 9, 9, 0], [0] * 6])
    surface = Surface(12, 3)
    surface.text("b A?", 0, 0, 1, Font.from_sheet(sheet, 3, "AB"))
    rows = ["".join(map(str, row)) for row in surface.pixels]
    assert rows == ["010000100110", "110000010110", "0" * 12]
    with pytest.raises(ValueError, match="2 cells, for 3 characters"):
        Font.from_sheet(sheet, 3, "ABC")


def test_direct_entries_keep_their_names_their_help_and_a_subclasss_own_method():
    class Mine(Surface):
        def line(self, *arguments):
            return "mine"

    class Child(Mine):
        pass

    surface = Child(3, 1)
    surface.pixel(x=1, y=0, ink=4)
    surface.pixel(2, 0, 5)
    assert (surface.pixels.tolist(), surface.line()) == ([[0, 4, 5]], "mine")
    assert "flip_x" in inspect.signature(surface.blit).parameters
    with pytest.raises(TypeError, match="ink"):
        surface.pixel(1, 0)
    with pytest.raises(AttributeError):
        Surface.__new__(Surface).pixel(0, 0, 1)
