"""Lets pytest run the tests in a cart's folder, whatever that is called."""

from pathlib import Path

import pytest


def pytest_collect_directory(path: Path, parent: pytest.Collector) -> pytest.Dir | None:
    """pytest would import the folder as a package, and fail for a name such as `my-game`."""
    is_cart = (path / "cart.toml").is_file()
    return pytest.Dir.from_parent(parent, path=path) if is_cart else None
