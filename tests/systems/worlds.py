"""Checks that the bundled carts do the same on another Python as on this one."""

import json
from functools import cache

from tests.browser.traces import trace
from vconsole.runtime.loading.loader import bundled_carts

_TRACE = """
import sys
from tests.browser.traces import trace
for cart in sys.argv[1:]:
    print(trace(cart, True, long=False))
"""


@cache
def _here(cart):
    return json.loads(trace(cart, True, long=False))


def assert_same_worlds_pictures_and_sound(python):
    carts = bundled_carts()
    for cart, line in zip(carts, python.run("-c", _TRACE, *carts).splitlines(), strict=True):
        assert json.loads(line) == _here(cart), cart
