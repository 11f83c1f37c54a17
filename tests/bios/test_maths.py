import hashlib
import math
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vbios import maths

NUMBERS = st.floats(-1e5, 1e5)


@given(NUMBERS, NUMBERS)
def test_each_agrees_with_the_c_library(x, y):
    assert maths.sin(x) == pytest.approx(math.sin(x), abs=1e-15)
    assert maths.cos(x) == pytest.approx(math.cos(x), abs=1e-15)
    assert maths.hypot(x, y) == pytest.approx(math.hypot(x, y), rel=1e-15, abs=1e-100)
    if x or y:
        assert maths.atan2(y, x) == pytest.approx(math.atan2(y, x), abs=2e-15)


def test_the_axes_are_exact():
    assert (maths.sin(0), maths.cos(0), maths.sin(math.pi / 2)) == (0, 1, 1)
    points = (0, 0), (0, 1), (1, 0), (0, -1), (-1, 0)
    assert [maths.atan2(*point) for point in points] == [math.atan2(*point) for point in points]


def test_the_bits_stay_as_they_are_since_replays_depend_on_them():
    values = [(maths.sin(n / 7), maths.cos(n * 1e4), maths.atan2(n, 50)) for n in range(-200, 200)]
    packed = b"".join(struct.pack("<3d", *each) for each in values)
    assert hashlib.sha256(packed).hexdigest()[:16] == "f19835510ef54399"
