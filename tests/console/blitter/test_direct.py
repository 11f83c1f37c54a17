"""A direct entry draws what its Python method does, and refuses what that refuses."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vconsole.blitter import Surface
from vconsole.blitter.entries import _GENERAL
from vconsole.blitter.fonts import FONT_6X6, FONT_8X16

SPRITE = Surface.from_array(np.arange(70).reshape(7, 10) % 9)
number = st.integers(-12, 40) | st.floats(-12, 40)
pair = number | st.tuples(number, number) | st.lists(number, max_size=3)
KEYWORDS = {
    "area": st.none() | st.lists(number, min_size=3, max_size=4),
    "scale": pair,
    "angle": st.integers(-720, 720) | st.sampled_from([90.0, 360.0, float("inf"), None]),
    "flip_x": st.booleans(),
    "transparent": st.none() | number,
    "align": st.sampled_from(["left", "center", "right", "middle"]),
    "font": st.sampled_from([None, FONT_6X6, SPRITE]),
}
words = st.text("Ag é\n", max_size=6) | st.just("i" * 257)
points = st.lists(pair, max_size=5) | st.just([(n, n * n % 30) for n in range(65)])
CALLS = {
    "blit": st.tuples(st.just(SPRITE), number, number),
    "copy": st.tuples(st.just(SPRITE), number, number),
    "text": st.tuples(words, number, number, number)
    | st.tuples(words, number, number, number, st.just(FONT_8X16)),
    "polygon": st.tuples(points, number),
    "fill_polygon": st.tuples(points, number),
    **dict.fromkeys(["clip", "camera", "clear", "get"], st.lists(number, max_size=5)),
}


def outcome(method, arguments, keywords):
    surface = Surface.from_array(np.arange(900).reshape(30, 30) % 7)
    surface.clip(1, 2, 27, 28)
    try:
        result = method(surface, *arguments, **keywords)
    except (TypeError, ValueError) as error:
        result = str(error)
    surface.line(-5, -5, 35, 35, 200)  # shows the clip and the camera
    return result, surface.pixels.tobytes()


@pytest.mark.parametrize("name", CALLS)
@given(st.data())
def test_both_ways_agree(name, data):
    chosen = data.draw(st.sets(st.sampled_from(sorted(KEYWORDS)), max_size=2))
    call = data.draw(CALLS[name]), {key: data.draw(KEYWORDS[key]) for key in sorted(chosen)}
    assert outcome(getattr(Surface, name), *call) == outcome(_GENERAL[name], *call)
