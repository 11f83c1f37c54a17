import numpy as np
import pytest
from PIL import Image

from tests.gallery import GOLDEN, GOLDEN_MACHINES, GOLDEN_SCENE, frames
from vconsole.runtime.loading.loader import bundled_carts

# Views may use floating point, whose last bit can move a pixel on another processor.
TOLERATED_PIXELS = 30


@pytest.mark.parametrize("cart", bundled_carts())
def test_a_cart_looks_as_it_did_when_it_was_last_looked_at(cart):
    for machine, frame in frames(cart, GOLDEN_SCENE, GOLDEN_MACHINES[cart]):
        with Image.open(GOLDEN / f"{cart}-{machine}.png") as golden:
            changed = np.count_nonzero((frame != np.asarray(golden)).any(axis=2))
        assert changed <= TOLERATED_PIXELS, f"{machine}: if meant, make gallery ARGS=--golden"
