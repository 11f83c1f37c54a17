import os
import subprocess

import pytest

from tests.console.conftest import display  # noqa: F401
from tests.systems.pythons import install, run


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "systems":
            item.add_marker("systems")


@pytest.fixture(scope="session")
def windows(tmp_path_factory, display):  # noqa: F811
    """Python 3.11, since later ones call what Debian's Wine 8 does not have."""
    folder = tmp_path_factory.mktemp("windows") / "python"
    python = install(folder, "win-64", "3.11", extras="[app]")
    python.environment["DISPLAY"] = display
    environment = os.environ | python.environment
    (folder / "wine").mkdir()
    # Wine's own processes outlive a command, and would hold its pipes open.
    quiet = {"env": environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
    subprocess.run(["wineboot"], check=True, **quiet)
    yield python
    run("wineserver", "--kill", env=environment)
