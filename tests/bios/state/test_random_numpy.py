import numpy as np
import pytest

from vbios.state import Random


@pytest.mark.parametrize("kind", [np.int8, np.uint8, np.int32, np.int64, np.uint64])
def test_numpy_integers_give_what_plain_ones_do(kind):
    def draws(number):
        random, low, high = Random(number(7)), int(np.iinfo(kind).min), int(np.iinfo(kind).max)
        ends = number(low), number(high)
        found = [random.randint(*ends), random.randrange(*ends), random.uniform(*ends)]
        random.state = number(9)
        return [(each, type(each)) for each in (*found, random.randrange(ends[1]), random.state)]

    assert draws(kind) == draws(int)
    with pytest.raises(ValueError, match="no number lies"):
        Random().randrange(kind(0))


@pytest.mark.parametrize(
    "array",
    [np.arange(9), np.arange(18).reshape(9, 2), np.array([(n, n) for n in range(9)], "i4,i4")],
)
def test_an_array_is_shuffled_as_a_list_is(array):
    rows = array.tolist()
    Random(3).shuffle(rows)
    Random(3).shuffle(array)
    assert array.tolist() == rows != sorted(rows)
