import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.console.blitter.strategies import (
    Scene,
    assert_alike,
    inks,
    noise,
    pictures,
    scenes,
    seeded,
    xs,
    ys,
)
from vconsole.blitter import Surface

COLUMNS = {"pixel": 2, "line": 4, "fill_rect": 4, "fill_triangle": 6}
FORMS = {
    **{dtype: lambda a, dtype=dtype: a.astype(dtype) for dtype in [*"bBhHiIqQefdgO", ">f8", ">i4"]},
    "list": np.ndarray.tolist,
    "column order": lambda a: np.asfortranarray(a, float),
    "strided": lambda a: np.repeat(a.astype(float), 2, axis=-1)[..., ::2],
    "backwards": lambda a: a[::-1].astype(float)[::-1],
    "unaligned": lambda a: np.frombuffer(b"!" + a.astype(float).tobytes(), offset=1).reshape(
        a.shape
    ),
}


@pytest.mark.parametrize("shape", COLUMNS)
@seeded(50)
@given(scenes, st.data())
def test_a_batch_draws_its_shapes_in_order(shape, scene, data):
    rows = data.draw(st.lists(st.tuples(*(xs, ys) * (COLUMNS[shape] // 2)), max_size=5))
    ink = data.draw(inks | st.lists(inks, min_size=len(rows), max_size=len(rows)))
    surface, model = scene.build()
    getattr(surface, f"{shape}_many")(rows, ink)
    for i, row in enumerate(rows):
        getattr(model, shape)(*row, ink[i] if isinstance(ink, list) else ink)
    assert_alike(surface, model)


@seeded(80)
@given(scenes, pictures.map(Surface.from_array), st.lists(st.tuples(xs, ys), max_size=5))
def test_blit_many_draws_its_sprites_in_order(scene, sprite, places):
    surface, model = scene.build()
    surface.blit_many(sprite, places)
    for x, y in places:
        model.blit(sprite, x, y)
    assert_alike(surface, model)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("count", [0, 7])
def test_any_kind_of_array_will_do(form, count):
    lines, line_inks = noise(1, (count, 4)) % 40, noise(2, count) % 100
    surface, model = Scene(0, (24, 40), (), ()).build()
    surface.line_many(FORMS[form](lines), FORMS[form](line_inks))
    for line, ink in zip(lines, line_inks, strict=True):
        model.line(*line, ink)
    assert_alike(surface, model)


def test_a_batch_may_draw_over_its_own_arguments():
    surface = Surface.from_array([[0, 1], [1, 0]])
    surface.pixel_many(surface.pixels, 9)
    assert surface.pixels.tolist() == [[0, 9], [9, 0]]
    surface = Surface.from_array([[1, 2, 0, 0]])
    surface.blit_many(surface, [(1, 0), (2, 0)])
    assert surface.pixels.tolist() == [[1, 1, 1, 2]]
