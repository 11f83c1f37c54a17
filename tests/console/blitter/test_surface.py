import gc
import math

import numpy as np
import pytest

from vconsole.blitter import Font, Surface

SPRITE = Surface.from_array([[1, 2], [3, 4]])
FONT = Font(np.ones((1, 2, 2)), "")


def test_pixels_are_a_live_view_and_from_array_copies():
    original = np.zeros((2, 3), np.uint8)
    surface = Surface.from_array(original)
    surface.pixels[1, 2] = 7
    surface.pixel(0, 0, 5)
    assert (surface.width, surface.height, surface.get(2, 1)) == (3, 2, 7)
    assert surface.pixels.tolist() == [[5, 0, 0], [0, 0, 7]]
    assert not original.any()


def test_pixels_outlive_their_surface_and_cannot_be_resized():
    pixels = Surface.from_array(np.full((64, 64), 7)).pixels
    gc.collect()
    assert (pixels == 7).all()
    with pytest.raises(ValueError, match="own its data"):
        pixels.resize(1, refcheck=False)


@pytest.mark.parametrize("name", ["pixels", "width", "height"])
def test_attributes_are_read_only(name):
    with pytest.raises(AttributeError):
        setattr(Surface(2, 2), name, 1)


def test_the_camera_moves_drawing_but_not_the_clip_and_both_reset():
    surface = Surface(4, 1)
    surface.camera(10, 20)
    surface.clip(1, 0, 2, 1)
    surface.fill_rect(10, 20, 2, 1, 5)
    assert surface.pixels.tolist() == [[0, 5, 0, 0]]
    surface.camera()
    surface.clip()
    surface.pixel(3, 0, 6)
    assert surface.pixels.tolist() == [[0, 5, 0, 6]]


def test_coordinates_are_floored_and_inks_wrap():
    surface = Surface(3, 1)
    surface.pixel(0.9, 0.9, 258)
    surface.pixel(-0.1, 0, 9)
    surface.pixel(1, 0, -1)
    surface.pixel(2, 0, 7.9)
    assert surface.pixels.tolist() == [[2, 255, 7]]


MISTAKES = [
    (ValueError, "width must be from 1 to 8192", lambda s: Surface(0, 5)),
    (ValueError, "height must be from 1 to 8192", lambda s: Surface(5, 8193)),
    (ValueError, "from 1 to 8192", lambda s: Surface(10**400, math.nan)),
    (TypeError, "real number", lambda s: Surface("5", 5)),
    (ValueError, "0 to 255", lambda s: Surface.from_array([[256]])),
    (ValueError, "0 to 255", lambda s: Surface.from_array([[-1]])),
    (ValueError, "0 to 255", lambda s: Surface.from_array([[0.5]])),
    (ValueError, "0 to 255", lambda s: Surface.from_array([[math.nan, 10**400]])),
    (ValueError, "shape", lambda s: Surface.from_array(np.zeros((2, 2, 3)))),
    (ValueError, "from 1 to 8192", lambda s: Surface.from_array([[]])),
    (TypeError, "real number", lambda s: s.line(0, 0, "1", 1, 1)),
    (TypeError, "real number", lambda s: s.line(10**400, 0, None, 1, 1)),
    (TypeError, "real number", lambda s: s.clip(1, 1)),
    (ValueError, "op must be", lambda s: s.fill_rect(0, 0, 1, 1, 1, 16)),
    (ValueError, "op must be", lambda s: s.blit(SPRITE, 0, 0, op="xor")),
    (TypeError, "must be a Surface", lambda s: s.blit(SPRITE.pixels, 0, 0)),
    (TypeError, "must be a Surface", lambda s: s.blit_many(None, [])),
    (ValueError, "area must be", lambda s: s.blit(SPRITE, 0, 0, area=(0, 0, 1))),
    (ValueError, "scale must be", lambda s: s.blit(SPRITE, 0, 0, scale=(1, 2, 3))),
    (ValueError, "at most 256", lambda s: s.blit(SPRITE, 0, 0, remap=bytes(257))),
    (ValueError, "0 to 255", lambda s: s.shade(SPRITE, 0, 0, [300])),
    (ValueError, "0 to 255", lambda s: s.remap_rect(0, 0, 1, 1, {-1: 0})),
    (ValueError, "one dimension", lambda s: s.remap_rect(0, 0, 1, 1, 5)),
    (ValueError, "shape", lambda s: s.tilemap(SPRITE, [0, 1], 0, 0, 1)),
    (TypeError, "integers", lambda s: s.tilemap(SPRITE, [[0.5]], 0, 0, 1)),
    (ValueError, "tile's width", lambda s: s.tilemap(SPRITE, [[0]], 0, 0, 0)),
    (ValueError, r"shape \(n, 2\)", lambda s: s.fill_polygon([1, 2, 3, 4], 1)),
    (ValueError, r"shape \(n, 4\)", lambda s: s.line_many(np.zeros((3, 3)), 1)),
    (ValueError, "one ink or 2", lambda s: s.pixel_many([(0, 0), (1, 1)], [1])),
    (TypeError, "real numbers", lambda s: s.pixel_many([("0", "0")], 1)),
    (TypeError, "real numbers", lambda s: s.pixel_many([(1j, 0)], 1)),
    (TypeError, "real number", lambda s: s.pixel_many([(0, 0)], None)),
    (TypeError, "needs a Font", lambda s: s.text("a", 0, 0, 1)),
    (TypeError, "must be a str", lambda s: s.text(5, 0, 0, 1, FONT)),
    (ValueError, "align must be", lambda s: s.text("a", 0, 0, 1, FONT, align="top")),
    (TypeError, "must be a str", lambda s: FONT.measure(b"a")),
    (ValueError, r"shape \(3, height", lambda s: Font(np.ones((2, 8, 8)), "ab")),
    (ValueError, "glyph's width", lambda s: Font(np.ones((1, 8, 0)), "")),
]


@pytest.mark.parametrize(("error", "message", "mistake"), MISTAKES)
def test_a_mistake_is_explained_and_draws_nothing(error, message, mistake):
    surface = Surface(4, 4)
    with pytest.raises(error, match=message):
        mistake(surface)
    assert not surface.pixels.any()
