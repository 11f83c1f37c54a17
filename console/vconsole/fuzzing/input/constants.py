"""Keeps a search the same for the same seed, whatever is edited or imported."""

from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from hypothesis.internal.conjecture import providers


@contextmanager
def without_local_constants() -> Iterator[None]:
    """Hypothesis mixes in the numbers and strings of loaded modules, and has no setting for it."""
    if not hasattr(providers, "_get_local_constants"):
        yield
        return
    none = type(providers.GLOBAL_CONSTANTS)()
    cache = type(providers.CONSTANTS_CACHE)(1024)
    with patch.multiple(providers, _get_local_constants=lambda: none, CONSTANTS_CACHE=cache):
        yield
