import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.console.blitter.strategies import (
    Scene,
    compare,
    inks,
    numbers,
    scenes,
    seeded,
    sizes,
    tables,
    xs,
    ys,
)
from vconsole.blitter import Surface

radii = numbers(-1, 20)
points = st.lists(st.tuples(xs, ys), max_size=8)
SHAPES = {
    "clear": (inks,),
    "pixel": (xs, ys, inks),
    "line": (xs, ys, xs, ys, inks),
    "rect": (xs, ys, sizes, sizes, inks),
    "fill_rect": (xs, ys, sizes, sizes, inks, st.integers(0, 15)),
    "remap_rect": (xs, ys, sizes, sizes, tables),
    "circle": (xs, ys, radii, inks),
    "fill_circle": (xs, ys, radii, inks),
    "ellipse": (xs, ys, radii, radii, inks),
    "fill_ellipse": (xs, ys, radii, radii, inks),
    "triangle": (xs, ys, xs, ys, xs, ys, inks),
    "fill_triangle": (xs, ys, xs, ys, xs, ys, inks),
    "polygon": (points, inks),
    "fill_polygon": (points, inks),
}
PLAIN = Scene(0, (24, 40), (), ())
CLIPPED = Scene(0, (24, 40), (5, 3, 29, 17), (2, -1))


def drawn(method, *arguments, size=(40, 30)):
    surface = Surface(*size)
    getattr(surface, method)(*arguments, 1)
    return surface.pixels


@pytest.mark.parametrize("method", SHAPES)
@seeded(100)
@given(scenes, st.data())
def test_shapes_match_the_model(method, scene, data):
    compare(scene, method, *data.draw(st.tuples(*SHAPES[method])))


@seeded(100)
@given(scenes, xs, ys)
def test_get_matches_the_model(scene, x, y):
    surface, model = scene.build()
    assert surface.get(x, y) == model.get(x, y)


@pytest.mark.parametrize("reach", [3, 30, 3000, 2**28 - 100])
def test_lines_and_triangles_that_cross_the_clip_from_afar(reach):
    random = np.random.default_rng(reach)
    for _ in range(150):
        centre, (arm, other) = random.integers(24, size=2), random.integers(-reach, reach, (2, 2))
        a, b = centre + arm, centre - arm + random.integers(2, size=2)
        compare(CLIPPED, "line", *a, *b, 77)
        compare(CLIPPED, "fill_triangle", *a, *b, *(centre + other), 77)


def test_every_small_filled_triangle_is_the_same_as_its_polygon():
    corners = list(itertools.product((0, 1, 2, 4, 7, 12), (0, 1, 2, 3, 6)))
    triangle, polygon = Surface(13, 7), Surface(13, 7)
    for a, b, c in itertools.combinations_with_replacement(corners, 3):
        triangle.clear()
        polygon.clear()
        triangle.fill_triangle(*a, *b, *c, 1)
        polygon.fill_polygon((a, b, c), 1)
        assert triangle.pixels.tobytes() == polygon.pixels.tobytes(), (a, b, c)


def test_a_tangled_polygon_with_many_crossings_on_a_row():
    compare(PLAIN, "fill_polygon", np.random.default_rng(1).integers(-99, 140, (70, 2)), 77)


@pytest.mark.parametrize("radius", [500, 70_000, 9_000_000])
def test_the_rim_of_a_huge_circle(radius):
    compare(PLAIN, "circle", 20 + radius * 3 // 5, 12 + radius * 4 // 5, radius, 77)


def test_lines_have_both_ends_and_no_direction():
    for x, y in itertools.product(range(11), repeat=2):
        line = drawn("line", 5, 5, x, y)
        assert line[5, 5] == line[y, x] == 1
        assert line.sum() == max(abs(x - 5), abs(y - 5)) + 1
        assert (line == drawn("line", x, y, 5, 5)).all()


def test_small_circles_are_round():
    def art(radius):
        pixels = drawn("circle", radius, radius, radius, size=(2 * radius + 1,) * 2)
        return " ".join("".join(".#"[ink] for ink in row) for row in pixels)

    assert art(0) == "#"
    assert art(1) == ".#. #.# .#."
    assert art(2) == ".###. #...# #...# #...# .###."
    assert art(3) == "..###.. .#...#. #.....# #.....# #.....# .#...#. ..###.."


def test_a_mesh_of_triangles_leaves_no_gap():
    random = np.random.default_rng(2)
    for _ in range(20):
        grid = np.moveaxis(np.mgrid[-9:54:7, -9:54:7], 0, -1) + random.uniform(-3, 3, (9, 9, 2))
        surface = Surface(40, 30)
        for i, j in itertools.product(range(8), repeat=2):
            surface.fill_triangle(*grid[i, j], *grid[i + 1, j], *grid[i, j + 1], 1)
            surface.fill_polygon([grid[i + 1, j + 1], grid[i + 1, j], grid[i, j + 1]], 1)
        assert surface.pixels.all()


def test_a_star_is_filled_to_its_centre_and_a_notch_is_not():
    assert drawn("fill_polygon", [(15, 0), (24, 28), (0, 10), (30, 10), (6, 28)])[15, 15] == 1
    notched = drawn("fill_polygon", [(0, 0), (20, 0), (8, 10), (20, 20), (0, 20)])
    assert notched[10].tolist() == [1] * 9 + [0] * 31
