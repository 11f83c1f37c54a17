import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.console.blitter.strategies import (
    WIDTHS,
    Scene,
    assert_alike,
    compare,
    keys,
    noise,
    numbers,
    pictures,
    scenes,
    seeded,
    seeds,
    sizes,
    tables,
)
from vconsole.blitter import Op, Surface

sprites = pictures.map(Surface.from_array)
near = numbers(-8, 16)
areas = st.tuples(numbers(-4, 8), numbers(-4, 8), sizes, sizes)
factors = st.sampled_from(
    [1, 2, 3, 1.0, 0.5, 0.3, 1.5, 2.7, 0.01, 0, -1, 1e6, 10**400, math.inf, math.nan]
)
styles = st.fixed_dictionaries(
    {},
    optional={
        "area": areas,
        "flip_x": st.booleans(),
        "flip_y": st.booleans(),
        "scale": factors | st.tuples(factors, factors),
        "remap": tables,
        "transparent": keys,
        "op": st.sampled_from(Op),
    },
)


@seeded(400)
@given(scenes, sprites, near, near, styles)
def test_blit_matches_the_model(scene, sprite, x, y, style):
    compare(scene, "blit", sprite, x, y, **style)


@seeded(100)
@given(scenes, sprites, near, near, st.none() | areas)
def test_copy_matches_the_model(scene, sprite, x, y, area):
    compare(scene, "copy", sprite, x, y, area=area)


@seeded(100)
@given(scenes, sprites, near, near, tables)
def test_shade_matches_the_model(scene, sprite, x, y, table):
    compare(scene, "shade", sprite, x, y, table)


@seeded(100)
@given(scenes, near, near, styles, tables)
def test_a_surface_drawn_on_itself_is_read_as_it_was(scene, x, y, style, table):
    twins = scene.build()
    for twin in twins:
        twin.blit(twin, x, y, **style)
        twin.shade(twin, y, x, table)
        twin.tilemap(twin, [[3, 2], [1, 0]], x, y, 8)
    assert_alike(*twins)


@pytest.mark.parametrize("width", WIDTHS)
def test_every_inner_loop_up_to_the_last_byte_of_both_surfaces(width):
    scene, sprite = Scene(1, (5, 70), (), ()), Surface.from_array(noise(width, (3, width)))
    for transparent in (0, None):
        for style in ({}, {"op": Op.XOR}, {"flip_x": True}, {"flip_y": True}, {"remap": [9, 0]}):
            compare(scene, "blit", sprite, 70 - width, 2, transparent=transparent, **style)


@pytest.mark.parametrize("shape", [(150, 300), (3, 8192), (8192, 3)])
def test_sprites_too_large_to_prepare_at_once(shape):
    scene, sprite = Scene(1, shape, (), ()), Surface.from_array(noise(2, shape))
    compare(scene, "blit", sprite, 0, 0, flip_x=True, remap=noise(3, 256))
    compare(scene, "blit", sprite, 0, 0, scale=1.5)
    compare(scene, "shade", sprite, 0, 0, noise(3, 256))
    compare(scene, "fill_rect", 0, 0, 9000, 9000, 77, Op.XOR)


def test_operations_have_the_numbers_and_results_of_the_st():
    s, d = 0b00110101, 0b01010110
    expected = {
        "ZEROS": 0, "AND": s & d, "S_AND_NOT_D": s & ~d, "COPY": s,
        "NOT_S_AND_D": ~s & d, "KEEP": d, "XOR": s ^ d, "OR": s | d,
        "NOR": ~(s | d), "XNOR": ~(s ^ d), "NOT_D": ~d, "S_OR_NOT_D": s | ~d,
        "NOT_S": ~s, "NOT_S_OR_D": ~s | d, "NAND": ~(s & d), "ONES": 255,
    }  # fmt: skip
    for number, (name, result) in enumerate(expected.items()):
        surface = Surface.from_array([[d, d]])
        surface.blit(Surface.from_array([[s]]), 0, 0, op=Op[name])
        surface.fill_rect(1, 0, 1, 1, s, number)
        assert surface.pixels.tolist() == [[result & 255] * 2], name


def test_the_transparent_ink_is_the_sprites_own_and_not_the_remapped_one():
    surface = Surface.from_array([[9, 9, 9]])
    surface.blit(Surface.from_array([[0, 1, 2]]), 0, 0, remap={0: 5, 1: 0})
    assert surface.pixels.tolist() == [[9, 0, 2]]


tile_sides = st.sampled_from([4, 1, 2, 3, 8, 16, 21])
tile_maps = st.builds(
    lambda seed, shape, dtype, order: (noise(seed, shape) % 9 - np.int8(1)).astype(dtype, order),
    seeds,
    st.sampled_from([(9, 12), (3, 2), (1, 1), (40, 80), (0, 3)]),
    st.sampled_from(["i8", "i1", "u1", ">i2", "i4", "u8"]),
    st.sampled_from("CF"),
)


@seeded(200)
@given(scenes, sprites, tile_maps, near, near, tile_sides | st.tuples(tile_sides, tile_sides), keys)
def test_tilemap_matches_the_model(scene, sheet, tiles, x, y, tile_size, transparent):
    compare(scene, "tilemap", sheet, tiles, x, y, tile_size, transparent=transparent)


def test_tile_numbers_off_the_sheet_draw_nothing():
    surface = Surface(6, 1)
    surface.tilemap(Surface.from_array([[7, 8]]), [[1, 2, -1, 2**32, -(2**63), 0]], 0, 0, 1)
    assert surface.pixels.tolist() == [[8, 0, 0, 0, 0, 7]]


def test_only_the_visible_cells_of_a_map_are_read():
    surface = Surface(20, 10)
    surface.camera(50_000_000, 70_000_000)
    endless = np.broadcast_to(np.uint8(1), (10**9, 10**9))
    surface.tilemap(Surface.from_array([[7, 8]]), endless, 0, 0, 1)
    assert (surface.pixels == 8).all()


@pytest.mark.parametrize("side", [1, 8, 16])
@pytest.mark.parametrize("kind", ["u1", "i2", "i4", "i8", "u2", ">i4"])
def test_every_tile_of_a_screenful_lands_in_its_place(side, kind):
    random = np.random.default_rng(side)
    sheet = random.integers(0, 256, (5, side, 7, side), np.uint8)
    tiles = random.integers(0, 35, (310 // side, 70 // side)).astype(kind).T[::-1]
    whole = sheet.swapaxes(1, 2).reshape(35, side, side)[tiles].swapaxes(1, 2)
    expected = whole.reshape(len(tiles) * side, -1)[3:53, 5:295]
    surface, pictures = Surface(290, 50), Surface.from_array(sheet.reshape(5 * side, -1))
    surface.tilemap(pictures, tiles, -5, -3, side, transparent=None)
    assert np.array_equal(surface.pixels, expected)
