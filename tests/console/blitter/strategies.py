"""Scenes and arguments for Hypothesis: mostly on the surface, now and then anything at all."""

import math
from typing import NamedTuple

import numpy as np
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from tests.console.blitter.model import Model
from vconsole.blitter import Surface

# Every width at which the inner loops change their stride, and the ones next to it.
WIDTHS = [40, 1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 48, 70]
WILD = [
    *(math.nan, math.inf, -math.inf, 10**400, -(10**400), 1e300, -1e300, -0.0, -1e-300),
    *(sign * 2**bits for sign in (1, -1) for bits in (15, 16, 28, 31, 32, 63, 64)),
    *(2**28 - 1, 2**31 - 1, 2**63 - 1, 5_000_000, -3_000_001, 1000, -1000),
    *(np.int8(-3), np.uint8(200), np.uint64(2**64 - 1), np.float32(6.5), np.float16("inf"), True),
]


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def numbers(low, high):
    """One draw from one list is several times cheaper than a choice between strategies."""
    tame = sorted(range(low, high + 1), key=abs)
    tame += [value + 0.75 for value in tame[::3]]
    return st.sampled_from(tame * (12 * len(WILD) // len(tame) + 1) + WILD)


def noise(seed, shape):
    """Half of it is inks 0 to 3, so that transparent inks and short tables matter."""
    random = np.random.default_rng(seed)
    return (random.integers(256, size=shape) >> random.choice([0, 6], shape)).astype(np.uint8)


xs, ys, sizes, inks = numbers(-8, 40), numbers(-6, 24), numbers(-1, 48), numbers(-2, 260)
seeds = st.integers(0, 999)
keys = st.sampled_from([0, None, 0, None, 1, 2, 3.5, 257, -255, 10**400, math.nan])
pictures = st.builds(noise, seeds, st.tuples(st.integers(1, 20), st.sampled_from(WIDTHS)))
tables = st.one_of(
    st.builds(
        lambda seed, length, form: form(noise(seed, length)),
        seeds,
        st.sampled_from([256, 256, 3, 0]),
        st.sampled_from([np.asarray, bytes, bytearray, np.ndarray.tolist, np.int64]),
    ),
    st.dictionaries(st.integers(0, 4), st.integers(0, 255)),
)


class Scene(NamedTuple):
    seed: int
    shape: tuple
    clip: tuple
    camera: tuple

    def build(self):
        """A surface and its model, alike."""
        pixels = noise(self.seed, self.shape)
        twins = Surface.from_array(pixels), Model(pixels)
        for twin in twins:
            twin.clip(*self.clip)
            twin.camera(*self.camera)
        return twins


scenes = st.builds(
    Scene,
    seeds,
    st.sampled_from([(24, 40), (30, 70), (25, 33), (19, 48), (24, 16), (1, 40), (20, 1)]),
    st.just(()) | st.tuples(numbers(-3, 12), numbers(-3, 8), numbers(8, 60), numbers(6, 30)),
    st.just(()) | st.tuples(numbers(-8, 8), numbers(-8, 8)),
)


def assert_alike(surface, model):
    differences = np.argwhere(surface.pixels != model.pixels)
    assert not len(differences), f"first differences at (y, x) = {differences[:5].tolist()}"


def compare(scene, method, *arguments, **options):
    twins = scene.build()
    for twin in twins:
        getattr(twin, method)(*arguments, **options)
    assert_alike(*twins)
